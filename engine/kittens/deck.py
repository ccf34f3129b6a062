"""Every change to the deck, with what it does to each player's knowledge of it (E12)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.kittens.cards import CARDS_PEEKED, Card
from engine.kittens.state import State


def take(state: State, position: int) -> Card:
    for seat, known in enumerate(state.known):
        if known:
            known.pop(position, None)
            state.known[seat] = {at - (at > position): card for at, card in known.items()}
    return state.deck.pop(position)


def peek(state: State, seat: Seat) -> list[Card]:
    top = state.deck[:CARDS_PEEKED]
    state.known[seat].update(enumerate(top))
    return top


def shuffle(state: State) -> None:
    state.chance.next().shuffle(state.deck)
    state.known = [{} for _ in state.known]


def reorder(state: State, seat: Seat, order: Sequence[int]) -> None:
    state.deck[: len(order)] = [state.deck[index] for index in order]
    _only_one_knows(state, seat, state.known[seat])


def hide_kitten(state: State, seat: Seat, position: int) -> None:
    state.deck.insert(position, Card.KITTEN)
    shifted = {at + (at >= position): card for at, card in state.known[seat].items()}
    _only_one_knows(state, seat, {**shifted, position: Card.KITTEN})


def _only_one_knows(state: State, seat: Seat, known: dict[int, Card]) -> None:
    state.known = [known if other == seat else {} for other in range(len(state.known))]

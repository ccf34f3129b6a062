"""Every change to the deck, with what it does to each player's knowledge of it (E12)."""

from collections.abc import Collection, Sequence

from engine.game import Seat
from engine.kittens.cards import Card
from engine.kittens.state import State

Known = dict[int, Card]


def take(state: State, position: int) -> Card:
    state.known = [_without(known, position) for known in state.known]
    state.shown = _without(state.shown, position)
    return state.deck.pop(position)


def peek(state: State, seat: Seat, count: int) -> list[Card]:
    top = state.deck[:count]
    state.known[seat].update(enumerate(top))
    return top


def shuffle(state: State) -> None:
    state.chance.next().shuffle(state.deck)
    _forget(state, but=())


def reorder(state: State, seat: Seat, order: Sequence[int]) -> None:
    state.deck[: len(order)] = [state.deck[index] for index in order]
    _forget(state, but=[seat])


def hide(state: State, kitten: Card, position: int, witnesses: Collection[Seat]) -> None:
    # A face-up card that appears on top, or is covered there, gives the place away.
    is_plain_to_all = position == 0 and (kitten is Card.IMPLODING or shows_imploding(state))
    state.deck.insert(position, kitten)
    state.known = [_with(known, position, kitten) for known in state.known]
    state.shown = _with(state.shown, position, kitten)
    if not is_plain_to_all:
        _forget(state, but=witnesses)


def shows_imploding(state: State) -> bool:
    """I3."""
    return state.is_face_up and state.deck[:1] == [Card.IMPLODING]


def _forget(state: State, but: Collection[Seat]) -> None:
    state.known = [
        known | state.shown if seat in but else {} for seat, known in enumerate(state.known)
    ]
    state.shown = {}


def _without(known: Known, position: int) -> Known:
    return {at - (at > position): known[at] for at in known if at != position} if known else {}


def _with(known: Known, position: int, card: Card) -> Known:
    return {at + (at >= position): each for at, each in known.items()} | {position: card}

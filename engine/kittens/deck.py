"""Every change to the deck. Each is a `DeckMoved`, and what players know follows it (E12)."""

from collections.abc import Iterable, Sequence

from engine.game import Seat
from engine.kittens.cards import Card
from engine.kittens.events import DeckMoved
from engine.kittens.referee import Referee
from engine.kittens.state import State


def peek(state: State, seat: Seat, count: int) -> list[Card]:
    top = state.deck[:count]
    state.known[seat].update(enumerate(top))
    return top


def shows_imploding(state: State) -> bool:
    """I3."""
    return state.is_face_up and state.deck[:1] == [Card.IMPLODING]


def take(referee: Referee, position: int) -> Card:
    card, sources = referee.state.deck[position], _places(referee)
    del sources[position]
    _move_openly(referee, sources)
    return card


def swap_ends(referee: Referee) -> None:
    sources = _places(referee)
    sources[0], sources[-1] = sources[-1], sources[0]
    _move_openly(referee, sources)


def reorder(referee: Referee, order: Sequence[int]) -> None:
    state, sources = referee.state, _places(referee)
    sources[: len(order)] = order
    _move_secretly(referee, sources, [state.current], blanked=state.reach)


def hide(referee: Referee, kitten: Card, position: int, witnesses: Sequence[Seat]) -> None:
    sources = _places(referee)
    sources.insert(position, None)
    # A face-up card that appears on top, or is covered there, gives the place away.
    if position == 0 and (kitten is Card.IMPLODING or shows_imploding(referee.state)):
        _move_openly(referee, sources, kitten)
    else:
        _move_secretly(referee, sources, witnesses, blanked=len(sources), added=kitten)


def shuffle(referee: Referee, adding: Iterable[Card] = ()) -> None:
    state = referee.state
    state.deck += adding
    state.chance.next().shuffle(state.deck)
    state.known, state.shown = [{} for _ in state.known], {}
    referee.tell(DeckMoved(audience=None, sources=(None,) * len(state.deck), is_exact=False))


def shuffle_under_kittens(referee: Referee) -> None:
    state = referee.state
    shuffle(referee)
    state.deck.sort(key=lambda card: card is not Card.KITTEN)
    state.shown = dict.fromkeys(range(state.deck.count(Card.KITTEN)), Card.KITTEN)


def _places(referee: Referee) -> list[int | None]:
    return list(range(len(referee.state.deck)))


def _move_openly(referee: Referee, sources: list[int | None], added: Card | None = None) -> None:
    state, moved = referee.state, DeckMoved(audience=None, sources=tuple(sources), added=added)
    _rearrange(state, moved)
    state.known = [_carried(moved, known) for known in state.known]
    state.shown = _carried(moved, state.shown)
    referee.tell(moved)


def _move_secretly(
    referee: Referee,
    sources: list[int | None],
    witnesses: Sequence[Seat],
    blanked: int,
    added: Card | None = None,
) -> None:
    """The first witness makes the movement. All others lose what they knew of the deck."""
    state, seen_by = referee.state, tuple(witnesses)
    moved = DeckMoved(audience=seen_by, sources=tuple(sources), added=added, by=seen_by[0])
    _rearrange(state, moved)
    state.known = [
        _carried(moved, known | state.shown) if seat in seen_by else {}
        for seat, known in enumerate(state.known)
    ]
    state.shown = {}
    told = tuple(None if place < blanked else source for place, source in enumerate(sources))
    public = {"audience": None, "sources": told, "is_exact": False, "witnesses": seen_by}
    referee.tell(moved, moved.model_copy(update=public))


def _rearrange(state: State, moved: DeckMoved) -> None:
    state.deck = [state.deck[old] for old in moved.sources if old is not None]
    if moved.added:
        state.deck.insert(moved.sources.index(None), moved.added)


def _carried(moved: DeckMoved, cards: dict[int, Card]) -> dict[int, Card]:
    """These cards at their new places, with the one that was added."""
    added = {moved.sources.index(None): moved.added} if moved.added else {}
    return moved.follow(cards) | added

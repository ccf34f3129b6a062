"""What really happened in a finished game, found by replaying it with every card face up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.game import Move, Seat, Setup
from engine.kittens import events as ev
from engine.kittens.cards import Card, Effect
from engine.kittens.game import GAME
from engine.kittens.state import KittensView, Phase, State

Result = Literal["safe", "flipped", "defused", "exploded", "imploded"]

_SHUFFLES = (Effect.SHUFFLE, Effect.GRAVE)


class Step(NamedTuple):
    """A move that caused something."""

    before: State
    move: Move
    events: list[ev.KittensEvent]


@dataclass
class Hiding:
    """Where a kitten went, and what came of it."""

    seat: Seat
    position: int
    is_bottom: bool = False
    is_random: bool = False
    is_secret: bool = True
    """Not if the place made no difference, or if everyone could see it."""
    seers: tuple[Seat, ...] = ()
    victim: Seat | None = None
    is_shuffled: bool = False
    """The deck was shuffled before anyone drew it."""

    @property
    def is_trap(self) -> bool:
        return self.is_secret and not self.is_random


@dataclass
class Draw:
    number: int
    """From 1."""
    seat: Seat
    risk: float
    """By all that this player knew. For the top card it is what their button said."""
    result: Result = "safe"
    had_defuse: bool = True
    is_public: bool = False
    """Everyone could tell that it was a kitten."""
    silent: list[Seat] = field(default_factory=list)
    """The others who could tell that it was a kitten, while this player could not."""
    source: Hiding | None = None
    """How this kitten came to lie there, if someone had put it there."""
    passed_kitten: bool = False
    """The player dug, saw a kitten and left it on top."""
    revived: Seat | None = None
    hidings: list[Hiding] = field(default_factory=list)

    @property
    def is_blind(self) -> bool:
        return 0 < self.risk < 1

    @property
    def is_fatal(self) -> bool:
        return self.result in ("exploded", "imploded")

    @property
    def is_harmful(self) -> bool:
        return self.is_fatal or self.result == "defused"

    @property
    def trapper(self) -> Seat | None:
        """Who chose this kitten's place in secret."""
        return self.source.seat if self.source and self.source.is_trap else None


def replay_steps(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> Iterator[Step]:
    replay = GAME.replay(setup, moves)
    before = next(replay)[0].clone()
    for (_, move), (state, events) in zip(moves, replay, strict=True):
        if events:
            yield Step(before, move, events)
            before = state.clone()


def tell_draws(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> list[Draw]:
    return follow_draws(replay_steps(setup, moves))


def follow_draws(steps: Iterable[Step]) -> list[Draw]:
    draws: list[Draw] = []
    hidden: dict[int, Hiding] = {}  # By their distance from the top.
    for before, move, events in steps:
        deck = [*before.deck]
        for event, previous in zip(events, [None, *events], strict=False):
            match event, previous:
                case ev.Drew() as drew, _:
                    position = len(deck) - 1 if drew.from_bottom else int(drew.is_second)
                    draws.append(_draw(before, len(draws) + 1, drew.seat, position))
                    if source := hidden.pop(position, None):
                        source.victim, draws[-1].source = drew.seat, source
                    hidden = {at - (at > position): each for at, each in hidden.items()}
                case ev.Flipped() | ev.Defused() as saved, _:
                    draws[-1].result = saved.kind
                case ev.Exploded(kitten=kitten), _:
                    draws[-1].result = "imploded" if kitten is Card.IMPLODING else "exploded"
                case ev.Revived(seat=seat), _:
                    draws[-1].revived = seat
                case ev.HidAt() as place, ev.Hid() as hid:
                    hiding = _hiding(before, deck, hid, place)
                    draws[-1].hidings.append(hiding)
                    deck.insert(place.position, hid.kitten)
                    hidden = {at + (at >= place.position): each for at, each in hidden.items()}
                    hidden[place.position] = hiding
                case ev.Altered(), _:
                    moved = {int(old): new for new, old in enumerate(move.args)}
                    hidden = {moved.get(at, at): each for at, each in hidden.items()}
                case ev.Settled(happens=True, play=play), _ if play.effect in _SHUFFLES:
                    for hiding in hidden.values():
                        hiding.is_shuffled = True
                    hidden = {}
    return draws


def _draw(state: State, number: int, seat: Seat, position: int) -> Draw:
    view = GAME.view(state, seat)
    draw = Draw(number, seat, _risk(view, position), had_defuse=view.defuse in view.hand)
    is_digging_on = state.phase is Phase.DIG and position == 1
    draw.passed_kitten = is_digging_on and view.is_harmful(state.deck[0])
    if view.is_harmful(state.deck[position]):
        draw.is_public = _risk(GAME.view(state, None), position) == 1
        if draw.risk < 1:
            seated = state.alive() + state.dead
            draw.silent = [each for each in seated if _risk(GAME.view(state, each), position) == 1]
    return draw


def _risk(view: KittensView, position: int) -> float:
    """`KittensView.risk` for any place in the deck."""
    if position == 0:
        return view.risk()
    if position in view.known:
        return float(view.is_harmful(view.known[position]))
    seen = [*view.known.values()]
    unseen, kittens = view.deck_size - len(seen), view.kittens - seen.count(Card.KITTEN)
    if view.imploding != "up" or Card.IMPLODING in seen:
        return kittens / unseen
    places = unseen - (0 not in view.known)  # Face up, it would show on top.
    return (1 + (places - 1) * kittens / max(unseen - 1, 1)) / places


def _hiding(state: State, deck: list[Card], hid: ev.Hid, place: ev.HidAt) -> Hiding:
    is_among_equals = all(card is hid.kitten for card in deck)
    is_on_show = state.is_face_up and Card.IMPLODING in (hid.kitten, *deck[:1])
    is_plain = is_on_show and (place.position == 0 or len(deck) == 1)
    return Hiding(
        seat=hid.seat,
        position=place.position,
        is_bottom=0 < place.position == len(deck),
        is_random=place.is_random,
        is_secret=not is_among_equals and not is_plain,
        seers=hid.seers,
    )

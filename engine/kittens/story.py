"""What really happened in a finished game, found by replaying it with every card face up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from engine.game import Move, Seat, Setup
from engine.kittens import events as ev
from engine.kittens.cards import KITTENS, Card
from engine.kittens.game import GAME
from engine.kittens.state import KittensView, Phase, State, has_free_cover

Result = Literal["safe", "held", "flipped", "defused", "exploded", "imploded"]


class Step(NamedTuple):
    """A move that caused something."""

    before: State
    move: Move
    events: list[ev.KittensEvent]
    after: State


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
    moved_by: Seat | None = None
    """Who last moved it from there, by altering the future or with a Swap."""

    @property
    def is_trap(self) -> bool:
        return self.is_secret and not self.is_random


class Blast(NamedTuple):
    """How a held kitten went off."""

    seat: Seat
    cause: ev.Cause
    is_fatal: bool


@dataclass
class Draw:
    number: int
    """From 1."""
    seat: Seat
    risk: float
    """By all that this player knew. For the top card it is what their button said."""
    result: Result = "safe"
    had_defuse: bool = True
    """Or a Streaking Kitten that was free to cover a kitten."""
    is_public: bool = False
    """Everyone could tell that it was a kitten."""
    silent: list[Seat] = field(default_factory=list)
    """The others who could tell that it was a kitten, while this player could not."""
    source: Hiding | None = None
    """How this kitten came to lie there, if someone had put it there."""
    moved_by: Seat | None = None
    """Who last changed this kitten's place, by altering the future."""
    passed_kitten: bool = False
    """The player dug, saw a kitten and left it on top."""
    revived: Seat | None = None
    hidings: list[Hiding] = field(default_factory=list)
    """Of a held kitten: by whoever defused its `blast`."""
    blast: Blast | None = None
    is_thrown: bool = False
    """The kitten was held, and went back into the deck with a Garbage Collection."""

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
        if self.moved_by is not None:
            return self.moved_by
        return self.source.seat if self.source and self.source.is_trap else None


@dataclass
class _Trail:
    """Who has had a hand in where a kitten lies."""

    hiding: Hiding | None = None
    mover: Seat | None = None

    def note_mover(self, seat: Seat) -> None:
        self.mover = seat
        if self.hiding:
            self.hiding.moved_by = seat


def replay_steps(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> Iterator[Step]:
    replay = GAME.replay(setup, moves)
    before = next(replay)[0].clone()
    for (_, move), (state, events) in zip(moves, replay, strict=True):
        if events:
            after = state.clone()
            yield Step(before, move, events, after)
            before = after


def tell_draws(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> list[Draw]:
    return follow_draws(replay_steps(setup, moves))


def follow_draws(steps: Iterable[Step]) -> list[Draw]:
    storyteller = _Storyteller()
    for step in steps:
        storyteller.note(step)
    return storyteller.draws


class _Storyteller:
    def __init__(self) -> None:
        self.draws: list[Draw] = []
        self._trails: dict[int, _Trail] = {}
        """By distance from the top."""
        self._last_kitten: Draw | None = None
        """The draw behind the kitten that is being dealt with."""
        self._held: Draw | None = None

    def note(self, step: Step) -> None:
        before, deck = step.before, [*step.before.deck]
        taken = _Trail()
        for event, following in zip_longest(step.events, step.events[1:]):
            match event, following:
                case ev.DeckMoved(witnesses=()), _:
                    taken = self._follow(event, before)
                case ev.Drew(), _:
                    self._note_draw(_draw(before, len(self.draws) + 1, event), taken, following)
                case ev.SetOff(), _ if self._held:
                    is_fatal = isinstance(following, ev.Exploded)
                    self._held.blast = Blast(event.seat, event.cause, is_fatal)
                    self._last_kitten, self._held = self._held, None
                case ev.Dumped(), _ if self._held and _throws_kitten(step):
                    self._held.is_thrown, self._held = True, None
                case ev.Revived(), _:
                    self.draws[-1].revived = event.seat
                case ev.Hid(), ev.HidAt() as place if self._last_kitten:
                    hiding = _hiding(before, deck, event, place)
                    deck.insert(place.position, event.kitten)
                    self._last_kitten.hidings.append(hiding)
                    self._trails[place.position] = _Trail(hiding)

    def _follow(self, moved: ev.DeckMoved, before: State) -> _Trail:
        """Returns the trail of the card that left the deck."""
        deck = before.deck
        old, self._trails = self._trails, moved.follow(self._trails)
        if not moved.is_exact:
            for trail in old.values():
                if trail.hiding:
                    trail.hiding.is_shuffled = True
        elif moved.by is not None and not moved.added:
            for place, source in enumerate(moved.sources):
                if source is not None and deck[source] in KITTENS and deck[place] != deck[source]:
                    self._trails.setdefault(place, _Trail()).note_mover(moved.by)
        elif len(moved.sources) == len(deck):
            # A Swap is made unseen, so it undoes a trap and sets none.
            for place in [at for at in self._trails if moved.sources[at] != at]:
                if hiding := self._trails.pop(place).hiding:
                    hiding.moved_by = before.current
        return next((old[place] for place in old if place not in moved.sources), _Trail())

    def _note_draw(self, draw: Draw, trail: _Trail, following: ev.KittensEvent | None) -> None:
        self.draws.append(draw)
        self._last_kitten, draw.source, draw.moved_by = draw, trail.hiding, trail.mover
        if trail.hiding:
            trail.hiding.victim = draw.seat
        match following:
            case ev.Flipped() | ev.Defused():
                draw.result = following.kind
            case ev.Exploded():
                draw.result = "imploded" if following.kitten is Card.IMPLODING else "exploded"
            case ev.Got(card=Card.KITTEN):
                draw.result, self._held = "held", draw


def _throws_kitten(step: Step) -> bool:
    return step.before.deck.count(Card.KITTEN) < step.after.deck.count(Card.KITTEN)


def _draw(state: State, number: int, drew: ev.Drew) -> Draw:
    seat, position = drew.seat, len(state.deck) - 1 if drew.from_bottom else int(drew.is_second)
    view, hand = GAME.view(state, seat), state.hands[seat]
    had_defuse = state.defuse in hand or has_free_cover(hand)
    draw = Draw(number, seat, _risk(view, position), had_defuse=had_defuse)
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
    unseen, kittens = view.deck_size - len(seen), view.kittens_in_deck - seen.count(Card.KITTEN)
    if view.imploding != "up" or Card.IMPLODING in seen:
        return min(1, kittens / unseen)
    places = unseen - (0 not in view.known)  # Face up, it would show on top.
    return min(1, (1 + (places - 1) * kittens / max(unseen - 1, 1)) / places)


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

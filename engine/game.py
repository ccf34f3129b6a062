"""The interface of a game's rules (`Game`), with its moves, prompts, events and views."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

Seat = int
"""A player's number, from 0, in joining order. A game may play its seats in another order."""


class Model(BaseModel):
    """The base of states, events and views."""

    def clone(self) -> Self:
        # Several times faster than a deep copy, with no list of fields to maintain.
        return self.model_validate(self.model_dump())


class Move(Model):
    """One step of one player. Its `code` goes into buttons and must stay within 36 bytes."""

    model_config = ConfigDict(frozen=True)

    verb: str
    args: tuple[int | str, ...] = ()

    @staticmethod
    def of(verb: str, *args: int | str) -> "Move":
        return Move(verb=verb, args=args)

    @staticmethod
    def parse(code: str) -> "Move":
        verb, *parts = code.split(".")
        args = (int(part) if part.isascii() and part.isdigit() else part for part in parts)
        return Move(verb=verb, args=tuple(args))

    @property
    def code(self) -> str:
        return ".".join([self.verb, *map(str, self.args)])


TIMEOUT = Move.of("timeout")
"""Plays the rules' default for a seat that is being waited for. Never among the legal moves."""

LEAVE = Move.of("leave")
"""Takes a seat that is in play out of the game, at any moment. Never among the legal moves."""


class Ticket(NamedTuple):
    """What a button answers."""

    decision: int
    """Grows with each new question, on public grounds only. A new number starts a new clock."""
    step: int = 0
    """Counts secret steps inside a decision, so that a doubled press counts once."""


class Prompt(NamedTuple):
    """The game waits for this seat."""

    seat: Seat
    ticket: Ticket
    is_window: bool = False
    """A short chance to object, shared by its seats. Letting it run out is no fault, and a move in
    it that makes no event must change no screen."""
    is_concerned: bool = True
    """In a window: the action touches this seat, so the whole window waits for it."""
    is_optional: bool = False
    """The seat may act, but the game never waits for it: in a window no longer than for the
    unconcerned, and elsewhere not at all. A computer is still asked, so it needs a way to pass."""
    is_excused: bool = False
    """The game waits for the seat, but letting the time run out is no fault."""


class Event(Model):
    """Something that happened. Each game has a union of these, told apart by `kind`."""

    audience: tuple[Seat, ...] | None
    """The seats that see it, or None for everyone. It has no default, so nothing leaks by one."""
    is_news: ClassVar[bool] = True
    """False for bookkeeping that computers and stories follow, and that no screen tells."""


class PublicEvent(Event):
    audience: None = None


class SecretEvent(Event):
    audience: tuple[Seat, ...]


class View(Model):
    """What one seat, or the public, may know."""

    seat: Seat | None
    moves: list[Move]
    """The seat's legal moves; none for the public."""


class Outcome(Model):
    reason: str
    winners: list[Seat]
    places: list[int]
    """By seat: 1 is best, and equal numbers are ties or team-mates."""
    feats: list[dict[str, int]]
    """By seat: a count for each of the game's `feats`."""


class Chance(Model):
    """The only source of luck. It lives in the state and never in a view."""

    seed: int
    uses: int = 0

    def next(self) -> Random:
        # A fresh generator from a hash: two numbers to store, and public dice predict nothing.
        self.uses += 1
        return Random(f"{self.seed}:{self.uses}")


class Setup(Model):
    players: int
    seed: int
    options: tuple[str, ...] = ()
    volunteers: tuple[Seat, ...] = ()
    """The seats that asked for the game's `role`."""
    edition: int | None = None
    """Which of the game's editions to play by; None asks for the latest."""
    config: str | None = None
    """What the switches cannot say, as the game's own short code: the deck, in kittens."""
    is_homemade: bool = False
    """The players have made the `config` themselves, and could have rigged it."""


class IllegalMove(Exception):
    """The move changed nothing. `code` is one of the game's `refusals`."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


S = TypeVar("S", bound=Model)
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)

Computer = Callable[[V, Sequence[E], Random], Move]
"""Picks one of `view.moves` from a seat's view and the events that the seat saw: all of them or,
where the game cannot be replayed, none."""


class Game(ABC, Generic[S, V, E]):
    """The rules of one game. An instance holds no state."""

    key: ClassVar[str]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    options: ClassVar[tuple[str, ...]] = ()
    """The lobby's switches, all off by default."""
    rival_options: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Groups of `options`, of each of which at most one may be on."""
    has_windows: ClassVar[bool] = False
    edition: ClassVar[int] = 1
    """Raised whenever a setup and its moves would give another game than before. A game is
    played to its end by the edition that dealt it, so the rules keep the earlier ones."""
    role: ClassVar[str | None] = None
    """A part that players may volunteer for in the lobby."""
    refusals: ClassVar[tuple[str, ...]]
    feats: ClassVar[tuple[str, ...]] = ()
    """What the game counts for the funny records."""
    unchecked_fields: ClassVar[tuple[str, ...]] = ()
    """Fields of the state that an earlier release did not keep, so its games' replays differ."""
    state_type: type[S]
    events_type: TypeAdapter[list[E]]

    @abstractmethod
    def setup(self, setup: Setup) -> tuple[S, list[E]]:
        """Deal a new game."""

    @abstractmethod
    def prompts(self, state: S) -> list[Prompt]:
        """Who is waited for: public, at most one per seat, and empty only when the game is over."""

    @abstractmethod
    def legal_moves(self, state: S, seat: Seat) -> list[Move]:
        """Not empty exactly when the seat has a prompt."""

    @abstractmethod
    def advance(self, state: S, seat: Seat, move: Move) -> list[E]:
        """Play an allowed move, TIMEOUT or LEAVE in place and unchecked: the simulations' path."""

    @abstractmethod
    def explain(self, state: S, seat: Seat, move: Move, *, is_stale: bool) -> str:
        """Which of `refusals` fits a refused move, judged by what the seat may know.

        The move may be any invention. `is_stale` says that its ticket is not the current one.
        """

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """What the seat may know; None is the public."""

    @abstractmethod
    def in_play(self, state: S) -> list[Seat]:
        """The seats that may still have to decide something. Empty when the game is over."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """None while the game goes on."""

    def forced_options(self, players: int, chosen: Collection[str] = ()) -> tuple[str, ...]:
        """The switches that a table of this size, with those chosen, cannot do without."""
        return ()

    def rivals_among(self, chosen: Collection[str]) -> list[str]:
        """Some of these switches that cannot be on together. Empty if all can."""
        clashes = ([each for each in group if each in chosen] for group in self.rival_options)
        return next((clash for clash in clashes if len(clash) > 1), [])

    def pinned(self, setup: Setup, now: float) -> Setup:
        """The setup to store: it deals the same game whatever its switches come to mean later."""
        return setup

    def upgrade(self, setup: dict[str, Any], state: dict[str, Any]) -> None:
        """Bring the JSON of a game that release 1 or 2 stored up to date, in place."""

    def contenders(self, state: S) -> list[Seat]:
        """The seats that may still win."""
        return self.in_play(state)

    def is_all_but_decided(self, state: S) -> bool:
        """Whether an onlooker may already be sure of the winner, by what is public."""
        return False

    def sidelined(self, state: S) -> list[Seat]:
        """Those in play who take no turns for now, so that nothing shows if they have gone."""
        return []

    def teammates(self, state: S, seat: Seat) -> list[Seat]:
        """The other seats on this one's side, which everyone knows."""
        return []

    def is_secret_step(self, move: Move) -> bool:
        """Whether the others may not learn that this move was made, even if events follow it."""
        return False

    def allows(self, state: S, seat: Seat, move: Move) -> bool:
        """Whether the move is legal. A game may allow other ways to make the moves it lists."""
        return move in self.legal_moves(state, seat)

    def accepts(self, state: S, prompt: Prompt, ticket: Ticket, move: Move) -> bool:
        """Whether a button with this ticket still answers the prompt."""
        return ticket == prompt.ticket

    def prompt_for(self, state: S, seat: Seat | None) -> Prompt | None:
        return next((prompt for prompt in self.prompts(state) if prompt.seat == seat), None)

    def apply(
        self, state: S, seat: Seat, move: Move, ticket: Ticket | None = None
    ) -> tuple[S, list[E]]:
        """Return the next state and what happened, leaving `state` alone, or raise IllegalMove.

        A move that comes with a ticket is a player's press, so it cannot be TIMEOUT or LEAVE.
        """
        prompt = self.prompt_for(state, seat)
        is_stale = False
        if ticket is None and move == LEAVE:
            is_allowed = seat in self.in_play(state)
        elif ticket is None and move == TIMEOUT:
            is_allowed = prompt is not None
        else:
            if ticket is not None:
                asked = [prompt] if prompt else self.prompts(state)
                is_stale = not any(self.accepts(state, each, ticket, move) for each in asked)
            is_allowed = not is_stale and self.allows(state, seat, move)
        if not is_allowed:
            raise IllegalMove(self.explain(state, seat, move, is_stale=is_stale))
        following = state.clone()
        return following, self.advance(following, seat, move)

    def replay(
        self, setup: Setup, moves: Iterable[tuple[Seat, Move]]
    ) -> Iterator[tuple[S, list[E]]]:
        """Yield the state and the events after the deal and each move. The state is one object."""
        state, events = self.setup(setup)
        yield state, events
        for seat, move in moves:
            yield state, self.advance(state, seat, move)

    def history(self, setup: Setup, moves: Iterable[tuple[Seat, Move]], state: S) -> list[E] | None:
        """Every event so far, or None unless these moves do lead to this state."""
        history: list[E] = []
        try:
            for replayed, events in self.replay(setup, moves):  # noqa: B007
                history += events
        except Exception:
            return None  # The moves go unchecked, so one from another game can fail in any way.
        checked = [name for name in type(state).model_fields if name not in self.unchecked_fields]
        found, stored = ([getattr(each, name) for name in checked] for each in (replayed, state))
        return history if found == stored else None


def ticket_among(prompts: Sequence[Prompt], seat: Seat | None) -> Ticket:
    """The seat's open decision, or else the table's."""
    for prompt in prompts:
        if prompt.seat == seat:
            return prompt.ticket
    return Ticket(prompts[0].ticket.decision if prompts else 0)


def seen_by(events: Iterable[E], seat: Seat | None) -> list[E]:
    """The one gate between events and a seat, or the public."""
    return [event for event in events if event.audience is None or seat in event.audience]


def latest_news(events: Sequence[E], kept: int) -> list[E]:
    """The last `kept` events, after each seat's newest secret if that is older."""
    events = [event for event in events if event.is_news]
    newest = {seat: index for index, event in enumerate(events) for seat in event.audience or ()}
    first = len(events) - kept
    return [event for at, event in enumerate(events) if at >= first or at in newest.values()]


def random_computer(view: View, events: Sequence[Event], rng: Random) -> Move:
    return rng.choice(view.moves)

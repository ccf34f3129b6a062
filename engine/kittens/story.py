"""What really happened in a finished game, found by replaying it with every card face up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.game import Move, Seat, Setup
from engine.kittens import events as ev
from engine.kittens.cards import Card
from engine.kittens.game import GAME
from engine.kittens.state import Effect, State

Result = Literal["safe", "defused", "exploded"]


@dataclass
class Hiding:
    """Where a defused kitten went, and what came of it."""

    position: int
    is_bottom: bool
    is_random: bool
    victim: Seat | None = None
    is_shuffled: bool = False
    """A Shuffle came before anyone drew it."""


@dataclass
class Draw:
    number: int
    """From 1."""
    seat: Seat
    risk: float
    """The share of kittens in the deck at that moment."""
    was_known: bool
    """The player knew which card it would be."""
    silent: list[Seat]
    """The others who knew that it was a kitten."""
    result: Result = "safe"
    hiding: Hiding | None = None

    @property
    def is_kitten(self) -> bool:
        return self.result != "safe"


def tell_draws(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> list[Draw]:
    steps = GAME.replay(setup, moves)
    dealt, _ = next(steps)
    return follow_draws(dealt.clone(), zip((move for _, move in moves), steps, strict=True))


def follow_draws(
    before: State, steps: Iterable[tuple[Move, tuple[State, list[ev.KittensEvent]]]]
) -> list[Draw]:
    """The draws from a state on, given each move with the state and the events after it."""
    draws: list[Draw] = []
    traps: list[Hiding | None] = [None] * len(before.deck)  # Follows the deck, card for card.
    for move, (state, events) in steps:
        for event in events:
            match event:
                case ev.Drew():
                    position = len(traps) - 1 if event.from_bottom else 0
                    draws.append(_draw(before, len(draws) + 1, event.seat, position))
                    if trap := traps.pop(position):
                        trap.victim = event.seat
                case ev.Defused() | ev.Exploded():
                    draws[-1].result = event.kind
                case ev.HidAt():
                    hiding = Hiding(event.position, event.position == len(traps), event.is_random)
                    traps.insert(event.position, hiding)
                    draws[-1].hiding = hiding
                case ev.Altered():
                    traps[: len(move.args)] = [traps[int(index)] for index in move.args]
                case ev.Settled(happens=True) if event.play.effect is Effect.SHUFFLE:
                    for trap in filter(None, traps):
                        trap.is_shuffled = True
                    traps = [None] * len(traps)
        if events:
            before = state.clone()
    return draws


def _draw(state: State, number: int, seat: Seat, position: int) -> Draw:
    aware = [other for other in state.order if state.known[other].get(position) is Card.KITTEN]
    return Draw(
        number=number,
        seat=seat,
        risk=state.deck.count(Card.KITTEN) / len(state.deck),
        was_known=position in state.known[seat],
        silent=[other for other in aware if other != seat],
    )

"""Turns a whole choice into the engine's steps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.board import CARDS_DISCARDED
from engine.mountain_king.cards import Card, Lay, Pick, without
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import KingView, Phase


class Plan(NamedTuple):
    picks: Lay
    confirm: Move


class Planner(ABC):
    """A computer that plans a whole choice, then makes its next step.

    A plan depends on neither the draft nor luck, so every step works towards the same one: what
    does not belong to it is undone (a person may have left it), and the rest is added.
    """

    def __call__(self, view: KingView, events: Sequence[KingEvent], rng: Random) -> Move:
        assert view.seat is not None
        picks, confirm = self.plan(view, view.seat, events)
        drafted = view.draft.picks
        if view.draft.is_offer or drafted != list(picks[: len(drafted)]):
            return moves.UNDO
        return moves.add(picks[len(drafted)]) if len(drafted) < len(picks) else confirm

    def plan(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> Plan:
        if view.phase is Phase.TURN:
            lay, target = self.opening(view, seat, events)
            return Plan(lay, moves.open_against(target) if lay else moves.PASS)
        if view.phase is Phase.ANSWER:
            return Plan(self.answer(view, seat, events), moves.DONE)
        if view.phase is Phase.DISCARD:
            return Plan(self._spare(view, seat, CARDS_DISCARDED, []), moves.DONE)
        return self._reply(view, seat)

    @abstractmethod
    def opening(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> tuple[Lay, Seat]:
        """A lay and its target. An empty lay passes."""

    @abstractmethod
    def answer(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> Lay: ...

    @abstractmethod
    def worth(self, view: KingView, seat: Seat, hand: Sequence[Card]) -> float:
        """How much the seat would like to hold this hand."""

    def _reply(self, view: KingView, seat: Seat) -> Plan:
        gained = [pick.card for pick in view.offer]
        returned = self._spare(view, seat, len(gained), gained)
        before = self.worth(view, seat, view.hand)
        after = self.worth(view, seat, without(view.hand, returned) + gained)
        # A friend has spent a turn on the offer, so it may cost us a little.
        is_friend = view.board.king not in (seat, view.active)
        if after > before * (0.75 if is_friend else 1):
            return Plan(returned, moves.DONE)
        return Plan([], moves.DECLINE)

    def _spare(self, view: KingView, seat: Seat, size: int, gained: list[Card]) -> list[Pick]:
        """The cards that the hand would miss least, taken two at a time to see pairs."""
        spare: list[Pick] = []
        while missing := min(2, size - len(spare)):
            rest = without(view.hand, spare)
            choices = dict.fromkeys(combinations(sorted(map(Pick, rest)), missing))
            spare += max(choices, key=lambda it: self.worth(view, seat, without(rest, it) + gained))
        return spare


def at_random(view: KingView, events: Sequence[KingEvent], rng: Random) -> Move:
    """Any legal step but undoing, so that every draft comes to an end."""
    return rng.choice([move for move in view.moves if move != moves.UNDO])

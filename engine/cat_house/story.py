"""What is worth telling about a finished game."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.cat_house.events import HouseEvent, Walked, Woken
from engine.cat_house.game import CatHouse
from engine.cat_house.state import Cat, Position, Source, Status
from engine.game import Move, Seat, Setup

LONG_NAP = 4


class Swing(NamedTuple):
    """A change of one cat's points or, without a source, of its lives."""

    seat: Seat
    source: Source | None
    amount: int


class TurningPoint(NamedTuple):
    """The turn since which the winner, who had been behind, was alone in the lead."""

    turn: int
    winner: Seat
    swing: Swing


class Story:
    def __init__(self, setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> None:
        game = CatHouse()
        self.events: list[HouseEvent] = []
        self._positions: list[Position] = []
        for state, events in game.replay(setup, moves):
            self._positions.append(state.position.clone())
            self.events += events
        outcome = game.outcome(state)
        assert outcome
        self.outcome, self.cats = outcome, state.position.cats

    def turning_point(self) -> TurningPoint | None:
        """None for a winner who never trailed, or who owes the lead to a tie-break or a removal."""
        if self.outcome.reason != "all-home":
            return None
        winner, after = self.outcome.winners[0], self._positions[-1]
        # Where lives decided, a lead on points is no part of the story.
        standing = _standing if _level_or_ahead(after, winner, _lives) else _lives
        if _level_or_ahead(after, winner, standing) or not any(
            standing(cat) > standing(position.cats[winner])
            for position in self._positions
            for cat in position.cats
        ):
            return None
        for before in reversed(self._positions):
            if overtaken := _level_or_ahead(before, winner, standing):
                if {*overtaken} - {*after.seats(Status.WALKING, Status.HOME)}:
                    return None
                swings = [each for each in _swings(before, after, winner) if each.amount > 0]
                for seat in overtaken:
                    swings += [each for each in _swings(before, after, seat) if each.amount < 0]
                swing = max(swings, key=lambda each: (each.source is None, abs(each.amount)))
                return TurningPoint(after.turns_played, winner, swing)
            after = before
        return None

    def robbed_by_cards(self) -> Seat | None:
        """Who would have won but for the End cards, if not the winner."""
        home = [seat for seat, cat in enumerate(self.cats) if cat.card is not None]

        def without_card(seat: Seat) -> tuple[int, int]:
            cat = self.cats[seat]
            return cat.points - cat.ledger[Source.CARD], cat.order

        best = max(home, key=without_card, default=None)
        return None if best in self.outcome.winners else best

    def best_nap(self) -> Walked | None:
        naps = [
            each for each in self.events if isinstance(each, Walked) and each.banked >= LONG_NAP
        ]
        return max(naps, key=lambda nap: nap.banked, default=None)

    def worst_waking(self) -> Woken | None:
        wakings = [each for each in self.events if isinstance(each, Woken) and each.pot >= LONG_NAP]
        return max(wakings, key=lambda waking: waking.pot, default=None)


def _standing(cat: Cat) -> tuple[int, int]:
    return cat.lives, cat.points


def _lives(cat: Cat) -> tuple[int, int]:
    return cat.lives, 0


def _level_or_ahead(
    position: Position, seat: Seat, standing: Callable[[Cat], tuple[int, int]]
) -> list[Seat]:
    own = standing(position.cats[seat])
    rivals = (other for other in position.seats(Status.WALKING, Status.HOME) if other != seat)
    return [other for other in rivals if standing(position.cats[other]) >= own]


def _swings(before: Position, after: Position, seat: Seat) -> Iterator[Swing]:
    old, new = before.cats[seat], after.cats[seat]
    yield Swing(seat, None, new.lives - old.lives)
    for source, total in new.ledger.items():
        yield Swing(seat, source, total - old.ledger.get(source, 0))

"""Whom each run of the children hit, and who had sent them."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cat_house.events import Caught, Disturbed, HouseEvent, PairMoved, Slept, Walked
from engine.game import Seat

STRIKE = 3
"""So many rivals hit by one run make a strike."""


class Run(NamedTuple):
    sender: Seat
    hits: list[Caught | Disturbed]

    @property
    def rivals_hit(self) -> list[Seat]:
        return [hit.seat for hit in self.hits if hit.seat != self.sender]

    @property
    def is_own_goal(self) -> bool:
        """The sender's own fine."""
        return any(
            isinstance(hit, Disturbed) and hit.is_stop and hit.seat == self.sender
            for hit in self.hits
        )


def runs(events: Iterable[HouseEvent]) -> list[Run]:
    """The events must start at the beginning of a move."""
    found: list[Run] = []
    for event in events:
        if isinstance(event, Walked | Slept):
            mover = event.seat
        elif isinstance(event, PairMoved):
            found.append(Run(mover, []))
        elif isinstance(event, Caught | Disturbed):
            found[-1].hits.append(event)
    return found

"""What the children's next run may do, for those who choose where it goes."""

from itertools import product
from typing import NamedTuple

from engine.cat_house.board import DIE, FACES, SPECIAL, Direction, Variant, threats
from engine.cat_house.moves import can_sleep, reach
from engine.cat_house.state import Position, Status
from engine.game import Seat


class Risk(NamedTuple):
    """Chances from 0 to 1, which never overlap."""

    stop: float
    """A child stops on the cell."""
    scare: float
    """None stops there, but one passes it, and it is a special cell."""

    @property
    def total(self) -> float:
        return self.stop + self.scare


def risk(position: Position, cell: int) -> Risk:
    """For the cat that has rolled, if it ends its move on this cell."""
    assert position.direction
    needed = threats(position.children, position.direction, cell)
    throws = list(product(DIE, repeat=len(needed)))
    # By how much the child that gets nearest to stopping there runs past: 0 is a stop.
    overruns = [
        min((die - n for die, n in zip(dice, needed, strict=True) if die >= n), default=None)
        for dice in throws
    ]
    passes = sum(map(bool, overruns)) if cell in SPECIAL else 0
    return Risk(overruns.count(0) / len(throws), passes / len(throws))


def rivals_in_reach(position: Position, direction: Direction) -> list[Seat]:
    """Those whom a run that way could harm."""
    return [
        seat
        for seat in position.seats(Status.WALKING)
        if seat != position.turn
        and threats(position.children, direction, (cat := position.cats[seat]).cell)
        and (Variant.LIVES in position.variants or not cat.was_caught)
    ]


def is_mover_in_reach(position: Position, direction: Direction) -> bool:
    """Whether a run that way could reach a cell where the cat to move may end its move."""
    assert position.turn is not None
    start = position.cats[position.turn].cell
    cells = [*reach(start, FACES), *([start] if can_sleep(position, position.turn) else [])]
    return any(threats(position.children, direction, cell) for cell in cells)

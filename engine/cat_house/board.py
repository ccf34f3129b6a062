"""The house and its numbers. C1, C2... are the rules in docs/rules/house.md."""

from collections.abc import Iterable
from enum import StrEnum

CELLS = 32
BED = 0
HOME = CELLS
"""The bed again, for a cat that has gone round."""

FACES = 6
DIE = range(1, FACES + 1)
CHILDREN_START = (4, 23)
"""Penny, then Peter."""
MAMA_START = 4

SPECIAL = {4: "mat", 6: "pouffe", 10: "bowl", 13: "bath", 18: "yarn", 23: "armchair", 26: "sofa"}
NAP_CELLS = (4, 23)

END_CARDS = (8, 3, 2, 2, 1, 1, -1, -2)
"""A card is its index here."""
ARRIVAL_BONUSES = (5, 3)
LAST_PENALTY = 3
FINE = 3
FIGHT_PRIZE = 5
LIVES = 9


class Variant(StrEnum):
    SLEEP = "sleep"
    FIGHT = "fight"
    MAMA = "mama"
    LIVES = "lives"


class Direction(StrEnum):
    CLOCKWISE = "cw"
    ANTICLOCKWISE = "ccw"

    @property
    def sign(self) -> int:
        return 1 if self is Direction.CLOCKWISE else -1


def arrival_bonus(order: int) -> int:
    """For coming home after so many others (C15)."""
    return ARRIVAL_BONUSES[order] if order < len(ARRIVAL_BONUSES) else 0


def distance(start: int, cell: int, direction: Direction) -> int:
    return (cell - start) * direction.sign % CELLS


def threats(children: Iterable[int], direction: Direction, cell: int) -> list[int]:
    """For each child that one die could bring to the cell, the roll that would do it."""
    if cell in (BED, HOME):
        return []
    return [steps for child in children if 0 < (steps := distance(child, cell, direction)) <= FACES]

"""What is stored of a game. Everything but the End cards and the dice to come is public."""

from enum import StrEnum

from pydantic import Field

from engine.cat_house.board import BED, CHILDREN_START, SPECIAL, Direction, Variant, distance
from engine.game import Chance, Model, Seat, View


class Status(StrEnum):
    WALKING = "walking"
    """Still to come home, whether or not it has left the bed."""
    HOME = "home"
    OUT = "out"
    LEFT = "left"


class Source(StrEnum):
    """Where points come from and go to."""

    CELLS = "cells"
    NAPS = "naps"
    MAMA = "mama"
    FIGHTS = "fights"
    FINES = "fines"
    RANSOMS = "ransoms"
    ARRIVAL = "arrival"
    LAST = "last"
    CARD = "card"


class Cat(Model):
    status: Status = Status.WALKING
    cell: int = BED
    points: int = 0
    ledger: dict[Source, int] = Field(default_factory=dict)
    """What each source really gave or took, so it adds up to `points`."""
    skips: int = 0
    is_caught: bool = False
    """It must pay or skip at the start of its next turn (C13)."""
    is_hiding: bool = False
    """It was made to skip on its special cell, and has had no turn since (C31)."""
    was_caught: bool = False
    """It has been caught since its last turn, and cannot be again (C32)."""
    pot: int = 0
    lives: int = 0
    card: int | None = None
    """Its End card, once turned over."""
    order: int = 0
    """How many cats had come home before it did, or had been removed before it was."""
    feats: dict[str, int] = Field(default_factory=dict)

    def score(self, source: Source, amount: int) -> int:
        """Add or take points, never below zero (C12), and return the real change."""
        change = max(amount, -self.points)
        self.points += change
        self.ledger[source] = self.ledger.get(source, 0) + change
        return change

    @property
    def is_busy(self) -> bool:
        """Whether the children would disturb it as on a special cell (C10, C31)."""
        return self.cell in SPECIAL and not self.is_hiding

    def count(self, feat: str, amount: int = 1) -> None:
        self.feats[feat] = self.feats.get(feat, 0) + amount


class Trail(Model):
    """Where the pieces came from in the last played turn."""

    seat: Seat
    start: int
    children: tuple[int, int]
    direction: Direction


class Position(Model):
    variants: tuple[Variant, ...]
    cats: list[Cat]
    children: tuple[int, int] = CHILDREN_START
    mama: int | None = None
    turn: Seat | None = None
    """None once the game is over."""
    turns_played: int = 0
    direction: Direction | None = None
    """None until the cat whose turn it is has picked one and rolled."""
    roll: int = 0
    trail: Trail | None = None
    limits_skips: bool = False
    """C31 and C32, which games of the first edition lack."""

    def seats(self, *statuses: Status) -> list[Seat]:
        return [seat for seat, cat in enumerate(self.cats) if cat.status in statuses]

    def cats_on(self, cell: int) -> list[Seat]:
        """Those that can be met there: nothing affects a cat in bed (C8)."""
        if cell == BED:
            return []
        return [
            seat
            for seat, cat in enumerate(self.cats)
            if cat.cell == cell and cat.status is Status.WALKING
        ]

    @property
    def pair_dice(self) -> tuple[int, int] | None:
        """What Penny and Peter threw after the last played turn, if they ran."""
        if self.trail is None or self.trail.children == self.children:
            return None
        runs = zip(self.trail.children, self.children, strict=True)
        penny, peter = (distance(start, stop, self.trail.direction) for start, stop in runs)
        return penny, peter

    def is_alone(self, seat: Seat) -> bool:
        return self.seats(Status.WALKING) == [seat]


class State(Model):
    position: Position
    cards: list[int]
    """By seat, face down. Empty with nine lives (C25)."""
    chance: Chance
    decision: int = 0


class HouseView(View):
    position: Position

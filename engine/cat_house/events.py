"""What happens in the house. Every event is public."""

from typing import Annotated, Literal

from pydantic import Field

from engine.cat_house.house import Direction
from engine.game import Event, Seat


class Opened(Event):
    kind: Literal["opened"] = "opened"
    rolls: list[dict[Seat, int]]
    """The opening roll, then each reroll of those tied for highest."""
    seat: Seat


class Paid(Event):
    kind: Literal["paid"] = "paid"
    seat: Seat


class Rolled(Event):
    kind: Literal["rolled"] = "rolled"
    seat: Seat
    direction: Direction
    roll: int


class Skipped(Event):
    kind: Literal["skipped"] = "skipped"
    seat: Seat


class HandedOver(Event):
    """The last cat has the rest played for it."""

    kind: Literal["handed_over"] = "handed_over"
    seat: Seat


class Walked(Event):
    kind: Literal["walked"] = "walked"
    seat: Seat
    cell: int
    banked: int


class Slept(Event):
    kind: Literal["slept"] = "slept"
    seat: Seat
    pot: int


class Woken(Event):
    kind: Literal["woken"] = "woken"
    seat: Seat
    pot: int
    """What was wiped."""


class Fought(Event):
    kind: Literal["fought"] = "fought"
    seat: Seat
    rival: Seat
    dice: tuple[int, int]


class PairMoved(Event):
    kind: Literal["pair_moved"] = "pair_moved"
    direction: Direction
    cells: tuple[int, int]


class Caught(Event):
    """A child stopped on the cat's plain cell."""

    kind: Literal["caught"] = "caught"
    seat: Seat


class Disturbed(Event):
    """A child passed the cat's special cell, or stopped on it, or one did each."""

    kind: Literal["disturbed"] = "disturbed"
    seat: Seat
    is_stop: bool
    fine: int
    skips: int
    """All that the cat now owes."""


class MamaMoved(Event):
    kind: Literal["mama_moved"] = "mama_moved"
    cell: int


class Petted(Event):
    kind: Literal["petted"] = "petted"
    seat: Seat


class Hurt(Event):
    kind: Literal["hurt"] = "hurt"
    seat: Seat
    lives: int
    """What is left. With none the cat is out."""


class CameHome(Event):
    kind: Literal["came_home"] = "came_home"
    seat: Seat
    order: int
    is_last: bool
    card: int | None


class Left(Event):
    kind: Literal["left"] = "left"
    seat: Seat


HouseEvent = Annotated[
    Opened
    | Paid
    | Rolled
    | Skipped
    | HandedOver
    | Walked
    | Slept
    | Woken
    | Fought
    | PairMoved
    | Caught
    | Disturbed
    | MamaMoved
    | Petted
    | Hurt
    | CameHome
    | Left,
    Field(discriminator="kind"),
]

"""What happens in the house. Every event is public."""

from typing import Annotated, Literal

from pydantic import Field

from engine.cat_house.board import Direction
from engine.game import PublicEvent, Seat


class Opened(PublicEvent):
    kind: Literal["opened"] = "opened"
    rolls: list[dict[Seat, int]]
    """The opening roll, then each reroll of those tied for highest."""
    seat: Seat


class Paid(PublicEvent):
    kind: Literal["paid"] = "paid"
    seat: Seat


class Rolled(PublicEvent):
    kind: Literal["rolled"] = "rolled"
    seat: Seat
    direction: Direction
    roll: int


class Skipped(PublicEvent):
    kind: Literal["skipped"] = "skipped"
    seat: Seat


class HandedOver(PublicEvent):
    """The last cat has the rest played for it."""

    kind: Literal["handed_over"] = "handed_over"
    seat: Seat


class Walked(PublicEvent):
    kind: Literal["walked"] = "walked"
    seat: Seat
    cell: int
    banked: int


class Slept(PublicEvent):
    kind: Literal["slept"] = "slept"
    seat: Seat
    pot: int


class Woken(PublicEvent):
    kind: Literal["woken"] = "woken"
    seat: Seat
    pot: int
    """What was wiped."""


class Fought(PublicEvent):
    kind: Literal["fought"] = "fought"
    seat: Seat
    rival: Seat
    dice: tuple[int, int]
    spared: tuple[Seat, ...] = ()
    """Those who did not win, but had no point to lose."""


class PairMoved(PublicEvent):
    kind: Literal["pair_moved"] = "pair_moved"
    direction: Direction
    cells: tuple[int, int]


class Caught(PublicEvent):
    """A child stopped on the cat's plain cell, or where it hides."""

    kind: Literal["caught"] = "caught"
    seat: Seat


class Disturbed(PublicEvent):
    """A child passed the cat's special cell, or stopped on it, or one did each."""

    kind: Literal["disturbed"] = "disturbed"
    seat: Seat
    is_stop: bool
    fine: int
    skips: int
    """All that the cat now owes."""


class MamaMoved(PublicEvent):
    kind: Literal["mama_moved"] = "mama_moved"
    cell: int


class Petted(PublicEvent):
    kind: Literal["petted"] = "petted"
    seat: Seat


class Hurt(PublicEvent):
    kind: Literal["hurt"] = "hurt"
    seat: Seat
    lives: int
    """What is left. With none the cat is out."""


class CameHome(PublicEvent):
    kind: Literal["came_home"] = "came_home"
    seat: Seat
    order: int
    is_last: bool
    card: int | None


class Left(PublicEvent):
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

"""The colours, tokens and picture spec that the board and the texts share."""

from typing import Any, NamedTuple

from pydantic import BaseModel

from engine.cat_house.board import CELLS
from engine.cat_house.state import Position
from engine.game import Seat


class Coat(NamedTuple):
    emoji: str
    """Has the shape and the colour of the cat's token."""
    colour: str


COATS = (
    Coat("🔵", "#3d9bff"),
    Coat("🔶", "#f57a12"),
    Coat("💚", "#1f9a48"),
    Coat("🟪", "#4b1d80"),
    Coat("⭐", "#ffd021"),
    Coat("🌸", "#ffb3d4"),
)

ROOMS = (
    ("bedroom", range(3)),
    ("hall", range(3, 8)),
    ("kitchen", range(8, 12)),
    ("bathroom", range(12, 16)),
    ("nursery", range(16, 21)),
    ("lounge", range(21, 29)),
    ("bedroom", range(29, CELLS)),
)


def room_of(cell: int) -> str:
    return next(room for room, cells in ROOMS if cell in cells)


class Spec(BaseModel):
    """The order for one picture of the board."""

    language: str
    names: list[str]
    position: Position
    hit: list[Seat] = []
    """Those whom the children's last run has hit."""

    def dump(self) -> str:
        unseen: dict[str, Any] = {
            "turns_played": True,
            "cats": {"__all__": {"ledger", "feats", "card", "is_hiding", "was_caught"}},
        }
        return self.model_dump_json(exclude={"position": unseen}, exclude_defaults=True)

"""What the picture and the texts must agree on."""

from typing import Any, NamedTuple

from pydantic import BaseModel

from engine.cat_house.board import CELLS
from engine.cat_house.state import Position


class Coat(NamedTuple):
    emoji: str
    """The colour of the cat and the mark on its forehead."""
    colour: str


COATS = (
    Coat("🔵", "#2b7de9"),
    Coat("🔶", "#f57a12"),
    Coat("🍀", "#2aa748"),
    Coat("🟪", "#9451dc"),
    Coat("⭐", "#d9a400"),
    Coat("🌸", "#f266a6"),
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

    def dump(self) -> str:
        unseen: dict[str, Any] = {
            "turns_played": True,
            "cats": {"__all__": {"ledger", "feats", "card", "is_hiding", "was_caught"}},
        }
        return self.model_dump_json(exclude={"position": unseen}, exclude_defaults=True)

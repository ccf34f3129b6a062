"""«Горный король»: heroes against the king. Rule numbers refer to docs/rules/king.md."""

from engine.game import Computer, random_computer
from engine.mountain_king.events import KingEvent
from engine.mountain_king.game import MountainKing
from engine.mountain_king.state import KingView

__all__ = ["COMPUTERS", "GAME"]

GAME = MountainKing()
COMPUTERS: dict[str, Computer[KingView, KingEvent]] = dict.fromkeys(
    ("random", "easy", "strong"), random_computer
)

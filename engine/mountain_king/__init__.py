"""«Горный король»: heroes against the king. Rule numbers refer to docs/rules/king.md."""

from engine.mountain_king.computers import COMPUTERS
from engine.mountain_king.game import MountainKing

__all__ = ["COMPUTERS", "GAME"]

GAME = MountainKing()

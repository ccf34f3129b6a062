"""Exploding Kittens: the last player who has not exploded wins."""

from engine.kittens.computers import COMPUTERS
from engine.kittens.game import GAME

__all__ = ["COMPUTERS", "GAME"]

"""The computer players of Exploding Kittens."""

from engine.game import Computer, random_computer
from engine.kittens.events import KittensEvent
from engine.kittens.state import KittensView

COMPUTERS: dict[str, Computer[KittensView, KittensEvent]] = {
    "random": random_computer,
    "easy": random_computer,
    "strong": random_computer,
}

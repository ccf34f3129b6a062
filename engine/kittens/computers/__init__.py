"""The computer players of Exploding Kittens."""

from engine.game import Computer, random_computer
from engine.kittens.computers.strong import Strong
from engine.kittens.computers.styles import Easy, Hoarder, Sensible, Trickster
from engine.kittens.events import KittensEvent
from engine.kittens.state import KittensView

COMPUTERS: dict[str, Computer[KittensView, KittensEvent]] = {
    "random": random_computer,
    "sensible": Sensible(),
    "hoarder": Hoarder(),
    "trickster": Trickster(),
    "easy": Easy(),
    "strong": Strong(),
}

"""Small pieces of text that several screens share."""

from bot.screens.cat_house.looks import COATS, room_of
from bot.screens.game import Scene
from bot.text.words import Html, Words, join
from engine.cat_house.board import BED, CELLS, NAP_CELLS, SPECIAL, Variant
from engine.cat_house.events import HouseEvent
from engine.cat_house.state import HouseView, Position
from engine.game import Seat

HouseScene = Scene[HouseView, HouseEvent]

NO_BREAK = "\u00a0"


def mark(seat: Seat) -> str:
    return COATS[seat].emoji


def who(scene: HouseScene, seat: Seat) -> str:
    return f"{mark(seat)}{NO_BREAK}{scene.names[seat]}"


def called(scene: HouseScene, seat: Seat) -> Html:
    """The cat that must decide."""
    return join(NO_BREAK, [mark(seat), scene.called_name(seat)])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def place(words: Words, cell: int) -> str:
    """The furniture on a cell, or else its room."""
    if cell % CELLS == BED:
        return words.plain("house-cell-bed")
    if cell in SPECIAL:
        return words.plain(f"house-cell-{SPECIAL[cell]}")
    return words.plain(f"house-room-{room_of(cell)}")


def opens_pot(position: Position, cell: int) -> bool:
    return Variant.SLEEP in position.variants and cell in NAP_CELLS

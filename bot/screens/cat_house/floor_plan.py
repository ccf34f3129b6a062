"""The empty house: where each cell lies, and all that never changes."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.screens.art.canvas import Point
from bot.screens.cat_house.canvas import INK, Canvas
from engine.cat_house.board import BED, CELLS, SPECIAL

COLUMNS, ROWS = 12, 6
CELL_WIDTH, CELL_HEIGHT = 84, 88
MARGIN = 8
WIDTH, HEIGHT = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
TILE, TILE_RADIUS = (CELL_WIDTH - 6, CELL_HEIGHT - 6), 14

WALL = "#6d4a3a"
NUMBER = "#75666b"
INNER_WALL = "#b39078"
PLAIN_TILE, SPECIAL_TILE, BED_TILE = "#fffdf8", "#ffe07a", "#cdb8f5"


def at(column: float, row: float) -> Point:
    return round(MARGIN + column * CELL_WIDTH), round(MARGIN + row * CELL_HEIGHT)


MIDDLE = at(COLUMNS / 2, ROWS / 2)


class Room(NamedTuple):
    floor: str
    ink: str
    areas: list[tuple[int, int, int, int]]
    """Left, top, right and bottom, in cells."""
    sign: Point


ROOMS = {
    "bedroom": Room("#e4d9f7", "#5b4394", [(0, 0, 3, 4), (3, 1, 4, 3)], at(3.05, 2.55)),
    "hall": Room("#efd9b8", "#7d5522", [(3, 0, 8, 1), (4, 1, 8, 3)], at(6, 2.25)),
    "kitchen": Room("#d6eecb", "#3c6f2c", [(8, 0, 12, 3)], at(9, 2.55)),
    "bathroom": Room("#c9e9f5", "#1f6785", [(11, 1, 12, 3), (8, 3, 12, 5)], at(9, 3.45)),
    "nursery": Room("#fbdbe3", "#a03a5a", [(5, 3, 8, 5), (7, 5, 12, 6)], at(6.5, 3.75)),
    "lounge": Room(
        "#fad9bd", "#93481c", [(1, 3, 5, 5), (0, 4, 1, 5), (0, 5, 7, 6)], at(3.05, 3.45)
    ),
}
# They stop short of the cells, which pass from room to room as through doors.
_WALLS = [(1, 3, 11, 3), (4, 1, 4, 3), (8, 1, 8, 5), (5, 3, 5, 5)]
_FURNITURE = [
    ("big_bed", 3.05, 1.92, 70),
    ("coat", 4.55, 1.9, 56),
    ("umbrella", 7.5, 1.9, 50),
    ("fridge", 8.6, 1.92, 64),
    ("stove", 9.4, 1.96, 56),
    ("shower", 8.6, 4.1, 56),
    ("duck", 9.4, 4.12, 48),
    ("teddy", 7.6, 4.2, 52),
    ("plant", 2.6, 4.1, 58),
    ("television", 3.5, 4.1, 66),
]


def centre_of(cell: int) -> Point:
    """Cells run clockwise from the top left corner (C2)."""
    across, down = COLUMNS - 1, ROWS - 1
    cell %= CELLS
    column = min(cell, across) - min(max(cell - across - down, 0), across)
    row = min(max(cell - across, 0), down) - max(cell - 2 * across - down, 0)
    return at(column + 0.5, row + 0.5)


def inside(cell: int, across: int, down: int) -> Point:
    """The point nearest to a cell that is so far inside the ring of cells."""
    (left, top), (right, bottom), (x, y) = at(1, 1), at(COLUMNS - 1, ROWS - 1), centre_of(cell)
    return min(max(x, left + across), right - across), min(max(y, top + down), bottom - down)


def heading(start: Point, end: Point) -> int:
    """Degrees anticlockwise from straight up, for a step along a row or a column."""
    if start[0] == end[0]:
        return 0 if end[1] < start[1] else 180
    return 90 if end[0] < start[0] else 270


@cache
def empty_house() -> Image.Image:
    """Without words, so that all languages share one copy. Never draw on it."""
    canvas = Canvas.blank((WIDTH, HEIGHT), WALL)
    for room in ROOMS.values():
        for left, top, right, bottom in room.areas:
            canvas.rectangle(at(left, top), at(right, bottom), room.floor)
    for left, top, right, bottom in _WALLS:
        canvas.line(at(left, top), at(right, bottom), 6, INNER_WALL)
    for name, column, row, width in _FURNITURE:
        canvas.scenery(name, at(column, row), width)
    for cell in range(CELLS):
        _tile(canvas, cell)
    return canvas.image


def blank_tile(canvas: Canvas, cell: int) -> None:
    centre = centre_of(cell)
    if cell == BED:
        paper, edge = BED_TILE, "#7d5fc4"
    elif cell in SPECIAL:
        paper, edge = SPECIAL_TILE, "#d99a1c"
    else:
        paper, edge = PLAIN_TILE, "#c9b8a6"
    canvas.box(centre, TILE, TILE_RADIUS, paper)
    canvas.box(centre, TILE, TILE_RADIUS, edge, line=3)


def _tile(canvas: Canvas, cell: int) -> None:
    x, y = centre = centre_of(cell)
    blank_tile(canvas, cell)
    if cell == BED:
        canvas.sprite("bed", (x, y - 5), 66)
    elif cell in SPECIAL:
        canvas.sprite(SPECIAL[cell], (x + 6, y + 14), 52)
        canvas.text(str(cell), (x - (24 if cell < 10 else 16), y - 24), 32, INK)
    else:
        canvas.text(str(cell), centre, 40, NUMBER)

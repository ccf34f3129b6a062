"""The empty house: where each cell lies, and all that never changes."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.screens.art.canvas import Point
from bot.screens.cat_house.canvas import INK, WHITE, Canvas
from engine.cat_house.board import BED, CELLS, SPECIAL

COLUMNS, ROWS = 10, 8
CELL_WIDTH, CELL_HEIGHT = 100, 84
MARGIN = 8
WIDTH, HEIGHT = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
TILE, TILE_RADIUS = (CELL_WIDTH - 6, CELL_HEIGHT - 6), 14

WALL = "#6d4a3a"
INNER_WALL = "#b39078"
PLAIN_TILE, SPECIAL_TILE, BED_TILE = "#fffdf8", "#ffe07a", "#cdb8f5"


def at(column: float, row: float) -> Point:
    return round(MARGIN + column * CELL_WIDTH), round(MARGIN + row * CELL_HEIGHT)


MIDDLE = at(COLUMNS / 2, ROWS / 2)


class Room(NamedTuple):
    floor: str
    pattern: str
    ink: str
    areas: list[tuple[int, int, int, int]]
    """Left, top, right and bottom, in cells."""
    sign: Point
    is_tiled: bool = False


ROOMS = {
    "bedroom": Room("#e4d9f7", "#ded1f5", "#5b4394", [(0, 0, 3, 4)], at(2.15, 1.72)),
    "hall": Room("#efd9b8", "#ebd3ae", "#7d5522", [(3, 0, 8, 1), (3, 1, 7, 3)], at(5, 1.72)),
    "kitchen": Room(
        "#d6eecb", "#c6e4b8", "#3c6f2c", [(8, 0, 10, 1), (7, 1, 10, 3)], at(7.85, 1.72), True
    ),
    "bathroom": Room("#c9e9f5", "#b7dfef", "#1f6785", [(7, 3, 10, 7)], at(7.85, 6.28), True),
    "nursery": Room("#fbdbe3", "#f9d3dd", "#a03a5a", [(5, 3, 7, 7), (5, 7, 10, 8)], at(6, 6.28)),
    "lounge": Room("#fad9bd", "#f7d2b2", "#93481c", [(0, 4, 3, 8), (3, 3, 5, 8)], at(3, 6.28)),
}
# They stop short of the cells, which pass from room to room as through doors.
_WALLS = [(3, 1, 3, 4), (7, 1, 7, 7), (1, 4, 3, 4), (3, 3, 9, 3), (5, 3, 5, 7)]
_FURNITURE = [
    ("big_bed", 2.15, 2.9, 120),
    ("coat", 3.6, 2.5, 62),
    ("boot", 4.3, 2.65, 44),
    ("door", 5, 2.48, 80),
    ("umbrella", 5.75, 2.6, 50),
    ("box", 6.45, 2.6, 54),
    ("fridge", 7.4, 2.45, 80),
    ("stove", 8.2, 2.55, 66),
    ("shower", 8.2, 3.7, 62),
    ("bubbles", 7.45, 4.2, 50),
    ("toilet", 8.2, 5.4, 70),
    ("duck", 7.45, 5.6, 50),
    ("balloon", 6.55, 3.7, 56),
    ("teddy", 5.55, 5.45, 68),
    ("train", 6.45, 5.55, 68),
    ("painting", 4, 3.6, 60),
    ("plant", 1.85, 5.45, 70),
    ("television", 3, 5.4, 84),
    ("books", 4.3, 5.55, 54),
]


def centre_of(cell: int) -> Point:
    """Cells run clockwise from the top left corner (C2)."""
    across, down = COLUMNS - 1, ROWS - 1
    cell %= CELLS
    column = min(cell, across) - min(max(cell - across - down, 0), across)
    row = min(max(cell - across, 0), down) - max(cell - 2 * across - down, 0)
    return at(column + 0.5, row + 0.5)


def number_spot(cell: int) -> Point:
    x, y = centre_of(cell)
    return x - (31 if cell < 10 else 23), y - 20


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
            _floor(canvas, room, at(left, top), at(right, bottom))
    for left, top, right, bottom in _WALLS:
        canvas.line(at(left, top), at(right, bottom), 8, INNER_WALL)
    for name, column, row, width in _FURNITURE:
        canvas.scenery(name, at(column, row), width)
    for cell in range(CELLS):
        _tile(canvas, cell)
    return canvas.image


def _floor(canvas: Canvas, room: Room, corner: Point, opposite: Point) -> None:
    (left, top), (right, bottom) = corner, opposite
    canvas.rectangle(corner, opposite, room.floor)
    for x in range(left, right, 40):
        if room.is_tiled:
            for y in range(top + (x - left) % 80, bottom, 80):
                canvas.rectangle((x, y), (min(x + 40, right), min(y + 40, bottom)), room.pattern)
        elif (x - MARGIN) // 40 % 2:
            canvas.rectangle((x, top), (min(x + 40, right), bottom), room.pattern)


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
        canvas.sprite("bed", (x, y - 5), 72)
    elif cell in SPECIAL:
        canvas.sprite(SPECIAL[cell], (x + 16, y + 11), 54)
        canvas.label("+1", (x - 27, y + 22), 20, WHITE, "#2f9147")
    else:
        canvas.arrowhead((x + 12, y + 12), 22, "#e9dfd2", heading(centre, centre_of(cell + 1)))
    if cell != BED:
        canvas.text(str(cell), number_spot(cell), 30, INK)

"""The empty house: where each cell lies, and all that never changes."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.screens.cat_house.canvas import INK, WHITE, Canvas, Point
from engine.cat_house.board import BED, CELLS, SPECIAL

COLUMNS, ROWS = 8, 10
CELL_WIDTH, CELL_HEIGHT = 120, 100
LEFT, TOP = 28, 156
RIGHT, BOTTOM = LEFT + COLUMNS * CELL_WIDTH, TOP + ROWS * CELL_HEIGHT
WIDTH, HEIGHT = RIGHT + LEFT, BOTTOM + LEFT
TILE, TILE_RADIUS = (CELL_WIDTH - 8, CELL_HEIGHT - 8), 16

SKY, GRASS, ROOF, SHINGLES, WALL = "#d5ecf7", "#9fd08a", "#b9533f", "#a94836", "#6d4a3a"
INNER_WALL = "#b39078"
PLAIN_TILE, SPECIAL_TILE, BED_TILE = "#fffdf8", "#ffe07a", "#cdb8f5"


def at(column: float, row: float) -> Point:
    return round(LEFT + column * CELL_WIDTH), round(TOP + row * CELL_HEIGHT)


MIDDLE = at(4, 5)
BIG_BED = at(2.08, 2.92)


class Room(NamedTuple):
    floor: str
    pattern: str
    ink: str
    areas: list[tuple[int, int, int, int]]
    """Left, top, right and bottom, in cells."""
    sign: Point
    is_tiled: bool = False


ROOMS = {
    "bedroom": Room("#e4d9f7", "#ded1f5", "#5b4394", [(0, 0, 3, 4)], at(2.08, 1.68)),
    "hall": Room("#efd9b8", "#ebd3ae", "#7d5522", [(3, 0, 8, 1), (3, 1, 5, 5)], at(4, 1.68)),
    "kitchen": Room("#d6eecb", "#c6e4b8", "#3c6f2c", [(5, 1, 8, 5)], at(5.92, 1.68), True),
    "bathroom": Room("#c9e9f5", "#b7dfef", "#1f6785", [(5, 5, 8, 9)], at(5.92, 8.3), True),
    "nursery": Room("#fbdbe3", "#f9d3dd", "#a03a5a", [(3, 5, 5, 9), (3, 9, 8, 10)], at(4, 8.3)),
    "lounge": Room("#fad9bd", "#f7d2b2", "#93481c", [(0, 4, 3, 10)], at(2.08, 8.3)),
}
# They stop short of the cells, which pass from room to room as through doors.
_WALLS = [(3, 1, 3, 9), (5, 1, 5, 9), (1, 4, 3, 4), (3, 5, 7, 5)]
_FURNITURE = [
    ("door", 3.58, 2.68, 128),
    ("coat", 4.48, 2.5, 84),
    ("boot", 4.58, 3.3, 54),
    ("box", 3.45, 3.75, 66),
    ("umbrella", 4.6, 4.0, 58),
    ("fridge", 5.52, 2.76, 140),
    ("teapot", 6.3, 2.95, 60),
    ("stove", 6.2, 4.28, 104),
    ("pan", 6.22, 3.8, 54),
    ("plant", 5.45, 4.1, 70),
    ("shower", 6.2, 5.7, 86),
    ("bubbles", 5.55, 6.2, 62),
    ("toilet", 6.2, 7.25, 96),
    ("duck", 5.48, 7.45, 62),
    ("balloon", 4.6, 6.35, 70),
    ("teddy", 3.5, 6.6, 92),
    ("train", 4.35, 7.4, 92),
    ("puzzle", 3.48, 7.6, 48),
    ("painting", 1.75, 4.68, 76),
    ("clock", 2.52, 4.75, 50),
    ("television", 2.08, 5.95, 124),
    ("plant", 1.75, 7.3, 96),
    ("books", 2.5, 7.45, 68),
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
    return x - (36 if cell < 10 else 29), y - 26


def heading(start: Point, end: Point) -> int:
    """Degrees anticlockwise from straight up, for a step along a row or a column."""
    if start[0] == end[0]:
        return 0 if end[1] < start[1] else 180
    return 90 if end[0] < start[0] else 270


@cache
def empty_house() -> Image.Image:
    """Without words, so that all languages share one copy. Never draw on it."""
    canvas = Canvas.blank((WIDTH, HEIGHT), SKY)
    canvas.rectangle((0, HEIGHT - 90), (WIDTH, HEIGHT), GRASS)
    canvas.rectangle((LEFT - 14, TOP - 14), (RIGHT + 14, BOTTOM + 14), WALL)
    _roof(canvas)
    for room in ROOMS.values():
        for left, top, right, bottom in room.areas:
            _floor(canvas, room, at(left, top), at(right, bottom))
    for left, top, right, bottom in _WALLS:
        canvas.line(at(left, top), at(right, bottom), 8, INNER_WALL)
    canvas.sprite("big_bed", BIG_BED, 184)
    for name, column, row, width in _FURNITURE:
        canvas.scenery(name, at(column, row), width)
    for cell in range(CELLS):
        _tile(canvas, cell)
    return canvas.image


def _roof(canvas: Canvas) -> None:
    canvas.box((WIDTH - 130, 50), (48, 70), 2, WALL)
    canvas.box((WIDTH - 130, 20), (64, 16), 5, WALL)
    for course, inset in enumerate((0, 20, 44, 190, 310)):
        centre = WIDTH // 2, TOP - 27 - 26 * course
        canvas.box(centre, (WIDTH - 2 * inset, 30), 15, ROOF if course % 2 else SHINGLES)


def _floor(canvas: Canvas, room: Room, corner: Point, opposite: Point) -> None:
    (left, top), (right, bottom) = corner, opposite
    canvas.rectangle(corner, opposite, room.floor)
    for x in range(left, right, 40):
        if room.is_tiled:
            for y in range(top + (x - left) % 80, bottom, 80):
                canvas.rectangle((x, y), (x + 40, y + 40), room.pattern)
        elif (x - LEFT) % 80:
            canvas.rectangle((x, top), (x + 40, bottom), room.pattern)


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
        canvas.sprite("bed", (x, y - 6), 84)
    elif cell in SPECIAL:
        canvas.sprite(SPECIAL[cell], (x + 17, y + 9), 68)
        canvas.label("+1", (x - 33, y + 26), 21, WHITE, "#2f9147")
    else:
        canvas.arrowhead((x + 8, y + 8), 22, "#e9dfd2", heading(centre, centre_of(cell + 1)))
    if cell != BED:
        canvas.text(str(cell), number_spot(cell), 28, INK)

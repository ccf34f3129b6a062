"""The middle of the board: a plate for each cat, with its name and score."""

from collections.abc import Sequence

from bot.screens.art.canvas import Point
from bot.screens.art.lettering import legible
from bot.screens.cat_house.canvas import INK, WHITE, Canvas
from bot.screens.cat_house.floor_plan import MIDDLE
from bot.screens.cat_house.looks import COATS
from engine.cat_house.state import Position, Status
from engine.game import Seat

CREAM, GREY, HEART, NIGHT = "#fffaf0", "#9a8f93", "#d6204b", "#3d3a9e"
PLATE_WIDTH, PLATE_HEIGHT, GAP = 340, 102, 8

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def scoreboard(canvas: Canvas, position: Position, names: Sequence[str]) -> None:
    cats = len(position.cats)
    rows = (cats + 1) // 2
    for seat in range(cats):
        row, column = divmod(seat, 2)
        in_row = min(2, cats - 2 * row)
        x = MIDDLE[0] + (2 * column + 1 - in_row) * (PLATE_WIDTH + GAP) // 2
        y = MIDDLE[1] + (2 * row + 1 - rows) * (PLATE_HEIGHT + GAP) // 2
        _plate(canvas, position, seat, names[seat], (x, y))


def short(number: int) -> str:
    """A pot has no cap (C20), but a badge has."""
    return str(number) if number < 1000 else "1k+"


def pause_sign(canvas: Canvas, centre: Point, size: int) -> None:
    x, y = centre
    canvas.disc(centre, size * 4 // 3, WHITE)
    canvas.disc(centre, size * 7 // 6, INK)
    for side in (-1, 1):
        canvas.box((x + side * size // 5, y), (size // 5, size * 3 // 5), 1, WHITE)


def _plate(canvas: Canvas, position: Position, seat: Seat, name: str, centre: Point) -> None:
    cat, (x, y) = position.cats[seat], centre
    left, right, lower = x - PLATE_WIDTH // 2, x + PLATE_WIDTH // 2, y + 22
    is_gone, is_moving = cat.status in (Status.OUT, Status.LEFT), seat == position.turn
    canvas.box(centre, (PLATE_WIDTH, PLATE_HEIGHT), 24, CREAM)
    edge, line = (COATS[seat].colour, 8) if is_moving else ("#c9b8a6", 2)
    canvas.box(centre, (PLATE_WIDTH, PLATE_HEIGHT), 24, edge, line)
    if is_gone:
        canvas.stamp(f"cat{seat}", (left + 50, y), 76, GREY, 0)
    else:
        canvas.sprite(f"cat{seat}", (left + 50, y), 76)
    ink = GREY if is_gone else INK
    # The font lacks emoji and most scripts. The cat's colour still tells whose plate it is.
    if letters := legible(name):
        canvas.caption(letters, (left + 86, y - 23), 31, PLATE_WIDTH - 94, ink)
    canvas.caption(short(cat.points), (left + 82, lower), 46, 92, ink)
    if cat.lives and not is_gone:
        canvas.sprite("heart", (left + 192, lower), 34)
        canvas.text(str(cat.lives), (left + 223, lower), 38, HEART)
    if is_moving and position.roll:
        _die(canvas, (right - 44, lower - 3), position.roll)
    elif cat.status is Status.HOME:
        canvas.sprite("bed", (right - 46, lower - 6), 56)
    elif waiting := max(cat.skips, int(cat.is_caught)):
        pause_sign(canvas, (right - 62, lower), 28)
        canvas.text(str(waiting), (right - 29, lower), 36)


def _die(canvas: Canvas, centre: Point, roll: int) -> None:
    x, y = centre
    canvas.box(centre, (46, 46), 10, INK)
    for across, down in _PIPS[roll]:
        canvas.disc((x + 12 * across, y + 12 * down), 10, WHITE)

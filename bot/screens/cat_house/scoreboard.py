"""Below the house: a plate for each cat, with its name and score."""

from collections.abc import Sequence

from bot.screens.art.canvas import Point
from bot.screens.cat_house import floor_plan as plan
from bot.screens.cat_house.canvas import INK, WHITE, Canvas, shortened, text_width
from engine.cat_house.state import Position, Status
from engine.game import Seat

CREAM, GREY, HEART = "#fffaf0", "#9a8f93", "#d6204b"
ROW_HEIGHT, GAP, MOST_IN_A_ROW = 70, 8, 3


def height(cats: int) -> int:
    return _rows(cats) * ROW_HEIGHT


def draw(canvas: Canvas, position: Position, names: Sequence[str]) -> None:
    cats = len(position.cats)
    columns = -(-cats // _rows(cats))
    step = (plan.WIDTH - GAP) // columns
    for seat in range(cats):
        row, column = divmod(seat, columns)
        left = GAP + column * step, plan.HEIGHT + row * ROW_HEIGHT + (ROW_HEIGHT - GAP) // 2
        _plate(canvas, position, seat, names[seat], left, step - GAP)


def short(number: int) -> str:
    """A pot has no cap (C20), but a badge has."""
    return str(number) if number < 1000 else "1k+"


def _rows(cats: int) -> int:
    return -(-cats // MOST_IN_A_ROW)


def _plate(
    canvas: Canvas, position: Position, seat: Seat, name: str, start: Point, width: int
) -> None:
    cat, (left, y) = position.cats[seat], start
    is_gone = cat.status in (Status.OUT, Status.LEFT)
    paper, ink = (INK, WHITE) if seat == position.turn else (CREAM, GREY if is_gone else INK)
    canvas.box((left + width // 2, y), (width, ROW_HEIGHT - GAP), 16, paper)
    if is_gone:
        canvas.stamp(f"cat{seat}", (left + 32, y), 54, GREY)
    else:
        canvas.sprite(f"cat{seat}", (left + 32, y), 54)
    right = left + width - text_width(short(cat.points), 46)
    canvas.caption(short(cat.points), (right, y), 46, ink)
    if cat.lives and not is_gone:
        right -= 50
        canvas.stamp("heart", (right + 28, y + 2), 58, HEART)
        canvas.text(str(cat.lives), (right + 28, y), 32, WHITE)
    elif cat.status is Status.HOME:
        right -= 44
        canvas.sprite("bed", (right + 24, y - 4), 44)
    canvas.caption(shortened(name, 32, right - left - 53), (left + 57, y), 32, ink)

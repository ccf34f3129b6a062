"""The chart of the risk at each draw."""

from typing import ClassVar

from PIL import Image, ImageDraw
from pydantic import BaseModel

from bot.screens.fonts import font
from bot.screens.kittens.icons import stamp
from engine.kittens.story import Result

SIZE = (1080, 810)
LEFT, RIGHT, TOP, BOTTOM = 140, 1030, 200, 620
PAPER, INK, FAINT, GRID = "#fff8ec", "#33203f", "#7a6c80", "#e6dccd"
COLOURS = {"safe": "#a9c7c2", "defused": "#f5a020", "exploded": "#dc2f45"}
MARKS = {"defused": "fire-extinguisher", "exploded": "collision"}
MARK_SIZE = 56


class Chart(BaseModel):
    KINDS: ClassVar[tuple[Result, ...]] = ("safe", "defused", "exploded")

    title: str
    axis: str
    legend: dict[Result, str]
    bars: list[tuple[int, Result]]
    """The risk in per cent, and how the draw ended."""


def paint_chart(chart: Chart) -> Image.Image:
    image = Image.new("RGB", SIZE, PAPER)
    pen = ImageDraw.Draw(image)
    pen.text((50, 75), chart.title, INK, font(54, bold=True), "lm")
    ceiling = next(top for top in (20, 40, 60, 100) if top >= max(risk for risk, _ in chart.bars))
    _grid(pen, ceiling)
    _bars(image, chart, ceiling)
    pen.text(((LEFT + RIGHT) / 2, BOTTOM + 85), chart.axis, FAINT, font(32), "mm")
    _legend(pen, chart.legend)
    return image


def _height(risk: int, ceiling: int) -> float:
    return BOTTOM - (BOTTOM - TOP) * risk / ceiling


def _grid(pen: ImageDraw.ImageDraw, ceiling: int) -> None:
    for risk in range(0, ceiling + 1, ceiling // 4):
        y = _height(risk, ceiling)
        pen.line((LEFT, y, RIGHT, y), GRID, 3)
        pen.text((LEFT - 16, y), f"{risk}%", FAINT, font(34), "rm")


def _bars(image: Image.Image, chart: Chart, ceiling: int) -> None:
    pen = ImageDraw.Draw(image)
    step = (RIGHT - LEFT) / len(chart.bars)
    half = min(step * 0.4, 45)
    labelled = 1 if len(chart.bars) <= 12 else 5 if len(chart.bars) <= 50 else 10
    marks = []
    for number, (risk, result) in enumerate(chart.bars, 1):
        x, y = LEFT + step * (number - 0.5), _height(risk, ceiling)
        pen.rectangle((x - half, y, x + half, BOTTOM), COLOURS[result])
        if number == 1 or number % labelled == 0:
            pen.text((x, BOTTOM + 32), str(number), FAINT, font(34), "mm")
        if result in MARKS:
            marks.append((MARKS[result], (x, y - MARK_SIZE * 0.6)))
    for name, centre in marks:
        stamp(image, name, centre, round(min(MARK_SIZE, max(step * 1.6, 36))))


def _legend(pen: ImageDraw.ImageDraw, legend: dict[Result, str]) -> None:
    x, y, face = 50.0, SIZE[1] - 48, font(36)
    for result, label in legend.items():
        pen.rounded_rectangle((x, y - 17, x + 34, y + 17), 8, COLOURS[result])
        pen.text((x + 48, y), label, INK, face, "lm")
        x += 100 + face.getlength(label)

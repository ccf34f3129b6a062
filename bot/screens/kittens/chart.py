"""The chart of the risk that each player ran at each draw."""

from functools import lru_cache
from typing import Literal

from PIL import Image

from bot.screens.art import lettering
from bot.screens.art.canvas import INK, PAPER, box, drawing, stamp
from bot.screens.art.specs import Spec

Outcome = Literal["safe", "held", "defused", "exploded", "imploded"]

WIDTH, HEIGHT = 800, 480
LEFT, RIGHT, TOP, BOTTOM = 92, 772, 120, 380
FAINT, GRID = "#7a6c80", "#e6dccd"
COLOURS = {
    "safe": "#b9aed0",
    "held": "#f2b21b",
    "defused": "#2fb560",
    "exploded": "#f0453f",
    "imploded": "#5b2fc9",
}
MARKS = {
    "held": "kittens/streaking",
    "defused": "posters/mark-defused",
    "exploded": "posters/mark-exploded",
    "imploded": "kittens/imploding",
}
SWATCH = 26
LEAST_BAR = 3
"""Keeps a draw without any risk in sight."""


class Chart(Spec, frozen=True):
    NAME = "chart"

    title: str
    legend: dict[Outcome, str]
    bars: list[tuple[int, Outcome]]
    """The risk in per cent, and how the draw ended."""


def paint_chart(chart: Chart) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    stamp(image, INK, (WIDTH // 2, 40), lettering.fitted(chart.title, (WIDTH - 40, 48), 36))
    ceiling = next(top for top in (20, 40, 60, 100) if top >= max(risk for risk, _ in chart.bars))
    for risk in range(0, ceiling + 1, ceiling // 4):
        y, label = _height(risk, ceiling), lettering.line(f"{risk}%", 24)
        image.paste(GRID, (LEFT, y - 1, RIGHT, y + 1))
        stamp(image, FAINT, (LEFT - 4 - label.width // 2, y), label)
    _bars(image, chart, ceiling)
    _legend(image, chart)
    return image


def _legend(image: Image.Image, chart: Chart) -> None:
    size = 26 if len(chart.legend) < len(COLOURS) else 22
    labels = {outcome: lettering.line(text, size) for outcome, text in chart.legend.items()}
    spare = WIDTH - sum(SWATCH + label.width for label in labels.values())
    x = gap = spare // (len(labels) + 1)
    for outcome, label in labels.items():
        box(image, COLOURS[outcome], (x + SWATCH // 2, HEIGHT - 32), (SWATCH, SWATCH), 7)
        stamp(image, INK, (x + SWATCH + label.width // 2, HEIGHT - 32), label)
        x += SWATCH + label.width + gap


def _height(risk: int, ceiling: int) -> int:
    return BOTTOM - (BOTTOM - TOP) * risk // ceiling


def _bars(image: Image.Image, chart: Chart, ceiling: int) -> None:
    count = len(chart.bars)
    step = (RIGHT - LEFT) / count
    half = min(step * 0.4, 30)
    labelled = 1 if count <= 12 else 5 if count <= 50 else 10 if count <= 110 else 20
    marks = []
    for number, (risk, outcome) in enumerate(chart.bars, 1):
        x, y = LEFT + step * (number - 0.5), min(_height(risk, ceiling), BOTTOM - LEAST_BAR)
        image.paste(COLOURS[outcome], (round(x - half), y, round(x + half), BOTTOM))
        if number == 1 or number % labelled == 0:
            stamp(image, FAINT, (round(x), BOTTOM + 22), lettering.line(str(number), 24))
        if outcome != "safe":
            marks.append((_mark(outcome, 48 if count <= 20 else 34), round(x), y))
    for mark, x, y in marks:
        stamp(image, mark, (x, y - mark.height // 2), mark)


@lru_cache(maxsize=8)
def _mark(outcome: Outcome, height: int) -> Image.Image:
    return drawing(MARKS[outcome], height)

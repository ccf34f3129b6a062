"""The last 30 days as a picture: people above, games below."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw
from pydantic import BaseModel

from bot.owner.usage import Day
from bot.screens.fonts import font
from bot.screens.screen import Picture
from bot.text.words import Words

CHART_PAINTER = "owner"

_WIDTH, _HEIGHT = 960, 570
_MARGIN = 40
_BARS_HEIGHT = 135
_PAPER, _INK, _FAINT = "#fffaf2", "#2b2622", "#e4dacb"
_PEOPLE, _GAMES = "#3f88c5", "#f0803c"


class _Spec(BaseModel):
    language: str
    days: Sequence[Day]


def chart_picture(words: Words, days: Sequence[Day]) -> Picture:
    spec = _Spec(language=words.language, days=days)
    return Picture(game=CHART_PAINTER, name="usage", spec=spec.model_dump_json())


def paint_chart(picture: Picture) -> bytes:
    spec = _Spec.model_validate_json(picture.spec)
    words, days = Words(spec.language), spec.days
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    draw = ImageDraw.Draw(image)
    _panel(draw, 26, words.plain("owner-chart-people"), [day.people for day in days], _PEOPLE)
    _panel(draw, 277, words.plain("owner-chart-games"), [day.games for day in days], _GAMES)
    for index in range(len(days) - 1, -1, -7):
        place = (_middle(index, len(days)), _HEIGHT - 56)
        draw.text(place, days[index].date.strftime("%d.%m"), _INK, font(28), anchor="mt")
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _panel(draw: ImageDraw.ImageDraw, top: int, title: str, values: list[int], color: str) -> None:
    draw.text((_MARGIN, top), title, color, font(36, bold=True))
    floor, most = top + 88 + _BARS_HEIGHT, max(values)
    half = 0.38 * (_WIDTH - 2 * _MARGIN) / len(values)
    for index, value in enumerate(values):
        x, height = _middle(index, len(values)), max(4, _BARS_HEIGHT * value // max(most, 1))
        bar = (x - half, floor - height, x + half, floor)
        draw.rounded_rectangle(bar, 4, color if value else _FAINT)
    if most:
        peak = max(index for index, value in enumerate(values) if value == most)
        place = (_middle(peak, len(values)), floor - _BARS_HEIGHT - 8)
        draw.text(place, str(most), _INK, font(28, bold=True), anchor="ms")


def _middle(index: int, count: int) -> float:
    return _MARGIN + (_WIDTH - 2 * _MARGIN) * (index + 0.5) / count

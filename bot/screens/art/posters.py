"""Paints a `Poster`."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.screens.art import lettering
from bot.screens.art.canvas import GOLD, HEIGHT, INK, WIDTH, backdrop, drawing, mix, stamp
from bot.screens.art.specs import Poster

DRAWING_HEIGHT = 330
DRAWING_MIDDLE, TEXT_MIDDLE = 195, 585
TEXT_WIDTH = 390
RAYS = 14


def paint_poster(poster: Poster) -> Image.Image:
    colour = backdrop(poster.drawing)
    image = Image.new("RGB", (WIDTH, HEIGHT), colour)
    stamp(image, mix(colour, "white", 0.16), (WIDTH // 2, HEIGHT // 2), _rays())
    stamp(image, mix(colour, INK, 0.7), (WIDTH // 2, HEIGHT // 2), _shade())
    art = drawing(poster.drawing, DRAWING_HEIGHT)
    stamp(image, art, (DRAWING_MIDDLE, HEIGHT - art.height // 2), art)
    parts = [
        (lettering.fitted(text, (TEXT_WIDTH, height), largest), ink)
        for text, height, largest, ink in (
            (lettering.legible(poster.name), 90, 64, "white"),
            (poster.headline, 170, 88, GOLD),
            (poster.note, 96, 42, "white"),
        )
        if text
    ]
    top = (HEIGHT - sum(_ink_height(mask) for mask, _ in parts)) // 2
    for mask, ink in parts:
        middle = top + _ink_height(mask) // 2
        stamp(image, INK, (TEXT_MIDDLE + 2, middle + 3), mask)
        stamp(image, ink, (TEXT_MIDDLE, middle), mask)
        top += _ink_height(mask)
    return image


def _ink_height(mask: Image.Image) -> int:
    """The height of the letters, with a little air."""
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, 0)
    return bottom - top + 22


@cache
def _rays() -> Image.Image:
    scale = 2
    mask = Image.new("L", (WIDTH * scale, HEIGHT * scale))
    x, y = DRAWING_MIDDLE * scale, mask.height // 2
    for ray in range(RAYS):
        angles = (2 * pi * ray / RAYS, 2 * pi * (ray + 0.5) / RAYS)
        ends = [(x + mask.width * cos(angle), y + mask.width * sin(angle)) for angle in angles]
        ImageDraw.Draw(mask).polygon([(x, y), *ends], 255)
    return mask.reduce(scale)


@cache
def _shade() -> Image.Image:
    """Darkens the side where the words stand."""
    gradient = Image.linear_gradient("L").rotate(90).resize((WIDTH, HEIGHT))
    return gradient.point(lambda level: min(230, max(0, level - 70) * 2))

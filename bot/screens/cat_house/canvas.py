"""Smooth shapes, sprites and text on a Pillow image."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from bot.screens.art import lettering
from bot.screens.art.canvas import OVERSAMPLING, Point, Size, rounded, stamp

INK = "#33262b"
WHITE = "#ffffff"

SCALE = 0.8
"""Pixels to a unit of the layout. A picture's time, size and memory all follow it."""


class Canvas:
    """Takes units of the layout. Most things are placed by their centres."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self._draw = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, size: Size, colour: str) -> "Canvas":
        return cls(Image.new("RGB", _pair(size), colour))

    def sprite(self, name: str, centre: Point, width: int) -> None:
        sprite = _sprite(name, _px(width))
        self._paste(sprite, centre, sprite)

    def scenery(self, name: str, centre: Point, width: int) -> None:
        """A sprite that is drawn once, and paler, so that the pieces stand out."""
        sprite = _load(name, _px(width))
        self._paste(sprite, centre, sprite.getchannel("A").point(lambda alpha: alpha * 4 // 5))

    def stamp(self, name: str, centre: Point, width: int, colour: str, turn: int) -> None:
        """A sprite's silhouette, turned anticlockwise by `turn` degrees."""
        self._paste(colour, centre, _sprite(name, _px(width)).getchannel("A").rotate(turn))

    def rectangle(self, corner: Point, opposite: Point, colour: str) -> None:
        self.image.paste(colour, (*_pair(corner), *_pair(opposite)))

    def line(self, start: Point, end: Point, width: int, colour: str) -> None:
        self._draw.line((_pair(start), _pair(end)), colour, _px(width))

    def box(self, centre: Point, size: Size, radius: int, colour: str, line: int = 0) -> None:
        """A rounded box, or only its outline if `line` gives a width."""
        self._paste(colour, centre, rounded(_pair(size), _px(radius), _px(line)))

    def disc(self, centre: Point, diameter: int, colour: str) -> None:
        self.box(centre, (diameter, diameter), diameter // 2, colour)

    def arrowhead(self, centre: Point, width: int, colour: str, turn: int) -> None:
        self._paste(colour, centre, _triangle(_px(width)).rotate(turn))

    def text(self, text: str, centre: Point, size: int, colour: str = INK) -> None:
        self._paste(colour, centre, lettering.line(text, _px(size)))

    def caption(self, text: str, left: Point, size: int, width: int, colour: str = INK) -> None:
        """Text that starts at `left`, set smaller if it is wider than `width`."""
        size = min(size, size * _px(width) // lettering.line(text, _px(size)).width)
        half = round(lettering.line(text, _px(size)).width / SCALE / 2)
        self.text(text, (left[0] + half, left[1]), size, colour)

    def label(self, text: str, centre: Point, size: int, colour: str, paper: str) -> None:
        """Text on a pill."""
        height = size + size // 4
        width = max(height, round(lettering.line(text, _px(size)).width / SCALE))
        self.box(centre, (width, height), height // 2, paper)
        self.text(text, centre, size, colour)

    def _paste(self, paint: Image.Image | str, centre: Point, mask: Image.Image) -> None:
        stamp(self.image, paint, _pair(centre), mask)


def _px(units: int) -> int:
    return round(units * SCALE)


def _pair(units: tuple[int, int]) -> tuple[int, int]:
    return _px(units[0]), _px(units[1])


def _load(name: str, width: int) -> Image.Image:
    with Image.open(Path(__file__).with_name("art") / f"{name}.png") as image:
        return image.resize((width, width * image.height // image.width), Image.Resampling.BICUBIC)


_sprite = lru_cache(maxsize=96)(_load)


@lru_cache(maxsize=8)
def _triangle(width: int) -> Image.Image:
    side = width * OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([(side // 2, 0), (side, side - 1), (0, side - 1)], 255)
    return mask.reduce(OVERSAMPLING)

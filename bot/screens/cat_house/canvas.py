"""Smooth shapes, sprites and text on a Pillow image."""

from functools import lru_cache
from math import dist
from pathlib import Path

from PIL import Image, ImageDraw

from bot.screens.art import lettering
from bot.screens.art.canvas import OVERSAMPLING, Point, Size, rounded, stamp

INK = "#33262b"
WHITE = "#ffffff"

SCALE = 0.8
"""Pixels to a unit of the layout. A picture's time, size and memory all follow it."""

DIE_SIDE = 64
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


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

    def stamp(self, name: str, centre: Point, width: int, colour: str) -> None:
        """A sprite's silhouette."""
        self._paste(colour, centre, _sprite(name, _px(width)).getchannel("A"))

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

    def caption(self, text: str, left: Point, size: int, colour: str = INK) -> None:
        """Text that starts at `left`."""
        self.text(text, (left[0] + text_width(text, size) // 2, left[1]), size, colour)

    def pointer(self, base: Point, tip: Point, width: int, colour: str) -> None:
        """A wedge whose blunt end is centred on `base`."""
        (x, y), scale = base, width / 2 / dist(base, tip)
        across, down = round((tip[1] - y) * scale), round((x - tip[0]) * scale)
        corners = tip, (x + across, y + down), (x - across, y - down)
        self._draw.polygon([*map(_pair, corners)], colour)

    def burst(self, centre: Point, width: int, colour: str) -> None:
        self._paste(colour, centre, _burst(_px(width)))

    def die(self, centre: Point, roll: int | None, colour: str) -> None:
        """Without a roll it is still to be thrown."""
        x, y = centre
        self.box(centre, (DIE_SIDE, DIE_SIDE), 12, WHITE)
        self.box(centre, (DIE_SIDE, DIE_SIDE), 12, colour, line=4)
        if roll is None:
            self.text("?", centre, 46, colour)
            return
        for across, down in _PIPS[roll]:
            self.disc((x + 16 * across, y + 16 * down), 14, INK)

    def label(self, text: str, centre: Point, size: int, colour: str, paper: str) -> None:
        """Text on a pill."""
        height = size + size // 4
        width = max(height, text_width(text, size))
        self.box(centre, (width, height), height // 2, paper)
        self.text(text, centre, size, colour)

    def _paste(self, paint: Image.Image | str, centre: Point, mask: Image.Image) -> None:
        stamp(self.image, paint, _pair(centre), mask)


def text_width(text: str, size: int) -> int:
    return round(lettering.line(text, _px(size)).width / SCALE)


def shortened(text: str, size: int, width: int) -> str:
    """Cut to a width, since smaller letters could not be read on a phone."""
    cuts = (text, *(f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1)))
    return next((cut for cut in cuts if text_width(cut, size) <= width), text[:1])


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


@lru_cache(maxsize=8)
def _burst(width: int) -> Image.Image:
    half = width * OVERSAMPLING // 2
    mask = Image.new("L", (2 * half, 2 * half))
    for turn in (0, 30, 60):
        ImageDraw.Draw(mask).regular_polygon((half, half, half), 4, turn, 255)
    return mask.reduce(OVERSAMPLING)

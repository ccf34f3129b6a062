"""Smooth shapes, sprites and text on a Pillow image."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from bot.screens.fonts import font

Point = tuple[int, int]
Size = tuple[int, int]

INK = "#33262b"
WHITE = "#ffffff"

# Pillow draws jagged edges, so small shapes are drawn this many times larger and reduced.
_OVERSAMPLING = 3


class Canvas:
    """Everything is placed by its centre."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.draw = ImageDraw.Draw(image)

    def sprite(self, name: str, centre: Point, width: int) -> None:
        sprite = _sprite(name, width)
        self.image.paste(sprite, _corner(centre, sprite.size), sprite)

    def scenery(self, name: str, centre: Point, width: int) -> None:
        """A sprite that is drawn once, and paler, so that the pieces stand out."""
        sprite = _load(name, width)
        mask = sprite.getchannel("A").point(lambda alpha: alpha * 3 // 4)
        self.image.paste(sprite, _corner(centre, sprite.size), mask)

    def stamp(self, name: str, centre: Point, width: int, colour: str, turn: int = 0) -> None:
        """A sprite's silhouette, turned anticlockwise by `turn` degrees."""
        self._fill(_sprite(name, width).getchannel("A").rotate(turn), centre, colour)

    def box(self, centre: Point, size: Size, radius: int, colour: str, line: int = 0) -> None:
        """A rounded box, or only its outline if `line` gives a width."""
        self._fill(_box(size, radius, line), centre, colour)

    def disc(self, centre: Point, diameter: int, colour: str) -> None:
        self.box(centre, (diameter, diameter), diameter // 2, colour)

    def arrowhead(self, centre: Point, width: int, colour: str, turn: int) -> None:
        self._fill(_triangle(width).rotate(turn), centre, colour)

    def text(self, text: str, centre: Point, size: int, colour: str = INK) -> None:
        self.draw.text(centre, text, colour, font(size, bold=True), anchor="mm")

    def label(self, text: str, centre: Point, size: int, colour: str, paper: str) -> None:
        """Text on a pill."""
        height = size + size // 4
        width = max(height, round(font(size, bold=True).getlength(text)) + size * 3 // 5)
        self.box(centre, (width, height), height // 2, paper)
        self.text(text, centre, size, colour)

    def _fill(self, mask: Image.Image, centre: Point, colour: str) -> None:
        self.image.paste(colour, _corner(centre, mask.size), mask)


def _corner(centre: Point, size: Size) -> Point:
    return centre[0] - size[0] // 2, centre[1] - size[1] // 2


def _load(name: str, width: int) -> Image.Image:
    with Image.open(Path(__file__).with_name("art") / f"{name}.png") as image:
        return image.resize((width, width * image.height // image.width), Image.Resampling.BICUBIC)


_sprite = lru_cache(maxsize=96)(_load)


@lru_cache(maxsize=96)
def _box(size: Size, radius: int, line: int) -> Image.Image:
    width, height, radius, line = (n * _OVERSAMPLING for n in (*size, radius, line))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, width - 1, height - 1), radius, fill=None if line else 255, outline=255, width=line
    )
    return mask.reduce(_OVERSAMPLING)


@lru_cache(maxsize=8)
def _triangle(width: int) -> Image.Image:
    side = width * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([(side // 2, 0), (side, side - 1), (0, side - 1)], 255)
    return mask.reduce(_OVERSAMPLING)

"""Text as masks to paint through. What is cached here must not be drawn on."""

import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.screens.art.canvas import Size
from bot.screens.fonts import font

LEADING = 1.08
_MEASURING_SIZE = 100
_NO_SUCH_LETTER = "\uffff"


@lru_cache(maxsize=256)
def line(text: str, size: int) -> Image.Image:
    """One line in a mask of its own width."""
    return _lettered((text,), size)


def fitted(text: str, box: Size, largest: int) -> Image.Image:
    """The text as large as fits the box, in one line or in two even ones."""
    width, height = box

    def merit(lines: tuple[str, ...]) -> tuple[int, int, float]:
        longest = max(map(_width, lines))
        size = min(largest, height / (len(lines) * LEADING), width / longest)
        return int(size), -len(lines), -longest

    best = max(_wrappings(text), key=merit)
    return _lettered(best, merit(best)[0])


def legible(name: str) -> str:
    """A person's name without its emoji and fancy forms; empty if the font lacks a letter of it."""
    plain = unicodedata.normalize("NFKC", name)
    if any(char.isalpha() and not _has_glyph(char) for char in plain):
        return ""
    kept = "".join(char for char in plain if char == " " or _has_glyph(char))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


def _wrappings(text: str) -> list[tuple[str, ...]]:
    """The text whole, and broken at each space or hyphen. A heart stays with its number."""
    breaks = [
        index for index, char in enumerate(text[1:-1], 2) if char in " -" and text[index] != "♥"
    ]
    return [(text,), *((text[:index].rstrip(), text[index:]) for index in breaks)]


def _width(text: str) -> float:
    """In font sizes, without kerning, which only narrows it."""
    return sum(map(_advance, text)) or 1


@lru_cache(maxsize=512)
def _advance(char: str) -> float:
    return font(_MEASURING_SIZE, bold=True).getlength(char) / _MEASURING_SIZE


@lru_cache(maxsize=512)
def _has_glyph(char: str) -> bool:
    face = font(_MEASURING_SIZE // 4, bold=True)
    mask = bytes(face.getmask(char))
    return any(mask) and mask != bytes(face.getmask(_NO_SUCH_LETTER))


def _lettered(lines: tuple[str, ...], size: int) -> Image.Image:
    step, margin = size * LEADING, size // 4
    width = round(max(map(_width, lines)) * size)
    mask = Image.new("L", (width + 2 * margin, round(step * len(lines)) + 2 * margin))
    pen = ImageDraw.Draw(mask)
    for number, text in enumerate(lines):
        centre = (mask.width // 2, margin + round(step * (number + 0.5)))
        pen.text(centre, text, 255, font(size, bold=True), "mm")
    return mask

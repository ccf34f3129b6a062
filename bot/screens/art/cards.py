"""Paints a `Spread`. A phone shows it at about a third of its size."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.screens.art import lettering
from bot.screens.art.canvas import (
    GOLD,
    HEIGHT,
    INK,
    PAPER,
    WIDTH,
    Point,
    Size,
    backdrop,
    box,
    drawing,
    mix,
    rounded,
    stamp,
)
from bot.screens.art.specs import Face, Spread

MARGIN, GAP, GROUP_GAP = 10, 10, 24
HEADING = 44
BORDER, RADIUS = 4, 14
RIM = 4
"""How far the gold of a card that stands out reaches beyond it."""
STACK_STEP = 4
TILT = 3
FADING = 165
DRAWING_SIZES = (16, 36, 56, 76, 98, 124, 150, 176)
"""Few, so that the cache holds every card in every size that hands take."""


class Grid(NamedTuple):
    card: Size
    columns: list[int]
    """For each group."""


def paint_spread(spread: Spread) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), spread.cloth)
    top = HEADING if any(group.heading for group in spread.groups) else 0
    room = (WIDTH - 2 * MARGIN - GROUP_GAP * (len(spread.groups) - 1), HEIGHT - top - MARGIN)
    grids = [_grid(spread, room, rows) for rows in (1, 2)]
    grid = max(grids, key=lambda grid: grid.card[0] * grid.card[1])
    left, middle = MARGIN, (top + HEIGHT) // 2
    for group, columns in zip(spread.groups, grid.columns, strict=True):
        width = room[0] * columns // sum(grid.columns)
        if left > MARGIN:
            line = (left - GROUP_GAP // 2, HEIGHT // 2)
            box(image, mix(spread.cloth, PAPER, 0.3), line, (4, HEIGHT - 40), 2)
        if group.heading:
            heading = _fitted(group.heading, (width, HEADING - 6), 30)
            stamp(image, PAPER, (left + width // 2, HEADING // 2 + 3), heading)
        spare = room[1] - grid.card[1] - GAP
        centres = _centres(len(group.faces), columns, grid.card, (left + width // 2, middle), spare)
        if not group.faces:
            slot = rounded(grid.card, RADIUS, BORDER)
            stamp(image, mix(spread.cloth, PAPER, 0.25), (left + width // 2, middle), slot)
        # Turning is the slowest step, and two tilted cards only look untidy.
        may_tilt = sum(face.stands_out for face in group.faces) == 1
        placed = zip(group.faces, centres, strict=True)
        for face, centre in sorted(placed, key=lambda pair: pair[0].stands_out):
            _lay(image, face, centre, grid.card, spread.cloth, may_tilt=may_tilt)
        left += width + GROUP_GAP
    return image


def _grid(spread: Spread, room: Size, rows: int) -> Grid:
    """The largest cards that fit in so many rows and still have the shape of cards."""
    columns = [max(1, ceil(len(group.faces) / rows)) for group in spread.groups]
    width, height = room[0] // sum(columns) - GAP, room[1] // rows - GAP
    height = min(height, round(width * 1.7), 330)
    return Grid((min(width, round(height * (0.72 if rows == 1 else 1.25))), height), columns)


def _centres(count: int, columns: int, card: Size, middle: Point, spare: int) -> list[Point]:
    """Row by row, each centred. A long single row bends like a fan, given spare height."""
    rows = [min(columns, count - start) for start in range(0, count, columns)]
    bend = min(7, 2 * spare / count**2) if len(rows) == 1 and count > 3 else 0
    return [
        (
            round(middle[0] + across * (card[0] + GAP)),
            round(middle[1] + down * (card[1] + GAP) + bend * (across**2 - 2)),
        )
        for down, length in zip(_about_zero(len(rows)), rows, strict=True)
        for across in _about_zero(length)
    ]


def _about_zero(count: int) -> list[float]:
    return [index - (count - 1) / 2 for index in range(count)]


def _lay(
    image: Image.Image, face: Face, centre: Point, size: Size, cloth: str, *, may_tilt: bool
) -> None:
    (x, y), (width, height) = centre, size
    box(image, mix(cloth, "black", 0.45), (x, y + 4), size, RADIUS)
    for depth in reversed(range(1, min(face.count, 3))):
        shift = depth * STACK_STEP
        box(image, mix(PAPER, INK, 0.22 * depth), (x + shift, y + shift), size, RADIUS)
    if face.stands_out and may_tilt:
        framed = Image.new("RGB", (width + 2 * RIM, height + 2 * RIM), GOLD)
        _paint_face(framed, face, (framed.width // 2, framed.height // 2), size)
        turned = framed.rotate(TILT, Image.Resampling.BILINEAR, expand=True, fillcolor=GOLD)
        stamp(image, turned, centre, _tilted_shape(framed.size))
    else:
        rim, colour = (RIM, GOLD) if face.stands_out else (0, PAPER)
        box(image, colour, centre, (width + 2 * rim, height + 2 * rim), RADIUS + rim)
        _paint_face(image, face, centre, size)
    if face.is_gone:
        stamp(image, cloth, centre, Image.new("L", (width, height + GAP), FADING))
    band, plate = _bands(y - height // 2, height)
    letters = max(19, height // 11)
    if face.count > 1:
        count = lettering.line(f"×{face.count}", letters + 6)
        _label(image, count, (x - (width - count.width) // 2, plate - letters), PAPER, INK)
    if face.tag:
        tag = lettering.line(face.tag, letters)
        _label(image, tag, (x + (width - tag.width) // 2, band + letters * 3 // 4), INK, GOLD)


def _paint_face(image: Image.Image, face: Face, centre: Point, size: Size) -> None:
    """All that lies inside a card's border."""
    (x, y), (width, height) = centre, (size[0] - 2 * BORDER, size[1] - 2 * BORDER)
    left, top = x - width // 2, y - height // 2
    band, plate = _bands(top - BORDER, size[1])
    colour, radius = backdrop(face.drawing), RADIUS - BORDER
    box(image, PAPER, centre, (width, height), radius)
    box(image, mix(colour, "#1a0030", 0.45), (x, band), (width, 2 * (band - top)), radius)
    image.paste(colour, (left, band, left + width, plate))
    room = min(plate - band, width * 10 // 11)
    art_height = max(step for step in DRAWING_SIZES if step <= room)
    art = _drawing(face.drawing, art_height).convert("RGBA")
    disc = rounded((art.height, art.height), art.height // 2)
    stamp(image, mix(colour, "white", 0.25), (x, (band + plate) // 2), disc)
    image.paste(art, (x - art.width // 2, plate - art.height), art)
    name = _fitted(face.name, (width - 6, band - top), max(32, size[1] // 7))
    stamp(image, "white", (x, (top + band) // 2), name)
    text = _fitted(
        face.text, (width - 4, top + height - plate), max(24, min(size[1] // 12, width // 7))
    )
    stamp(image, INK, (x, (plate + top + height) // 2 + 1), text)


def _bands(top: int, height: int) -> tuple[int, int]:
    """Where the name ends and the drawing begins, and where that ends and the text begins."""
    return top + height * 21 // 100, top + height * 3 // 4


def _label(image: Image.Image, text: Image.Image, centre: Point, ink: str, paper: str) -> None:
    height = text.height * 4 // 5
    width = max(text.width + 2, height)
    box(image, ink, centre, (width + 4, height + 4), height // 2 + 2)
    box(image, paper, centre, (width, height), height // 2)
    stamp(image, ink, centre, text)


@lru_cache(maxsize=16)
def _tilted_shape(size: Size) -> Image.Image:
    # The clear pixel all round gives the turned edge something to blend with.
    mask = Image.new("L", size)
    box(mask, "white", (size[0] // 2, size[1] // 2), (size[0] - 2, size[1] - 2), RADIUS + RIM)
    return mask.rotate(TILT, Image.Resampling.BILINEAR, expand=True)


@lru_cache(maxsize=256)
def _drawing(name: str, height: int) -> Image.Image:
    """With a palette, which takes a quarter of the memory."""
    return drawing(name, height).quantize(256)


_fitted = lru_cache(maxsize=512)(lettering.fitted)

"""Smooth shapes, drawings and encoding. What is cached here must not be drawn on."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

Point = tuple[int, int]
Size = tuple[int, int]
Colour = str | tuple[int, ...]

WIDTH, HEIGHT = 800, 412
"""Low, to leave a phone room for the text, but not so flat that Android crops its sides."""
INK = "#2b1a33"
PAPER = "#fff8ec"
GOLD = "#ffd23f"
DRAWINGS = Path(__file__).with_name("drawings")
MOST_BYTES = 60_000
WORST_QUALITY = 20

# Pillow draws jagged edges, so shapes are drawn this many times larger and reduced.
OVERSAMPLING = 3


def stamp(
    image: Image.Image, paint: Image.Image | Colour, centre: Point, mask: Image.Image
) -> None:
    """Paint through a mask that is centred on a point."""
    if not isinstance(paint, Image.Image):
        paint = Image.new(image.mode, mask.size, paint)  # Twice as fast as pasting the colour.
    image.paste(paint, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)


@lru_cache(maxsize=128)
def rounded(size: Size, radius: int, line: int = 0) -> Image.Image:
    """The mask of a rounded box, or only of its outline if `line` gives a width."""
    width, height, radius, line = (n * OVERSAMPLING for n in (*size, radius, line))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, width - 1, height - 1), radius, fill=None if line else 255, outline=255, width=line
    )
    return mask.reduce(OVERSAMPLING)


def box(image: Image.Image, colour: Colour, centre: Point, size: Size, radius: int) -> None:
    """A filled rounded box. Only its corners go through a mask, which is the slow part."""
    left, top = centre[0] - size[0] // 2, centre[1] - size[1] // 2
    right, bottom = left + size[0], top + size[1]
    disc = rounded((2 * radius, 2 * radius), radius)
    for x in (left + radius, right - radius):
        for y in (top + radius, bottom - radius):
            stamp(image, colour, (x, y), disc)
    image.paste(colour, (left + radius, top, right - radius, bottom))
    image.paste(colour, (left, top + radius, right, bottom - radius))


def drawing(name: str, height: int) -> Image.Image:
    """A drawing with a clear background, six wide to five high."""
    with Image.open(DRAWINGS / f"{name}.png") as file:
        size = (file.width * height // file.height, height)
        return file.convert("RGBA").resize(size, Image.Resampling.HAMMING)


@lru_cache(maxsize=128)
def backdrop(name: str) -> str:
    """The colour that a drawing was made to stand on."""
    with Image.open(DRAWINGS / f"{name}.png") as file:
        return str(file.info["backdrop"])


def mix(colour: str, other: str, share: float) -> tuple[int, ...]:
    """The colour with a share of the other in it."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return tuple(round(own + (added - own) * share) for own, added in pairs)


def jpeg(image: Image.Image) -> bytes:
    """Within `MOST_BYTES`: a busy picture gives up some quality for that."""
    quality = 74
    while True:
        file = BytesIO()
        # No `optimize`: it saves 7% of the bytes for three times the time.
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= MOST_BYTES or quality <= WORST_QUALITY:
            return file.getvalue()
        # Size falls more slowly than quality. With this power the second try nearly always fits.
        quality = max(WORST_QUALITY, int(quality * (0.96 * MOST_BYTES / file.tell()) ** 1.5))

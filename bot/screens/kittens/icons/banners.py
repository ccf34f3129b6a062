"""The painter: wordless banners for the start, an explosion and the win, and the risk chart."""

from io import BytesIO
from math import cos, radians, sin
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.screens.kittens.chart import Chart, paint_chart
from bot.screens.kittens.icons import lay, stamp, sticker
from bot.screens.screen import Picture

# Wide and low, so that a banner does not push the table off a phone's screen.
WIDTH, HEIGHT = 1080, 500
MIDDLE = WIDTH // 2
SMOOTHING = 2
RAYS = 16


def paint(picture: Picture) -> bytes:
    file = BytesIO()
    if picture.name == "chart":
        paint_chart(Chart.model_validate_json(picture.spec)).save(file, "PNG")
    else:
        banner = {"start": _start, "explosion": _explosion, "win": _win}[picture.name]()
        banner.save(file, "JPEG", quality=85, subsampling=0)
    return file.getvalue()


def _start() -> Image.Image:
    image = _sunburst("#9a5be0", "#2b1658")
    fan = (
        ("taco", "#ffe9b0", -390, 315, 22),
        ("watermelon", "#d5f5d0", 390, 315, -22),
        ("fire-extinguisher", "#cfeeff", -250, 200, 13),
        ("crossed-swords", "#ffd9d2", 250, 200, -13),
    )
    for icon, colour, shift, y, angle in fan:
        _card(image, icon, colour, (MIDDLE + shift, y), angle, 0.88)
    sticker(image, "cat-with-wry-smile", (MIDDLE, 225), 380)
    sticker(image, "bomb", (MIDDLE - 125, 385), 190, 75)
    for centre, size in (((90, 85), 80), ((990, 80), 90)):
        stamp(image, "sparkles", centre, size)
    return image


def _explosion() -> Image.Image:
    image = _sunburst("#ff7a2e", "#6e0f26")
    for radius, colour in ((390, "#e5322d"), (320, "#ff9a1f"), (255, "#fff3b0")):
        _blast(image, radius, colour)
    _card(image, "rainbow", "#cfeeff", (115, 150), 38, 0.62)
    _card(image, "potato", "#ffe9b0", (965, 365), -32, 0.62)
    stamp(image, "collision", (950, 105), 140, 15)
    stamp(image, "collision", (140, 405), 120, -20)
    sticker(image, "weary-cat", (MIDDLE, 245), 330, 9)
    return image


def _win() -> Image.Image:
    image = _sunburst("#35d0ba", "#0b4468")
    _confetti(image)
    sticker(image, "party-popper", (190, 320), 230)
    sticker(image, "trophy", (890, 305), 240, -10)
    sticker(image, "grinning-cat-with-smiling-eyes", (MIDDLE, 305), 360)
    sticker(image, "crown", (MIDDLE + 4, 130), 175, -6)
    return image


def _sunburst(inner: str, outer: str) -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
    image = ImageOps.colorize(glow, inner, outer)
    corners = []
    for ray in range(RAYS):
        start = 360 * ray / RAYS
        corners += [_polar(0, 0), _polar(WIDTH, start), _polar(WIDTH, start + 180 / RAYS)]
    image.paste("white", mask=_mask(corners, 22))
    return image


def _blast(image: Image.Image, radius: int, colour: str) -> None:
    rng, spikes = Random(radius), 14
    corners = [
        _polar(radius * (0.66 if index % 2 else rng.uniform(0.9, 1.1)), 180 * index / spikes, 0.82)
        for index in range(2 * spikes)
    ]
    image.paste(colour, mask=_mask(corners, 255))


def _confetti(image: Image.Image) -> None:
    rng = Random(7)
    for _ in range(70):
        piece = Image.new("RGBA", (26, 14))
        colour = rng.choice(("#ffd23f", "#ff6b8b", "#ffffff", "#b48bff", "#ff9a1f"))
        piece.paste(colour, (2, 2, 24, 12))
        lay(image, piece, (rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)), rng.uniform(0, 180))


def _card(
    image: Image.Image,
    icon: str,
    colour: str,
    centre: tuple[int, int],
    angle: float,
    scale: float,
) -> None:
    """Drawn at twice its size, for smooth corners."""
    card = Image.new("RGBA", (480, 640))
    ImageDraw.Draw(card).rounded_rectangle((44, 52, 444, 612), 40, "#00000070")
    card = card.filter(ImageFilter.GaussianBlur(12))
    ImageDraw.Draw(card).rounded_rectangle((40, 40, 440, 600), 40, colour, "white", 18)
    stamp(card, icon, (240, 320), 270)
    size = (round(240 * scale), round(320 * scale))
    lay(image, card.resize(size, Image.Resampling.LANCZOS), centre, angle)


def _polar(radius: float, degrees: float, squash: float = 1) -> tuple[float, float]:
    angle = radians(degrees)
    return MIDDLE + radius * cos(angle), HEIGHT / 2 + radius * squash * sin(angle)


def _mask(corners: list[tuple[float, float]], opacity: int) -> Image.Image:
    mask = Image.new("L", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING))
    ImageDraw.Draw(mask).polygon([(x * SMOOTHING, y * SMOOTHING) for x, y in corners], opacity)
    return mask.reduce(SMOOTHING)

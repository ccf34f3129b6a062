"""Pictograms from Microsoft's Fluent Emoji (flat style); see LICENSE.txt."""

from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

OUTLINE = 7


def stamp(
    image: Image.Image, name: str, centre: tuple[float, float], size: int, angle: float = 0
) -> None:
    """Paste an icon, turned anticlockwise by `angle` degrees."""
    lay(image, _load(name, size), centre, angle)


def sticker(
    image: Image.Image, name: str, centre: tuple[float, float], size: int, angle: float = 0
) -> None:
    """A stamp with a white rim and a shadow, to stand out from a busy background."""
    icon = ImageOps.expand(_load(name, size), 6 * OUTLINE)
    spread = icon.getchannel("A").filter(ImageFilter.GaussianBlur(OUTLINE))
    rim = spread.point(lambda level: min(255, max(0, level - 16) * 20))
    layer = Image.new("RGBA", icon.size, "#1d0b28")
    layer.putalpha(rim.filter(ImageFilter.GaussianBlur(OUTLINE)))
    layer.paste("white", mask=rim)
    layer.alpha_composite(icon)
    lay(image, layer, centre, angle)


def _load(name: str, size: int) -> Image.Image:
    with Image.open(Path(__file__).with_name(f"{name}.png")) as file:
        return file.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


def lay(image: Image.Image, layer: Image.Image, centre: tuple[float, float], angle: float) -> None:
    turned = layer.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    corner = (round(centre[0] - turned.width / 2), round(centre[1] - turned.height / 2))
    image.paste(turned.convert("RGB"), corner, turned)

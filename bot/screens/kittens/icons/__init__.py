"""Pictograms from Microsoft's Fluent Emoji (flat style); see LICENSE.txt."""

from pathlib import Path

from PIL import Image


def stamp(
    image: Image.Image, name: str, centre: tuple[float, float], size: int, angle: float = 0
) -> None:
    """Paste an icon, turned anticlockwise by `angle` degrees."""
    with Image.open(Path(__file__).with_name(f"{name}.png")) as file:
        icon = file.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)
    lay(image, icon, centre, angle)


def lay(image: Image.Image, layer: Image.Image, centre: tuple[float, float], angle: float) -> None:
    turned = layer.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    corner = (round(centre[0] - turned.width / 2), round(centre[1] - turned.height / 2))
    if image.mode == "RGBA":
        image.alpha_composite(turned, corner)
    else:
        image.paste(turned, corner, turned)

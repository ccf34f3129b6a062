"""The painter that the games share: cards on a cloth, and posters for big moments."""

from bot.screens.art.canvas import HEIGHT, WIDTH, jpeg
from bot.screens.art.cards import paint_spread
from bot.screens.art.posters import paint_poster
from bot.screens.art.specs import Face, Group, Poster, Spread
from bot.screens.screen import Picture

__all__ = ["SHAPE", "Face", "Group", "Poster", "Spread", "paint"]

SHAPE = HEIGHT / WIDTH
"""Of every spread and poster."""


def paint(picture: Picture) -> bytes:
    """The JPEG for what `Spread.picture` or `Poster.picture` made."""
    if picture.name == Poster.NAME:
        return jpeg(paint_poster(Poster.model_validate_json(picture.spec)))
    return jpeg(paint_spread(Spread.model_validate_json(picture.spec)))

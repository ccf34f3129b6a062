"""A message as we want it to look."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

Style = Literal["primary", "success", "danger"]


class Button(BaseModel, frozen=True):
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None


class Picture(BaseModel, frozen=True):
    """An order for a game's painter, which the courier runs off the event loop."""

    game: str
    name: str
    spec: str = ""
    """All that the painter needs. A picture without one is uploaded once and then reused."""


class Screen(BaseModel):
    text: str
    """Telegram HTML; the caption when there is a picture."""
    buttons: list[list[Button]] = []
    picture: Picture | None = None
    is_picture_optional: bool = False
    """The text and buttons are enough: they may go out first, or alone to whoever wants so."""
    fallback: str | None = None
    """The whole text where pictures are forbidden, if the caption alone would not do."""
    alert: str | None = None
    """On a live message: a new value makes it a new message, with a sound, instead of an edit."""


def rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]

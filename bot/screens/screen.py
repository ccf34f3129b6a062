"""A message as we want it to look."""

from collections.abc import Sequence
from typing import Literal

from engine.game import Model

Style = Literal["primary", "success", "danger"]


class Button(Model, frozen=True):
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None


class Picture(Model, frozen=True):
    """An order for a game's painter, which delivery runs off the event loop."""

    game: str
    name: str
    spec: str = ""
    """All that the painter needs. Equal pictures are uploaded once and then reused."""


class Screen(Model):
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

    def as_text(self) -> "Screen":
        """For a chat that gets no pictures."""
        if self.picture is None:
            return self
        return Screen(text=self.fallback or self.text, buttons=self.buttons, alert=self.alert)

    def with_rows(self, *rows: list[Button]) -> "Screen":
        """With these rows of buttons at the bottom, but for the empty ones."""
        added = [*filter(None, rows)]
        return self.model_copy(update={"buttons": self.buttons + added}) if added else self


def rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]

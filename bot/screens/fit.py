"""Fits a live message on a phone, by estimating its labels' widths and its height.

The phones are an Android of 360 dp and an iPhone of 375 pt. docs/playground.md has their geometry.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from html import unescape

from bot.screens.screen import Button
from bot.text.words import Html, escape


@dataclass(frozen=True)
class Space:
    """The room that a message has, in points. A width is the least that it gets with a picture."""

    android_keyboard: int
    iphone_keyboard: int
    text_width: int
    picture_width: int
    """The widest, since that makes the picture tallest."""
    height: int
    """For the text, the picture and the buttons together."""
    added_rows: int = 0
    """The rows of buttons that the table adds to those which a game draws."""

    def with_added_row(self) -> "Space":
        return replace(self, added_rows=self.added_rows + 1)


PRIVATE = Space(
    android_keyboard=345, iphone_keyboard=304, text_width=266, picture_width=300, height=600
)
BY_LINK = PRIVATE.with_added_row()
"""A table by link adds a row of buttons for talk."""
# In a group the sender's avatar takes a column, and the sender's name a line.
GROUP = Space(
    android_keyboard=293, iphone_keyboard=277, text_width=214, picture_width=277, height=580
).with_added_row()
GROUP_HAND = replace(GROUP, height=440, added_rows=0)
"""A hand in the group leaves the table's question and buttons in sight above it."""

FLATTEST_PICTURE = 1.95
"""Width over height. Android crops the sides of a flatter picture in a group."""

_TOAST_WIDTH = 344
_TEXT_SIZE, _LINE, _BUTTON_ROW = 16, 20, 48
_QUOTE, _QUOTE_MARGINS, _PADDING_AND_TIME, _ABOVE_PICTURE = 12, 21, 32, 4

# Roboto Medium, in hundredths of the font's size, rounded up.
_LETTERS_BY_WIDTH = {
    0: "\ufe0f\u200c\u200d\u200e",
    25: "j \u00a0,;'’",
    30: "ilI.:!·",
    35: 'frt()"-',
    45: "г/",
    50: "тухvxyz?«»",
    55: "аеёзксчьэяaceksFL×",
    60: "бвийлнопрцГЕЁЗbdghnopquEJSZ0123456789+−",
    65: "дъБВКРСТУХЬЯBCDKPRTUVXY–",
    70: "АОЧЭAGOQ",
    75: "мфДИЙЛНПЦwHN…%",
    80: "ыФЪ—",
    90: "жшющМЫmMW",
}
_WIDTHS = {letter: width for width, letters in _LETTERS_BY_WIDTH.items() for letter in letters}
_OTHER_LETTER, _EMOJI = 100, 125
_FIRST_SYMBOL = "\u2300"
_TAG = re.compile("<[^>]+>")


def text_width(text: str, size: int = _TEXT_SIZE) -> float:
    widths = (_WIDTHS.get(c, _OTHER_LETTER if c < _FIRST_SYMBOL else _EMOJI) for c in text)
    return sum(widths) * size / 100


def fits_in_row(label: str, buttons: int, space: Space, *, is_link: bool = False) -> bool:
    """Whether the label is whole on one of so many buttons in a row, on both phones."""
    on_android = (space.android_keyboard + 5) / buttons - 5 - 16
    on_iphone = (space.iphone_keyboard + 2) / buttons - 2 - 8 - 20 * is_link
    return text_width(label, 15) <= on_android and text_width(label, 16) <= on_iphone


def fits_toast(text: str) -> bool:
    """Whether a press's answer is whole in the one line that a phone gives it."""
    return "\n" not in text and text_width(text, 14) <= _TOAST_WIDTH


def packed(buttons: Sequence[Button], space: Space) -> list[list[Button]]:
    """In their order, as many to a row as can be read, and three at most."""
    rows: list[list[Button]] = []
    for button in buttons:
        joined = [*rows[-1], button] if rows else []
        size = len(joined)
        if 1 < size <= 3 and all(
            fits_in_row(each.label, size, space, is_link=bool(each.url)) for each in joined
        ):
            rows[-1] = joined
        else:
            rows.append([button])
    return rows


class Layout:
    """A text made of numbered parts: those that must be there, then as many more as fit."""

    def __init__(
        self, space: Space, frame: Html | None, *, button_rows: int, picture_shape: float = 0
    ) -> None:
        self._space = space
        self._parts: dict[tuple[int, ...], tuple[Html, float]] = {}
        self._room = text_room(space, frame, button_rows=button_rows, picture_shape=picture_shape)

    def put(self, text: str | None, *place: int) -> None:
        """Parts are shown in the order of their places. A new one replaces that in its place."""
        if text:
            self._parts[place] = escape(text), text_height(escape(text), self._space)

    def offer(self, text: str | None, *place: int) -> bool:
        """Put it only if all still fits."""
        if not text:
            return False
        part = escape(text), text_height(escape(text), self._space)
        others = sum(height for at, (_, height) in self._parts.items() if at != place)
        if others + part[1] > self._room:
            return False
        self._parts[place] = part
        return True

    def stretch(self, points: float) -> None:
        """Changes the room for later offers."""
        self._room += points

    def offer_gap(self, *place: int) -> None:
        """An empty line, if it fits and has text on both sides."""
        before = max((at for at in self._parts if at < place), default=None)
        after = min((at for at in self._parts if at > place), default=None)
        has_room = sum(height for _, height in self._parts.values()) + _LINE <= self._room
        if has_room and before and after and self._parts[before][0] and self._parts[after][0]:
            self._parts[place] = Html(), _LINE

    @property
    def text(self) -> Html:
        return Html("\n".join(self._parts[place][0] for place in sorted(self._parts)))


def text_room(
    space: Space, frame: Html | None = None, *, button_rows: int, picture_shape: float = 0
) -> float:
    """The height left for text. `picture_shape` is the picture's height over its width."""
    buttons = (button_rows + space.added_rows) * _BUTTON_ROW
    picture = picture_shape * space.picture_width + _ABOVE_PICTURE if picture_shape else 0
    added = text_height(frame, space) if frame else 0
    return space.height - _PADDING_AND_TIME - added - picture - buttons


def text_height(text: Html, space: Space) -> float:
    is_quote = text.startswith("<blockquote")
    room = space.text_width - _QUOTE_MARGINS * is_quote
    return _QUOTE * is_quote + _LINE * sum(_wrapped(line, room) for line in text.split("\n"))


# Most lines are on every seat's screen, and stay for several moves.
@lru_cache(maxsize=4096)
def _wrapped(line: str, room: float) -> int:
    """How many lines this one takes."""
    count, used, gap = 1, 0.0, text_width(" ")
    for word in unescape(_TAG.sub("", line)).split(" "):
        width = text_width(word)
        if used and used + width > room:
            count, used = count + 1, 0
        # A word wider than the line, such as a link, is broken.
        broken = int(width // room)
        count, used = count + broken, used + width - broken * room + gap
    return count

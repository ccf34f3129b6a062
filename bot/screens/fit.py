"""Fits a live message on a phone 390 px wide, by estimating its height."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape

from bot.screens.screen import Button
from bot.text.words import Html, escape

GROUP_WIDTH, PRIVATE_WIDTH = 327, 366
"""Of a message, in pixels."""

_TALLEST = 600
_LINE, _BUTTON_ROW, _QUOTE, _PADDING, _SENDER = 20.3, 41, 12, 14, 20
_TEXT_MARGINS, _QUOTE_MARGINS, _BUTTON_MARGINS = 22, 21, 15
_LABEL_SCALE = 0.94
_TIMESTAMP, _ABOVE_PICTURE = 18, 10

# Widths in a wide font, so that a phone's own has room to spare.
_LETTER = 9.3
_ODD_WIDTHS = (
    (re.compile("[\u2300-\u2bff\U0001f000-\U0001faff]"), 19),
    # Cyrillic: the widest capitals, the widest small letters, and the other wide ones.
    (re.compile(r"[W\u0416\u0428\u0429\u042e]"), 16),
    (re.compile(r"[\u0448\u0449]"), 13.7),
    (re.compile(r"[\u0410-\u042f\u0436\u043c\u0444\u044b\u044e]"), 12.2),
    (re.compile("[A-Zmw+−×—…]"), 12.2),
    (re.compile("[ \u00a0.,:;!·()'ijlft]"), 5.2),
    (re.compile("[\ufe0f\u200d\u200e]"), 0),
)
_TAG = re.compile("<[^>]+>")


# The same labels and words are measured for every seat and every move.
@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    return sum(map(_letter_width, text))


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    return next((width for kind, width in _ODD_WIDTHS if kind.match(letter)), _LETTER)


def fits_in_row(label: str, buttons: int, width: int) -> bool:
    """Whether the label is whole on one of so many buttons in a row."""
    return text_width(label) * _LABEL_SCALE <= width / buttons - _BUTTON_MARGINS


def packed(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """In their order, as many to a row as can be read, and three at most."""
    rows: list[list[Button]] = []
    for button in buttons:
        joined = [*rows[-1], button] if rows else []
        size = len(joined)
        if 1 < size <= 3 and all(fits_in_row(each.label, size, width) for each in joined):
            rows[-1] = joined
        else:
            rows.append([button])
    return rows


class Layout:
    """A text made of numbered parts: those that must be there, then as many more as fit."""

    def __init__(
        self, width: int, frame: Html | None, *, button_rows: int, picture_shape: float = 0
    ) -> None:
        self._width = width
        self._parts: dict[tuple[int, ...], tuple[Html, float]] = {}
        self._room = text_room(width, frame, button_rows=button_rows, picture_shape=picture_shape)

    def put(self, text: str | None, *place: int) -> None:
        """Parts are shown in the order of their places. A new one replaces that in its place."""
        if text:
            self._parts[place] = escape(text), text_height(escape(text), self._width)

    def offer(self, text: str | None, *place: int) -> bool:
        """Put it only if all still fits."""
        if not text:
            return False
        part = escape(text), text_height(escape(text), self._width)
        others = sum(height for at, (_, height) in self._parts.items() if at != place)
        if others + part[1] > self._room:
            return False
        self._parts[place] = part
        return True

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
    width: int,
    frame: Html | None = None,
    *,
    button_rows: int,
    picture_shape: float = 0,
    tallest: int = _TALLEST,
) -> float:
    """The height left for text. `picture_shape` is the picture's height over its width."""
    # In a group the table also adds a row of buttons.
    margins = _PADDING + _TIMESTAMP + (_SENDER + _BUTTON_ROW) * (width == GROUP_WIDTH)
    added = text_height(frame or Html(), width)
    picture = picture_shape * width + _ABOVE_PICTURE if picture_shape else 0
    return tallest - margins - added - picture - button_rows * _BUTTON_ROW


def text_height(text: Html, width: int) -> float:
    is_quote = text.startswith("<blockquote")
    room = width - _TEXT_MARGINS - _QUOTE_MARGINS * is_quote
    return _QUOTE * is_quote + _LINE * sum(_wrapped(line, room) for line in text.split("\n"))


@lru_cache(maxsize=4096)
def _wrapped(line: str, room: float) -> int:
    """How many lines this one takes."""
    count, used, space = 1, 0.0, text_width(" ")
    boldness = 1.12 if "<b>" in line else 1
    for word in unescape(_TAG.sub("", line)).split(" "):
        width = text_width(word) * boldness
        if used and used + width > room:
            count, used = count + 1, 0
        used += width + space
    return count

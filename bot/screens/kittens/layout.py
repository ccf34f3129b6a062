"""Chooses the lines that a screen has room for."""

import html
import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from bot.screens.fit import Space, text_height
from bot.screens.screen import Button
from bot.text.words import Html

Keyboard = list[list[Button]]


class Need(IntEnum):
    """Where a screen is too tall, the lowest goes first, and of equals the upper."""

    OLD_NEWS = 0
    SPACE = 1
    RECENT_NEWS = 2
    MARKS = 3
    PLAYERS = 4
    DECK = 5
    LATEST_NEWS = 6
    PRESSING = 7
    ALWAYS = 8


class Line(NamedTuple):
    text: Html | None
    need: Need = Need.ALWAYS
    is_quoted: bool = False


GAP = Line(Html(), Need.SPACE)


def fit(wanted: Iterable[Line], room: float, space: Space) -> Html:
    """The lines that are needed most, within `room` pixels if those that must stay allow it."""
    kept = [line for line in wanted if line.text is not None]
    while _height(kept, space) > room:
        least = min(kept, key=attrgetter("need"), default=None)
        if least is None or least.need is Need.ALWAYS:
            break
        kept.remove(least)
    blocks = []
    for is_quoted, block in groupby(kept, key=attrgetter("is_quoted")):
        text = "\n".join([line.text or "" for line in block])
        blocks.append(_quote(text) if is_quoted else text)
    return Html("\n".join(blocks))


def least_height(wanted: Iterable[Line], space: Space) -> float:
    """Of the lines that go only as a last resort, or never."""
    return _height([line for line in wanted if line.text and line.need >= Need.PRESSING], space)


def without_markup(text: str) -> str:
    return html.unescape(re.sub("<[^>]+>", "", text))


def _height(lines: Sequence[Line], space: Space) -> float:
    has_quote = any(map(attrgetter("is_quoted"), lines))
    return sum([_line_height(line, space) for line in lines]) + has_quote * _quote_margins(space)


# Most lines are on every seat's screen, and stay for several moves.
@lru_cache(maxsize=2048)
def _line_height(line: Line, space: Space) -> float:
    if line.is_quoted:
        return text_height(_quote(line.text or ""), space) - _quote_margins(space)
    return text_height(line.text or Html(), space)


@cache
def _quote_margins(space: Space) -> float:
    return text_height(_quote(""), space) - text_height(Html(), space)


def _quote(markup: str) -> Html:
    return Html(f"<blockquote>{markup}</blockquote>")

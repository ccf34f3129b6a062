"""Chooses the lines that a screen has room for."""

import html
import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.screens.fit import Layout
from bot.screens.screen import Button
from bot.screens.words import Html, lines

Keyboard = list[list[Button]]

TALLEST = 600
"""A live message with its buttons, in pixels on a phone."""


class Need(IntEnum):
    """Where a screen is too tall, the lowest goes first, and of equals the upper."""

    OLD_NEWS = 0
    RECENT_NEWS = 1
    PLAYERS = 2
    DECK = 3
    LATEST_NEWS = 4
    ALWAYS = 5


class Line(NamedTuple):
    text: Html | None
    need: Need = Need.ALWAYS
    is_quoted: bool = False


GAP = Line(Html(), Need.OLD_NEWS)
"""An empty line, if room is left at the end."""


def fit(wanted: Sequence[Line], layout: Layout) -> Html:
    """The lines that are needed most, as many as there is room for. The quoted share one block."""
    places = [at for at, line in enumerate(wanted) if line.text]
    quotes = [at for at in places if wanted[at].is_quoted]
    quoted: list[int] = []
    has_gap = False
    for at in sorted(places, key=lambda at: (wanted[at].need, at), reverse=True):
        text, need, is_quoted = wanted[at]
        if is_quoted:
            block = lines(*(wanted[each].text for each in sorted([*quoted, at])))
            text = Html(f"<blockquote>{block}</blockquote>")
        place = quotes[0] if is_quoted else at
        if need is Need.ALWAYS:
            layout.put(text, place)
        elif (is_quoted and has_gap) or not layout.offer(text, place):
            has_gap |= is_quoted  # Older news without the newer would mislead.
            continue
        if is_quoted:
            quoted.append(at)
    for at, line in enumerate(wanted):
        if line is GAP:
            layout.offer_gap(at)
    return layout.text


def without_markup(text: str) -> str:
    return html.unescape(re.sub("<[^>]+>", "", text))

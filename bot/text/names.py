"""Makes people's names and chat titles fit to stand inside our sentences."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Protocol

import regex

from bot.text.words import Html, Words, escape, join

NAME_LENGTH = 13
"""Leaves room for an initial, direction marks and a computer's face within 20."""
TITLE_LENGTH = 40
TOPIC_LENGTH = 20
MOST_MENTIONS = 5
"""By other bots' reports, Telegram notifies only so many of those whom one message mentions."""

_SHORTEST_CUT = 4
_JOINERS = "\u200c\u200d"
"""Invisible, but they change how the letters beside them are written."""
_GRAPHEME = regex.compile(r"\X")
# The tags after a black flag spell England, Scotland or Wales.
_INVISIBLE = regex.compile(
    r"(?<!\U0001f3f4[\U000e0061-\U000e007a]{0,6})[\U000e0020-\U000e007f]"
    rf"|(?![{_JOINERS}\U000e0020-\U000e007f])[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}]"
)
# A Burmese letter can take five marks. More only spill over the neighbouring lines.
_PILED_MARKS = regex.compile(rf"([\p{{M}}{_JOINERS}]{{5}})[\p{{M}}{_JOINERS}]+")
_NUMBER = re.compile(r" \d\d?$")
_LEFT_TO_RIGHT = "\u200e"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# The cup marks results; a slash or an at sign would turn a name into a command or a mention.
_LOOK_ALIKES = str.maketrans(
    {"🏆": "🏅", "/": "\u2215", "@": "\uff20"} | dict.fromkeys(_BLANK_LETTERS, " ")
)


class Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


def clean(text: str, length: int) -> str:
    """One short line with no invisible controls; empty if nothing in it can be seen."""
    line = _visible(text)
    if len(line) > length:
        line = _cut(line, length - 1) + "…"
    return _isolated(line)


def clean_name(text: str) -> str:
    """Shortened by whole words where it can be, and with no ellipsis to meet a sentence's end."""
    name = _visible(text)
    if len(name) > NAME_LENGTH:
        whole_words = re.match(rf".{{{_SHORTEST_CUT},{NAME_LENGTH}}}(?=[ -])", name)
        name = whole_words[0].rstrip() if whole_words else _cut(name, NAME_LENGTH)
    return _isolated(name)


def initial_of(surname: str) -> str:
    """Its first letter, with the marks that belong to it; empty if it starts with no letter."""
    letter = _GRAPHEME.match(_visible(surname))
    return letter[0].rstrip(_JOINERS) if letter and letter[0][0].isalpha() else ""


def _cut(line: str, length: int) -> str:
    """To this many code points at most, and never inside what is seen as one character."""
    ends = (each.end() for each in _GRAPHEME.finditer(line))
    return line[: max((end for end in ends if end <= length), default=length)].rstrip(
        f" {_JOINERS}"
    )


# Every press brings its person's name and its chat's title.
@lru_cache(maxsize=512)
def _visible(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES).split())
    line = _PILED_MARKS.sub(r"\1", _INVISIBLE.sub("", line))
    line = re.sub(" +", " ", line).strip(f" {_JOINERS}")
    return "" if all(unicodedata.category(c)[0] in "MZ" or c in _JOINERS for c in line) else line


def _isolated(line: str) -> str:
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in line):
        # Keeps an Arabic or Hebrew name from turning its line, or the numbers beside it, around.
        return f"{_LEFT_TO_RIGHT}{line}{_LEFT_TO_RIGHT}"
    return line


def distinct(name: str, initial: str, taken: Collection[str]) -> str:
    """The name, with an initial or a number if someone at the table has it already."""
    folded = {other.casefold() for other in taken}
    if name.casefold() not in folded:
        return name
    name = _NUMBER.sub("", name)
    if initial[:1].isalpha() and f"{name} {initial}.".casefold() not in folded:
        return f"{name} {initial}."
    return next(f"{name} {n}" for n in count(2) if f"{name} {n}".casefold() not in folded)


def as_numbered(name: str, earlier: str) -> str:
    """A namesake keeps the number that they had, so that it means one person."""
    return earlier if _NUMBER.sub("", earlier) == name else name


def tell_apart(people: Sequence[tuple[str, str]]) -> list[str]:
    """Names for a list of (name, initial). Every namesake gets an initial, or else a number."""
    uses = Counter(name.casefold() for name, _ in people)
    names: list[str] = []
    for name, initial in people:
        needs_initial = uses[name.casefold()] > 1 and initial[:1].isalpha()
        names.append(distinct(name or "?", initial, [*names, name] if needs_initial else names))
    return names


def listed(names: Iterable[str], most: int | None = None) -> Html:
    """With commas between, and a count of those who did not fit."""
    everyone = list(names)
    rest = len(everyone) - len(everyone[:most])
    return join(", ", [*everyone[:most], f"+{rest}" if rest else None])


def together(words: Words, names: Sequence[str]) -> str:
    """A, B and C, as plain text."""
    *others, last = names or [""]
    return words.plain("names-and", others=", ".join(others), last=last) if others else last


def mention(name: str, user_id: int) -> Html:
    return Html(f'<a href="tg://user?id={user_id}">{escape(name)}</a>')


def address(words: Words, key: str, people: Sequence[Named]) -> Html | None:
    """A message that mentions these people, if there are any."""
    if not people:
        return None
    names = join(", ", [mention(person.name, person.id) for person in people])
    return words(key, names=names, count=len(people))

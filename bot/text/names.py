"""Makes people's names and chat titles fit to stand inside our sentences."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Protocol

from bot.text.words import Html, Words, escape, join

NAME_LENGTH = 13
"""Leaves room for an initial, direction marks and a computer's face within 20."""
TITLE_LENGTH = 40
TOPIC_LENGTH = 20

_SHORTEST_CUT = 4
_JOINER = "\u200d"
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
        line = line[: length - 1].rstrip(f" {_JOINER}") + "…"
    return _isolated(line)


def clean_name(text: str) -> str:
    """Shortened by whole words where it can be, and with no ellipsis to meet a sentence's end."""
    name = _visible(text)
    if len(name) > NAME_LENGTH:
        whole_words = re.match(rf".{{{_SHORTEST_CUT},{NAME_LENGTH}}}(?=[ -])", name)
        name = (whole_words[0] if whole_words else name[:NAME_LENGTH]).rstrip(f" {_JOINER}")
    return _isolated(name)


# Every press brings its person's name and its chat's title.
@lru_cache(maxsize=512)
def _visible(text: str) -> str:
    kept: list[str] = []
    marks = 0
    for char in " ".join(unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES).split()):
        category = unicodedata.category(char)
        marks = marks + 1 if category.startswith("M") or char == _JOINER else 0
        if marks <= 2 and (char == _JOINER or category not in ("Cc", "Cf", "Cs", "Co")):
            kept.append(char)
    line = re.sub(" +", " ", "".join(kept)).strip(f" {_JOINER}")
    if all(unicodedata.category(char)[0] in "MZ" or char == _JOINER for char in line):
        return ""
    return line


def _isolated(line: str) -> str:
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in line):
        # Keeps an Arabic or Hebrew name from turning its line, or the numbers beside it, around.
        return f"{_LEFT_TO_RIGHT}{line}{_LEFT_TO_RIGHT}"
    return line


def distinct(name: str, surname: str, taken: Collection[str]) -> str:
    """The name, with an initial or a number if someone at the table has it already."""
    folded = {other.casefold() for other in taken}
    initial = surname[:1]
    if name.casefold() not in folded:
        return name
    if initial.isalpha() and f"{name} {initial}.".casefold() not in folded:
        return f"{name} {initial}."
    return next(f"{name} {n}" for n in count(2) if f"{name} {n}".casefold() not in folded)


def tell_apart(people: Sequence[tuple[str, str]]) -> list[str]:
    """Names for a list of (name, surname). Every namesake gets an initial, or else a number."""
    uses = Counter(name.casefold() for name, _ in people)
    names: list[str] = []
    for name, surname in people:
        needs_initial = uses[name.casefold()] > 1 and surname[:1].isalpha()
        names.append(distinct(name or "?", surname, [*names, name] if needs_initial else names))
    return names


def listed(names: Iterable[str], most: int | None = None) -> Html:
    """With commas between, and a count of those who did not fit."""
    everyone = list(names)
    rest = len(everyone) - len(everyone[:most])
    return join(", ", [*everyone[:most], f"+{rest}" if rest else None])


def mention(name: str, user_id: int) -> Html:
    return Html(f'<a href="tg://user?id={user_id}">{escape(name)}</a>')


def address(words: Words, key: str, people: Sequence[Named]) -> Html | None:
    """A message that mentions these people, if there are any."""
    if not people:
        return None
    names = join(", ", [mention(person.name, person.id) for person in people])
    return words(key, names=names, count=len(people))

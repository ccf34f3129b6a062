"""The one way from `locales/` to a screen."""

import html
import re
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

LANGUAGES = ("ru", "en")
DEFAULT_LANGUAGE = "ru"

# Fluent guards against hostile translations by refusing long values, a recap's story among them.
resolver.MAX_PART_LENGTH = sys.maxsize

_STOP_AFTER_INITIAL = re.compile(r"( \w\.(?:</\w+>)*)\.(?!\.)")
"""A namesake's initial brings its own full stop to the end of a sentence."""


class Html(str):
    """Text that is already safe as Telegram HTML. Any other string is escaped on its way in."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(separator: str, parts: Iterable[str | None]) -> Html:
    """Join the parts that are not empty, escaping those that are not Html."""
    safe = [part if isinstance(part, Html) else escape(part) for part in parts if part]
    return Html(separator.join(safe))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


class Words(NamedTuple):
    """The messages of one language. A missing message or variable raises LookupError."""

    language: str

    def __call__(self, key: str, /, **values: str | int) -> Html:
        """A message as HTML, for texts and captions."""
        return _html(self.language, key, **values)

    def plain(self, key: str, /, **values: str | int) -> str:
        """A message without markup, for buttons, pop-ups and pictures. Nothing is escaped."""
        return _plain(self.language, key, **values)

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


# Most lines of a screen are the same as last time. Typed, because Html equals its own text.
@lru_cache(maxsize=2048, typed=True)
def _html(language: str, key: str, /, **values: str | int) -> Html:
    safe: dict[str, str | int] = {
        name: escape(v) if isinstance(v, str) else v for name, v in values.items()
    }
    return Html(_format(language, key, safe))


@lru_cache(maxsize=1024)
def _plain(language: str, key: str, /, **values: str | int) -> str:
    return _format(language, key, values)


def _format(language: str, key: str, values: dict[str, str | int]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None:
        raise LookupError(f"no message {key} in {language}")
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"message {key} in {language}: {errors[0]}")
    return _STOP_AFTER_INITIAL.sub(r"\1", str(text))


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolating marks would land inside tags; names are cleaned of direction marks instead.
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentParser(with_spans=False).parse(_source(language)))
    return bundle


def _source(language: str) -> str:
    found = [file for file in (files("locales") / language).iterdir() if file.name.endswith(".ftl")]
    return "\n".join(file.read_text(encoding="utf-8") for file in found)

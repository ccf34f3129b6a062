"""The one way from `locales/` to a screen."""

import html
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("ru", "en")
DEFAULT_LANGUAGE = "ru"


class Html(str):
    """Text that is already safe as Telegram HTML. Any other string is escaped on its way in."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(separator: str, parts: Iterable[str | None]) -> Html:
    """Join the parts that are not empty, escaping those that are not Html."""
    return Html(separator.join([escape(part) for part in parts if part]))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


class Words:
    """The messages of one language. A missing message or variable raises LookupError."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: str | int) -> Html:
        """A message as HTML, for texts and captions."""
        safe = [(name, escape(v) if isinstance(v, str) else v) for name, v in values.items()]
        return _format(self.language, key, tuple(safe))

    def plain(self, key: str, /, **values: str | int) -> str:
        """A message without markup, for buttons, pop-ups and pictures. Nothing is escaped."""
        return _format(self.language, key, tuple(values.items()))[:]

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


# Fluent takes some 27 µs a message, and most lines of a screen are the same as last time.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, values: tuple[tuple[str, str | int], ...]) -> Html:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None:
        raise LookupError(f"no message {key} in {language}")
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"message {key} in {language}: {errors[0]}")
    return Html(text)


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolating marks would land inside tags; names are cleaned of direction marks instead.
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("locales") / language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle

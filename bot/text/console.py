"""What the command line says to the admin, in the language of their locale."""

import locale
import os

from bot.text.words import Words

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def admin_words(key: str, /, **values: object) -> str:
    """A message from `cli.ftl`. Numbers come out as they would be typed, with no grouping."""
    return Words(admin_language()).plain(
        key, **{name: str(value) for name, value in values.items()}
    )


def admin_language() -> str:
    # Windows has none of the variables, and calls its locale Russian_Russia.
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None) or locale.getlocale()[0]
    return "ru" if (name or "").lower().startswith("ru") else "en"

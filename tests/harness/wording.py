"""Finds texts and buttons by their message's key, so that rewording breaks no test."""

import html
import re
from pathlib import Path

from bot.text.words import DEFAULT_LANGUAGE, Words


def words(key, language=DEFAULT_LANGUAGE, **values):
    """The message as a person sees it, without markup."""
    return html.unescape(re.sub("<[^>]+>", "", Words(language)(key, **values)))


REFUSALS = {
    text
    for path in Path(__file__).parents[2].glob(f"locales/{DEFAULT_LANGUAGE}/*.ftl")
    for key in re.findall(r"^(\S*refusal-\S+) = [^$\n]+$", path.read_text(), re.MULTILINE)
    if (text := words(key))
}
"""Every refusal that has no blanks to fill. A short one is a toast, like an accepted move's."""

"""Finds texts and buttons by their message's key, so that rewording breaks no test."""

import html
import re

from bot.text.words import DEFAULT_LANGUAGE, Words


def words(key, language=DEFAULT_LANGUAGE, **values):
    """The message as a person sees it, without markup."""
    return html.unescape(re.sub("<[^>]+>", "", Words(language)(key, **values)))

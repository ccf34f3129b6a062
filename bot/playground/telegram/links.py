"""Reads the t.me links that open a bot."""

import re
from urllib.parse import parse_qs

from .messages import User

_DEEP_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?(?:\?start(?:=([A-Za-z0-9_-]{0,64}))?)?")


def start_payload(url: str, bot: User) -> str | None:
    """What follows /start when the link is opened, or None if it does not open this bot."""
    link = _DEEP_LINK.fullmatch(url)
    if link and link[1].lower() == str(bot.username).lower():
        return link[2] or ""
    return None


def shared_link(url: str) -> str | None:
    """The link that a share button sends to a chat of the presser's choice."""
    address, _, query = url.partition("?")
    return parse_qs(query).get("url", [None])[0] if address == "https://t.me/share/url" else None

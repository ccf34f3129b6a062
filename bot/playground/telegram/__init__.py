"""A stand-in for the Bot API: a real HTTP server for the bot, and Python objects for its people.

It imports nothing from the bot, so the two cannot share a mistake.
"""

from .calls import Call
from .chats import Change, Chat, Feed
from .faults import (
    ErrorPage,
    Fault,
    Held,
    LostAnswer,
    NoAnswer,
    Refused,
    ServerError,
    TooManyRequests,
)
from .flood import Limits
from .groups import Group, Topic
from .messages import Button, Message, Photo, User
from .people import Person
from .presses import Answer, Press
from .standin import Telegram
from .updates import Update

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Change",
    "Chat",
    "ErrorPage",
    "Fault",
    "Feed",
    "Group",
    "Held",
    "Limits",
    "LostAnswer",
    "Message",
    "NoAnswer",
    "Person",
    "Photo",
    "Press",
    "Refused",
    "ServerError",
    "Telegram",
    "TooManyRequests",
    "Topic",
    "Update",
    "User",
]

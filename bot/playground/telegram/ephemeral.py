"""Messages in a group that only one member sees."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter
from typing import Any

from .chats import Change, Chat, Feed
from .messages import Message, User
from .wire import Refusal


@dataclass
class EphemeralRules:
    """What Telegram's manual leaves open, or what a server may do wrong."""

    are_counted: bool = False
    """Sends and edits count against the group's limits. The bot's total always counts them."""
    are_unknown: bool = False
    """An older server: it ignores the parameter and posts the message to everyone."""
    is_lost: Callable[[Message], bool] = lambda _: False
    """A lost message is accepted, and can be edited, but its receiver never sees it."""


class EphemeralMessages:
    """Those of one group."""

    def __init__(self, chat: Chat, rules: EphemeralRules) -> None:
        self._chat = chat
        self._rules = rules
        self._messages: dict[int | None, Message] = {}
        self._lost: set[int | None] = set()
        self._ids = count(1)

    def of(self, receiver: User) -> list[Message]:
        """Those that arrived and are still there, oldest first."""
        return [
            message
            for number, message in self._messages.items()
            if message.receiver and message.receiver.id == receiver.id and number not in self._lost
        ]

    def get(self, receiver_id: int, number: int | None) -> Message | None:
        message = self._messages.get(number)
        is_theirs = message and message.receiver and message.receiver.id == receiver_id
        return message if is_theirs else None

    def existing(self, receiver_id: int, number: int) -> Message:
        if (message := self.get(receiver_id, number)) is None:
            raise Refusal(400, "MESSAGE_NOT_FOUND")
        return message

    def post(self, receiver: User, **content: Any) -> Message:
        bot, number = self._chat.account.bot, next(self._ids)
        message = Message(self._chat, 0, bot, receiver=receiver, ephemeral_id=number, **content)
        if self._rules.is_lost(message):
            self._lost.add(number)
        self._messages[number] = message
        self._announce(Change("sent", message))
        return message

    def edit(self, message: Message, **content: Any) -> None:
        edited = replace(message, edit_date=int(time.time()), **content)
        self._messages[message.ephemeral_id] = edited
        self._announce(Change("edited", edited))

    def delete(self, message: Message) -> None:
        del self._messages[message.ephemeral_id]
        self._announce(Change("deleted", message))
        self._lost.discard(message.ephemeral_id)

    def _announce(self, change: Change) -> None:
        if change.message.ephemeral_id not in self._lost:
            self._chat.announce(change)


class MembersFeed(Feed):
    """A group or a topic as one member sees it: the public messages and their own."""

    def __init__(self, public: Feed, own: Callable[[], list[Message]]) -> None:
        self._public = public
        self._own = own
        self.account = public.account
        self.changed = public.changed

    @property
    def messages(self) -> list[Message]:
        return sorted([*self._public.messages, *self._own()], key=attrgetter("position"))

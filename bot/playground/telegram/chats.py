"""A chat's messages, and the private chat."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Literal

from .account import Account
from .messages import Message, User
from .updates import Update
from .waiting import PATIENCE, Signal
from .wire import Json, Refusal, present


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["sent", "edited", "deleted"]
    message: Message


class Feed(ABC):
    """Messages that can be read and waited for: a whole chat, or one topic."""

    account: Account
    changed: Signal

    @property
    @abstractmethod
    def messages(self) -> list[Message]:
        """All that are there now, oldest first."""

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.sender is self.account.bot]

    def find(
        self,
        text: str = "",
        *,
        button: str | None = None,
        after: Message | None = None,
        where: Callable[[Message], object] | None = None,
    ) -> Message | None:
        """The bot's newest message that contains `text` and meets the other conditions."""
        for message in reversed(self.bot_messages):
            if (
                text in message.text
                and (button is None or any(button in each.label for each in message.buttons))
                and (after is None or message.position > after.position)
                and (where is None or where(message))
            ):
                return message
        return None

    async def wait_for(
        self,
        text: str = "",
        *,
        button: str | None = None,
        after: Message | None = None,
        where: Callable[[Message], object] | None = None,
        within: float = PATIENCE,
    ) -> Message:
        """As `find`, but waits. On a timeout the error shows what is there instead."""
        try:
            return await self.changed.until(
                lambda: self.find(text, button=button, after=after, where=where), within
            )
        except TimeoutError:
            wanted = f"text {text!r}" + (f" and button {button!r}" if button else "")
            raise TimeoutError(f"no message with {wanted} in {within} s:\n\n{self}") from None

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.messages))


class Chat(Feed):
    def __init__(self, account: Account, chat_id: int, chat_type: str) -> None:
        self.account = account
        self.id = chat_id
        self.type = chat_type
        self.changed = Signal()
        self._messages: dict[int, Message] = {}
        self._ids = count(1)
        self.listeners: list[Callable[[Change], object]] = []

    @property
    def messages(self) -> list[Message]:
        return list(self._messages.values())

    def get(self, message_id: int) -> Message | None:
        return self._messages.get(message_id)

    def post(self, sender: User, **content: Any) -> Message:
        return self._store("sent", Message(self, next(self._ids), sender, **content))

    def edit(self, message: Message, **content: Any) -> Message:
        return self._store("edited", replace(message, edit_date=int(time.time()), **content))

    def delete(self, message: Message) -> None:
        """Telegram does not tell bots of this."""
        if gone := self._messages.pop(message.id, None):
            self.announce(Change("deleted", gone))

    def _store(self, kind: Literal["sent", "edited"], message: Message) -> Message:
        self._messages[message.id] = message
        self.announce(Change(kind, message))
        return message

    def announce(self, change: Change) -> None:
        self.changed.fire()
        self.account.activity.fire()
        for listener in self.listeners:
            listener(change)

    def report_member(self, kind: str, actor: User, old: Json, new: Json) -> Update:
        change = {
            "chat": self.to_json(),
            "from": actor.to_json(),
            "date": int(time.time()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        return self.account.updates.push({kind: change})

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def member_json(self, user_id: int) -> Json: ...

    @abstractmethod
    def check_access(self, *, writing: bool) -> None:
        """Refuse a bot that may not read, or write, here."""

    @abstractmethod
    def reaches_bot(self, message: Message) -> bool: ...


class PrivateChat(Chat):
    def __init__(self, account: Account, user: User, *, started: bool) -> None:
        super().__init__(account, user.id, "private")
        self.user = user
        self.started = started
        self.blocked = False
        self.deactivated = False

    def to_json(self) -> Json:
        return present(
            id=self.id,
            type=self.type,
            first_name=self.user.first_name,
            last_name=self.user.last_name,
            username=self.user.username,
        )

    def member_json(self, user_id: int) -> Json:
        for user in (self.user, self.account.bot):
            if user.id == user_id:
                return {"status": "member", "user": user.to_json()}
        raise Refusal(400, "member not found")

    def check_access(self, *, writing: bool) -> None:
        if not writing:
            return
        if self.deactivated:
            raise Refusal(403, "user is deactivated")
        if self.blocked:
            raise Refusal(403, "bot was blocked by the user")
        if not self.started:
            raise Refusal(403, "bot can't initiate conversation with a user")

    def reaches_bot(self, message: Message) -> bool:
        return True

"""What a person can do in the app."""

import re
import time
from typing import Literal

from .chats import Chat, PrivateChat
from .groups import Group, Topic
from .links import start_payload
from .markup import Entity, utf16_length
from .messages import Button, Message, User
from .presses import Press
from .wire import Json
from .world import World

_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_CHANNEL = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
_CHANNEL_CHAT = {"id": -1_009_000_000_001, "type": "channel", "title": "Channel"}


def command_entities(text: str) -> list[Entity]:
    return [
        {"type": "bot_command", "offset": utf16_length(text[: m.start()]), "length": len(m[0])}
        for m in _COMMAND.finditer(text)
    ]


class Person(User):
    def __init__(self, world: World, user: User, *, started: bool) -> None:
        super().__init__(**vars(user))
        self._world = world
        self.chat = PrivateChat(world, self, started=started)
        """Their private chat with the bot."""
        world.add(self.chat)

    def say(
        self,
        text: str,
        where: Chat | Topic | None = None,
        *,
        reply_to: Message | None = None,
        disguise: Literal["anonymous admin", "channel"] | None = None,
        seconds_ago: float = 0,
    ) -> Message:
        """Write in a group or topic; by default, in private, which starts or unblocks the bot.

        With `seconds_ago` the message has an old date, as if it had waited for the bot.
        """
        chat, topic = (where.group, where) if isinstance(where, Topic) else (where, None)
        if isinstance(chat, Group):
            chat = chat.successor or chat
            if not chat.has(self):
                raise ValueError(f"{self.first_name} is not in {chat.title}")
        else:
            chat = self.chat
            self.unblock()
            chat.started = True
        sender: User = self
        extra: Json = {}
        if disguise == "anonymous admin":
            sender, extra = _ANONYMOUS_ADMIN, {"sender_chat": chat.to_json()}
        elif disguise == "channel":
            sender, extra = _CHANNEL, {"sender_chat": _CHANNEL_CHAT}
        message = chat.post(
            sender,
            text=text,
            entities=tuple(command_entities(text)),
            topic_id=topic.id if topic else None,
            # In a topic every message looks like a reply to the one that created it.
            reply_to=reply_to or (topic.created if topic else None),
            date=int(time.time() - seconds_ago),
            extra=extra,
        )
        return self._tell_bot("message", message)

    def edit(self, message: Message, text: str) -> Message:
        entities = tuple(command_entities(text))
        edited = self._chat_of(message).edit(message, text=text, entities=entities)
        return self._tell_bot("edited_message", edited)

    def delete(self, message: Message) -> None:
        self._chat_of(message).delete(message)

    def press(self, message: Message, button: Button | str) -> Press:
        """Press a button, or the one with this label. The message may be outdated or deleted."""
        if isinstance(button, str):
            button = message.button(button)
        if button.data is None:
            raise ValueError(f"{button.label!r} is a link: use open_link")
        return self.send_data(message, button.data)

    def send_data(self, message: Message, data: str) -> Press:
        """Send any callback data, as a modified app could."""
        chat = self._chat_of(message)
        if message.receiver and isinstance(chat, Group):
            if message.receiver.id != self.id:
                raise ValueError(f"{self.first_name} cannot see another's ephemeral message")
            about = (chat.ephemeral.get(self.id, message.ephemeral_id) or message).to_json()
        elif current := chat.get(message.id):
            about = current.to_json()
        else:
            about = {"message_id": message.id, "chat": chat.to_json(), "date": 0}
        query = {
            "id": (press_id := self._world.presses.new_id()),
            "from": self.to_json(),
            "message": about,
            "chat_instance": "0" if message.receiver else str(chat.id),
            "data": data,
        }
        update = self._world.updates.push({"callback_query": query})
        return self._world.presses.add(Press(press_id, update))

    def open_link(self, url: str) -> Message:
        """Follow a deep link to the bot and tap Start."""
        payload = start_payload(url, self._world.bot)
        if payload is None:
            raise ValueError(f"{url} does not start the bot")
        return self.say(f"/start {payload}".strip())

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def join(self, group: Group) -> None:
        (group.successor or group).add(self)

    def leave(self, group: Group) -> None:
        (group.successor or group).remove(self)

    def delete_account(self) -> None:
        """The bot finds out only when it writes to them."""
        self.chat.deactivated = True
        self.first_name, self.last_name, self.username = "", None, None

    def _set_blocked(self, blocked: bool) -> None:
        if blocked == self.chat.blocked:
            return
        self.chat.blocked = blocked
        member = self.chat.member_json(self._world.bot.id)
        kicked = member | {"status": "kicked", "until_date": 0}
        old, new = (member, kicked) if blocked else (kicked, member)
        self.chat.report_member("my_chat_member", self, old, new)

    def _chat_of(self, message: Message) -> Chat:
        return self._world.chats[message.chat.id]

    def _tell_bot(self, kind: str, message: Message) -> Message:
        if self._chat_of(message).reaches_bot(message):
            self._world.updates.push({kind: message.to_json()})
        return message

"""Users and messages, and how the Bot API spells them."""

import hashlib
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol

from .markup import Entity
from .wire import Json, present


class ChatInfo(Protocol):
    """What a message tells of its chat."""

    id: int
    type: str

    def to_json(self) -> Json: ...


@dataclass(eq=False)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        return present(
            id=self.id,
            is_bot=self.is_bot,
            first_name=self.first_name,
            last_name=self.last_name,
            username=self.username,
            language_code=self.language,
        )


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def to_json(self) -> Json:
        return present(text=self.label, callback_data=self.data, url=self.url, style=self.style)


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Photo:
    file_id: str
    width: int
    height: int
    content: bytes = field(repr=False)

    def to_json(self) -> Json:
        return {
            "file_id": self.file_id,
            "file_unique_id": self.file_id[-16:],
            "file_size": len(self.content),
            "width": self.width,
            "height": self.height,
        }


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    content: bytes = field(repr=False)

    def to_json(self) -> Json:
        file_id = "BQAC" + hashlib.sha256(self.content).hexdigest()
        return {
            "file_id": file_id,
            "file_unique_id": file_id[-16:],
            "file_name": self.name,
            "file_size": len(self.content),
        }


@dataclass(frozen=True, slots=True)
class Message:
    """A snapshot: an edit makes a new one, so a kept message keeps its old buttons."""

    chat: ChatInfo = field(repr=False)
    id: int
    sender: User = field(repr=False)
    text: str = ""
    """What people see, be it the text or a photo's caption."""
    html: str = field(default="", repr=False)
    entities: tuple[Entity, ...] = field(default=(), repr=False)
    keyboard: Keyboard = ()
    photo: Photo | None = None
    document: Document | None = None
    topic_id: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    silent: bool = False
    date: int = field(default_factory=lambda: int(time.time()))
    edit_date: int | None = None
    extra: Json = field(default_factory=dict, repr=False)
    """Further Bot API fields: `sender_chat`, or what a service message reports."""
    receiver: User | None = field(default=None, repr=False)
    """The one member who sees an ephemeral message. Its `id` is 0."""
    ephemeral_id: int | None = None
    position: int = field(default_factory=count().__next__, repr=False, compare=False)
    """Orders all messages, ephemeral ones included."""

    @property
    def has_media(self) -> bool:
        return bool(self.photo or self.document)

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The button with this label or, failing that, the first whose label contains it."""
        matches = [button for button in self.buttons if label in button.label]
        if not matches:
            raise LookupError(f"no button {label!r} in\n{self}")
        return min(matches, key=lambda button: button.label != label)

    def __str__(self) -> str:
        number = f"(only for {self.receiver.first_name})" if self.receiver else f"#{self.id}"
        head = f"{number} {self.sender.first_name}{' (photo)' if self.photo else ''}:"
        rows = [" ".join(f"[{button.label}]" for button in row) for row in self.keyboard]
        return "\n".join([f"{head} {self.text or ', '.join(self.extra)}", *rows])

    def to_json(self, *, nested: bool = False) -> Json:
        json = {
            "message_id": self.id,
            "from": self.sender.to_json(),
            "chat": self.chat.to_json(),
            "date": self.date,
            **self.extra,
        }
        if self.receiver:
            json["receiver_user"] = self.receiver.to_json()
            json["ephemeral_message_id"] = self.ephemeral_id
        if self.edit_date:
            json["edit_date"] = self.edit_date
        if self.photo:
            json["photo"] = [self.photo.to_json()]
        if self.document:
            json["document"] = self.document.to_json()
        if self.text:
            json["caption" if self.has_media else "text"] = self.text
        if self.entities:
            json["caption_entities" if self.has_media else "entities"] = self.entities
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            json["reply_markup"] = {"inline_keyboard": rows}
        if self.topic_id:
            json |= {"message_thread_id": self.topic_id, "is_topic_message": True}
        elif self.reply_to and self.chat.type == "supergroup":
            # A trap for bots: a plain reply has a thread too, but it is no topic.
            json["message_thread_id"] = self.reply_to.id
        if self.reply_to and not nested:
            json["reply_to_message"] = self.reply_to.to_json(nested=True)
        return json

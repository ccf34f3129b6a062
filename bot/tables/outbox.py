"""What must be delivered. It is stored with its cause, so that a crash loses none of it."""

import secrets
import time
from collections.abc import Mapping
from typing import Self

from bot.screens.screen import Screen
from bot.store.base import Index
from bot.store.records import Json, Record, StoredModel, Transaction, adds_fields


class Place(StoredModel, frozen=True):
    """A chat, or a topic of a forum."""

    chat_id: int
    topic: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class OutgoingMessage(StoredModel):
    """A message that is written once, unlike a live one."""

    place: Place
    screen: Screen | None
    """None only deletes."""
    message_id: int | None = None
    """The message to edit or delete."""
    key: str | None = None
    """Replaces the same sender's earlier message of this key in the place, queued or sent."""
    is_silent: bool = False
    is_minor: bool = False
    """Left out when the bot is short of calls: the live message tells the same."""
    is_talk: bool = False
    """A player's words, which wait for whatever the game needs."""


class GroupPress(StoredModel, frozen=True):
    """A press in a group, which lets the bot send its presser an ephemeral message."""

    place: Place
    user_id: int
    query_id: str


class EphemeralMessage(StoredModel, frozen=True):
    chat_id: int
    user_id: int
    id: int


class EphemeralRequest(StoredModel):
    """A message for the presser alone. Being no `OutgoingMessage`, it cannot be posted."""

    press: GroupPress
    at: float
    language: str
    page: Screen | None = None
    """None asks for their hand, which is drawn when it is sent."""
    fallback: str | None = None
    """Set while the press is unanswered: its pop-up, should the message not go out."""


class OutboxEntry(Record):
    """One commit's word to delivery, which takes it over and erases it. Nobody ever changes one.

    Its sender is a table, whose live messages are then drawn again, or a chat that has replies.
    """

    kind = "outbox"
    migrations = (adds_fields,)
    id: str
    at: float
    revision: int | None = None
    """Of its table, if the same commit saved that."""
    messages: list[OutgoingMessage] = []
    ephemeral_requests: list[EphemeralRequest] = []
    ephemeral_deletions: list[EphemeralMessage] = []
    reposts: list[int] = []
    """The chats in which the live message is wanted afresh, at the bottom."""
    buried: list[int] = []
    """The same, but in no hurry: the reader has written something below it."""
    is_covered: bool = False
    """Another message of ours, which people should have time to read, lies below the table."""
    strays: dict[int, int] = {}
    """By chat: a copy of the live message that may be one too many."""
    forgotten: list[int] = []
    """The chats of which nothing may be kept."""
    adopted: dict[int, Json] = {}
    """By chat: what a table of format 1 knew of its live messages."""

    @classmethod
    def new(cls, sender: str, at: float) -> Self:
        """`sender` is the key of a table or a chat."""
        return cls(id=f"{sender}:{time.time_ns()}{secrets.token_hex(3)}", at=at)

    @classmethod
    def owns(cls, key: str) -> bool:
        return key.startswith(cls.key_of(""))

    @classmethod
    def sender_of(cls, key: str) -> str:
        return key.removeprefix(cls.key_of("")).rpartition(":")[0]

    def indexes(self) -> Mapping[Index, float]:
        return {Index.OUTBOX: self.at}


def chat_entry(chat_id: int, at: float) -> OutboxEntry:
    return OutboxEntry.new(f"chat:{chat_id}", at)


async def send(tx: Transaction, message: OutgoingMessage) -> None:
    """Queue a reply. A flood of commands costs few calls: repeats merge and the oldest go."""
    entry = chat_entry(message.place.chat_id, tx.now)
    entry.messages.append(message)
    tx.save(entry)


def forget_chat(tx: Transaction, chat_id: int) -> None:
    """Drop the replies that are still waiting there."""
    entry = chat_entry(chat_id, tx.now)
    entry.forgotten.append(chat_id)
    tx.save(entry)

"""What the courier has to deliver. It is stored, so that a crash loses none of it."""

import secrets
from collections.abc import Mapping

from pydantic import BaseModel, Field

from bot.screens.screen import Screen
from bot.store.base import Index
from bot.store.records import Record, Transaction

MAILBOX_SIZE = 5


class Place(BaseModel, frozen=True):
    """A chat, or a topic of a forum."""

    chat_id: int
    topic: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class OutgoingMessage(BaseModel):
    """A message that is written once, unlike a live one."""

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    place: Place
    screen: Screen | None
    message_id: int | None = None
    """The message to edit, or to delete if there is no screen."""
    is_silent: bool = False


class Post(BaseModel):
    """What the courier last did with a live message. Only the courier changes it."""

    message_id: int | None = None
    digest: str = ""
    picture: str | None = None
    """The digest of its picture."""
    alert: str | None = None
    reposts: int = 0
    is_buried: bool = False
    is_text_only: bool = False
    obsolete: list[int] = []
    """Its earlier copies, still to be deleted."""


class Outgoing(Record):
    """A record that the courier looks at whenever it changes."""

    letters: list[OutgoingMessage] = []
    posts: dict[int, Post] = {}
    """By chat."""
    changed_at: float = 0
    is_delivered: bool = True

    def indexes(self) -> Mapping[Index, float]:
        return {} if self.is_delivered else {Index.OUTBOX: self.changed_at}

    def publish(self, tx: Transaction) -> None:
        """Save with the mark "needs delivering"."""
        # The courier tells editions apart by this time, so it grows even if clocks disagree.
        self.changed_at = max(tx.now, self.changed_at + 1e-4)
        self.is_delivered = False
        tx.save(self)


class Mailbox(Outgoing):
    """A chat's answers to commands."""

    kind = "mailbox"
    id: int


async def send(tx: Transaction, letter: OutgoingMessage) -> None:
    """Queue an answer. A flood of commands costs few calls: repeats merge and the oldest go."""
    mailbox = await tx.load_or_new(Mailbox, letter.place.chat_id)

    def gist(letter: OutgoingMessage) -> object:
        return letter.place, letter.message_id or letter.screen

    others = [queued for queued in mailbox.letters if gist(queued) != gist(letter)]
    mailbox.letters = [*others, letter][-MAILBOX_SIZE:]
    mailbox.publish(tx)

"""Delivery's own record: what one table, or one chat's replies, has sent and has yet to send."""

from collections.abc import Mapping

from bot.store.base import Index
from bot.store.records import Json, Record, StoredModel, adds_fields
from bot.tables.outbox import EphemeralMessage, EphemeralRequest, OutgoingMessage


class Backoff(StoredModel):
    """Telegram has refused since then, and the next try is put off."""

    since: float
    retry_at: float


class Post(StoredModel):
    """A live message, as it was last sent."""

    message_id: int | None = None
    digest: str = ""
    """Empty while a call may or may not have changed it."""
    picture: str | None = None
    """The digest of its picture."""
    alert: str | None = None
    posted_at: float = 0
    must_repost: bool = False
    is_buried: bool = False
    """Its table's announcements lie below it."""
    covered_at: float | None = None
    """When an answer to a command was put below it."""
    is_text_only: bool = False
    backoff: Backoff | None = None


class Queued(StoredModel):
    message: OutgoingMessage
    at: float
    is_text_only: bool = False


class ChatRecord(StoredModel):
    post: Post = Post()
    queue: list[Queued] = []
    queue_backoff: Backoff | None = None
    keyed: dict[str, int] = {}
    """The ids of the messages that were sent with a key, by topic and key."""
    deletions: dict[int, float] = {}
    """The messages to delete, each with its time."""

    def adopt(self, post: Json) -> None:
        """Take over a live message from a table of format 1."""
        self.deletions |= dict.fromkeys(post["obsolete"], 0)
        fields = ("message_id", "picture", "alert", "is_buried", "is_text_only")
        self.post = Post.model_validate({name: post[name] for name in fields})


class OpenHand(StoredModel):
    """A hand in the group, as it was last sent. See `GroupHand`."""

    message: EphemeralMessage
    is_in_turn: bool
    cue: str = ""
    moment: str = ""
    picture: str | None = None
    """The digest of its picture."""


class EphemeralRecord(StoredModel):
    requests: list[EphemeralRequest] = []
    hand: OpenHand | None = None
    page: EphemeralMessage | None = None
    """Goes with the next hand or page, or with the game."""
    deletions: list[EphemeralMessage] = []
    is_text_only: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.requests or self.hand or self.page or self.deletions)


class Delivery(Record):
    kind = "delivery"
    migrations = (adds_fields,)
    id: str
    """The sender: the key of a table or a chat."""
    chats: dict[int, ChatRecord] = {}
    ephemeral: dict[int, EphemeralRecord] = {}
    """By the person who sees them."""
    busy_at: float | None = None
    """Set while there are calls to make at once."""
    wake_at: float | None = None
    expires_at: float | None = None

    def indexes(self) -> Mapping[Index, float]:
        times = {
            Index.OUTBOX: self.busy_at,
            Index.RETRY: self.wake_at,
            Index.EXPIRY: self.expires_at,
        }
        return {index: at for index, at in times.items() if at is not None}

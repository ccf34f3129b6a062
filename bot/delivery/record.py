"""Delivery's own record: what one table, or one chat's replies, has sent and has yet to send."""

from collections.abc import Mapping

from bot.store.base import Index
from bot.store.records import Json, Record, StoredModel, adds_fields
from bot.tables.outbox import OutgoingMessage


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


class Delivery(Record):
    kind = "delivery"
    migrations = (adds_fields,)
    id: str
    """The sender: the key of a table or a chat."""
    chats: dict[int, ChatRecord] = {}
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

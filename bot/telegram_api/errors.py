"""What Telegram's refusals mean for us."""

from datetime import timedelta
from enum import Enum, auto

from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TelegramError

_LONGEST_PAUSE_SECONDS = 5


class UntrustedCertificate(NetworkError):
    """Whoever answered could not prove to be Telegram."""


class Trouble(Enum):
    PASSING = auto()
    """Try again. The call may have had its effect."""
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    TOO_OLD = auto()
    """To be deleted. It can still be edited."""
    HAS_PICTURE = auto()
    """The message has a caption, and was edited as a text."""
    NO_PICTURES = auto()
    MUTED = auto()
    ACCOUNT_GONE = auto()
    CHAT_CLOSED = auto()
    """Blocked, never started, removed from the group, or the chat is no more."""
    TOPIC_GONE = auto()
    REJECTED = auto()
    """A fault of the message itself: the same call would fail again, and another may not."""
    UNKNOWN = auto()
    """A refusal whose cause we do not know. The call had no effect, and may work later."""


# The library recases Telegram's words, so these are matched in lower case.
_SIGNS = (
    ("message is not modified", Trouble.UNCHANGED),
    ("message to edit not found", Trouble.MESSAGE_GONE),
    ("message can't be edited", Trouble.MESSAGE_GONE),
    ("message to delete not found", Trouble.MESSAGE_GONE),
    ("message can't be deleted", Trouble.TOO_OLD),
    ("message_id_invalid", Trouble.MESSAGE_GONE),
    ("there is no text in the message", Trouble.HAS_PICTURE),
    ("rights to send photos", Trouble.NO_PICTURES),
    ("chat_send_photos_forbidden", Trouble.NO_PICTURES),
    ("chat_send_plain_forbidden", Trouble.MUTED),
    ("chat_write_forbidden", Trouble.MUTED),
    ("chat_restricted", Trouble.MUTED),
    ("not enough rights", Trouble.MUTED),
    ("have no rights", Trouble.MUTED),
    ("topic_closed", Trouble.MUTED),
    ("user is deactivated", Trouble.ACCOUNT_GONE),
    ("chat not found", Trouble.CHAT_CLOSED),
    ("bot was blocked by the user", Trouble.CHAT_CLOSED),
    ("bot can't initiate conversation", Trouble.CHAT_CLOSED),
    ("bot was kicked from", Trouble.CHAT_CLOSED),
    ("bot is not a member of", Trouble.CHAT_CLOSED),
    ("group chat was deleted", Trouble.CHAT_CLOSED),
    ("group chat was deactivated", Trouble.CHAT_CLOSED),
    ("message thread not found", Trouble.TOPIC_GONE),
    ("topic_deleted", Trouble.TOPIC_GONE),
    ("can't parse", Trouble.REJECTED),
    ("is too long", Trouble.REJECTED),
    ("_too_long", Trouble.REJECTED),
    ("text is empty", Trouble.REJECTED),
    ("text must be non-empty", Trouble.REJECTED),
    ("there is no caption in the message", Trouble.REJECTED),
    ("button_", Trouble.REJECTED),
    ("keyboard button", Trouble.REJECTED),
    ("reply_markup_invalid", Trouble.REJECTED),
    ("wrong file identifier", Trouble.REJECTED),
    ("wrong remote file identifier", Trouble.REJECTED),
    ("file_reference_", Trouble.REJECTED),
    ("file must be non-empty", Trouble.REJECTED),
    ("too big for a photo", Trouble.REJECTED),
    ("image_process_failed", Trouble.REJECTED),
    ("photo_invalid", Trouble.REJECTED),
    ("media_empty", Trouble.REJECTED),
    ("query is too old", Trouble.REJECTED),
    ("url_invalid", Trouble.REJECTED),
)


def trouble_of(error: TelegramError) -> Trouble:
    if not isinstance(error, BadRequest | Forbidden):
        return Trouble.PASSING
    text = error.message.lower()
    return next((trouble for sign, trouble in _SIGNS if sign in text), Trouble.UNKNOWN)


def pause_after(error: TelegramError, failures: int) -> float:
    """As long as Telegram asks, or else longer with each failure in a row."""
    if not isinstance(error, RetryAfter):
        return min(0.25 * 2.0 ** min(failures - 1, 10), _LONGEST_PAUSE_SECONDS)
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait

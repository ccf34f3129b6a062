"""Reads a Telegram update as a command, a press or a change in a chat."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from telegram import CallbackQuery, Chat, ChatMember, Message, MessageEntity, Update, User
from telegram.constants import ChatType

from bot.tables.outbox import Place
from bot.tables.people import Visitor
from bot.text.names import TITLE_LENGTH, TOPIC_LENGTH, clean, clean_name, initial_of

_CHAT_TYPES = (ChatType.PRIVATE, ChatType.GROUP, ChatType.SUPERGROUP)


@dataclass(frozen=True)
class Origin:
    receipt_id: str
    """The same if the update comes twice. Ids alone start again with another token."""
    visitor: Visitor
    place: Place
    title: str
    topic_name: str | None = field(default=None, kw_only=True)
    """None outside a forum; empty in General, and where Telegram does not say."""


@dataclass(frozen=True)
class Command(Origin):
    name: str
    """Empty for any other message in private, whose text is then the argument."""
    argument: str
    is_addressed: bool
    """Certainly meant for this bot, not for another in the group."""
    disguise: Literal["admin", "channel"] | None
    sent_at: float


class Spot(NamedTuple):
    row: int
    """Counted from the bottom, which stays in place when a keyboard is redrawn."""
    left: float
    right: float
    """As shares of the keyboard's width."""

    def overlaps(self, other: "Spot") -> bool:
        return self.row == other.row and self.left < other.right and other.left < self.right


@dataclass(frozen=True)
class Press(Origin):
    query_id: str
    action: str
    args: tuple[str, ...]
    message_id: int
    keyboard: tuple[str, ...] = ()
    """The data of all the buttons that the pressed message has now."""
    ephemeral_id: int | None = None
    """Set if only the presser sees the message. Its `message_id` is then 0."""
    spot: Spot | None = None
    """Where the button lies, if the message still has it."""


ChatEventKind = Literal["added", "removed", "rights", "migrated", "left", "blocked", "unblocked"]


@dataclass(frozen=True)
class ChatEvent(Origin):
    """Something happened to a chat. Nobody waits for an answer."""

    kind: ChatEventKind
    subject: int = 0
    """The member who left, or the id that the group now has."""


Intent = Command | Press | ChatEvent


def read_intent(raw: dict[str, Any], bot: User) -> Intent | None:
    """None for all that we ignore, such as edits, chatter and commands for other bots."""
    update = Update.de_json(raw, None)
    if update.callback_query:
        return _read_press(update.update_id, update.callback_query)
    if (change := update.my_chat_member) and change.chat.type in _CHAT_TYPES:
        was_in, is_in = is_member(change.old_chat_member), is_member(change.new_chat_member)
        kind: ChatEventKind = "removed" if not is_in else "rights" if was_in else "added"
        if change.chat.type == ChatType.PRIVATE:
            kind = "unblocked" if is_in else "blocked"
        receipt_id = f"{update.update_id}:{change.date.timestamp():.0f}"
        return ChatEvent(*_origin(receipt_id, change.from_user, change.chat, None), kind)
    message = update.message
    if message and message.from_user and message.chat.type in _CHAT_TYPES:
        receipt_id = f"{update.update_id}:{message.date.timestamp():.0f}"
        return _read_message(
            message, _origin(receipt_id, message.from_user, message.chat, _topic(message)), bot
        )
    return None


def is_member(member: ChatMember) -> bool:
    if member.status == ChatMember.RESTRICTED:
        return bool(getattr(member, "is_member", True))
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _read_press(update_id: int, query: CallbackQuery) -> Press:
    receipt_id, user, message = f"{update_id}:{query.id}", query.from_user, query.message
    if message is None or message.chat.type not in _CHAT_TYPES:
        return Press(receipt_id, _visitor(user), Place(chat_id=user.id), "", query.id, "", (), 0)
    action, *args = (query.data or "").split(":")
    if not isinstance(message, Message):  # It was deleted, and Telegram gives only its id.
        origin = _origin(receipt_id, user, message.chat, None)
        return Press(*origin, query.id, action, tuple(args), message.message_id)
    origin = _origin(receipt_id, user, message.chat, _topic(message))
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    keyboard = tuple(str(each.callback_data) for row in rows for each in row if each.callback_data)
    spots = (
        Spot(len(rows) - down, across / len(row), (across + 1) / len(row))
        for down, row in enumerate(rows)
        for across, button in enumerate(row)
        if button.callback_data == query.data
    )
    return Press(
        *origin,
        query.id,
        action,
        tuple(args),
        message.message_id,
        keyboard,
        message.api_kwargs.get("ephemeral_message_id"),
        next(spots, None),
        topic_name=_topic_name(message),
    )


def _read_message(
    message: Message, origin: tuple[str, Visitor, Place, str], bot: User
) -> Intent | None:
    if other_id := message.migrate_to_chat_id:
        return ChatEvent(*origin, "migrated", other_id)
    if other_id := message.migrate_from_chat_id:
        receipt_id, visitor, place, title = origin
        return ChatEvent(
            receipt_id, visitor, Place(chat_id=other_id), title, "migrated", place.chat_id
        )
    if message.forum_topic_reopened or message.general_forum_topic_unhidden:
        return ChatEvent(*origin, "rights")
    if (member := message.left_chat_member) and member.id != bot.id:
        return ChatEvent(*origin, "left", member.id)
    is_private, sent_at = message.chat.type == ChatType.PRIVATE, message.date.timestamp()
    first = message.entities[0] if message.entities else None
    if not first or first.type != MessageEntity.BOT_COMMAND or first.offset != 0:
        is_said = is_private and (message.text or message.effective_attachment)
        return Command(*origin, "", message.text or "", True, None, sent_at) if is_said else None
    if message.forward_origin and not message.is_automatic_forward:
        return None
    word = message.parse_entity(first)
    name, _, addressee = word[1:].lower().partition("@")
    if addressee and addressee != (bot.username or "").lower():
        return None
    disguise: Literal["admin", "channel"] | None = None
    if message.sender_chat:
        disguise = "admin" if message.sender_chat.id == message.chat.id else "channel"
    argument = (message.text or "")[len(word) :].strip()
    is_addressed = is_private or bool(addressee)
    return Command(
        *origin, name, argument, is_addressed, disguise, sent_at, topic_name=_topic_name(message)
    )


def _origin(
    receipt_id: str, user: User, chat: Chat, topic: int | None
) -> tuple[str, Visitor, Place, str]:
    place = Place(chat_id=chat.id, topic=topic)
    return receipt_id, _visitor(user), place, clean(chat.title or "", TITLE_LENGTH)


def _visitor(user: User) -> Visitor:
    names = (clean_name(name or "") for name in (user.first_name, user.username))
    return Visitor(user.id, next(filter(None, names), ""), initial_of(user.last_name or ""))


def _topic_name(message: Message) -> str | None:
    """A message in a topic that replies to nothing else replies to the topic's first."""
    if not message.chat.is_forum:
        return None
    topic = message.reply_to_message.forum_topic_created if message.reply_to_message else None
    return clean(topic.name, TOPIC_LENGTH) if topic else ""


def _topic(message: Message) -> int | None:
    # Replies in an ordinary supergroup have a thread id too, but it is no topic.
    return message.message_thread_id if message.is_topic_message and message.chat.id < 0 else None

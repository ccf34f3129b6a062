"""Spots a stray copy of a live message by a press on it. A send that timed out can leave one."""

from collections.abc import Iterable

from bot.delivery.record import Delivery
from bot.screens.actions import Action
from bot.store.records import Transaction
from bot.tables.outbox import OutboxEntry
from bot.tables.table import Table

_LIVE_ACTIONS = (
    Action.MOVE,
    Action.SHARED,
    Action.OLD_SHARED,
    Action.CARDS,
    Action.MENU,
    Action.POPUP,
    Action.START,
    Action.START_WITHOUT,
)
"""Only a live message has such a button."""


def live_table_id(keyboard: Iterable[str]) -> str | None:
    """The table whose live message has buttons with this data, if any has."""
    parts = (data.split(":") for data in keyboard)
    return next((part[1] for part in parts if part[0] in _LIVE_ACTIONS and len(part) > 1), None)


async def sweep_stray(tx: Transaction, table_id: str, chat_id: int, message_id: int) -> None:
    """Have it deleted unless it is the live message. The record may lag, so delivery decides."""
    sender = Table.key_of(table_id)
    delivery = await tx.load(Delivery, sender)
    chat = delivery.chats.get(chat_id) if delivery else None
    if chat and message_id != chat.post.message_id and message_id not in chat.deletions:
        entry = OutboxEntry.new(sender, tx.now)
        entry.strays[chat_id] = message_id
        tx.save(entry)

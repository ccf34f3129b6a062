"""A group has become a supergroup, which is another chat. Telegram says so up to three times."""

from bot.store.records import Transaction
from bot.tables.chats.chat_access import tables_of
from bot.tables.closing import close
from bot.tables.outbox import Place
from bot.tables.people import Chat, move_chat
from bot.tables.table import Table, open_tables


async def follow_group(
    tx: Transaction, old_id: int, new_id: int, finder: Table | None = None
) -> None:
    """`finder` is the table that found it out, which follows even if it is closed."""
    old, new = await tx.load_or_new(Chat, old_id), await tx.load_or_new(Chat, new_id)
    tables = [] if old.moved_to else await open_tables(tx, list(old.tables.values()))
    if tables:
        for usurper in await tables_of(tx, new_id):
            if not usurper.topic:
                await close(tx, usurper, "ended")
    for table in [*tables, *filter(None, [finder])]:
        if table.is_shown_in(old_id):
            table.home = Place(chat_id=new_id)
            table.publish(tx)
    if not old.moved_to:
        move_chat(tx, old, new)

"""Erases a person from every record."""

from bot.store.records import Transaction
from bot.tables.absence import depart
from bot.tables.people import Chat, Person, load_chat
from bot.tables.player import Presence
from bot.tables.table import Table

_FIRST_FORGOTTEN_ID = -100


async def forget(tx: Transaction, user_id: int) -> None:
    person = await tx.load_or_new(Person, user_id)
    for table_id in [*person.tables, *person.past_tables]:
        table = await tx.load(Table, table_id)
        if table and table.place.chat_id == user_id:
            table.erase(tx)
        elif table:
            await _leave_no_trace(tx, table, user_id)
    for chat_id in person.groups:
        chat = await load_chat(tx, chat_id)
        chat.to_call = [other for other in chat.to_call if other != user_id]
        for standings in chat.standings.values():
            standings.pop(user_id, None)
        tx.save(chat)
    await tx.fetch(Chat.key_of(user_id))
    tx.erase(Chat.key_of(user_id))
    tx.erase(person.key)


async def _leave_no_trace(tx: Transaction, table: Table, user_id: int) -> None:
    player = table.player(user_id)
    if player is None:
        return
    player.name, player.language = table.words().plain("nameless"), None
    if not table.ending and player.presence != Presence.GONE:
        await depart(tx, table, player, "vanished")
    player.id = min([_FIRST_FORGOTTEN_ID, *(other.id for other in table.players)]) - 1
    table.forget_chat(user_id)
    table.publish(tx)

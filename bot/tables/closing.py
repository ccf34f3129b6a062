"""The end of a table, with a result or without."""

from bot.screens.frame import framed, new_game_button
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.people import Person, load_chat
from bot.tables.table import Ending, Table
from bot.tables.timing import KEEP_CLOSED_SECONDS


async def close(tx: Transaction, table: Table, ending: Ending) -> None:
    """Free the place and the players. Without a result, tell them why."""
    table.ending, table.clocks, table.active_at = ending, {}, tx.now
    tx.events.append(f"table {table.id} in chat {table.place.chat_id} closed: {ending}")
    if ending != "result":
        _explain(table, ending)
    table.publish(tx)
    chat, topic = await load_chat(tx, table.place.chat_id), table.place.topic or 0
    if chat.tables.get(topic) == table.id:
        del chat.tables[topic]
        tx.save(chat)
    for player in table.players:
        if person := await release(tx, table, player.id):
            kept = {id: until for id, until in person.past_tables.items() if until > tx.now}
            person.past_tables = kept | {table.id: tx.now + KEEP_CLOSED_SECONDS}


async def release(tx: Transaction, table: Table, player_id: int) -> Person | None:
    person = await tx.load(Person, player_id) if player_id > 0 else None
    if person:
        person.tables = [table_id for table_id in person.tables if table_id != table.id]
        tx.save(person)
    return person


def _explain(table: Table, ending: Ending) -> None:
    if ending != "removed":
        words = table.words()
        buttons = [[new_game_button(words, table.game)]]
        notice = Screen(text=words(f"closed-{ending}"), buttons=buttons)
        table.announce(notice, is_silent=table.match is None)
    if (ending == "removed" or table.is_muted) and not table.place.is_private:
        for player in table.players:
            if player.is_present and player.is_reachable:
                words = table.words(player)
                heading = words("hand-title", title=table.title)
                table.tell(player.id, framed(Screen(text=words(f"closed-{ending}")), above=heading))

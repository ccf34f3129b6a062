"""What happens to a chat's tables when the bot can no longer write there, or can again."""

from bot.screens.frame import framed
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.closing import close
from bot.tables.people import load_chat
from bot.tables.table import Table, open_tables
from bot.tables.timers.clocks import reset_clocks, wind_clocks


def mute(tx: Transaction, table: Table) -> None:
    """A game goes on in the private hands. Whoever has none waits, with a clock that stands."""
    if table.is_muted:
        return
    if table.is_playing and not table.screens.has_hands and table.group:
        for player in table.players:
            if player.is_present and player.is_reachable:
                words = table.words(player)
                heading = words("hand-title", title=table.title)
                table.tell(player.id, framed(Screen(text=words("paused-muted")), above=heading))
    _set_muted(tx, table, is_muted=True)


def unmute(tx: Transaction, table: Table) -> None:
    if table.is_muted:
        _set_muted(tx, table, is_muted=False)


async def recheck_rights(tx: Transaction, chat_id: int) -> None:
    """The bot's rights or a topic have changed: post each table afresh, to find out how."""
    for table in await tables_of(tx, chat_id):
        bring_down(tx, table)


def bring_down(tx: Transaction, table: Table) -> None:
    """Post the table's live message afresh, at the bottom of its chat."""
    table.repost_public()
    table.publish(tx)


def post_afresh(tx: Transaction, table: Table) -> None:
    """For when the chats may show anything: new screens, and clocks that wait for them."""
    if not table.ending:
        reset_clocks(table, tx.now)
        table.repost_everywhere()
    table.publish(tx)


async def lose_chat(tx: Transaction, chat_id: int, by_id: int) -> None:
    for table in await tables_of(tx, chat_id):
        await close(tx, table, "removed", culprit=table.seat_of(by_id))


async def tables_of(tx: Transaction, chat_id: int) -> list[Table]:
    chat = await load_chat(tx, chat_id)
    tables = await open_tables(tx, list(chat.tables.values()))
    return [table for table in tables if table.is_shown_in(chat_id)]


def _set_muted(tx: Transaction, table: Table, *, is_muted: bool) -> None:
    table.is_muted = is_muted
    if table.is_playing:
        wind_clocks(table, tx.now)
    table.publish(tx)

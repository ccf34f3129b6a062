"""What happens to tables when the bot can no longer write to a chat, or can again."""

from bot.screens.frame import framed, open_private_screen
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.absence import depart
from bot.tables.closing import close
from bot.tables.outbox import Outgoing, Place
from bot.tables.people import Chat, Person, load_chat
from bot.tables.play import wind_clocks
from bot.tables.player import Player, Presence
from bot.tables.table import Mute, Table, open_tables

_FIRST_RETRY_SECONDS = 5
_LONGEST_RETRY_SECONDS = 60
"""While a game is open: a change in the permissions of the whole group sends no update."""


async def set_reachable(tx: Transaction, user_id: int, *, is_reachable: bool) -> None:
    person = await tx.load_or_new(Person, user_id)
    if person.is_reachable != is_reachable:
        person.is_reachable = is_reachable
        tx.save(person)
        for table in await open_tables(tx, person.tables):
            if player := table.player(user_id):
                set_player_reachable(tx, table, player, is_reachable=is_reachable)


def set_player_reachable(
    tx: Transaction, table: Table, player: Player, *, is_reachable: bool
) -> None:
    if player.is_reachable == is_reachable:
        return
    player.is_reachable = is_reachable
    if is_reachable:
        table.repost(player.id)
    if table.is_playing and table.is_awaited(player):
        wind_clocks(table, tx.now)
        is_in_play = table.players.index(player) in table.rules.in_play(table.dealt.state)
        if is_in_play and player.is_present and not table.place.is_private:
            table.announce(open_private_screen(table.words(), table.bot, player.name, player.id))
    table.publish(tx)


async def lose_account(tx: Transaction, user_id: int) -> None:
    person = await tx.load_or_new(Person, user_id)
    for table in await open_tables(tx, person.tables):
        player = table.player(user_id)
        if player and player.presence != Presence.GONE:
            await depart(tx, table, player, "vanished")


def mute(tx: Transaction, table: Table) -> None:
    """A game with private hands goes on in them; any other waits, as its clocks never start."""
    if table.mute is None and table.is_playing and not table.screens.has_hands:
        for player in table.players:
            if player.is_present and player.is_reachable and not table.place.is_private:
                words = table.words(player)
                heading = words("hand-title", title=table.title)
                table.tell(player.id, framed(Screen(text=words("paused-muted")), above=heading))
    if not table.screens.has_hands:
        table.clocks = {}
    since = table.mute.since if table.mute else tx.now
    pause = _FIRST_RETRY_SECONDS + (tx.now - since) / 4
    if not table.ending:
        pause = min(pause, _LONGEST_RETRY_SECONDS)
    table.mute = Mute(since=since, retry_at=tx.now + pause)
    if table.is_playing:
        wind_clocks(table, tx.now)
    table.publish(tx)


async def recheck_rights(tx: Transaction, chat_id: int) -> None:
    """The bot's rights or a topic have changed: post each table afresh, to find out how."""
    for table in await tables_of(tx, chat_id):
        bring_down(tx, table)


def bring_down(tx: Transaction, table: Table) -> None:
    """Post the table's live message afresh, at the bottom of its chat."""
    if table.mute:
        table.mute.retry_at = None
    table.repost(table.place.chat_id)
    table.publish(tx)


async def lose_chat(tx: Transaction, chat_id: int) -> None:
    for table in await tables_of(tx, chat_id):
        await close(tx, table, "removed")


async def migrate(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group has become a supergroup. Telegram says so up to three times."""
    old, new = await tx.load_or_new(Chat, old_id), await tx.load_or_new(Chat, new_id)
    if old.moved_to:
        return
    tables = await open_tables(tx, list(old.tables.values()))
    if tables:
        for usurper in await tables_of(tx, new_id):
            if usurper.place.topic is None:
                await close(tx, usurper, "ended")
    for table in tables:
        redirect(tx, table, old_id, new_id)
    standings = {
        game: new.standings.get(game, {}) | old.standings.get(game, {})
        for game in old.standings | new.standings
    }
    merged = {"id": new_id, "tables": new.tables | old.tables, "standings": standings}
    tx.save(old.model_copy(update=merged))
    tx.save(Chat(id=old_id, moved_to=new_id))


def redirect(tx: Transaction, record: Outgoing, old_id: int, new_id: int) -> None:
    if isinstance(record, Table) and record.place.chat_id == old_id:
        record.place = Place(chat_id=new_id)
    # Message ids do not carry over, so edits and deletions are dropped.
    record.letters = [
        letter.model_copy(update={"place": Place(chat_id=new_id)})
        if letter.place.chat_id == old_id
        else letter
        for letter in record.letters
        if letter.place.chat_id != old_id or letter.message_id is None
    ]
    record.publish(tx)


async def tables_of(tx: Transaction, chat_id: int) -> list[Table]:
    chat = await load_chat(tx, chat_id)
    tables = await open_tables(tx, list(chat.tables.values()))
    return [table for table in tables if table.place.chat_id == chat_id]

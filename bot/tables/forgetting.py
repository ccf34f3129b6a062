"""Erases a person from every record, in a few trips to the store however many groups they have."""

from bot.store.records import Transaction
from bot.tables import outbox
from bot.tables.absence import depart
from bot.tables.by_link.companies import companies_of
from bot.tables.lobby.seats import changed
from bot.tables.outbox import Place
from bot.tables.people import Chat, Home, Person, load_chats
from bot.tables.player import Presence
from bot.tables.stats.members import Member
from bot.tables.table import Table

BACKUP_DAYS = 30
"""How long the backups on the server may still hold someone who was erased."""
_FIRST_FORGOTTEN_ID = -100


async def forget(tx: Transaction, user_id: int) -> None:
    person = await tx.load_or_new(Person, user_id)
    groups = await load_chats(tx, person.groups)
    homes: list[Home] = [*groups, *await companies_of(tx, person)]
    # A bet or a rematch names people who have no seat.
    nearby = [table_id for home in homes for table_id in home.tables.values()]
    table_ids = dict.fromkeys([*person.tables, *person.past_tables, *nearby])
    await tx.fetch(Chat.key_of(user_id), *map(Table.key_of, table_ids))
    for table_id in table_ids:
        table = await tx.load(Table, table_id)
        if table and table.home == Place(chat_id=user_id):
            table.erase(tx)
        elif table:
            await _leave_table(tx, table, user_id)
    for home in homes:
        _leave_home(tx, home, user_id)
    await _erase_members(tx, [chat.lasting_id for chat in groups], user_id)
    outbox.forget_chat(tx, user_id)
    tx.erase(Chat.key_of(user_id))
    tx.erase(person.key)


async def _leave_table(tx: Transaction, table: Table, user_id: int) -> None:
    if _erase_mentions(table, user_id):
        if table.is_lobby:
            changed(tx, table)
        table.publish(tx)
    player = table.player(user_id)
    if player is None:
        return
    player.name, player.language, player.seen_tips = table.words().plain("nameless"), None, []
    if not table.ending and player.presence != Presence.GONE:
        await depart(tx, table, player, "vanished")
    player.id = min([_FIRST_FORGOTTEN_ID, *(other.id for other in table.players)]) - 1
    table.forget_chat(user_id)
    table.publish(tx)


def _erase_mentions(table: Table, user_id: int) -> bool:
    """Everywhere but in the seats. Returns whether there were any."""
    is_found = False
    lobby = table.lobby
    by_person = lobby.expected, lobby.languages, lobby.kept_places, lobby.shelves
    for named in (*by_person, table.betting.bets):
        is_found |= named.pop(user_id, None) is not None
    # An open table remembers whom it removed, or being forgotten would be a way back in.
    for ids in (table.barred if table.ending else [], table.notices.shown_way):
        is_found |= user_id in ids
        ids[:] = [other for other in ids if other != user_id]
    return is_found


def _leave_home(tx: Transaction, home: Home, user_id: int) -> None:
    scores = [home.evening.score, *(series.score for series in home.series.values())]
    erased = [score.pop(user_id, None) for score in scores]
    seasons = home.past_seasons if isinstance(home, Chat) else []
    crowned = [champions for season in seasons for champions in season.champions.values()]
    was_crowned = any(each.id == user_id for champions in crowned for each in champions)
    for champions in crowned:
        champions[:] = [each for each in champions if each.id != user_id]
    if home.stop_expecting(user_id) or any(erased) or was_crowned:
        tx.save(home)


async def _erase_members(tx: Transaction, homes: list[int], user_id: int) -> None:
    own = await _found(tx, [Member.id_of(home, user_id) for home in homes])
    rival_ids = [Member.id_of(member.home, id) for member in own for id in member.rivals]
    for rival in await _found(tx, rival_ids):
        rival.rivals.pop(user_id, None)
        tx.save(rival)
    for member in own:
        tx.erase(member.key)


async def _found(tx: Transaction, ids: list[str]) -> list[Member]:
    await tx.fetch(*map(Member.key_of, ids))
    return [member for id in ids if (member := await tx.load(Member, id))]

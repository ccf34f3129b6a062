"""What happens to a person's tables when the bot can no longer write to them, or can again."""

from bot.screens.frame import open_private_screen
from bot.store.records import Transaction
from bot.tables.absence import depart
from bot.tables.by_link.companies import stop_expecting
from bot.tables.people import Person
from bot.tables.player import Player, Presence
from bot.tables.table import Table, open_tables
from bot.tables.timers.clocks import wind_clocks


async def set_reachable(tx: Transaction, user_id: int, *, is_reachable: bool) -> None:
    person = await tx.load_or_new(Person, user_id)
    if person.is_reachable != is_reachable:
        person.is_reachable = is_reachable
        tx.save(person)
        for table in await open_tables(tx, list(person.tables)):
            if player := table.player(user_id):
                await set_player_reachable(tx, table, player, is_reachable=is_reachable)
    if not is_reachable:
        await stop_expecting(tx, person)


async def set_player_reachable(
    tx: Transaction, table: Table, player: Player, *, is_reachable: bool
) -> None:
    if table.is_by_link and not is_reachable and player.is_present and not table.ending:
        player.is_reachable = False
        await depart(tx, table, player, "blocked")  # They have no other place to play in.
    if player.is_reachable == is_reachable:
        return
    player.is_reachable = is_reachable
    notice = f"unreachable {table.players.index(player)}"
    if is_reachable:
        table.repost(player.id)
        table.retract(notice)
    if table.is_playing:
        wind_clocks(table, tx.now)
        seat = table.players.index(player)
        table.calls += seat in table.deciders and table.plays_in_place(player) and not is_reachable
        is_stuck = table.is_awaited(player) and seat in table.rules.in_play(table.dealt.state)
        if is_stuck and player.is_present and table.group:
            table.announce(
                lambda words: open_private_screen(words, table.bot, player.name, player.id),
                key=notice,
            )
    table.publish(tx)


async def lose_account(tx: Transaction, user_id: int) -> None:
    person = await tx.load_or_new(Person, user_id)
    for table in await open_tables(tx, person.tables):
        player = table.player(user_id)
        if player and player.presence != Presence.GONE:
            await depart(tx, table, player, "vanished")

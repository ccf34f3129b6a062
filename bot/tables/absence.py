"""People who leave a table, and come back."""

from typing import Literal

from bot.screens.frame import return_button
from bot.screens.screen import Screen
from bot.screens.words import join
from bot.store.records import Transaction
from bot.tables.clocks import wind_clocks
from bot.tables.lobby import stand
from bot.tables.play import play
from bot.tables.player import Player, Presence
from bot.tables.table import Table
from engine.game import LEAVE, Seat

Cause = Literal["left", "silent", "kicked", "vanished"]
STAND_IN_LEVEL = "easy"
"""Leaving should not be a way to hire a stronger player."""


async def depart(tx: Transaction, table: Table, player: Player, cause: Cause) -> None:
    """Take a player from a lobby or a running game, as the chat's settings say."""
    if table.is_lobby:
        await stand(tx, table, player)
        return
    seat = table.players.index(player)
    was_here, may_return = player.presence == Presence.HERE, cause in ("left", "silent")
    is_in_play = seat in table.rules.in_play(table.dealt.state)
    is_replaced = is_in_play and player.is_person and table.preferences.absent == "computer"
    player.presence = Presence.AWAY if is_replaced and may_return else Presence.GONE
    player.timeouts = 0
    words = table.words()
    news = words(f"departed-{cause}", name=player.name)
    notice = Screen(text=news)
    if is_replaced and was_here:
        player.level = STAND_IN_LEVEL
        _restart_clock(tx, table, seat)
        sequel = words("departed-finishing" if table.is_deserted else "departed-replaced")
        notice.text = join(" ", [news, sequel])
        if may_return and not table.is_deserted:
            notice.buttons = [[return_button(words, table.id)]]
    table.announce(notice)
    table.publish(tx)
    if is_in_play and not is_replaced:
        await play(tx, table, seat, LEAVE)


def come_back(tx: Transaction, table: Table, player: Player) -> None:
    player.presence, player.level = Presence.HERE, None
    _restart_clock(tx, table, table.players.index(player))
    table.repost(player.id)
    table.publish(tx)


def _restart_clock(tx: Transaction, table: Table, seat: Seat) -> None:
    table.clocks.pop(seat, None)
    wind_clocks(table, tx.now)

"""People who leave a table, and come back."""

from typing import Literal

from bot.screens.frame import return_button
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.by_link.companies import see_off
from bot.tables.closing import seat_notice_key
from bot.tables.lobby.seats import stand
from bot.tables.play import play
from bot.tables.player import Player, Presence
from bot.tables.stats.counting import count_escape
from bot.tables.table import Table
from bot.tables.timers.clocks import wind_clocks
from bot.text.words import Words, join
from engine.game import LEAVE, Seat

Cause = Literal["left", "silent", "kicked", "vanished", "blocked"]
STAND_IN_LEVEL = "easy"
"""Leaving should not be a way to hire a stronger player."""
_REMOVAL_KEY = "removed"


async def depart(
    tx: Transaction, table: Table, player: Player, cause: Cause, *, by: str = ""
) -> None:
    """Take a player from a lobby or a running game, as the chat's settings say."""
    news = "departed-kicked-by" if by else f"departed-{cause}"
    if table.is_by_link:
        await see_off(tx, table, player, cause)
    if table.is_lobby:
        if cause == "blocked":
            table.say(news, name=player.name, is_silent=True, key=_REMOVAL_KEY)
        if by and player.is_person:
            table.barred.append(player.id)
            table.say(news, name=player.name, by=by, is_silent=True, key=_REMOVAL_KEY)
        await stand(tx, table, player)
        return
    seat = table.players.index(player)
    was_here, may_return = player.presence == Presence.HERE, cause in ("left", "silent", "blocked")
    is_in_play = seat in table.rules.in_play(table.dealt.state)
    is_replaced = is_in_play and player.is_person and table.preferences.absent == "computer"
    player.presence = Presence.AWAY if is_replaced and may_return else Presence.GONE
    player.timeouts = 0
    table.notices.return_offers = [other for other in table.notices.return_offers if other != seat]
    sequels = []
    if is_replaced and was_here:
        player.level = STAND_IN_LEVEL
        _restart_clock(tx, table, seat)
        sequels.append("departed-finishing" if table.is_deserted else "departed-replaced")
        if may_return and not table.is_deserted:
            table.notices.return_offers.append(seat)
    if cause == "kicked":
        table.barred.append(player.id)
    is_removal = cause == "kicked" or (cause == "silent" and table.scoring.is_hastened)
    if is_removal and is_in_play and not table.scoring.has_removal:
        table.scoring.has_removal = True
        sequels.append("departed-not-counted")

    def notice(words: Words) -> Screen:
        text = join(" ", [words(news, name=player.name, by=by), *(words(key) for key in sequels)])
        is_offered = seat in table.notices.return_offers and not table.is_by_link
        return Screen(text=text, buttons=[[return_button(words, table.id)]] if is_offered else [])

    table.announce(notice, key=seat_notice_key(seat))
    table.publish(tx)
    if is_in_play and not is_replaced:
        await play(tx, table, seat, LEAVE)


async def remove(tx: Transaction, table: Table, player: Player, by_id: int, by: str = "") -> None:
    """Removing oneself is leaving, so it is no way around a loss."""
    if player.id == by_id:
        if player.is_present:
            await depart(tx, table, player, "left")
        return
    if table.is_playing and table.players.index(player) in table.rules.in_play(table.dealt.state):
        await count_escape(tx, table, by_id)
    await depart(tx, table, player, "kicked", by=by)


def come_back(tx: Transaction, table: Table, player: Player) -> None:
    seat = table.players.index(player)
    player.presence, player.level = Presence.HERE, None
    _restart_clock(tx, table, seat)
    table.say("came-back", name=player.name, is_silent=True, key=seat_notice_key(seat))
    table.repost(player.id)
    table.publish(tx)


def _restart_clock(tx: Transaction, table: Table, seat: Seat) -> None:
    table.clocks.pop(seat, None)
    wind_clocks(table, tx.now)

"""People who leave a table, and come back."""

from typing import Literal

from bot.screens.frame import return_button
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.by_link.companies import see_off
from bot.tables.closing import PAUSE_KEY, seat_notice_key, what_counts
from bot.tables.lobby.next_game import give_up_place
from bot.tables.lobby.seats import stand
from bot.tables.play import play
from bot.tables.player import Player, Presence
from bot.tables.stats.counting import count_losses
from bot.tables.table import Table
from bot.tables.timers.clocks import reset_clocks, wind_clocks
from bot.text.words import Words, join, lines
from engine.game import LEAVE, Seat

Cause = Literal["left", "silent", "kicked", "vanished", "blocked"]
STAND_IN_LEVEL = "easy"
"""Leaving should not be a way to hire a stronger player."""
_REMOVAL_KEY = "removed"


async def depart(
    tx: Transaction,
    table: Table,
    player: Player,
    cause: Cause,
    *,
    by: str = "",
    culprit: Seat | None = None,
) -> None:
    """Take a player from a lobby or a running game, as the chat's settings say.

    `by` names whoever removes them, and `culprit` is that person's seat.
    """
    news = "departed-kicked-by" if by else f"departed-{cause}"
    if table.is_by_link:
        await see_off(tx, table, player, cause)
    if cause == "kicked" and player.is_person:
        table.barred.append(player.id)
        await give_up_place(tx, table, player.id)
    if table.is_lobby:
        if cause == "blocked":
            table.say(news, name=player.name, is_silent=True, key=_REMOVAL_KEY)
        if by and player.is_person:
            table.say(news, name=player.name, by=by, is_silent=True, key=_REMOVAL_KEY)
        await stand(tx, table, player, is_willing=cause == "left")
        return
    seat = table.players.index(player)
    is_playing = seat in table.rules.in_play(table.dealt.state) and not player.level
    is_replaced = is_playing and table.preferences.absent == "computer"
    is_removal = cause == "kicked" or (cause == "silent" and seat in table.scoring.hastened)
    is_spoilt = is_removal and is_playing and not table.scoring.has_removal
    if is_spoilt:
        await count_losses(tx, table, culprit)
        table.scoring.has_removal = True
    may_return = is_replaced and cause in ("left", "silent", "blocked")
    player.presence, player.timeouts = Presence.AWAY if may_return else Presence.GONE, 0
    table.notices.return_offers = [other for other in table.notices.return_offers if other != seat]
    sequel = None
    if is_replaced:
        player.level = STAND_IN_LEVEL
        _hand_over_clock(tx, table, seat)
        sequel = "departed-finishing" if table.is_deserted else "departed-replaced"
        if may_return and not table.is_deserted:
            table.notices.return_offers.append(seat)

    def notice(words: Words) -> Screen:
        text = lines(
            join(" ", [words(news, name=player.name, by=by), words(sequel) if sequel else None]),
            what_counts(table, words) if is_spoilt else None,
        )
        is_offered = seat in table.notices.return_offers and not table.is_by_link
        return Screen(text=text, buttons=[[return_button(words, table.id)]] if is_offered else [])

    table.announce(notice, key=seat_notice_key(seat))
    table.publish(tx)
    if is_playing and not is_replaced:
        await play(tx, table, seat, LEAVE)
    if table.is_playing and table.is_paused and table.is_deserted:
        table.is_paused = False  # Nobody is left to resume it.
        table.retract(PAUSE_KEY)
        reset_clocks(table, tx.now)


async def remove(tx: Transaction, table: Table, player: Player, by_id: int, by: str = "") -> None:
    """Removing oneself is leaving, so it is no way around a loss."""
    if player.id != by_id:
        await depart(tx, table, player, "kicked", by=by, culprit=table.seat_of(by_id))
    elif player.is_present:
        await depart(tx, table, player, "left")


def come_back(tx: Transaction, table: Table, player: Player) -> None:
    seat = table.players.index(player)
    player.presence, player.level = Presence.HERE, None
    _hand_over_clock(tx, table, seat)
    table.say("came-back", name=player.name, is_silent=True, key=seat_notice_key(seat))
    table.repost(player.id)
    table.publish(tx)


def _hand_over_clock(tx: Transaction, table: Table, seat: Seat) -> None:
    """It keeps the time already used, or leaving and coming back would stop it for ever."""
    clock = table.clocks.pop(seat, None)
    if clock and clock.started_at is not None:
        clock.is_nudged = False
        table.clocks[seat] = clock
    wind_clocks(table, tx.now)

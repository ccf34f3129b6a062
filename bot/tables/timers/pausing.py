"""Stopping a game's clocks, and not waiting for one."""

from bot.store.records import Transaction
from bot.tables.closing import PAUSE_KEY
from bot.tables.play import play
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.tables.timers.clocks import reset_clocks
from engine.game import TIMEOUT


def pause(tx: Transaction, table: Table, name: str) -> None:
    if table.is_paused:
        raise Refusal("refusal-paused")
    # Each pause gives fresh clocks, so pause after pause would keep a turn from ever ending.
    if table.paused_decision == table.last_decision and not table.is_solo:
        raise Refusal("refusal-paused-before")
    table.paused_decision = table.last_decision
    _set_paused(tx, table, name, is_paused=True)


def resume(tx: Transaction, table: Table, name: str) -> None:
    if not table.is_paused:
        raise Refusal("refusal-not-paused")
    _set_paused(tx, table, name, is_paused=False)
    for seat in table.clocks:
        if table.players[seat].is_present and not table.plays_in_place(table.players[seat]):
            table.repost(table.players[seat].id)


async def hurry(tx: Transaction, table: Table, decision: int) -> None:
    """Play the default move for those who have been nudged. It is no missed turn of theirs."""
    slow = [
        s for s, clock in table.clocks.items() if clock.is_nudged and clock.decision == decision
    ]
    if not slow or table.is_paused:
        raise Refusal("refusal-old-button")
    for seat in slow:
        if seat in table.clocks and table.clocks[seat].decision == decision:
            await play(tx, table, seat, TIMEOUT)


def _set_paused(tx: Transaction, table: Table, name: str, *, is_paused: bool) -> None:
    table.is_paused = is_paused
    reset_clocks(table, tx.now)
    if not table.is_solo:
        table.say("paused-by" if is_paused else "resumed-by", name=name, key=PAUSE_KEY)
    table.publish(tx)

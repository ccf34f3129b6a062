"""A seat's clock, and when it runs out."""

from typing import TYPE_CHECKING

from bot.store.records import StoredModel
from bot.tables.timers.timing import ORDINARY_TURN
from engine.game import Seat

if TYPE_CHECKING:
    from bot.tables.table import Table


class Clock(StoredModel):
    decision: int
    is_window: bool
    screen: str = ""
    """Names the screen that its player needs now, which may change within a decision."""
    is_told: bool = False
    """That screen is out, or nobody can be shown it. Only then does the clock run."""
    started_at: float | None = None
    """Moved on by each time that the clock has stood."""
    stood_at: float | None = None
    is_nudged: bool = False
    is_renewed: bool = False
    """Its own player has had it started afresh by changing the pace, which works once."""


def deadline(table: "Table", seat: Seat) -> float | None:
    """When a person's time runs out, or a computer moves."""
    clock, timing = table.clocks[seat], table.timing
    if clock.started_at is None or not clock.is_told or table.is_paused:
        return None
    if table.players[seat].level is None:
        return _window_end(table) if clock.is_window else clock.started_at + timing.turn
    if table.is_deserted:
        return clock.started_at
    # One pause for every computer, whatever it holds, and always inside the short part.
    most = table.short_window * 2 / 3 if clock.is_window else timing.computer
    return clock.started_at + min(timing.computer, most)


def _window_end(table: "Table") -> float | None:
    """Anyone may object until the last of those who have not passed has had their time."""
    ends = []
    for seat, clock in table.clocks.items():
        if clock.is_window and table.players[seat].level is None:
            if clock.started_at is None or not clock.is_told:
                return None
            seconds = table.timing.window if seat in table.awaited else table.short_window
            ends.append(clock.started_at + seconds)
    return max(ends)


def nudge_time(table: "Table", seat: Seat) -> float | None:
    clock = table.clocks[seat]
    if clock.is_nudged or clock.is_window or table.players[seat].level:
        return None
    if (end := deadline(table, seat)) is None:
        return None
    turn, wait = table.timing.turn, table.timing.turn * 2 / 3
    if early := table.definition.nudge_seconds:
        wait = min(wait, early * max(1, turn / ORDINARY_TURN))
    return end - turn + wait

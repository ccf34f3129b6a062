"""Gives players back the time in which the bot was down, or the wall clock jumped."""

import time
from collections.abc import Callable

from bot.tables.table import Table
from bot.tables.timers.clocks import restart_clocks
from bot.tables.timers.deadlines import deadline

_STALL_SECONDS = 3
"""A process that stood still for this long has presses waiting: its clocks start afresh."""
_GRACE_SECONDS = 15 * 60


class Uptime:
    """Knows since when this process has run without a stall or a jump of the wall clock."""

    def __init__(self, clock: Callable[[], float], steady_clock: Callable[[], float]) -> None:
        self.has_gone_back = False
        """Set by a jump back, which leaves times in the future; cleared by whoever mends them."""
        self._clock, self._steady_clock = clock, steady_clock
        self._since = clock()
        self._offset = clock() - steady_clock()
        self._asked_at = time.monotonic()

    def since(self) -> float:
        """Must be asked more often than a stall lasts."""
        now, asked_at = self._clock(), time.monotonic()
        offset = now - self._steady_clock()
        jump, pause = offset - self._offset, asked_at - self._asked_at
        if max(abs(jump), pause) > _STALL_SECONDS:
            self._since = now
        self.has_gone_back |= jump < -_STALL_SECONDS
        self._offset, self._asked_at = offset, asked_at
        return self._since


def discount_downtime(table: Table, awake_since: float) -> None:
    """Clocks start afresh once we are back. Done when a table falls due, so it needs no scan."""

    def restarted(began: float, ends: float) -> float:
        # A long clock gets only a grace, or one blip a day would keep it from ever running out.
        return max(began, awake_since - max(0, ends - began - _GRACE_SECONDS))

    table.active_at = restarted(table.active_at, table.closing_time)
    for seat, end in [(seat, deadline(table, seat)) for seat in table.clocks]:
        clock = table.clocks[seat]
        if clock.started_at is not None and end is not None:
            clock.started_at = restarted(clock.started_at, end)
            # A game whose clock runs is not abandoned.
            table.active_at = max(table.active_at, clock.started_at)


def return_from_future(table: Table, now: float) -> bool:
    """Restart the clocks of a table that was saved before the wall clock went back, if it was."""
    times = [table.active_at, *(clock.started_at or 0 for clock in table.clocks.values())]
    if is_ahead := max(times) > now + _STALL_SECONDS:
        restart_clocks(table, now)
    return is_ahead

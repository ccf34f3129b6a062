"""Acts on the tables whose time has come: nudges, timeouts, computers' moves, closings."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from bot.store.base import Index, StoreError
from bot.store.records import Record, Records, Transaction
from bot.tables.absence import depart
from bot.tables.closing import close
from bot.tables.computers import think
from bot.tables.lobby.next_game import recall_kept_places
from bot.tables.play import play
from bot.tables.table import Table
from bot.tables.timers.deadlines import deadline, nudge_time
from bot.tables.timers.downtime import Uptime, discount_downtime, return_from_future
from engine.game import TIMEOUT, Seat

logger = logging.getLogger(__name__)

MOST_TIMEOUTS = 3
_LOOK_SECONDS = 0.25
"""How soon a time set by another process is noticed."""
_REVIEW_PAUSE_SECONDS = 0.005
_MOST_REVIEWED = 100_000
_AT_ONCE = 64
_MOST_FAILURES = 3


class Scheduler:
    def __init__(
        self,
        records: Records,
        audible_since: Callable[[], Awaitable[float | None]],
        username: Callable[[], str],
        steady_clock: Callable[[], float],
    ) -> None:
        """`audible_since` says since when presses have been reaching us; None if they are not."""
        self._username = username
        self._reviewed_as: str | None = None
        self._records = records
        self._audible_since = audible_since
        self._wake = asyncio.Event()
        self._busy: set[str] = set()
        self._stalled: set[str] = set()
        """Tables that could not be saved, so their players' presses could not be either."""
        self._failures: Counter[str] = Counter()
        self._uptime = Uptime(records.clock, steady_clock)
        self._thinker = ThreadPoolExecutor(1, thread_name_prefix="computers")

    async def run(self) -> None:
        self._records.listeners.append(self._notice)
        try:
            async with asyncio.TaskGroup() as tasks:
                while True:
                    self._wake.clear()
                    pause = _LOOK_SECONDS
                    with suppress(StoreError):
                        pause = await self._look(tasks)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(pause):
                            await self._wake.wait()
        finally:
            self._records.listeners.remove(self._notice)
            self._thinker.shutdown(wait=False, cancel_futures=True)

    def _notice(self, record: Record) -> None:
        due = record.indexes().get(Index.CLOCK) if isinstance(record, Table) else None
        if due is not None and due < self._records.clock() + _LOOK_SECONDS:
            self._wake.set()

    async def _look(self, tasks: asyncio.TaskGroup) -> float:
        """Start on the tables that are due, and say how long it is until the next."""
        horizon = self._records.clock() + _LOOK_SECONDS
        soon = await self._records.due(Index.CLOCK, horizon, _AT_ONCE)
        now = self._records.clock()
        self._uptime.since()
        if self._uptime.has_gone_back or self._reviewed_as != self._username():
            self._uptime.has_gone_back, self._reviewed_as = False, self._username()
            tasks.create_task(self._review_open_tables())
        due = [key for key, at in soon if at <= now and key not in self._busy]
        if due and (audible_since := await self._audible_since()) is not None:
            for key in due:
                self._busy.add(key)
                tasks.create_task(self._attend(key, audible_since))
        return min((at - now for _, at in soon if at > now), default=_LOOK_SECONDS)

    async def _review_open_tables(self) -> None:
        """The wall clock may have gone back, or the bot been renamed, also while we were away."""

        async def review(tx: Transaction, key: str) -> None:
            table = await tx.load(Table, key.partition(":")[2])
            if not table or table.ending:
                return
            if return_from_future(table, tx.now) or table.bot != self._username():
                table.bot = self._username()
                table.publish(tx)

        try:
            for key, _ in await self._records.store.due(Index.CLOCK, math.inf, _MOST_REVIEWED):
                await self._records.transact(partial(review, key=key), lock=key)
                await asyncio.sleep(_REVIEW_PAUSE_SECONDS)
        except StoreError:
            await asyncio.sleep(_LOOK_SECONDS)
            self._reviewed_as = None

    async def _attend(self, key: str, audible_since: float) -> None:
        table_id = key.partition(":")[2]

        async def tick(tx: Transaction) -> Table | None:
            table = await tx.load(Table, table_id)
            if table is None:
                tx.erase(key)
            elif self._failures[key] >= _MOST_FAILURES and not table.ending:
                await close(tx, table, "broken")
            else:
                awake_since = max(audible_since, self._uptime.since())
                await _tick(tx, table, tx.now if key in self._stalled else awake_since)
            return table

        try:
            table = await self._records.transact(tick, lock=key)
            self._stalled.discard(key)
            if table:
                await self._move_computers(table)
            del self._failures[key]
        except StoreError:
            self._stalled.add(key)
            await asyncio.sleep(_LOOK_SECONDS)
        except Exception:
            logger.exception("table %s: its clock failed", table_id)
            self._failures[key] += 1
            await asyncio.sleep(_LOOK_SECONDS * self._failures[key])
        finally:
            self._busy.discard(key)
            self._wake.set()

    async def _move_computers(self, seen: Table) -> None:
        now = self._records.clock()
        due = [seat for seat in seen.clocks if seen.players[seat].level and _is_up(seen, seat, now)]
        if not due:
            return
        moves = await asyncio.get_running_loop().run_in_executor(self._thinker, think, seen, due)

        async def move(tx: Transaction) -> None:
            table = await tx.load(Table, seen.id)
            if not table or table.ending or len(table.dealt.moves) != len(seen.dealt.moves):
                return  # Someone moved meanwhile; the table is still due and is thought over again.
            if all(table.players[seat].level for seat, _ in moves):
                for seat, chosen in moves:
                    await play(tx, table, seat, chosen)

        await self._records.transact(move, lock=seen.key)


async def _tick(tx: Transaction, table: Table, awake_since: float) -> None:
    before = table.indexes().get(Index.CLOCK)
    if not table.ending:
        discount_downtime(table, awake_since)
        if table.closing_time <= tx.now:
            await close(tx, table, "abandoned" if table.match else "idle")
        await recall_kept_places(tx, table)
    for seat in list(table.clocks):
        if seat in table.clocks and table.players[seat].level is None:
            await _hurry(tx, table, seat)
    if table.indexes().get(Index.CLOCK) != before or before is None or before > tx.now:
        tx.save(table)


async def _hurry(tx: Transaction, table: Table, seat: Seat) -> None:
    player, clock, nudge_at = table.players[seat], table.clocks[seat], nudge_time(table, seat)
    if _is_up(table, seat, tx.now):
        prompt = table.rules.prompt_for(table.dealt.state, seat)
        player.timeouts += not (clock.is_window or (prompt and prompt.is_excused))
        if player.timeouts >= MOST_TIMEOUTS:
            await depart(tx, table, player, "silent")
        else:
            await play(tx, table, seat, TIMEOUT)
    elif nudge_at is not None and nudge_at <= tx.now:
        clock.is_nudged = True
        if table.group:
            table.repost(table.group.chat_id)
        if not (table.group and table.plays_in_place(player)):
            table.repost(player.id)
        table.publish(tx)


def _is_up(table: Table, seat: Seat, now: float) -> bool:
    end = deadline(table, seat)
    return end is not None and end <= now

"""Finds the senders that have something to deliver, and keeps a delivery running for each."""

import asyncio
import math
from contextlib import suppress

from bot.delivery.ephemeral.findings import Findings
from bot.delivery.means import Means
from bot.delivery.record import Delivery
from bot.delivery.rollback import RollbackWatch
from bot.delivery.table_delivery import TableDelivery
from bot.store.base import Index, StoreError
from bot.store.records import Record, Records
from bot.tables.outbox import OutboxEntry

_LOOK_SECONDS = 0.25
"""How soon a commit by another process is noticed. Our own are noticed at once."""
_MOST_AT_ONCE = 5000
_FINISH_SECONDS = 2


class DeliveryService:
    """`run` may be cancelled and run again, as the lease is lost and regained."""

    def __init__(self, records: Records, means: Means) -> None:
        self._records = records
        self._means = means
        self._findings = Findings(records, means)
        self._watch = RollbackWatch(records)
        self._running: dict[str, TableDelivery] = {}
        self._in_doubt: set[str] = set()
        """The senders that the process before this one left unfinished."""

    def knows_as_live(self, table_id: str, chat_id: int, message_id: int) -> bool:
        """From memory. False says nothing: another process may be delivering."""
        return self._watch.is_live(table_id, chat_id, message_id)

    async def run(self) -> None:
        self._means.limiter.assume_spent()
        self._means.sender.sent.clear()  # Another process may have sent since.
        async with asyncio.TaskGroup() as self._tasks:
            await self._take_over()
            self._records.listeners.append(self._notice)
            try:
                while True:
                    with suppress(StoreError):
                        await self._look()
                    await asyncio.sleep(_LOOK_SECONDS)
            finally:
                self._records.listeners.remove(self._notice)

    async def finish(self) -> None:
        """Let the calls under way end and be noted, or the next process would repeat them."""
        self._means.limiter.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                while not self._is_at_rest():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)

    def _is_at_rest(self) -> bool:
        deliveries = self._running.values()
        return self._means.limiter.is_idle and all(each.is_written_down for each in deliveries)

    async def _take_over(self) -> None:
        self._running.clear()
        while True:
            with suppress(StoreError):
                await self._watch.check()
                await self._findings.load()
                waiting = await self._records.due(Index.OUTBOX, math.inf, _MOST_AT_ONCE)
                self._in_doubt = {_sender_of(key) for key, _ in waiting}
                return
            await asyncio.sleep(_LOOK_SECONDS)

    async def _look(self) -> None:
        await self._findings.keep()
        for key, _ in await self._records.due(Index.OUTBOX, math.inf, _MOST_AT_ONCE):
            self._deliver(key)
        for key, _ in await self._records.due(Index.RETRY, self._records.clock(), _MOST_AT_ONCE):
            self._deliver(key).remind()

    def _notice(self, record: Record) -> None:
        if isinstance(record, OutboxEntry):
            self._deliver(record.key)

    def _deliver(self, key: str) -> TableDelivery:
        sender = _sender_of(key)
        if sender not in self._running:
            is_in_doubt = sender in self._in_doubt
            self._in_doubt.discard(sender)
            self._running[sender] = TableDelivery(
                sender, self._records, self._means, self._watch, is_in_doubt=is_in_doubt
            )
            self._tasks.create_task(self._run(sender))
        if OutboxEntry.owns(key):
            self._running[sender].offer(key)
        return self._running[sender]

    async def _run(self, sender: str) -> None:
        try:
            await self._running[sender].run()
        finally:
            del self._running[sender]


def _sender_of(key: str) -> str:
    if OutboxEntry.owns(key):
        return OutboxEntry.sender_of(key)
    return key.removeprefix(Delivery.key_of(""))

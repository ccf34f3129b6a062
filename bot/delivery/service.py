"""Finds the records that need delivering and keeps an errand running for each."""

import asyncio
import math
from contextlib import suppress

from bot.delivery.limiter import Limiter
from bot.delivery.sender import Sender
from bot.delivery.table_delivery import TableDelivery
from bot.store.base import Index, StoreError
from bot.store.records import Record, Records, Transaction
from bot.tables.outbox import Mailbox, Outgoing
from bot.tables.table import Table

_LOOK_SECONDS = 0.25
"""How soon a commit by another process is noticed. Our own are noticed at once."""
_MOST_ERRANDS = 5000
_FINISH_SECONDS = 2
_KINDS: dict[str, type[Outgoing]] = {Table.kind: Table, Mailbox.kind: Mailbox}


class DeliveryService:
    def __init__(self, records: Records, limiter: Limiter, sender: Sender) -> None:
        self._records = records
        self._limiter = limiter
        self._sender = sender
        self._errands: dict[str, TableDelivery] = {}
        self._in_doubt: set[str] = set()
        """What the courier before this one left undelivered."""
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        self._limiter.assume_spent()
        async with self._tasks:
            self._in_doubt = {key for key, _ in await self._waiting()}
            self._records.listeners.append(self._notice)
            try:
                while True:
                    await self._look()
                    await asyncio.sleep(_LOOK_SECONDS)
            finally:
                self._records.listeners.remove(self._notice)

    async def finish(self) -> None:
        """Let the calls under way end and be noted, or the next courier would repeat them."""
        self._limiter.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FINISH_SECONDS):
                while not self._is_at_rest():  # noqa: ASYNC110
                    await asyncio.sleep(0.01)

    def _is_at_rest(self) -> bool:
        errands = self._errands.values()
        return self._limiter.is_idle and all(errand.is_written_down for errand in errands)

    async def _waiting(self) -> list[tuple[str, float]]:
        while True:
            with suppress(StoreError):
                return await self._records.store.due(Index.OUTBOX, math.inf, _MOST_ERRANDS)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _look(self) -> None:
        for key, changed_at in await self._waiting():
            errand = self._errands.get(key)
            if errand is None or errand.latest.changed_at < changed_at:
                # For each key, so that one that always fails keeps no other from its turn.
                with suppress(StoreError):
                    await self._fetch(key)

    async def _fetch(self, key: str) -> None:
        kind, _, record_id = key.partition(":")
        if kind not in _KINDS:
            return  # A newer release's, which shares the store.

        async def fetch(tx: Transaction) -> Outgoing | None:
            record = await tx.load(_KINDS[kind], record_id)
            if record is None:
                tx.erase(key)
            return record

        # Under the lock, so that it cannot be an edition that an errand has just finished with.
        if record := await self._records.transact(fetch, lock=key):
            self._notice(record)

    def _notice(self, record: Record) -> None:
        if not isinstance(record, Outgoing) or record.is_delivered:
            return
        if errand := self._errands.get(record.key):
            errand.offer(record)
            return
        is_in_doubt = record.key in self._in_doubt
        self._in_doubt.discard(record.key)
        errand = TableDelivery(
            record, self._records, self._limiter, self._sender, is_in_doubt=is_in_doubt
        )
        self._errands[record.key] = errand
        self._tasks.create_task(self._run(errand))

    async def _run(self, errand: TableDelivery) -> None:
        try:
            await errand.run()
        finally:
            del self._errands[errand.latest.key]

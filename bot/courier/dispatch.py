"""Finds the records that need delivering and keeps an errand running for each."""

import asyncio
import math
from contextlib import suppress

from bot.courier.errand import Errand
from bot.courier.limiter import Limiter
from bot.courier.sender import Sender
from bot.store.base import Agenda, StoreError
from bot.store.records import Record, Records, Transaction
from bot.tables.mail import Mailbox, Outgoing
from bot.tables.table import Table

_LOOK_SECONDS = 0.25
"""How soon a commit by another process is noticed. Our own are noticed at once."""
_MOST_ERRANDS = 5000
_KINDS: dict[str, type[Outgoing]] = {Table.kind: Table, Mailbox.kind: Mailbox}


class Courier:
    def __init__(self, records: Records, limiter: Limiter, sender: Sender) -> None:
        self._records = records
        self._limiter = limiter
        self._sender = sender
        self._errands: dict[str, Errand] = {}
        self._in_doubt: set[str] = set()
        self._tasks = asyncio.TaskGroup()
        self._is_running = False

    async def run(self) -> None:
        self._limiter.assume_spent()
        async with self._tasks:
            try:
                while True:
                    with suppress(StoreError):
                        await self._look()
                    await asyncio.sleep(_LOOK_SECONDS)
            finally:
                if self._is_running:
                    self._records.listeners.remove(self._notice)

    async def _look(self) -> None:
        waiting = await self._records.store.due(Agenda.OUTBOX, math.inf, _MOST_ERRANDS)
        if not self._is_running:
            self._in_doubt = {key for key, _ in waiting}
            self._records.listeners.append(self._notice)
            self._is_running = True
        for key, changed_at in waiting:
            errand = self._errands.get(key)
            if errand is None or errand.latest.changed_at < changed_at:
                await self._fetch(key)

    async def _fetch(self, key: str) -> None:
        kind, _, record_id = key.partition(":")

        async def fetch(tx: Transaction) -> Outgoing | None:
            record = await tx.load(_KINDS[kind], record_id) if kind in _KINDS else None
            if record is None and kind in _KINDS:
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
        errand = Errand(record, self._records, self._limiter, self._sender, is_in_doubt=is_in_doubt)
        self._errands[record.key] = errand
        self._tasks.create_task(self._run(errand))

    async def _run(self, errand: Errand) -> None:
        try:
            await errand.run()
        finally:
            del self._errands[errand.latest.key]

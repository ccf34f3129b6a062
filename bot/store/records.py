"""Typed records and optimistic transactions on top of a store."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.store.base import Index, Store, Stored, StoreError, Write, new_version
from bot.store.due import DueKeys
from bot.store.formats import (
    DamagedRecord,
    Json,
    Record,
    StoredModel,
    adds_fields,
    is_current,
    migrate,
    parse,
)

__all__ = [
    "ASIDE",
    "Json",
    "Record",
    "Records",
    "StoredModel",
    "Transaction",
    "adds_fields",
    "aside_copy",
]

logger = logging.getLogger(__name__)

ASIDE = "aside:"
"""Starts the key under which an unreadable record is kept, byte for byte."""

_ATTEMPTS = 25
R = TypeVar("R", bound=Record)
T = TypeVar("T")


def aside_copy(key: str, data: bytes, now: float) -> Write:
    return Write(f"{ASIDE}{key}:{new_version()}", None, data, {Index.ASIDE: now})


class Transaction:
    """Reads records and gathers changes. It commits only if none that it changes has moved."""

    def __init__(self, store: Store, now: float) -> None:
        self.now = now
        self.events: list[str] = []
        """Lines for the log, written only if the commit succeeds."""
        self._store = store
        self._read: dict[str, Stored | None] = {}
        self._loaded: dict[str, Record | None] = {}
        self._changed: dict[str, Record | None] = {}
        self._unreadable: dict[str, bytes] = {}
        self._is_stale = False
        """It has looked for a record that a migration has made since."""

    async def fetch(self, *keys: str) -> None:
        """Read several keys in one trip, ahead of loading them."""
        wanted = [key for key in keys if key not in self._read and key not in self._loaded]
        if wanted:
            for key, stored in zip(wanted, await self._store.read(wanted), strict=True):
                self._read.setdefault(key, stored)

    async def load(self, kind: type[R], id: str | int) -> R | None:
        key = kind.key_of(id)
        if key not in self._loaded:
            await self.fetch(key)
            self._loaded[key] = await self._parse(kind, key)
        record = self._loaded[key]
        return record if isinstance(record, kind) else None

    async def load_or_new(self, kind: type[R], id: str | int) -> R:
        record = await self.load(kind, id) or kind(id=id)
        self._loaded[record.key] = record
        return record

    async def top(self, kind: type[R], ranking: str, limit: int) -> list[R]:
        """The records with the highest scores in a ranking, as of the last commit."""
        keys = await self._store.top(ranking, limit)
        await self.fetch(*keys)
        records = [await self.load(kind, key.removeprefix(kind.key_of(""))) for key in keys]
        return [record for record in records if record]

    def save(self, record: Record) -> None:
        """Write the record as it is at the commit. One that was not loaded must be new."""
        self._loaded[record.key] = self._changed[record.key] = record

    def saved(self, kind: type[R]) -> list[R]:
        """The records of this kind that it is going to write."""
        return [record for record in self._changed.values() if isinstance(record, kind)]

    def erase(self, key: str) -> None:
        """The key must have been fetched or loaded."""
        self._loaded[key] = self._changed[key] = None

    def roll_back(self) -> None:
        """Forget every change so far. An unreadable record is still set aside."""
        self.events.clear()
        self._loaded = dict.fromkeys(self._unreadable)
        self._changed = dict.fromkeys(self._unreadable)

    @property
    def changed_keys(self) -> set[str]:
        return set(self._changed)

    async def commit(self) -> list[Record] | None:
        """Return the records that were saved, or None if another commit came first."""
        if self._is_stale:
            return None
        writes = [self._write(key, record) for key, record in self._changed.items()]
        kept = {key: aside_copy(key, data, self.now) for key, data in self._unreadable.items()}
        writes += kept.values()
        if writes and not await self._store.commit(writes, new_version()):
            return None
        for event in self.events:
            logger.info(event)
        for key, aside in kept.items():
            logger.error("record %s is damaged; kept as %s", key, aside.key)
        return [record for record in self._changed.values() if record]

    def _write(self, key: str, record: Record | None) -> Write:
        stored = self._read.get(key)
        expected = stored.version if stored else None
        return record.as_write(expected) if record else Write(key, expected, None)

    async def _parse(self, kind: type[R], key: str) -> R | None:
        while stored := self._read[key]:
            try:
                if is_current(kind, stored.data):
                    return parse(kind, stored.data)
                await self._migrate(kind, key, stored)
            except DamagedRecord:
                self._unreadable[key] = stored.data
                self.erase(key)
                break
        return None

    async def _migrate(self, kind: type[Record], key: str, stored: Stored) -> None:
        """In a commit of its own, so that it stands whatever becomes of this transaction."""
        record, split_off = migrate(kind, stored.data)
        keys = [each.key for each in split_off]
        present = await self._store.read(keys) if keys else []
        new = [each for each, found in zip(split_off, present, strict=True) if not found]
        writes = [record.as_write(stored.version)._replace(key=key)]
        await self._store.commit(writes + [each.as_write(None) for each in new], new_version())
        self._is_stale |= not self._read.keys().isdisjoint(keys)
        [self._read[key]] = await self._store.read([key])


class Records:
    """Runs transactions and tells this process's listeners what they saved."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        self.listeners: list[Callable[[Record], None]] = []
        self._due = DueKeys(store)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def transact(
        self, work: Callable[[Transaction], Awaitable[T]], lock: str | None = None
    ) -> T:
        """Run `work` and commit, again from the start if another commit came first.

        Transactions that name the same `lock` take turns in this process. That only saves
        retries: the versions are what keeps them right.
        """
        async with self._locks.setdefault(lock, asyncio.Lock()) if lock else nullcontext():
            for attempt in range(_ATTEMPTS):
                transaction = Transaction(self.store, self.clock())
                result = await work(transaction)
                saved = await transaction.commit()
                if saved is not None:
                    for record in saved:
                        for listener in self.listeners:
                            listener(record)
                    return result
                await asyncio.sleep(random.uniform(0, 0.002 * attempt))
        raise StoreError("too many commits at once")

    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        """What the timers ask, several times a second. It is free while nothing happens."""
        return await self._due.get(index, until, limit)

    async def load(self, kind: type[R], id: str | int) -> R | None:
        return await self.transact(lambda transaction: transaction.load(kind, id))

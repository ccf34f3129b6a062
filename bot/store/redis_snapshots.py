"""Keeps a Redis that has no append-only file from losing more than a few seconds in a crash.

We ask for snapshots and leave its configuration alone. `CONFIG SET appendonly yes` would not do:
without a config file to rewrite, a restarted Redis ignores what it has appended.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

from redis.exceptions import ResponseError

from bot.store.base import StoreError
from bot.store.redis import RedisStore, as_store_error

PAUSE_SECONDS = 2
_GLANCE_SECONDS = 0.05
_MEGABYTE = 2**20
SMALL_MEGABYTES = 32
"""A snapshot writes all of Redis, other programs' keys too."""
_SECONDS_PER_MEGABYTE = 1


class Snapshots:
    def __init__(self, store: RedisStore) -> None:
        self.failure: str | None = None
        """Why nothing is saved, if nothing is."""
        self.long_pause = 0.0
        """The seconds between two snapshots of a Redis that is too large for frequent ones."""
        self.eviction: str | None = None
        """The policy by which a full Redis would erase our keys, if it would."""
        self._store = store
        self._saved_count = -1

    async def run(self) -> None:
        """Save after each commit, but not too often, until cancelled."""
        changes = self._store.changes
        while True:
            await changes.wait(self._saved_count, seconds=3600)
            with suppress(StoreError):
                await self.save()
            await asyncio.sleep(max(PAUSE_SECONDS, self.long_pause / 10))

    async def save(self, *, spare_large: bool = False) -> None:
        """Put any new commits on the disk, unless that would burden Redis. Raises StoreError."""
        count = self._store.changes.count
        if count == self._saved_count:
            return
        with as_store_error():
            try:
                if await self._save(spare_large):
                    self._saved_count = count
                self.failure = None
            except ResponseError as error:
                self.failure = str(error).rstrip(". ")

    async def _save(self, spare_large: bool) -> bool:
        client = self._store.client
        info = await client.info()
        policy = info.get("maxmemory_policy", "")
        self.eviction = policy if info.get("maxmemory") and policy.startswith("allkeys") else None
        self.long_pause = 0
        if info.get("aof_enabled"):
            return True
        if (megabytes := info.get("used_memory", 0) / _MEGABYTE) > SMALL_MEGABYTES:
            # It may lack the memory for a snapshot if it never takes one by itself.
            if not (await client.config_get("save")).get("save"):
                raise ResponseError(f"{megabytes:.0f} MB with snapshots switched off")
            self.long_pause = megabytes * _SECONDS_PER_MEGABYTE
            if spare_large or time.time() - info.get("rdb_last_save_time", 0) < self.long_pause:
                return False
        await self._take()
        return True

    async def _take(self) -> None:
        while True:
            await self._outcome()  # One that is under way lacks the latest commits.
            try:
                await self._store.client.bgsave()
                break
            except ResponseError as error:
                if "already in progress" not in str(error):
                    raise
        if await self._outcome() != "ok":
            raise ResponseError("BGSAVE failed")

    async def _outcome(self) -> Any:
        while True:
            info = await self._store.client.info("persistence")
            if not info.get("rdb_bgsave_in_progress"):
                return info.get("rdb_last_bgsave_status")
            await asyncio.sleep(1 if self.long_pause else _GLANCE_SECONDS)

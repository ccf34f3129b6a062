"""Picks the one process that sends messages and runs the clocks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple

from bot.store.base import Store, Stored, StoreError, Write, new_version

logger = logging.getLogger(__name__)

LEASE_KEY = "lease"
_HOLD_SECONDS = 10.0
"""The holder stops when a renewal fails, or this long after the last one began.

Longer than a takeover takes: two senders for a moment can only repeat a message, while a busy
machine that kept dropping its lease would repeat messages all the time.
"""
_GLANCE_SECONDS = 0.25
_METERED_GLANCE_SECONDS = 2.5
"""How often a waiting process looks at a metered store while nothing is committed."""
_QUIET_SECONDS = 2


class _Pace(NamedTuple):
    record: bytes
    """What the holder writes, which tells the others its pace."""
    renew_seconds: float
    take_seconds: float
    """Another process takes over after seeing no renewal for this long, by its own clock."""


_BUSY = _Pace(b'{"format":1}', 1, 3.5)
_IDLE = _Pace(b'{"format":1,"is_idle":true}', 3, 5)
"""On a metered store that has been quiet."""


def _pace_of(lease: Stored) -> _Pace:
    return _IDLE if lease.data == _IDLE.record else _BUSY


async def is_in_use(store: Store) -> bool:
    """Whether a bot is running on the store. If none is, a crashed one's lease is erased."""
    [first] = await store.read([LEASE_KEY])
    if first is None:
        return False
    until = time.monotonic() + _pace_of(first).take_seconds
    while time.monotonic() < until:
        await asyncio.sleep(_GLANCE_SECONDS)
        [found] = await store.read([LEASE_KEY])
        if found != first:
            return found is not None
    return not await store.commit([Write(LEASE_KEY, first.version, None)], new_version())


class Lease:
    def __init__(self, store: Store) -> None:
        self.is_held = False
        self.failure: str | None = None
        """Why the store did not work at the last try, if it did not."""
        self._store = store
        self._name = secrets.token_hex(6)

    async def run(self, duty: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Do `duty` whenever this process holds the lease, until cancelled.

        It starts afresh whenever the store may have gone back to an older copy of itself.
        """
        try:
            while True:
                version, until = await self._acquire()
                logger.info("this process now sends the messages and runs the clocks")
                self.is_held = True
                try:
                    async with asyncio.TaskGroup() as tasks:
                        working = tasks.create_task(duty())
                        await self._keep(version, until)
                        working.cancel()
                finally:
                    self.is_held = False
                logger.warning("this process has stopped sending: it could not renew its lease")
        finally:
            await self._release()

    async def _acquire(self) -> tuple[str, float]:
        seen, seen_at, changes = None, time.monotonic(), self._store.changes
        while True:
            pause, commits = 0.0, changes.count
            try:
                changes.interruption.clear()
                found, now = await self._found(), time.monotonic()
                if found != seen:
                    seen, seen_at = found, now
                is_theirs = found is not None and not self._is_ours(found)
                left = seen_at + _pace_of(found).take_seconds - now if found else 0
                if is_theirs and left > 0:
                    self._report(None)
                    pause = min(left, _METERED_GLANCE_SECONDS) if self._store.is_metered else 0
                elif version := await self._take(found):
                    return version, now + _HOLD_SECONDS
            except StoreError as error:
                self._report(str(error))
            await asyncio.sleep(_GLANCE_SECONDS)
            # A holder that stops in good order erases the lease, which is a commit.
            await changes.wait(commits, pause - _GLANCE_SECONDS)

    async def _keep(self, version: str, until: float) -> None:
        pace, changes = _BUSY, self._store.changes
        try:
            async with asyncio.timeout(until - time.monotonic()) as holding:
                while not await self._is_interrupted_within(pace.renew_seconds):
                    is_idle = self._store.is_metered and changes.quiet_seconds > _QUIET_SECONDS
                    pace = _IDLE if is_idle else _BUSY
                    began = asyncio.get_running_loop().time()
                    renewed = Stored(self._new_version(), pace.record)
                    if not await self._store.renew(LEASE_KEY, version, renewed):
                        return
                    version = renewed.version
                    holding.reschedule(began + _HOLD_SECONDS)
        except StoreError as error:
            self._report(str(error))
        except TimeoutError:
            return

    async def _is_interrupted_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._store.changes.interruption.wait()
        return False

    async def _release(self) -> None:
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(1):
                found = await self._found()
                if found and self._is_ours(found):
                    erasure = Write(LEASE_KEY, found.version, None)
                    await self._store.commit([erasure], self._new_version())

    async def _found(self) -> Stored | None:
        [stored] = await self._store.read([LEASE_KEY])
        return stored

    async def _take(self, found: Stored | None) -> str | None:
        version = self._new_version()
        write = Write(LEASE_KEY, found.version if found else None, _BUSY.record)
        is_written = await self._store.commit([write], version)
        self._report(None)
        return version if is_written else None

    def _new_version(self) -> str:
        return f"{self._name}-{secrets.token_hex(6)}"

    def _is_ours(self, lease: Stored) -> bool:
        return lease.version.startswith(self._name)

    def _report(self, failure: str | None) -> None:
        if failure and not self.failure:
            logger.error("the store does not work, games are paused until it does: %s", failure)
        elif self.failure and not failure:
            logger.info("the store works again")
        self.failure = failure

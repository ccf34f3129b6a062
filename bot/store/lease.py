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
_RECORD = b'{"format":1}'
_HOLD_SECONDS = 10.0
"""The holder stops when a renewal fails, or this long after the last one began.

Longer than a takeover takes: two senders for a moment can only repeat a message, while a busy
machine that kept dropping its lease would repeat messages all the time.
"""
_GLANCE_SECONDS = 0.25


class _Pace(NamedTuple):
    """All in seconds."""

    renew: float
    take: float
    """Another process takes over after seeing no renewal for this long, by its own clock."""
    watch: float
    """How often it looks while nothing is committed."""


def _pace(store: Store) -> _Pace:
    return _Pace(3, 5, 2.5) if store.is_metered else _Pace(1, 3.5, _GLANCE_SECONDS)


async def is_in_use(store: Store) -> bool:
    """Whether a bot is running on the store. If none is, a crashed one's lease is erased."""
    [first], until = await store.read([LEASE_KEY]), time.monotonic() + _pace(store).take
    if first is None:
        return False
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
        self._pace = _pace(store)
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
                left = seen_at + self._pace.take - now
                if found is not None and not self._is_ours(found) and left > 0:
                    self._report(None)
                    pause = min(left, self._pace.watch)
                elif version := await self._take(found):
                    return version, now + _HOLD_SECONDS
            except StoreError as error:
                self._report(str(error))
            await asyncio.sleep(_GLANCE_SECONDS)
            # A holder that stops in good order erases the lease, which is a commit.
            await changes.wait(commits, pause - _GLANCE_SECONDS)

    async def _keep(self, version: str, until: float) -> None:
        try:
            async with asyncio.timeout(until - time.monotonic()) as holding:
                while not await self._is_interrupted_within(self._pace.renew):
                    began = asyncio.get_running_loop().time()
                    renewed = Stored(self._new_version(), _RECORD)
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
                    await self._store.commit([Write(LEASE_KEY, found, None)], self._new_version())

    async def _found(self) -> str | None:
        [stored] = await self._store.read([LEASE_KEY])
        return stored.version if stored else None

    async def _take(self, expected: str | None) -> str | None:
        version = self._new_version()
        is_written = await self._store.commit([Write(LEASE_KEY, expected, _RECORD)], version)
        self._report(None)
        return version if is_written else None

    def _new_version(self) -> str:
        return f"{self._name}-{secrets.token_hex(6)}"

    def _is_ours(self, version: str) -> bool:
        return version.startswith(self._name)

    def _report(self, failure: str | None) -> None:
        if failure and not self.failure:
            logger.error("the store does not work, games are paused until it does: %s", failure)
        elif self.failure and not failure:
            logger.info("the store works again")
        self.failure = failure

"""What a process has heard of the commits to its store."""

import asyncio
import time
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self.is_complete = False
        """Every process's commits are heard, so nothing has changed while `count` stays."""
        self.interruption = asyncio.Event()
        """Set when they stop being heard: the store may come back as an older copy of itself."""
        self._next = asyncio.Event()
        self._noted_at = time.monotonic()

    @property
    def quiet_seconds(self) -> float:
        return time.monotonic() - self._noted_at

    def note(self) -> None:
        self.count += 1
        self._noted_at = time.monotonic()
        self._next.set()

    def resume(self) -> None:
        self.is_complete = True
        self.note()

    def interrupt(self) -> None:
        if self.is_complete:
            self.is_complete = False
            self.interruption.set()
            self.note()

    async def wait(self, seen: int, seconds: float) -> None:
        """Until `count` is no longer `seen`, but no longer than `seconds`."""
        if self.count == seen:
            self._next.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._next.wait()

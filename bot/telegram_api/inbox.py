"""Handles updates side by side: presses at once, all else in its chat's order."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from bot.store.records import Records
from bot.telegram_api.backlog import BacklogStorage, WaitingUpdate

Handle = Callable[[dict[str, Any]], Awaitable[bool]]
"""Takes a raw update and says whether it is done with."""

MOST_WAITING = 5000
_MESSAGES_AT_ONCE = 4
"""From groups, and as many from private chats. A press queues for the store behind these alone."""
_SLOW_SECONDS = 0.1
"""After this a message is waiting for something, and makes room for the next."""
_HOLD_SECONDS = 0.3
_RETRY_SECONDS = 0.5
_SAVE_PAUSE_SECONDS = 0.5
_LOOK_SECONDS = 30
"""How soon we notice what another process left in the store when it stopped."""


class Inbox:
    """Keep `run` going. Before an unfinished update is confirmed, `keep` it."""

    def __init__(self, records: Records, folder: Path, bot_id: int, handle: Handle) -> None:
        self._clock = records.clock
        self._storage = BacklogStorage(records, folder, bot_id)
        self._handle = handle
        self._waiting: dict[int, WaitingUpdate] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._kept: set[int] = set()
        """The ids that may be in the backlog, finished or not."""
        self._chats: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._group_places = asyncio.Semaphore(_MESSAGES_AT_ONCE)
        self._private_places = asyncio.Semaphore(_MESSAGES_AT_ONCE)
        self._group = asyncio.TaskGroup()
        self._saving = asyncio.Lock()
        self._is_store_away = False
        self._is_open = asyncio.Event()
        self._is_outdated = asyncio.Event()
        self._has_caught_up = asyncio.Event()
        self._has_caught_up.set()
        self._release: asyncio.TimerHandle | None = None

    @property
    def is_empty(self) -> bool:
        return not self._waiting and not self._kept

    async def run(self) -> None:
        try:
            async with self._group:
                await self._resume()
                while True:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_LOOK_SECONDS):
                            await self._is_outdated.wait()
                    if self._waiting or self._is_store_away:
                        await asyncio.sleep(_SAVE_PAUSE_SECONDS)
                    self._is_outdated.clear()
                    if not await self._save_to_store():
                        self._is_outdated.set()
                        self._save_to_file()
        finally:
            if self._kept:
                await self._storage.write_store(self._unfinished(), self._kept)

    async def wait_for_room(self) -> None:
        await self._is_open.wait()
        while len(self._waiting) >= MOST_WAITING:  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

    def hold_messages(self) -> None:
        """Leave the processor to fetching, so that the presses behind a flood are reached soon."""
        self._has_caught_up.clear()
        if self._release:
            self._release.cancel()
        self._release = asyncio.get_running_loop().call_later(
            _HOLD_SECONDS, self._has_caught_up.set
        )

    def add(self, body: dict[str, Any]) -> asyncio.Task[None]:
        """The task ends when the update has been handled."""
        return self._start(WaitingUpdate.of(body, self._clock()))

    async def take(self, body: dict[str, Any]) -> bool:
        """For the webhook, whose updates Telegram keeps: one try, after its chat's waiting ones."""
        await self._is_open.wait()
        if (chat_id := WaitingUpdate.of(body, self._clock()).chat_id) is None:
            return await self._handle(body)
        async with self._chats.setdefault(chat_id, asyncio.Lock()):
            return await self._handle(body)

    async def keep(self) -> bool:
        """Write down all that is unfinished. False if neither the store nor the disk takes it."""
        self._kept.update(self._waiting)
        if not self._is_store_away and await self._save_to_store():
            return True
        self._is_outdated.set()
        return self._save_to_file()

    async def _resume(self) -> None:
        """What the last process left goes first: it is older than all that Telegram has."""
        in_file = self._storage.read_file()
        while (in_store := await self._storage.write_store([], ())) is None:  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)
        self._adopt(in_store + in_file)
        self._is_open.set()

    def _adopt(self, updates: list[WaitingUpdate]) -> None:
        for update in updates:
            self._kept.add(update.id)
            self._is_outdated.set()
            if update.expires_at > self._clock():
                self._start(update)

    def _unfinished(self) -> list[WaitingUpdate]:
        return [update for id, update in self._waiting.items() if id in self._kept]

    async def _save_to_store(self) -> bool:
        async with self._saving:
            finished = self._kept - self._waiting.keys()
            others = await self._storage.write_store(self._unfinished(), finished)
            was_away, self._is_store_away = self._is_store_away, others is None
            if others is None:
                return False
            self._kept -= finished
            self._adopt(others)
            # While the store was away, `keep` may have written more to the file than we did here.
            if was_away:
                self._is_outdated.set()
            else:
                self._storage.remove_file()
            return True

    def _save_to_file(self) -> bool:
        if unfinished := self._unfinished():
            return self._storage.write_file(unfinished)
        self._storage.remove_file()
        return True

    def _start(self, update: WaitingUpdate) -> asyncio.Task[None]:
        if update.id not in self._waiting:
            self._waiting[update.id] = update
            self._tasks[update.id] = self._group.create_task(self._settle(update))
        return self._tasks[update.id]

    async def _settle(self, update: WaitingUpdate) -> None:
        if (chat_id := update.chat_id) is None:
            await self._insist(update)
        else:
            # In turn, or "blocked" could be taken after the "unblocked" that followed it.
            async with self._chats.setdefault(chat_id, asyncio.Lock()):
                async with self._private_places if chat_id > 0 else self._group_places:
                    await self._has_caught_up.wait()
                    handling = self._group.create_task(self._insist(update))
                    await asyncio.wait([handling], timeout=_SLOW_SECONDS)
                await handling
        del self._waiting[update.id], self._tasks[update.id]
        if update.id in self._kept:
            self._is_outdated.set()

    async def _insist(self, update: WaitingUpdate) -> None:
        while not await self._handle(json.loads(update.body)):  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)

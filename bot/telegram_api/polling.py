"""Long polling that confirms an update only once it is committed.

The library's own updater confirms a batch while its handlers still run, so a crash loses presses.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.connectivity import Connectivity
from bot.telegram_api.errors import pause_after

logger = logging.getLogger(__name__)

Handle = Callable[[dict[str, Any]], Awaitable[bool]]
"""Takes a raw update and says whether it may be confirmed."""

_POLL_SECONDS = 10
_PATIENCE_SECONDS = 0.25
"""A slow update holds up the next poll for no longer than this."""
_RETRY_SECONDS = 0.5


class Poller:
    def __init__(self, client: Client, connectivity: Connectivity, handle: Handle) -> None:
        self._client = client
        self._connectivity = connectivity
        self._handle = handle
        self._offset: int | None = None
        self._handling: dict[int, asyncio.Task[None]] = {}
        self._retrying = asyncio.Lock()
        self._failures = 0

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                try:
                    # After a failure, a poll that returns at once shows that we are back.
                    seconds = 0 if self._failures else _POLL_SECONDS
                    updates = await self._client.get_raw_updates(self._offset, seconds)
                except InvalidToken:
                    raise refused_token() from None
                except TelegramError as error:
                    await self._recover(error)
                    continue
                await self._take(updates, tasks)
                if self._failures:
                    logger.info("updates arrive again")
                    self._failures = 0
                    self._connectivity.regain("updates")

    async def _take(self, updates: list[dict[str, Any]], tasks: asyncio.TaskGroup) -> None:
        if not updates:
            # All is confirmed, and after an idle week the next id may be a lower one.
            self._offset = None
            return
        ids = [update["update_id"] for update in updates]
        for update_id, update in zip(ids, updates, strict=True):
            if update_id not in self._handling:
                self._handling[update_id] = tasks.create_task(self._settle(update))
        await asyncio.wait([self._handling[id] for id in ids], timeout=_PATIENCE_SECONDS)
        unsettled = [id for id in ids if not self._handling[id].done()]
        self._offset = offset = min(unsettled, default=max(ids) + 1)
        self._handling = {id: task for id, task in self._handling.items() if id >= offset}

    async def _settle(self, update: dict[str, Any]) -> None:
        if await self._handle(update):
            return
        # In turn, or "blocked" could be taken after the "unblocked" that followed it.
        async with self._retrying:
            while not await self._handle(update):  # noqa: ASYNC110
                await asyncio.sleep(_RETRY_SECONDS)

    async def _recover(self, error: TelegramError) -> None:
        self._failures += 1
        self._connectivity.lose("updates", error)
        if isinstance(error, Conflict) and "webhook" in error.message.lower():
            logger.info("removing the webhook, since WEBHOOK_URL is not set")
            try:
                await self._client.delete_webhook()
            except TelegramError as failure:
                logger.warning("cannot remove the webhook: %s", failure)
        elif isinstance(error, Conflict):
            logger.error("another copy of the bot is running with this token: stop one of them")
            await asyncio.sleep(1)
        elif self._failures == 1:
            logger.warning("cannot get updates (%s); trying until it works", error)
        await asyncio.sleep(pause_after(error, self._failures))

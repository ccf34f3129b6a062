"""Long polling that confirms an update only once it is committed or written down.

The library's own updater confirms a batch while its handlers still run, so a crash loses presses.
"""

import asyncio
import logging
from typing import Any

from telegram.constants import PollingLimit
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.connectivity import Connectivity
from bot.telegram_api.errors import pause_after
from bot.telegram_api.inbox import Inbox

logger = logging.getLogger(__name__)

_POLL_SECONDS = 10
_PATIENCE_SECONDS = 0.2
"""A slow update holds up the next poll for no longer than this."""
_CONFLICT_SECONDS = 1
_REPEAT_SECONDS = 0.5
"""Telegram gives a single update to a poll that repeats an offset sooner."""


class LongPolling:
    def __init__(self, client: Client, connectivity: Connectivity, inbox: Inbox) -> None:
        self._client = client
        self._connectivity = connectivity
        self._inbox = inbox
        self._offset: int | None = None
        self._unconfirmed: dict[int, asyncio.Task[None]] = {}
        self._failures = 0
        self._is_at_risk = False

    async def run(self) -> None:
        while True:
            await self._inbox.wait_for_room()
            try:
                # After a failure, a poll that returns at once shows that we are back.
                seconds = 0 if self._failures else _POLL_SECONDS
                updates = await self._client.get_raw_updates(self._offset, seconds)
            except InvalidToken:
                raise refused_token() from None
            except TelegramError as error:
                await self._recover(error)
                continue
            await self._take(updates)
            if self._failures:
                logger.info("updates arrive again")
                self._failures = 0
                self._connectivity.regain("updates")

    async def _take(self, updates: list[dict[str, Any]]) -> None:
        if not updates:
            # All is confirmed, and after an idle week the next id may be a lower one.
            self._offset = None
            return
        batch = {
            each["update_id"]: self._unconfirmed.get(each["update_id"]) or self._inbox.add(each)
            for each in updates
        }
        # Behind a full batch more is waiting, presses perhaps.
        is_full = len(updates) >= PollingLimit.MAX_LIMIT
        if is_full:
            self._inbox.hold_messages()
        else:
            await asyncio.wait(batch.values(), timeout=_PATIENCE_SECONDS)
        unfinished = [id for id, task in batch.items() if not task.done()]
        if not unfinished or await self._inbox.keep():
            offset, self._is_at_risk = max(batch) + 1, False
        elif is_full:
            offset = max(batch) + 1
            self._warn_of_risk()
        else:
            # Telegram keeps them for us, and still shows what comes after them.
            offset = min(unfinished)
            await asyncio.sleep(_REPEAT_SECONDS)
        self._offset = offset
        self._unconfirmed = {
            id: task for id, task in (self._unconfirmed | batch).items() if id >= offset
        }

    def _warn_of_risk(self) -> None:
        if not self._is_at_risk:
            logger.warning(
                "neither the store nor DATA_DIR can be written: "
                "updates wait in memory, and a restart now would lose them"
            )
        self._is_at_risk = True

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
            self._connectivity.note_conflict()
            await asyncio.sleep(_CONFLICT_SECONDS)
        elif self._failures == 1:
            advice = self._client.why_unreachable(error)
            logger.warning("cannot get updates; trying until it works. %s", advice)
        await asyncio.sleep(pause_after(error, self._failures))

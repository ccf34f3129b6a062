"""`/health` and `/metrics`."""

import asyncio
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from bot.metrics import LAST_DELIVERY, LEADER, TABLES
from bot.owner.usage import update_metrics
from bot.store.base import Index, StoreError
from bot.store.lease import Lease
from bot.store.records import Records
from bot.telegram_api.connectivity import Connectivity

STALL_SECONDS = 60
"""Anything shorter is a hiccup that the bot gets over by itself."""
_STORE_SECONDS = 3


class Monitor:
    def __init__(self, records: Records, lease: Lease, connectivity: Connectivity) -> None:
        self._records = records
        self._lease = lease
        self._connectivity = connectivity
        LAST_DELIVERY.set_to_current_time()
        self.application = web.Application()
        self.application.router.add_get("/health", self._health)
        self.application.router.add_get("/metrics", self._metrics)

    async def _health(self, _: web.Request) -> web.Response:
        problem = await self._problem()
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    async def _problem(self) -> str | None:
        long_ago = self._records.clock() - STALL_SECONDS
        try:
            async with asyncio.timeout(_STORE_SECONDS):
                overdue = await self._records.store.count(Index.CLOCK, long_ago)
                undelivered = await self._records.store.count(Index.OUTBOX, long_ago)
        except (StoreError, TimeoutError):
            return "the store does not answer"
        if self._lease.failure:
            return "the store cannot be written to"
        if (
            self._connectivity.lost_seconds > STALL_SECONDS
            and await self._connectivity.since() is None
        ):
            return "no connection with Telegram"
        # One chat may be stuck while the bot serves the others.
        if undelivered and self._lease.is_held and _last_delivery() < long_ago:
            return "no message gets delivered"
        return "the clocks have stopped" if overdue else None

    async def _metrics(self, _: web.Request) -> web.Response:
        LEADER.set(self._lease.is_held)
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_STORE_SECONDS):
                # Every open table is on this index, if only with the time when it would close.
                TABLES.set(await self._records.store.count(Index.CLOCK))
                await update_metrics(self._records)
        return web.Response(
            body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        )


def _last_delivery() -> float:
    [metric] = LAST_DELIVERY.collect()
    return metric.samples[0].value

"""Stores what delivery has learnt about ephemeral calls: if they are private, and if they count."""

import logging
import math
from functools import partial

from bot.delivery.means import Means
from bot.store.base import Index
from bot.store.records import Records, Transaction
from bot.tables.chats.ephemeral_support import EphemeralSupport, load_support, switch_group_hands
from bot.tables.table import Table

logger = logging.getLogger(__name__)

COUNTED_SECONDS = 7 * 24 * 3600
_MOST_TABLES = 100_000


class Findings:
    def __init__(self, records: Records, means: Means) -> None:
        self._records = records
        self._limiter, self._sender = means.limiter, means.ephemeral
        self._saved = EphemeralSupport()

    async def load(self) -> None:
        self._saved = await self._records.transact(load_support)
        self._limiter.counts_ephemeral |= self._records.clock() < self._saved.counted_until

    async def keep(self) -> None:
        """A new process has published nothing, so a restart gives the server another chance."""
        is_off, counted_until = self._sender.has_published, self._saved.counted_until
        now = self._records.clock()
        if 0 < counted_until <= now:
            self._limiter.counts_ephemeral, counted_until = False, 0
        elif self._limiter.counts_ephemeral and not counted_until:
            logger.info("ephemeral messages count against a group's limit; pacing them for a week")
            counted_until = now + COUNTED_SECONDS
        if (is_off, counted_until) == (self._saved.is_off, self._saved.counted_until):
            return

        async def save(tx: Transaction) -> EphemeralSupport:
            support = await load_support(tx)
            support.is_off, support.counted_until = is_off, counted_until
            tx.save(support)
            return support

        saved = await self._records.transact(save)
        if is_off != self._saved.is_off:
            for key, _ in await self._records.store.due(Index.CLOCK, math.inf, _MOST_TABLES):
                await self._records.transact(partial(_switch, key=key, is_off=is_off), lock=key)
        self._saved = saved


async def _switch(tx: Transaction, key: str, *, is_off: bool) -> None:
    if table := await tx.load(Table, key.removeprefix(Table.key_of(""))):
        switch_group_hands(tx, table, is_off=is_off)

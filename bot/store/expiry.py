"""Erases what has expired, so that storage does not grow with the games played."""

import asyncio
from contextlib import suppress

from bot.store.base import Index, StoreError
from bot.store.records import Records, Transaction

_PAUSE_SECONDS = 1
_AT_ONCE = 100


async def sweep_forever(records: Records) -> None:
    async def sweep(tx: Transaction) -> int:
        keys = [key for key, _ in await records.due(Index.EXPIRY, tx.now, _AT_ONCE)]
        await tx.fetch(*keys)
        for key in keys:
            tx.erase(key)
        return len(keys)

    while True:
        has_more = False
        with suppress(StoreError):
            has_more = await records.transact(sweep) == _AT_ONCE
        await asyncio.sleep(_PAUSE_SECONDS / (10 if has_more else 1))

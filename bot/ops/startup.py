"""Makes the store ready for the bot."""

import asyncio
from contextlib import suppress
from functools import partial

from telegram import User

from bot.ops.daily_backups import Backups
from bot.ops.migration import migrate_store, outwait_older_release
from bot.ops.store_claim import check_owner, claim
from bot.ops.store_info import failing_plainly, load_info, refuse_newer_store
from bot.store.base import BATCH, Index, StoreError
from bot.store.records import Records, Transaction
from bot.tables.chats.chat_access import post_afresh
from bot.tables.table import Table, open_tables


async def prepare_store(records: Records, backups: Backups, bot: User) -> None:
    """Raises SetupError."""
    with failing_plainly(records.store):
        await refuse_newer_store(records.store)
        await check_owner(records, bot)
        await outwait_older_release(records)
        await _bring_up_to_date(records, backups, bot)


async def recheck_store(records: Records, backups: Backups, bot: User) -> None:
    """For whoever takes the lease: the store may have come back empty, or as an older copy."""
    with suppress(StoreError):
        await refuse_newer_store(records.store)
        await check_owner(records, bot)
        await _bring_up_to_date(records, backups, bot)


async def _bring_up_to_date(records: Records, backups: Backups, bot: User) -> None:
    await migrate_store(records, backups)
    await claim(records, bot)
    if (await records.transact(load_info)).needs_reposting:
        await _repost_all(records)


async def repost(tx: Transaction, table_id: str) -> None:
    """Show an open table anew in all its chats."""
    for table in await open_tables(tx, [table_id]):
        post_afresh(tx, table)


async def _repost_all(records: Records) -> None:
    async def repost_one(key: str) -> None:
        await records.transact(partial(repost, table_id=key.removeprefix(prefix)))

    async def finish(tx: Transaction) -> None:
        info = await load_info(tx)
        info.needs_reposting = False
        tx.save(info)

    # Every open table is on this index, if only with the time when it would close.
    store, prefix = records.store, Table.key_of("")
    entries = await store.due(Index.CLOCK, float("inf"), await store.count(Index.CLOCK))
    keys = [key for key, _ in entries if key.startswith(prefix)]
    for start in range(0, len(keys), BATCH):
        await asyncio.gather(*map(repost_one, keys[start : start + BATCH]))
    await records.transact(finish)

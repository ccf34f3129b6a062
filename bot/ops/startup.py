"""Makes the store ready for the bot."""

import asyncio
import logging
import shlex
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from telegram import User

from bot.ops.daily_backups import Backups
from bot.ops.migration import migrate_store, outwait_older_release
from bot.ops.store_claim import check_owner, claim
from bot.ops.store_info import (
    INFO_KEY,
    failing_plainly,
    holds_records,
    load_info,
    refuse_newer_store,
)
from bot.owner.alerts import Alert, AlertKind, raise_alerts
from bot.store.base import BATCH, Index, StoreError
from bot.store.records import Records, Transaction
from bot.tables.chats.chat_access import post_afresh
from bot.tables.table import Table, open_tables

logger = logging.getLogger(__name__)


async def prepare_store(
    records: Records, backups: Backups, bot: User, owners: Collection[int] = ()
) -> None:
    """Raises SetupError."""
    with failing_plainly(records.store):
        await refuse_newer_store(records.store)
        await check_owner(records, bot)
        await outwait_older_release(records)
        # A backup shows that this bot has run before.
        is_lost = await _is_unclaimed(records) and backups.latest() is not None
        if is_lost and not await holds_records(records.store):
            await _report_loss(records, backups, bot, owners)
        await _bring_up_to_date(records, backups, bot)


async def recheck_store(
    records: Records, backups: Backups, bot: User, owners: Collection[int]
) -> None:
    """For whoever takes the lease: the store may have come back empty, or as an older copy."""
    with suppress(StoreError):
        await refuse_newer_store(records.store)
        await check_owner(records, bot)
        if await _is_unclaimed(records):
            await _report_loss(records, backups, bot, owners)
        await _bring_up_to_date(records, backups, bot)


async def _is_unclaimed(records: Records) -> bool:
    return await records.store.read([INFO_KEY]) == [None]


async def _report_loss(
    records: Records, backups: Backups, bot: User, owners: Collection[int]
) -> None:
    backups.folder.hold_daily(bot.id)
    path = backups.folder.newest_with_data(bot.id)
    command = f"kotobot restore --replace {shlex.quote(str(path.absolute()))}" if path else ""
    fix = f"stop the bot and run `{command}`" if path else "there is no backup on this machine"
    logger.error("%s has come back empty; %s", records.store.description, fix)
    alert = Alert(kind=AlertKind.EMPTY if path else AlertKind.EMPTY_NO_BACKUP, detail=command)
    await records.transact(lambda tx: raise_alerts(tx, owners, [alert]))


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

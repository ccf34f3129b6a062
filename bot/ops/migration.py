"""Brings the whole store to this release's formats before the bot reads any of it.

Each record is a commit of its own, so the work outlasts a crash and two processes can share it.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence

from bot import __version__
from bot.errors import SetupError
from bot.ops.daily_backups import Backups
from bot.ops.store_info import INFO_KEY, load_info
from bot.store.base import Index, Store, Write, new_version
from bot.store.formats import is_current
from bot.store.lease import is_in_use
from bot.store.records import ASIDE, Record, Records, Transaction
from bot.text.console import admin_words

logger = logging.getLogger(__name__)


async def migrate_store(records: Records, backups: Backups) -> None:
    """Once the store is up to date this is one read. Raises SetupError or StoreError."""
    kinds = await outdated_kinds(records)
    if not kinds:
        return
    formats = {kind.kind: kind.current_format() for kind in kinds}
    if await _holds_outdated(records.store, kinds):
        await _begin(records, backups, formats)
        for kind in kinds:
            async for keys in records.store.keys(kind.key_of("")):
                await asyncio.gather(*(_migrate(records, kind, key) for key in keys))
        logger.info("the store has been migrated")
    await _index_what_is_aside(records)

    async def finish(tx: Transaction) -> None:
        info = await load_info(tx)
        info.formats |= formats
        tx.save(info)

    await records.transact(finish)


async def outdated_kinds(records: Records) -> list[type[Record]]:
    done = (await records.transact(load_info)).formats
    return [kind for kind in Record.kinds() if kind.current_format() > done.get(kind.kind, 1)]


async def outwait_older_release(records: Records) -> None:
    """It could not read what we would write. Our own release takes the lease only afterwards."""
    if not await outdated_kinds(records):
        return
    is_told = False
    while await is_in_use(records.store) and await outdated_kinds(records):
        if not is_told:
            logger.warning("an older release is running on this store; waiting for it to stop")
            is_told = True


async def _holds_outdated(store: Store, kinds: Sequence[type[Record]]) -> bool:
    for kind in kinds:
        async for keys in store.keys(kind.key_of("")):
            if any(not is_current(kind, each.data) for each in await store.read(keys) if each):
                return True
    return False


async def _begin(records: Records, backups: Backups, formats: Mapping[str, int]) -> None:
    if (await records.transact(load_info)).migrating_to == formats:
        return
    try:
        path = await backups.before(f"upgrade-to-{__version__}")
    except SetupError as error:
        raise SetupError(admin_words("cli-upgrade-needs-backup", error=error)) from None

    async def mark(tx: Transaction) -> bool:
        info = await load_info(tx)
        if info.migrating_to == formats:
            return False
        info.migrating_to = dict(formats)
        tx.save(info)
        return True

    if await records.transact(mark, lock=INFO_KEY):
        logger.info("migrating the store; the way back to the previous release is %s", path)
    else:
        path.unlink()  # Another process came first, so ours may hold migrated records.


async def _migrate(records: Records, kind: type[Record], key: str) -> None:
    await records.load(kind, key.removeprefix(kind.key_of("")))


async def _index_what_is_aside(records: Records) -> None:
    """Release 1 kept no index of these."""
    store, entry = records.store, {Index.ASIDE: records.clock()}
    async for keys in store.keys(ASIDE):
        for key, stored in zip(keys, await store.read(keys), strict=True):
            if stored:
                await store.commit([Write(key, stored.version, stored.data, entry)], new_version())

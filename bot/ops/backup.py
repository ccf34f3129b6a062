"""`kotobot backup` and `kotobot restore`. Each returns the line that says what it did."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import aclosing, suppress
from pathlib import Path

from bot.errors import SetupError
from bot.ops.backup_file import read_archive, writing_archive
from bot.ops.store_info import (
    INFO_KEY,
    StoreInfo,
    in_use,
    opened,
    refuse_newer_store,
    require_stopped,
)
from bot.owner.alerts import ALERT_LOG_ID, AlertLog
from bot.settings import Settings
from bot.store.base import Index, Store, Write
from bot.store.formats import DamagedRecord, migrate
from bot.store.lease import LEASE_KEY
from bot.tables.people import Chat, Person
from bot.tables.table import Table
from bot.text.console import admin_words


class _Summary:
    def __init__(self) -> None:
        self.kinds: Counter[str] = Counter()
        self._open_tables = 0

    def add(self, record: Write) -> None:
        kind = record.key.partition(":")[0]
        self.kinds[kind] += 1
        self._open_tables += kind == Table.kind and Index.CLOCK in record.indexes

    def __str__(self) -> str:
        people, chats = self.kinds[Person.kind], self.kinds[Chat.kind]
        return admin_words("cli-contents", tables=self._open_tables, people=people, chats=chats)


async def backup(settings: Settings, path: Path) -> str:
    summary = _Summary()
    async with opened(settings) as store, aclosing(store.stream()) as batches:
        await refuse_newer_store(store)
        with writing_archive(path, await _format_of(store)) as archive:
            async for batch in batches:
                records = [record for record in batch if record.key != LEASE_KEY]
                await asyncio.to_thread(archive.add, records)
                for record in records:
                    summary.add(record)
            if not summary.kinds:
                raise SetupError(admin_words("cli-backup-empty", store=store.description))
            await asyncio.to_thread(archive.finish)
    return admin_words("cli-backup-done", store=store.description, path=path, contents=summary)


async def restore(settings: Settings, path: Path, *, replace: bool) -> str:
    """It migrates nothing, so that an earlier release can run on what it has loaded."""
    summary = _Summary()
    async with opened(settings, may_create=True) as store:
        await require_stopped(store)
        if not replace and await _holds_records(store):
            raise SetupError(admin_words("cli-restore-not-empty", store=store.description))
        # All or nothing; and nothing if a bot has just started and taken the lease.
        if not await store.replace(_restored(read_archive(path), summary), LEASE_KEY, None):
            raise in_use(store)
    return admin_words("cli-restore-done", store=store.description, path=path, contents=summary)


def _restored(records: Iterable[Write], summary: _Summary) -> Iterator[Write]:
    info = StoreInfo()
    for record in records:
        summary.add(record)
        if record.key == INFO_KEY:
            info = _read_info(record.data)
        elif record.key == AlertLog.key_of(ALERT_LOG_ID):
            yield _without_leader(record)
        else:
            yield record
    # Play may have gone on after the backup, so the chats may show a future that is no more.
    info.needs_reposting = True
    yield info.as_write(None)


def _without_leader(log: Write) -> Write:
    """The bot that was running when the backup was made has not crashed."""
    with suppress(ValueError, TypeError):
        return log._replace(
            data=json.dumps(json.loads(log.data or b"") | {"leader": None}).encode()
        )
    return log


async def _holds_records(store: Store) -> bool:
    async for keys in store.keys(""):
        if set(keys) - {LEASE_KEY, INFO_KEY}:
            return True
    return False


async def _format_of(store: Store) -> int:
    [stored] = await store.read([INFO_KEY])
    info = _read_info(stored.data if stored else None)
    return max([1, *info.formats.values(), *info.migrating_to.values()])


def _read_info(data: bytes | None) -> StoreInfo:
    with suppress(DamagedRecord):
        return migrate(StoreInfo, data or b"{}")[0]
    return StoreInfo()

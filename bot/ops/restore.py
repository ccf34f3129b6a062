"""`kotobot restore`. It migrates nothing, so that an earlier release can run on what it loads."""

import asyncio
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bot.errors import SetupError
from bot.ops.backup import Summary, backup_before
from bot.ops.backup_file import read_archive
from bot.ops.backup_folder import BackupFolder
from bot.ops.durability import Durability
from bot.ops.store_info import INFO_KEY, StoreInfo, holds_records, in_use, opened, require_stopped
from bot.owner.alerts import ALERT_LOG_ID, AlertLog
from bot.settings import Settings
from bot.store import sqlite_path
from bot.store.base import Write
from bot.store.formats import DamagedRecord, migrate
from bot.store.lease import LEASE_KEY
from bot.store.sqlite_file import DatabaseFile
from bot.tables.forgetting import BACKUP_DAYS
from bot.text.console import admin_words


async def restore(settings: Settings, path: Path, *, replace: bool) -> str:
    """Returns what it did, in words. Raises SetupError, and then has changed nothing."""
    database = DatabaseFile(sqlite_path(settings.data_dir))
    if settings.redis_url or not await asyncio.to_thread(database.is_damaged):
        return await _restore(settings, path, replace=replace)
    if not replace:
        raise SetupError(admin_words("cli-sqlite-damaged", path=database.path))
    if database.is_open_elsewhere():
        raise SetupError(admin_words("cli-store-in-use", store=database.path))
    folder = BackupFolder(settings)
    aside = DatabaseFile(folder.new_damaged())
    _move(database, aside)
    try:
        done = await _restore(settings, path, replace=False)
    except BaseException:
        _move(aside, database)
        raise
    folder.note_expiry()
    return f"{admin_words('cli-restore-set-aside', path=aside.path, days=BACKUP_DAYS)}\n{done}"


async def _restore(settings: Settings, path: Path, *, replace: bool) -> str:
    summary, saved = Summary(), None
    async with opened(settings, may_create=True) as store:
        await require_stopped(store)
        if await holds_records(store):
            if not replace:
                raise SetupError(admin_words("cli-restore-not-empty", store=store.description))
            saved = await _save_what_is_replaced(settings)
        try:
            # All or nothing; and nothing if a bot has just started and taken the lease.
            if not await store.replace(_restored(read_archive(path), summary), LEASE_KEY, None):
                raise in_use(store)
        except SetupError:
            if saved:
                saved.unlink()
            raise
        await Durability(settings, store).flush()
    done = admin_words("cli-restore-done", store=store.description, path=path, contents=summary)
    if saved:
        return f"{admin_words('cli-restore-saved', path=saved, days=BACKUP_DAYS)}\n{done}"
    return done


async def _save_what_is_replaced(settings: Settings) -> Path:
    try:
        return await backup_before(settings, BackupFolder(settings), "restore")
    except SetupError as error:
        raise SetupError(admin_words("cli-restore-needs-backup", error=error)) from None


def _move(source: DatabaseFile, target: DatabaseFile) -> None:
    try:
        source.move_to(target.path)
    except OSError as error:
        raise SetupError(
            admin_words("cli-sqlite-unusable", path=source.path, error=error)
        ) from None


def _restored(records: Iterable[Write], summary: Summary) -> Iterator[Write]:
    info = StoreInfo()
    for record in records:
        summary.add(record)
        if record.key == INFO_KEY:
            with suppress(DamagedRecord):
                info, _ = migrate(StoreInfo, record.data or b"{}")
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

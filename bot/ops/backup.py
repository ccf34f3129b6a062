"""`kotobot backup`, and the backup that comes before any change to the whole store."""

import asyncio
from collections import Counter
from contextlib import aclosing
from pathlib import Path

from bot.errors import SetupError
from bot.ops.backup_file import DATA_KINDS, holds_data, newest_format, writing_archive
from bot.ops.backup_folder import BackupFolder
from bot.ops.store_info import opened, refuse_newer_store, stored_formats
from bot.settings import Settings
from bot.store.base import Index, Store, Write
from bot.store.lease import LEASE_KEY
from bot.tables.people import Chat, Person
from bot.tables.table import Table
from bot.text.console import admin_words


class Summary:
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
    """Returns the line that says what it did. Raises SetupError."""
    async with opened(settings) as store:
        await refuse_newer_store(store)
        summary = await _save(store, path)
    return admin_words("cli-backup-done", store=store.description, path=path, contents=summary)


async def backup_before(settings: Settings, folder: BackupFolder, occasion: str) -> Path:
    """Raises SetupError."""
    path = folder.new_before(occasion)
    async with opened(settings) as store:
        await _save(store, path)
    folder.note_expiry()
    return path


async def _save(store: Store, path: Path) -> Summary:
    summary, formats = Summary(), await stored_formats(store)
    async with aclosing(store.stream()) as batches:
        with writing_archive(path, min(newest_format(), max([1, *formats.values()]))) as archive:
            async for batch in batches:
                records = [record for record in batch if record.key != LEASE_KEY]
                await asyncio.to_thread(archive.add, records)
                for record in records:
                    summary.add(record)
            # A nightly job must not overwrite its last good file with a store that was wiped.
            if not summary.kinds or (DATA_KINDS.isdisjoint(summary.kinds) and holds_data(path)):
                raise SetupError(admin_words("cli-backup-empty", store=store.description))
            await asyncio.to_thread(archive.finish)
    return summary

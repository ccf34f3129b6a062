"""`kotobot backup` and `kotobot restore`. Each returns the line that says what it did."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.admin.archive import read_archive, write_archive
from bot.errors import SetupError
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import Index, Store, StoreError, Write
from bot.store.lease import LEASE_KEY
from bot.store.records import Records, Transaction
from bot.tables.people import Chat, Person
from bot.tables.table import Table, open_tables

_SILENCE_SECONDS = 5
"""Longer than a live process takes to renew the lease, or to take it from a dead one."""
_WATCH_SECONDS = 0.1
_PATIENCE_SECONDS = 60


async def backup(settings: Settings, path: Path) -> str:
    async with _opened(settings) as store:
        records = await _contents(store)
    if not records and await asyncio.to_thread(path.exists):
        raise SetupError(
            f"{store.description} is empty, so {path} is left as it is: "
            "run this with the bot's own REDIS_URL or DATA_DIR."
        )
    write_archive(path, records)
    return f"Saved from {store.description} to {path}: {_summary(records)}."


async def restore(settings: Settings, path: Path, *, replace: bool) -> str:
    records = read_archive(path)
    async with _opened(settings) as store:
        lease = await _dead_lease(store)
        present = await _contents(store)
        if present and not replace:
            raise SetupError(
                f"{store.description} is not empty ({_summary(present)}): save that with "
                "`kotobot backup` if it matters, then restore with --replace."
            )
        keys = [record.key for record in present]
        stored = zip(keys, await store.read(keys) if keys else [], strict=True)
        versions = {key: found.version for key, found in stored if found}
        writes = {key: Write(key, version, None) for key, version in versions.items()}
        writes |= {new.key: new._replace(expected=versions.get(new.key)) for new in records}
        # One commit, so all or nothing; with the lease in it, it fails if a bot has just started.
        writes[LEASE_KEY] = Write(LEASE_KEY, lease, None)
        if not await store.commit(list(writes.values()), secrets.token_hex(8)):
            raise _in_use(store)
        await Records(store).transact(lambda tx: _post_afresh(tx, _open_table_ids(records)))
    return f"Restored from {path} to {store.description}: {_summary(records)}."


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[Store]:
    url = settings.redis_url
    if url:
        # A whole store takes far longer to pass than the bot would wait for a press.
        url += f"{'&' if '?' in url else '?'}socket_timeout={_PATIENCE_SECONDS}"
    async with open_store(url, settings.data_dir) as store:
        try:
            yield store
        except StoreError as error:
            raise SetupError(
                f"{store.description} failed ({error}): see `kotobot doctor`, then try again."
            ) from None


async def _contents(store: Store) -> list[Write]:
    records = [record for record in await store.snapshot() if record.key != LEASE_KEY]
    return sorted(records, key=lambda record: record.key)


async def _dead_lease(store: Store) -> str | None:
    """The version of the lease that a crashed bot left, if any. Raises if a bot is running."""
    [first], until = await store.read([LEASE_KEY]), time.monotonic() + _SILENCE_SECONDS
    while first and time.monotonic() < until:
        await asyncio.sleep(_WATCH_SECONDS)
        if await store.read([LEASE_KEY]) != [first]:
            raise _in_use(store)
    return first.version if first else None


def _in_use(store: Store) -> SetupError:
    return SetupError(f"A bot is running on {store.description}: stop it, then restore.")


async def _post_afresh(tx: Transaction, table_ids: list[str]) -> None:
    """Play may have gone on after the backup, so the chats may show a future that is no more."""
    for table in await open_tables(tx, table_ids):
        for chat_id in table.posts:
            table.repost(chat_id)
        table.publish(tx)


def _open_table_ids(records: Sequence[Write]) -> list[str]:
    keys = [record.key for record in records if Index.CLOCK in record.indexes]
    return [key.removeprefix(Table.key_of("")) for key in keys]


def _summary(records: Sequence[Write]) -> str:
    kinds = Counter(record.key.partition(":")[0] for record in records)
    tables = len(_open_table_ids(records))
    return f"open tables {tables}, people {kinds[Person.kind]}, chats {kinds[Chat.kind]}"

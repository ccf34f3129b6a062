"""`kotobot aside`: lists the records that were set aside, and puts them back."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from bot.errors import SetupError
from bot.ops.durability import Durability
from bot.ops.finding import Finding
from bot.ops.migration import outdated_kinds
from bot.ops.startup import repost
from bot.ops.store_info import opened, refuse_newer_store
from bot.settings import Settings
from bot.store.base import Store, Stored, StoreError, Write, new_version
from bot.store.formats import DamagedRecord, migrate
from bot.store.records import ASIDE, Record, Records, Transaction, aside_copy
from bot.tables.people import load_home
from bot.tables.table import Table, table_at
from bot.text.console import admin_words


class _Obstacle(Exception):
    """Its text says why a record cannot go back."""


async def list_aside(settings: Settings) -> AsyncIterator[Finding]:
    async with opened(settings) as store:
        keys = await _keys(store)
        for key in keys:
            try:
                await _examine(Records(store), key, replace=False)
            except _Obstacle as obstacle:
                yield Finding("note", f"{key}: {obstacle}")
            else:
                yield Finding("ok", f"{key}: {admin_words('cli-aside-readable')}")
        if not keys:
            yield Finding("ok", admin_words("cli-aside-none"))


async def put_back(
    settings: Settings, keys: Sequence[str], *, replace: bool
) -> AsyncIterator[Finding]:
    """All of them, if no key is given. It is safe beside a running bot."""
    async with opened(settings) as store:
        await refuse_newer_store(store)
        records = Records(store)
        if await outdated_kinds(records):
            raise SetupError(admin_words("cli-aside-start-first"))
        keys = keys or await _keys(store)
        for key in keys:
            try:
                await _put_back(records, key, replace=replace)
            except _Obstacle as obstacle:
                yield Finding("FAIL", f"{key}: {obstacle}")
            else:
                yield Finding("ok", f"{key}: {admin_words('cli-aside-back')}")
        await Durability(settings, store).flush()
        if not keys:
            yield Finding("ok", admin_words("cli-aside-none"))


async def _keys(store: Store) -> list[str]:
    return sorted({key async for batch in store.keys(ASIDE) for key in batch})


def _kind_of(key: str) -> type[Record] | None:
    return next((kind for kind in Record.kinds() if key.startswith(kind.key_of(""))), None)


def _read(key: str, stored: Stored | None) -> tuple[Record, list[Record]]:
    if stored is None or not key.startswith(ASIDE):
        raise _Obstacle(admin_words("cli-aside-absent"))
    try:
        if kind := _kind_of(key.removeprefix(ASIDE)):
            return migrate(kind, stored.data)
        raise DamagedRecord
    except DamagedRecord:
        raise _Obstacle(admin_words("cli-aside-damaged")) from None
    except StoreError:
        raise _Obstacle(admin_words("cli-aside-newer")) from None


async def _examine(records: Records, key: str, *, replace: bool) -> tuple[Record, list[Write]]:
    """The record, and the writes that would put it back. Raises _Obstacle."""
    [kept] = await records.store.read([key])
    record, split_off = _read(key, kept)
    assert kept
    there, *others = await records.store.read([each.key for each in (record, *split_off)])
    if there and not replace:
        raise _Obstacle(admin_words("cli-aside-taken"))
    if isinstance(record, Table) and not record.ending:
        rival = await records.transact(partial(table_at, home=record.home))
        if rival and rival.id != record.id:
            raise _Obstacle(admin_words("cli-aside-other-game"))
    writes = [Write(key, kept.version, None), record.as_write(there.version if there else None)]
    writes += [aside_copy(record.key, there.data, records.clock())] if there else []
    new = (each for each, found in zip(split_off, others, strict=True) if not found)
    return record, writes + [each.as_write(None) for each in new]


async def _put_back(records: Records, key: str, *, replace: bool) -> None:
    record, writes = await _examine(records, key, replace=replace)
    if not await records.store.commit(writes, new_version()):
        raise _Obstacle(admin_words("cli-aside-changed"))
    if isinstance(record, Table) and not record.ending:
        await records.transact(partial(_reopen, table=record))


async def _reopen(tx: Transaction, table: Table) -> None:
    home = await load_home(tx, table.home)
    home.tables[table.topic] = table.id
    tx.save(home)
    await repost(tx, table.id)

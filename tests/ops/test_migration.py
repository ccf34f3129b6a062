"""The first start on a store of release 1."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import pytest

from bot.admin.backup import backup, restore
from bot.admin.migration import migrate_store
from bot.admin.schedule import Backups
from bot.admin.store_info import opened
from bot.errors import SetupError
from bot.store.base import Index, Write
from bot.store.formats import is_current
from bot.store.lease import Lease
from bot.store.records import Record, Records
from bot.tables.table import Table
from tests.faults.support import on
from tests.ops.helpers import contents, eventually, put, read_backup
from tests.release.upgrade import BACKUP

RELEASED = read_backup(BACKUP)


@pytest.fixture(autouse=True)
async def released_store(settings):
    await put(settings, *RELEASED)


@asynccontextmanager
async def migrating(settings):
    async with opened(settings) as store:
        records = Records(store)
        yield records, asyncio.create_task(migrate_store(records, Backups(settings, 1, time.time)))


async def migrate(settings):
    async with migrating(settings) as (_, work):
        await work


async def outdated(settings):
    kinds = {kind.kind: kind for kind in Record.kinds()}
    found = [(kinds[each.key.partition(":")[0]], each.data) for each in await contents(settings)]
    return sum(not is_current(kind, data) for kind, data in found)


def assert_one_way_back(settings):
    [path] = settings.backup_folder.iterdir()
    assert path.read_bytes().startswith(b"kotobot-backup 1 ")
    assert read_backup(path) == RELEASED


async def test_two_processes_migrate_everything_after_one_backup(settings):
    await asyncio.gather(migrate(settings), migrate(settings))
    assert await outdated(settings) == 0
    assert_one_way_back(settings)


async def test_a_migration_that_was_cut_short_goes_on_and_keeps_its_backup(settings):
    whole = await outdated(settings)
    async with migrating(settings) as (records, work):
        first = min(each.key for each in RELEASED if each.key.startswith("chat:"))
        [old] = await records.store.read([first])
        while await records.store.read([first]) == [old]:
            assert not work.done()
        work.cancel()
        await asyncio.wait([work])
    assert work.cancelled()
    assert await outdated(settings) < whole

    await migrate(settings)

    assert await outdated(settings) == 0
    assert_one_way_back(settings)


@on("redis")
async def test_a_migrated_store_costs_one_read(settings, redis_server):
    await migrate(settings)
    async with opened(settings) as store:
        await store.client.config_resetstat()
        await migrate_store(Records(store), Backups(settings, 1, time.time))
        counts = await store.client.info("commandstats")
    assert counts.keys() == {"cmdstat_config|resetstat", "cmdstat_mget"}
    assert counts["cmdstat_mget"]["calls"] == 1


async def test_the_way_back_gives_the_old_store_and_a_second_upgrade_the_same_new_one(
    settings, tmp_path
):
    await migrate(settings)
    migrated = await contents(settings)
    await backup(settings, tmp_path / "new")
    assert (tmp_path / "new").read_bytes().startswith(b"kotobot-backup 2 ")
    assert read_backup(tmp_path / "new") == migrated

    [way_back] = settings.backup_folder.iterdir()
    await restore(settings, way_back, replace=True)
    assert await contents(settings) == RELEASED

    await migrate(settings)
    assert [each.key for each in await contents(settings)] == [each.key for each in migrated]
    assert await outdated(settings) == 0


@on("sqlite")
async def test_nothing_is_migrated_without_a_backup(settings):
    settings.backup_folder.touch()
    with pytest.raises(SetupError, match="BACKUP_DIR"):
        await migrate(settings)
    assert await contents(settings) == RELEASED


@on("sqlite")
async def test_nothing_is_migrated_while_the_older_release_runs(settings, caplog):
    async with opened(settings) as store:
        lease = Lease(store)
        older = asyncio.create_task(lease.run(asyncio.Event().wait))
        await eventually(lambda: lease.is_held)
        async with migrating(settings) as (_, work):
            await eventually(lambda: "waiting for it to stop" in caplog.text)
            assert not settings.backup_folder.exists()
            older.cancel()
            await asyncio.wait([older])
            await work
    assert await outdated(settings) == 0


@on("sqlite")
async def test_odd_records_do_not_stop_it(settings):
    newer = Write(Table.key_of("newer"), None, json.dumps({"format": 99}).encode())
    await put(settings, newer, Write("chat:-1", None, b"{"), Write("aside:chat:-2:0", None, b"{"))
    await migrate(settings)
    assert newer in await contents(settings)
    async with opened(settings) as store:
        assert await store.count(Index.ASIDE) == 2

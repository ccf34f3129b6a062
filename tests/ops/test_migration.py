"""The first start on a store of release 1."""

import asyncio
import time

import pytest
from telegram import User

from bot import __version__
from bot.errors import SetupError
from bot.ops.backup import backup
from bot.ops.daily_backups import Backups
from bot.ops.migration import migrate_store, outdated_kinds
from bot.ops.restore import restore
from bot.ops.startup import prepare_store
from bot.ops.store_info import opened
from bot.store.base import Index, StoreError, Write
from bot.store.formats import is_current
from bot.store.lease import Lease
from bot.store.records import Record, Records
from tests.faults.support import on
from tests.harness.waiting import eventually
from tests.ops.helpers import contents, put, read_backup, running_world
from tests.release.pinned import FIRST

RELEASED = read_backup(FIRST.backup)
RELEASED_BOT = User(1, "Kotobot", is_bot=True, username=FIRST.tables[0]["bot"])


@pytest.fixture(autouse=True)
async def released_store(settings):
    await put(settings, *RELEASED)


async def migrate(settings):
    async with opened(settings) as store:
        await prepare_store(Records(store), Backups(settings, 1, time.time), RELEASED_BOT)


async def outdated(settings):
    kinds = {kind.kind: kind for kind in Record.kinds()}
    found = [(kinds[each.key.partition(":")[0]], each.data) for each in await contents(settings)]
    return sum(not is_current(kind, data) for kind, data in found)


def assert_one_way_back(settings):
    [path] = settings.backup_folder.glob(f"before-upgrade-to-{__version__}-*")
    assert path.read_bytes().startswith(b"kotobot-backup 1 ")
    assert read_backup(path) == RELEASED


async def test_two_processes_migrate_everything_after_one_backup(settings):
    await asyncio.gather(migrate(settings), migrate(settings))
    assert await outdated(settings) == 0
    assert_one_way_back(settings)


async def test_a_migration_that_was_cut_short_goes_on_and_keeps_its_backup(settings):
    whole = await outdated(settings)
    async with opened(settings) as store:
        commit, allowed = store.commit, iter(range(5))

        async def soon_failing(writes, version):
            if next(allowed, None) is None:
                raise StoreError
            return await commit(writes, version)

        store.commit = soon_failing
        with pytest.raises(StoreError):
            await migrate_store(Records(store), Backups(settings, 1, time.time))
    assert 0 < await outdated(settings) < whole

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


@on("sqlite")
async def test_the_way_back_gives_the_old_store_and_it_is_migrated_again(settings, tmp_path):
    await migrate(settings)
    migrated = await contents(settings)
    await backup(settings, tmp_path / "new")
    assert (tmp_path / "new").read_bytes().startswith(b"kotobot-backup 3 ")
    assert read_backup(tmp_path / "new") == migrated

    [way_back] = settings.backup_folder.glob("*.backup")
    await restore(settings, way_back, replace=True)
    assert await contents(settings) == RELEASED

    await migrate(settings)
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
        work = asyncio.create_task(migrate(settings))
        await eventually(lambda: "waiting for it to stop" in caplog.text)
        assert not settings.backup_folder.exists()
        older.cancel()
        await asyncio.wait([older])
        await work
    assert await outdated(settings) == 0


@on("sqlite")
async def test_odd_records_do_not_stop_it(settings):
    await put(settings, Write("table:cut", None, b"{"), Write("aside:chat:-2:0", None, b"{"))
    await migrate(settings)
    async with opened(settings) as store:
        assert await store.count(Index.ASIDE) == 2


@on("redis")
async def test_a_running_bot_migrates_a_store_that_comes_back_as_before(
    telegram, settings, store_settings
):
    chats = [each for each in RELEASED if each.key.startswith("chat:")]

    async def is_migrated():
        return not await outdated_kinds(Records(store))

    async with opened(settings) as store:
        assert await store.replace([], "absent", None)
        async with running_world(telegram, **store_settings):
            assert await store.replace(chats, "absent", None)
            await eventually(is_migrated)
    assert await outdated(settings) == 0

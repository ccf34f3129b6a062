import asyncio
import gc

import pytest

from bot.ops.backup import backup
from bot.ops.backup_folder import DAY
from bot.tables.timers.timing import HOUR
from tests.faults.support import on
from tests.harness.waiting import eventually
from tests.ops.helpers import read_backup, settings_for


async def next_backup(world, after):
    last = world.app.backups.latest()
    world.skip(after)
    return await eventually(lambda: (new := world.app.backups.latest()) != last and new)


async def test_one_is_made_hourly_until_the_bot_is_used_and_then_daily(world):
    empty = await eventually(world.app.backups.latest)
    _, [person] = await world.friends(1)
    first = await next_backup(world, HOUR)
    await world.restart(downtime=23 * HOUR)

    second = await next_backup(world, HOUR + 1)

    assert sorted(first.parent.iterdir()) == [empty, first, second]
    assert second.name[-23:-15] != first.name[-23:-15], "they are of the same date"
    assert f"person:{person.id}" in [record.key for record in read_backup(first)]


@on("sqlite")
async def test_an_earlier_release_s_copy_has_its_30_days_counted_from_the_first_start(world):
    await world.friends(1)
    await eventually(world.app.backups.latest)
    copy = (await next_backup(world, HOUR)).with_name("before-upgrade-20200101T000000Z-1a2b.backup")
    copy.write_bytes(world.app.backups.latest().read_bytes())
    await world.restart()
    await next_backup(world, 29 * DAY)
    assert copy.exists()
    await next_backup(world, DAY)
    await eventually(lambda: not copy.exists())


@pytest.mark.logs_errors
@on("sqlite")
async def test_a_failure_is_reported_and_tried_again_in_an_hour(world):
    backups = world.app.backups
    (await eventually(backups.latest)).unlink()
    backups.folder.path.rmdir()
    backups.folder.path.touch()
    world.skip(24 * HOUR)
    assert "Cannot write" in await eventually(lambda: backups.failure)

    backups.folder.path.unlink()
    await next_backup(world, HOUR)
    await eventually(lambda: backups.failure is None)


async def test_a_backup_can_be_stopped_at_any_moment(world, store_settings, tmp_path):
    """Or the bot would hang when it is stopped during one."""
    await world.stop()
    settings = settings_for(world.telegram, **store_settings)
    for steps in range(120):
        task = asyncio.create_task(backup(settings, tmp_path / f"{steps}.backup"))
        for _ in range(steps):
            await asyncio.sleep(0)
        was_running = task.cancel()
        await asyncio.wait([task])
        assert task.cancelled() == was_running, steps
    del task
    gc.collect()  # A connection that was left open warns here, which fails the test.

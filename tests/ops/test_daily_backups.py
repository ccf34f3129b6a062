import asyncio
import gc

import pytest

from bot.ops.backup import backup
from bot.ops.daily_backups import DAILY_KEPT
from bot.tables.timers.timing import HOUR
from tests.faults.support import on
from tests.harness.waiting import eventually
from tests.ops.helpers import read_backup, running_world, settings_for


async def next_backup(world, after):
    last = world.app.backups.latest()
    world.skip(after)
    return await eventually(lambda: (new := world.app.backups.latest()) != last and new)


async def test_one_is_made_at_the_first_start_and_then_daily(world):
    first = await eventually(world.app.backups.latest)
    _, [person] = await world.friends(1)
    await world.restart(downtime=23 * HOUR)

    second = await next_backup(world, HOUR + 1)

    assert sorted(first.parent.iterdir()) == [first, second]
    assert second.name[-23:-15] != first.name[-23:-15], "they are of the same date"
    assert f"person:{person.id}" in [record.key for record in read_backup(second)]


async def test_only_this_bot_s_oldest_daily_ones_are_erased(telegram, tmp_path):
    ours = [f"daily-{telegram.bot.id}-200101{day}T000000Z.backup" for day in range(10, 20)]
    others = ["daily-1-20000101T000000Z.backup", "before-upgrade-1.backup", "notes.txt"]
    folder = tmp_path / "kept"
    folder.mkdir()
    for name in (*ours, *others):
        (folder / name).touch()

    async with running_world(telegram, data_dir=tmp_path, backup_dir=folder) as world:
        await eventually(lambda: not (folder / ours[0]).exists())
        new = world.app.backups.latest()

    assert {each.name for each in folder.iterdir()} == {new.name, *ours[1 - DAILY_KEPT :], *others}


@pytest.mark.logs_errors
@on("sqlite")
async def test_a_failure_is_reported_and_tried_again_in_an_hour(world):
    backups = world.app.backups
    (await eventually(backups.latest)).unlink()
    backups.folder.rmdir()
    backups.folder.touch()
    world.skip(24 * HOUR)
    assert "Cannot write" in await eventually(lambda: backups.failure)

    backups.folder.unlink()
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

"""Backups that are sent to the owner, and what the owner hears of a store that may be lost."""

import shlex
from pathlib import Path

import pytest

from bot.ops.restore import restore
from bot.owner.contacts import DAY
from tests.faults.support import on
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import eventually
from tests.harness.wording import words
from tests.ops.helpers import read_backup, running_world, settings_for
from tests.owner.support import at_rest, click, looked, say, texts


def files_of(owner):
    return [message.document for message in owner.chat.bot_messages if message.document]


def keys_in(file, folder):
    (folder / "sent").write_bytes(file.content)
    return {record.key for record in read_backup(folder / "sent")}


@pytest.mark.both_stores
async def test_the_backup_is_made_when_it_is_asked_for(world, owner, tmp_path):
    await eventually(world.app.backups.latest)
    await say(world, owner, "/admin")
    await click(world, owner, "owner-button-backup")
    assert owner.chat.bot_messages[-1].text == words("owner-backup-warning")
    group, _ = await world.game(2)

    await click(world, owner, "owner-button-send-backup")

    [file] = files_of(owner)
    assert (await world.table(group)).key in keys_in(file, tmp_path)


async def test_one_comes_every_day_until_that_is_switched_off(world, owner, telegram, tmp_path):
    await say(world, owner, "/admin")
    await click(world, owner, "owner-button-backup")
    await click(world, owner, "owner-button-daily-on")
    assert len(files_of(owner)) == 1

    _, [olya] = await world.friends(1)
    await world.restart(downtime=DAY - 3600)
    await looked(world)
    assert len(files_of(owner)) == 1
    await looked(world, after=3600)
    [_, second] = files_of(owner)
    assert f"person:{olya.id}" in keys_in(second, tmp_path)

    await click(world, owner, "owner-button-daily-off")
    await looked(world, after=2 * DAY)
    assert len(files_of(owner)) == 2


async def test_a_former_owner_gets_none(world, owner, telegram):
    await say(world, owner, "/admin")
    await click(world, owner, "owner-button-backup")
    await click(world, owner, "owner-button-daily-on")
    await world.restart(owner_id=str(telegram.person("Новая").id))
    await looked(world, after=2 * DAY)
    assert len(files_of(owner)) == 1


@pytest.mark.logs_errors
@on("sqlite")
async def test_a_store_that_is_gone_at_a_restart_is_told_with_a_command_that_works(world, owner):
    group, _ = await world.game(2)
    last = await eventually(world.app.backups.latest)
    world.jump(DAY)
    await eventually(lambda: world.app.backups.latest() != last)
    await world.stop()
    for path in world.settings["data_dir"].glob("kotobot.sqlite3*"):
        path.unlink()

    await world.start()
    await at_rest(world)

    *command, file = shlex.split(owner.chat.find("🚨").text.splitlines()[-1])
    assert command == ["kotobot", "restore", "--replace"]
    assert Path(file) in world.app.backups.folder.note_expiry(), "later ones would push it out"
    await world.stop()
    await restore(settings_for(world.telegram, **world.settings), Path(file), replace=True)
    await world.start()
    assert (await world.table(group)).is_playing


@pytest.mark.parametrize("is_restarted", [True, False])
async def test_a_redis_that_is_emptied_under_the_bot_is_told(telegram, tmp_path, is_restarted):
    owner = telegram.person("Хозяйка")
    owner.say("/start")
    with RedisServer(tmp_path) as redis:
        given = {"redis_url": redis.url, "data_dir": tmp_path, "owner_id": str(owner.id)}
        async with running_world(telegram, **given) as world:
            await at_rest(world)
            assert not owner.chat.find("🚨")
            redis.ask("FLUSHALL")
            if is_restarted:
                redis.kill()
                redis.start()
            await owner.chat.wait_for("🚨", within=30)


@on("sqlite")
async def test_a_temporary_folder_reaches_the_owner_once_and_stays_in_the_report(world, owner):
    [risk] = world.app.durability.risks()
    warning = words("risk-temporary-store", detail=risk.detail)
    await world.restart(accept_data_loss=False)
    await looked(world, after=DAY)
    [told] = [text for text in texts(owner.chat) if warning in text]
    assert "DATA_DIR" in told
    [report] = await say(world, owner, "/admin")
    assert warning in report.text

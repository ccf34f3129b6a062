"""What the owner is told, and how rarely."""

import shutil

import pytest

from bot.ops.backup import backup
from bot.ops.restore import restore
from bot.owner.alerts import AlertKind, load_alert_log
from bot.owner.contacts import DAY
from bot.store.base import Write
from bot.tables.closing import close
from bot.tables.people import Person
from bot.tables.table import Table
from bot.text.amounts import duration
from bot.text.words import Words
from tests.faults.support import on
from tests.harness.process import ForkedBot
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import eventually
from tests.harness.wording import words
from tests.ops.helpers import running_world, settings_for
from tests.owner.support import at_rest, looked, say, texts

pytestmark = pytest.mark.logs_errors

HOUR = 3600


def alert(kind, count=1, seconds=0, detail=""):
    time = duration(Words("ru"), seconds)
    return words(f"owner-alert-{kind}", count=count, time=time, detail=detail)


async def lose_telegram(world, seconds):
    await looked(world)
    await world.telegram.network_down()
    await eventually(lambda: world.app.owner.checks.outages)
    world.skip(seconds)
    await world.telegram.network_up()
    world.telegram.push({})  # Or Telegram holds a repeated poll for 3 seconds.
    await eventually(lambda: not world.app.owner.checks.outages)


@on("sqlite")
async def test_outages_of_telegram_are_told_with_their_length_and_merged(world, owner):
    await lose_telegram(world, 600)
    await owner.chat.wait_for(alert("telegram", seconds=600))
    heard = len(texts(owner.chat))
    await lose_telegram(world, 600)
    await lose_telegram(world, 1200)
    world.skip(HOUR)
    await owner.chat.wait_for(alert("telegram", count=2, seconds=1800))
    assert len(texts(owner.chat)) == heard + 1


async def test_an_outage_of_the_store_is_told_while_it_lasts_and_after(telegram, tmp_path):
    owner = telegram.person("Хозяйка")
    with RedisServer(tmp_path, "--appendfsync", "always") as redis:
        settings = {"redis_url": redis.url, "data_dir": tmp_path, "owner_id": str(owner.id)}
        async with running_world(telegram, accept_data_loss=True, **settings) as world:
            await looked(world)
            redis.kill()
            await eventually(lambda: world.app.owner.checks.outages)
            world.skip(600)
            await owner.chat.wait_for(words("owner-alert-store-now"))
            redis.start()
            await owner.chat.wait_for(alert("store", seconds=600), within=30)
    assert len(texts(owner.chat)) == 2


@on("sqlite")
@pytest.mark.usefixtures("quick_takeover")
async def test_a_kill_is_told_and_an_orderly_restart_is_not(world, owner, telegram, tmp_path):
    await world.restart()
    await world.stop()
    async with ForkedBot(telegram, tmp_path, **world.settings):
        owner.say("/admin")
        await owner.chat.wait_for(where=lambda message: message.photo, within=60)
        await telegram.settled(quiet=0.3)
        assert not owner.chat.find(alert("crash"))
    await world.start()
    await owner.chat.wait_for(alert("crash"))


@on("sqlite")
async def test_restoring_a_running_bots_backup_is_no_crash(world, owner, tmp_path):
    async def is_watching():
        return (await world.app.records.transact(load_alert_log)).leader

    settings, file = settings_for(world.telegram, **world.settings), tmp_path / "copy"
    before = await eventually(is_watching)
    await backup(settings, file)
    await world.stop()
    await restore(settings, file, replace=True)
    await world.start()

    async def has_looked():
        return await is_watching() not in (None, before)

    await eventually(has_looked)
    log = await world.app.records.transact(load_alert_log)
    assert AlertKind.CRASH not in log.held | log.told_at


@on("sqlite")
async def test_a_broken_table_and_a_damaged_record_are_told(world, owner):
    group, [olya, _] = await world.game(2)
    table = await world.table(group)

    async def break_table(tx):
        await close(tx, await tx.load(Table, table.id), "broken")

    await world.app.records.transact(break_table)
    await owner.chat.wait_for(alert("broken", detail=table.id))

    store, key = world.app.records.store, Person.key_of(olya.id)
    [stored] = await store.read([key])
    assert await store.commit([Write(key, stored.version, b"{")], "damaged")
    await say(world, olya, "/stats")
    world.skip(60)
    await owner.chat.wait_for(alert("aside"))


@on("sqlite")
async def test_a_full_disk_and_a_failed_backup_are_told_once_a_day(
    world, owner, tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: (10**10, 10**10, 5 * 2**20))
    await world.restart(backup_dir=tmp_path / "file" / "backups")
    await owner.chat.wait_for(alert("backup").strip())

    def warnings():
        return [text for text in texts(owner.chat) if alert("disk").strip() in text]

    await looked(world, after=2 * HOUR)
    world.skip(DAY)
    await eventually(lambda: len(warnings()) > 1)
    await at_rest(world)
    assert len(warnings()) == 2
    assert "5 MB" in warnings()[0]


async def test_a_second_copy_that_keeps_polling_is_told_and_an_overlap_is_not(world, owner):
    world.app.connectivity.note_conflict()
    await looked(world, after=20)
    assert not owner.chat.find(alert("rival"))
    async with running_world(world.telegram, data_dir=world.settings["data_dir"] / "copy"):
        await eventually(lambda: world.app.connectivity.has_rival)
    await looked(world, after=20)
    assert owner.chat.find(alert("rival"))

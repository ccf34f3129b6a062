"""An admin who changes no default loses no data."""

import os

import pytest

from bot.ops.backup import backup
from bot.ops.doctor import examine
from bot.ops.durability import Durability
from bot.ops.restore import restore
from bot.ops.store_info import opened
from bot.owner.alerts import AlertKind
from bot.store.base import Write
from bot.store.redis_snapshots import PAUSE_SECONDS, SMALL_MEGABYTES
from bot.store.sqlite import SqliteStore
from bot.telegram_api.backlog import BacklogStorage, WaitingUpdate
from tests.faults.support import goes_on, moves_of
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import eventually
from tests.ops.helpers import (
    contents,
    put,
    refusal_to_start,
    running_world,
    settings_for,
    write_backup,
)

STOCK = ("--appendonly", "no", "--save", "3600 1 300 100 60 10000")
RECORD = Write("person:1", None, b"{}")


def snapshots_taken(redis):
    return int(redis.ask("INFO persistence").partition("rdb_saves:")[2].split()[0])


async def risks_of(settings):
    async with opened(settings) as store:
        durability = Durability(settings, store)
        await durability.require()
        await durability.flush()
        return {risk.kind for risk in durability.risks()} - {AlertKind.TEMPORARY_BACKUPS}


async def test_a_killed_stock_redis_comes_back_with_the_latest_moves(telegram, tmp_path):
    with RedisServer(tmp_path, *STOCK) as redis:
        async with running_world(telegram, redis_url=redis.url, data_dir=tmp_path) as world:
            group, people = await world.game(2)
            await goes_on(world, group, people)
            moves = await moves_of(world, group)
            begun = snapshots_taken(redis)
            await world.say(people[0], "/help")
            await eventually(lambda: snapshots_taken(redis) > begun)
            await eventually(lambda: "rdb_bgsave_in_progress:0" in redis.ask("INFO persistence"))
            redis.kill()
        redis.start()
        async with running_world(telegram, redis_url=redis.url, data_dir=tmp_path) as world:
            assert await moves_of(world, group) == moves
        assert "no" in redis.ask("CONFIG GET appendonly").split()


def test_the_pause_between_snapshots_leaves_most_of_the_promised_5_seconds_for_writing():
    assert PAUSE_SECONDS <= 2


async def test_a_restore_is_on_the_disk_when_it_ends(telegram, tmp_path):
    write_backup(tmp_path / "file", [RECORD])
    with RedisServer(tmp_path, *STOCK) as redis:
        settings = settings_for(telegram, redis_url=redis.url, data_dir=tmp_path)
        await restore(settings, tmp_path / "file", replace=False)
        redis.kill()
        redis.start()
        assert await contents(settings) == [RECORD]


async def test_a_redis_that_is_large_or_saves_by_itself_is_asked_for_no_snapshot(
    telegram, tmp_path
):
    with RedisServer(tmp_path, *STOCK) as redis:
        settings = settings_for(telegram, redis_url=redis.url, data_dir=tmp_path)
        redis.ask(f"SETRANGE of-another-program {SMALL_MEGABYTES * 2**20} x")
        assert await risks_of(settings) == {AlertKind.RARELY_SAVED}
        assert snapshots_taken(redis) == 0
    with RedisServer(tmp_path) as redis:
        assert not await risks_of(settings_for(telegram, redis_url=redis.url, data_dir=tmp_path))
        assert snapshots_taken(redis) == 0


@pytest.mark.parametrize(
    ("cause", "told"),
    [
        ("ACL SETUSER default -bgsave", "bgsave"),
        ("ACL SETUSER default -info", "info"),
        (f"SETRANGE of-another-program {40 * 2**20} x", "snapshots switched off"),
        ("its folder is gone", "BGSAVE failed"),
    ],
)
async def test_a_redis_that_cannot_save_is_refused_unless_the_loss_is_accepted(
    telegram, tmp_path, cause, told
):
    (folder := tmp_path / "redis").mkdir()
    with RedisServer(folder, "--appendonly", "no") as redis:
        redis.ask(cause) if cause[0].isupper() else folder.rmdir()
        given = {"redis_url": redis.url, "data_dir": tmp_path}
        refusal = await refusal_to_start(telegram, given)
        async with running_world(telegram, accept_data_loss=True, **given) as world:
            assert world.app.durability.risks()[0].kind is AlertKind.UNSAVED
    assert all(each in refusal for each in (told, "appendonly yes", "ACCEPT_DATA_LOSS=true"))


@pytest.mark.parametrize(("variable", "platform"), [("DYNO", "Heroku"), ("K_SERVICE", "Cloud Run")])
async def test_sqlite_is_refused_where_each_restart_wipes_the_disk(
    telegram, tmp_path, redis_server, monkeypatch, variable, platform
):
    monkeypatch.setenv(variable, "worker.1")
    refusal = await refusal_to_start(telegram, {"data_dir": tmp_path})
    assert platform in refusal
    assert "REDIS_URL" in refusal
    findings = examine(settings_for(telegram, data_dir=tmp_path))
    assert [each.text async for each in findings if each.verdict == "FAIL"] == [refusal]

    accepting = settings_for(telegram, data_dir=tmp_path, accept_data_loss=True)
    assert await risks_of(accepting) == {AlertKind.TEMPORARY_STORE}
    assert not await risks_of(settings_for(telegram, redis_url=redis_server.url))


async def test_sqlite_syncs_every_commit_and_keeps_nothing_that_was_erased(tmp_path):
    path = tmp_path / "kotobot.sqlite3"
    async with SqliteStore(path) as store:
        await store.commit([Write("person:1", None, b"forget me " * 1000)], "v1")
        await store.commit([Write("person:1", "v1", None)], "v2")
        # No other connection can tell: the setting is each one's own.
        assert store._writer.execute("PRAGMA synchronous").fetchone() == (2,)
    assert b"forget me" not in path.read_bytes()


@pytest.fixture
def synced(monkeypatch):
    """What a folder held each time that it was synced."""
    listings, fsync = [], os.fsync

    def noting(handle):
        fsync(handle)
        if os.path.isdir(handle):  # noqa: PTH112
            listings.append(os.listdir(handle))  # noqa: PTH208

    monkeypatch.setattr(os, "fsync", noting)
    return lambda name: any(name in listing for listing in listings)


async def test_what_is_renamed_into_place_has_its_folder_synced(telegram, tmp_path, synced):
    settings = settings_for(telegram, data_dir=tmp_path / "data")
    await put(settings, RECORD)
    await backup(settings, tmp_path / "copy")
    assert synced("copy")

    waiting = [WaitingUpdate.of({"update_id": 1}, 0)]
    BacklogStorage(None, tmp_path / "waiting", 7).write_file(waiting)
    assert synced("waiting")
    assert synced("backlog-7.json")

    async with SqliteStore(tmp_path / "moved.sqlite3") as store:
        (tmp_path / "moved.sqlite3").unlink()
        assert await store.commit([RECORD], "v1")
    assert synced("moved.sqlite3")

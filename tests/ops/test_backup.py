import asyncio
import json
import os
import stat
from pathlib import Path

import pytest

from bot.errors import SetupError
from bot.ops.backup import backup
from bot.ops.restore import restore
from bot.ops.store_info import opened
from bot.store import open_store
from bot.store.base import Index, Write
from bot.store.lease import LEASE_KEY
from bot.store.records import ASIDE
from tests.faults.support import goes_on
from tests.fixtures.make_backup import GAMES, fixture_path, gather
from tests.harness.players import play_out, play_until
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import eventually
from tests.ops.helpers import (
    contents,
    put,
    read_backup,
    run_command,
    running_world,
    settings_for,
    write_backup,
)

FIXTURE = fixture_path(1)
ODDITIES = [
    Write("aside:table:x:1", None, b'\xff\x00 "\n\xd0', {}),
    Write("receipt:я", None, "Оля\u2028".encode(), {Index.EXPIRY: 1700000000.1234567}),
    Write("standing:1", None, b"{}", {}, {"-100:я": 1234.000000001, "other": -1.0}),
]


async def test_the_games_in_the_released_format_are_played_to_a_result(
    telegram, settings, store_settings, caplog
):
    company = gather(telegram)
    for group, people in company.values():
        for chat in (group, *(person.chat for person in people)):
            for _ in range(200):  # The message ids that the backup remembers are long taken.
                chat.delete(chat.post(people[0], text="…"))
    saved = {record.key: json.loads(record.data) for record in read_backup(FIXTURE)}
    await restore(settings, FIXTURE, replace=False)

    async with running_world(telegram, **store_settings) as world:

        async def has_swept():  # This stand-in repeats the ids that the old receipts hold.
            return not await world.app.records.store.count(Index.EXPIRY)

        await eventually(has_swept)
        for number, game in enumerate(GAMES):
            group, people = company[game]
            table = await world.table(group)
            assert (table.game, table.match.moves) == (game, saved[table.key]["match"]["moves"])
            # The two stores share the long part out.
            is_ours = number % 2 == ("redis_url" in store_settings)
            await (play_out if is_ours else goes_on)(world, group, people)

        group, people = company["lobby"]
        top = await world.say(people[0], "/top", group)
        assert "1 win" in top.text
        assert all(person.first_name in top.text for person in people)
        await world.click(people[0], group, "Start")
        assert (await world.table(group)).is_playing
    assert not [record for record in await contents(settings) if record.key.startswith(ASIDE)]
    assert "ERROR" not in caplog.text


async def test_the_commands_move_a_running_game_to_redis_and_back(telegram, tmp_path, redis_server):
    redis_server.ask("FLUSHALL")
    redis = {"redis_url": redis_server.url, "data_dir": tmp_path / "beside-redis"}
    file = tmp_path / "kotobot.backup"
    async with running_world(telegram, data_dir=tmp_path / "data") as world:
        group, people = await world.game(3)
        assert (await run_command(telegram, tmp_path, "backup", file))[0] == 0
        table = await world.table(group)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert LEASE_KEY not in [record.key for record in read_backup(file)]

    status, output = await run_command(telegram, tmp_path, "restore", file, **redis)
    assert status == 0
    assert "open tables 1, people 3, chats 1" in output
    async with running_world(telegram, **redis) as world:
        assert (await world.table(group)).match == table.match
        # The backup is taken between any two commits, and play goes on past it.
        playing = play_until(world, group, people, lambda table: len(table.match.moves) >= 10)
        later, _ = await asyncio.gather(playing, backup(settings_for(telegram, **redis), file))

    assert (await run_command(telegram, tmp_path, "restore", "--replace", file))[0] == 0
    async with running_world(telegram, data_dir=tmp_path / "data") as world:
        moves = (await world.table(group)).match.moves
        assert moves == later.match.moves[: len(moves)]
        await goes_on(world, group, people)


async def test_any_bytes_and_times_come_back_as_they_were(settings, tmp_path):
    write_backup(tmp_path / "first", ODDITIES)
    await restore(settings, tmp_path / "first", replace=False)
    await backup(settings, tmp_path / "second")
    assert read_backup(tmp_path / "second") == ODDITIES


def test_every_changed_byte_and_every_cut_is_noticed(tmp_path):
    file = tmp_path / "backup"
    write_backup(file, ODDITIES)
    whole = file.read_bytes()
    flipped = [whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :] for at, byte in enumerate(whole)]
    for damaged in (*flipped, *(whole[:at] for at in range(len(whole))), whole + b"\n"):
        file.write_bytes(damaged)
        with pytest.raises(SetupError, match=r"is damaged|is not a backup|newer"):
            read_backup(file)


async def test_a_refused_restore_changes_nothing(settings, tmp_path):
    await put(settings, *ODDITIES)
    whole = FIXTURE.read_bytes()
    (tmp_path / "cut").write_bytes(whole[:-1])
    (tmp_path / "newer").write_bytes(whole.replace(b"backup 1 ", b"backup 999 ", 1))
    for name, reason in (("cut", "damaged"), ("newer", "upgrade"), ("absent", "Cannot read")):
        with pytest.raises(SetupError, match=reason):
            await restore(settings, tmp_path / name, replace=True)
    with pytest.raises(SetupError, match="--replace"):
        await restore(settings, FIXTURE, replace=False)
    assert await contents(settings) == ODDITIES


@pytest.mark.usefixtures("quick_takeover")
async def test_replacing_leaves_nothing_of_the_old_nor_of_a_crashed_bot(settings, tmp_path):
    overwritten = Write(ODDITIES[0].key, None, b"{}", {Index.OUTBOX: 1})
    erased = Write("table:old", None, b"{}", {Index.CLOCK: 1}, {"other": 5})
    await put(settings, overwritten, erased, Write(LEASE_KEY, None, b"{}"))
    write_backup(tmp_path / "backup", ODDITIES)
    await restore(settings, tmp_path / "backup", replace=True)
    assert await contents(settings) == ODDITIES
    async with open_store(settings.redis_url, settings.data_dir) as store:
        assert [await store.count(index) for index in (Index.CLOCK, Index.OUTBOX)] == [0, 0]
        assert await store.top("other", 5) == ["standing:1"]


async def test_a_restore_does_not_fight_a_running_bot(world, settings):
    with pytest.raises(SetupError, match="stop it"):
        await restore(settings, FIXTURE, replace=True)
    assert await world.app.records.store.count(Index.CLOCK) == 0


async def test_a_backup_destroys_no_file(telegram, tmp_path):
    settings = settings_for(telegram, data_dir=tmp_path)
    good = tmp_path / "good"
    write_backup(good, ODDITIES)
    with pytest.raises(SetupError, match="no store"):
        await backup(settings, good)
    await put(settings)
    with pytest.raises(SetupError, match="is empty"):
        await backup(settings, good)
    assert read_backup(good) == ODDITIES

    await put(settings, *ODDITIES)
    for path in (tmp_path / "kotobot.sqlite3", tmp_path, tmp_path / "absent" / "file"):
        with pytest.raises(SetupError, match=r"is not a backup|Cannot write"):
            await backup(settings, path)
    assert await contents(settings) == ODDITIES


async def test_a_backup_waits_for_a_redis_that_takes_its_time(telegram, tmp_path, monkeypatch):
    monkeypatch.setitem(open_store.__kwdefaults__, "patience", 0.2)  # That of the running bot.
    with RedisServer(tmp_path) as redis:
        settings = settings_for(telegram, redis_url=redis.url)
        async with opened(settings) as store:
            await store.commit(ODDITIES, "v1")
        redis.ask("CLIENT PAUSE 700")
        await backup(settings, tmp_path / "backup")
    assert read_backup(tmp_path / "backup") == ODDITIES


async def test_a_restore_that_does_not_fit_in_redis_changes_nothing(telegram, tmp_path):
    write_backup(tmp_path / "big", [Write(f"big:{n}", None, b"x" * 20_000) for n in range(500)])
    with RedisServer(tmp_path, "--maxmemory", "6mb") as redis:
        settings = settings_for(telegram, redis_url=redis.url)
        await put(settings, *ODDITIES)
        with pytest.raises(SetupError, match="maxmemory"):
            await restore(settings, tmp_path / "big", replace=True)
        assert await contents(settings) == ODDITIES


async def test_a_backup_may_come_through_a_pipe(settings, tmp_path):
    write_backup(tmp_path / "file", ODDITIES)
    out, into = os.pipe()
    with os.fdopen(out):
        os.write(into, (tmp_path / "file").read_bytes())
        os.close(into)
        await restore(settings, Path(f"/dev/fd/{out}"), replace=False)
    assert await contents(settings) == ODDITIES

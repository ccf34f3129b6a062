"""The store goes away, fills up or holds something that cannot be read."""

import asyncio
import gc
import resource
import signal
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from bot.store.base import Index, StoreError
from bot.store.records import ASIDE
from bot.store.redis import RedisStore
from bot.tables.people import Chat, Person
from bot.tables.table import Table
from bot.tables.timers.timing import HOUR
from tests.faults.support import doctor, goes_on, moves_of, on, overwrite, press
from tests.harness.players import live_message, result_of
from tests.harness.redis_server import RedisServer
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words
from tests.harness.world import World

TRY_AGAIN = words("refusal-try-again")


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path, "--appendfsync", "always") as server:
        yield server


@pytest.fixture
async def redis_world(telegram, redis, tmp_path):
    world = World(telegram, redis_url=redis.url, data_dir=tmp_path)
    await world.start()
    yield world
    await world.stop()


async def test_redis_is_killed_and_comes_back(redis_world, redis, caplog):
    world = redis_world
    group, people = await world.game(3)
    first, second, third = await rig(world, group, people, ["", "", ""], top="skip skip")
    await move(world, first, "draw")

    redis.kill()
    refusal = await press(second, "draw")
    third.say("/table", group)
    await group.wait_for(TRY_AGAIN)
    third.leave(group)
    await eventually(lambda: "the store does not work" in caplog.text)
    world.skip(HOUR)
    redis.start()
    await eventually(lambda: world.app.lease.is_held)
    await world.settle()

    assert refusal.alert
    assert TRY_AGAIN in refusal.text
    assert len(await moves_of(world, group)) == 1, "a move was lost, or a clock ran"
    assert group.find(words("departed-left", name=third.first_name))
    assert not (await move(world, second, "draw")).alert


async def test_a_block_and_its_undoing_keep_their_order_through_an_outage(redis_world, redis):
    world = redis_world
    _, [person] = await world.friends(1)
    redis.kill()
    person.block()
    await asyncio.sleep(0.3)
    person.unblock()
    await asyncio.sleep(0.4)
    redis.start()
    await world.settle()
    assert (await world.app.records.load(Person, person.id)).is_reachable


async def test_a_call_to_redis_can_be_cancelled_at_any_moment(redis):
    """Or neither SIGTERM nor a lost lease would stop the task that made it."""
    async with RedisStore(redis.url) as store:
        for turns in range(12):
            await store.read(["warm"])
            call = asyncio.create_task(store.read(["key"]))
            for _ in range(turns):
                await asyncio.sleep(0)
            is_cancelled = call.cancel()
            await asyncio.wait([call])
            assert call.cancelled() == is_cancelled


async def test_a_full_redis_is_reported_and_damages_nothing(redis_world, redis, caplog):
    world = redis_world
    group, people = await world.game(2)
    actor, _ = await rig(world, group, people, ["", ""], top="skip")
    before = await world.table(group)

    redis.ask("CONFIG SET maxmemory 1")
    refusal = await press(actor, "draw")

    assert TRY_AGAIN in refusal.text
    assert "maxmemory" in caplog.text
    assert await world.table(group) == before
    redis.ask("CONFIG SET maxmemory 0")
    assert not (await move(world, actor, "draw")).alert
    await goes_on(world, group, people)


@on("sqlite")
async def test_a_full_disk_is_reported_and_damages_nothing(world, hand_over):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip skip")
    bot = await hand_over()
    hand = second.chat.find()
    await press(first, "draw")
    await second.chat.wait_for(after=hand)
    await world.telegram.settled()
    database = world.settings["data_dir"] / "kotobot.sqlite3"

    # No file may grow beyond the present size of the write-ahead log.
    room = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    size = database.with_suffix(".sqlite3-wal").stat().st_size
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, room[1]))
    refusal = await press(second, "draw")
    await bot.says("ERROR bot.handlers.dispatch: an update cannot be stored")
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, room)

    assert TRY_AGAIN in refusal.text
    hand = first.chat.find()
    assert not (await press(second, "draw")).alert
    await first.chat.wait_for(after=hand)
    await bot.kill(signal.SIGTERM)
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    await world.start()
    assert len(await moves_of(world, group)) == 2


def refused_commits(store, monkeypatch):
    """A list that gathers the keys of the commits that fail from now on."""
    keys, commit = [], store.commit

    async def watched(writes, version):
        try:
            return await commit(writes, version)
        except StoreError:
            keys.extend(write.key for write in writes)
            raise

    monkeypatch.setattr(store, "commit", watched)
    return keys


@pytest.mark.logs_errors
@on("sqlite")
async def test_no_turn_is_lost_while_only_the_lease_can_be_written(world, caplog, monkeypatch):
    group, people = await world.game(2)
    actor, _ = await rig(world, group, people, ["", ""], top="skip")
    with closing(sqlite3.connect(world.settings["data_dir"] / "kotobot.sqlite3")) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON records WHEN NEW.key != 'lease' "
            "BEGIN SELECT RAISE(ABORT, 'no room'); END"
        )
        assert TRY_AGAIN in (await press(actor, "draw")).text
        refused = refused_commits(world.app.records.store, monkeypatch)
        world.skip(HOUR)
        await eventually(lambda: any(key.startswith(Table.key_of("")) for key in refused))
        database.execute("DROP TRIGGER full")
    await world.settle()

    assert "no room" in caplog.text
    assert await moves_of(world, group) == []


DAMAGES = {
    "cut short": lambda data: data[: len(data) // 2],
    "not text": lambda data: b"\xff\x00" + data,
    "unknown card": lambda data: data.replace(b'"defuse"', b'"dragon"'),
    "unknown game": lambda data: data.replace(b'"game":"kittens"', b'"game":"chess"'),
}


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("store_settings", "damage", "finder"),
    [
        ("sqlite", "cut short", "press"),
        ("redis", "not text", "press"),
        ("redis", "cut short", "clock"),
        ("sqlite", "unknown card", "press"),
        ("sqlite", "unknown game", "press"),
    ],
    indirect=["store_settings"],
)
async def test_an_unreadable_table_is_set_aside_and_harms_no_other(world, caplog, damage, finder):
    group, people = await world.game(2)
    other_group, others = await world.game(2)
    table = await world.table(group)
    data = await overwrite(world, table.key, DAMAGES[damage])

    if finder == "clock":
        await world.advance(world.settings["turn_seconds"] * 0.9)
        assert table.key in caplog.text
    answer = await move(world, people[0], "draw", group)

    assert answer.text.startswith(words("refusal-no-such-table", at=""))
    assert caplog.text.count(f"record {table.key} is damaged") == 1
    assert "defuse" not in caplog.text
    records = await world.app.records.store.snapshot()
    assert [record.data for record in records if record.key.startswith(ASIDE)] == [data]
    await goes_on(world, other_group, others)
    await world.lobby(group, people)
    assert len((await world.table(group)).players) == 2


@pytest.mark.logs_errors
@on("sqlite")
async def test_a_game_outlives_the_records_of_its_group_and_its_players(world):
    group, people = await world.game(2)
    loser, _ = await rig(world, group, people, ["", ""], top="kitten")
    for key in (Chat.key_of(group.id), Person.key_of(loser.id)):
        await overwrite(world, key, DAMAGES["cut short"])
    await move(world, loser, "draw")
    assert result_of(group)


def lose_the_deck(table):
    table.match.state.deck = []


def lose_the_hands(table):
    table.match.state.hands = []


@pytest.mark.logs_errors
@on("sqlite")
async def test_an_exception_in_the_rules_closes_that_table_alone(world):
    group, people = await world.game(2)
    other_group, others = await world.game(2)
    actor, _ = await rig(world, group, people, ["", ""])
    await doctor(world, await world.table(group), lose_the_deck)

    assert words("refusal-failed") in (await move(world, actor, "draw")).text
    assert await moves_of(world, group) == []
    await world.advance(world.settings["turn_seconds"] + 1)

    assert group.find(words("closed-broken"))
    assert not live_message(actor.chat)
    await goes_on(world, other_group, others)


@pytest.mark.logs_errors
@on("sqlite")
async def test_an_exception_in_the_screens_closes_that_table_alone(world):
    group, people = await world.game(2)
    other_group, others = await world.game(2)
    await doctor(world, await world.table(group), lose_the_hands)

    await world.say(people[0], "/table", group)

    assert group.find(words("closed-broken"))
    assert not live_message(group)
    await goes_on(world, other_group, others)


@on("sqlite")
async def test_an_idle_lobby_expires(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await world.advance(14 * 60)
    assert await world.table(group)
    await world.advance(61)
    assert group.find(words("closed-idle"))
    assert not group.find(button=words("button-join"))


@on("sqlite")
async def test_a_game_that_everyone_walked_away_from_is_finished_by_computers(world):
    group, _ = await world.game(2)
    for _ in range(20):
        if await world.table(group):
            await world.advance(world.settings["turn_seconds"] + 1)
    assert group.find(words("departed-finishing"))
    assert result_of(group)


@on("sqlite")
async def test_chatter_leaves_only_brief_receipts(world):
    _, [person] = await world.friends(1)
    for text in ("привет", "/help", "/start"):
        await world.say(person, text)
    expiring = await world.app.records.store.due(Index.EXPIRY, world.now() + HOUR, 100)
    assert len(expiring) == 3


async def test_finished_games_leave_nothing_behind(world):
    group, people = await world.friends(2)
    store, table_ids = world.app.records.store, set()
    for _ in range(3):
        await world.lobby(group, people)
        await world.say(people[0], "/startgame", group)
        table_ids.add((await world.table(group)).id)
        loser, _ = await rig(world, group, people, ["", ""], top="kitten")
        await move(world, loser, "draw")
    assert await store.count(Index.EXPIRY) > 3

    await world.advance(49 * HOUR)
    async with asyncio.timeout(30):
        while await store.count(Index.EXPIRY):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    kinds = Counter(record.key.partition(":")[0] for record in await store.snapshot())
    assert kinds == {"lease": 1, "store": 1, "tally": 1, "chat": 1, "person": 2, "member": 2}
    assert [await store.count(index) for index in Index] == [0] * len(Index)
    gc.collect()
    assert not [each for each in gc.get_objects() if type(each) is Table and each.id in table_ids]

"""A Redis that is paid for by the command, and one that goes back in time."""

import asyncio
import math
from contextlib import asynccontextmanager

import pytest

from bot.store.base import Index, StoreError, Write
from bot.store.lease import Lease
from bot.store.records import Records
from bot.store.redis import RedisStore
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import eventually
from tests.ops.helpers import running_world


@pytest.fixture
def haste():
    """These tests are about the bot's real pace."""


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path, "--appendonly", "no") as server:
        yield server


@asynccontextmanager
async def watched(url):
    async with RedisStore(url) as store:
        watching = asyncio.create_task(store.watch())
        try:
            await eventually(lambda: store.changes.is_complete or watching.done())
            yield store
        finally:
            watching.cancel()
            await asyncio.wait([watching])


async def commands_taken(store):
    """As Redis counts them, those inside scripts too, but for our own questions."""
    counts = await store.client.info("commandstats")
    return sum(each["calls"] for name, each in counts.items() if name != "cmdstat_info")


async def test_an_idle_bot_with_a_game_open_sends_under_a_command_a_second(
    telegram, redis, tmp_path
):
    async with (
        running_world(telegram, redis_url=redis.url, data_dir=tmp_path) as world,
        RedisStore(redis.url) as store,
    ):
        await world.game(2)
        await eventually(world.app.backups.latest)
        await eventually(lambda: world.app.records.store.changes.quiet_seconds > 3)
        before, began = await commands_taken(store), world.now()
        await asyncio.sleep(6)  # Two of an idle bot's renewals of its lease.
        assert 0 < await commands_taken(store) - before <= world.now() - began


@pytest.mark.parametrize("may_subscribe", [True, False])
async def test_the_timers_learn_of_another_process_s_commit(redis, may_subscribe):
    if not may_subscribe:
        redis.ask("ACL SETUSER default resetchannels")
    async with watched(redis.url) as store, RedisStore(redis.url) as other:
        records = Records(store)
        await records.due(Index.OUTBOX, math.inf, 1)
        before = await commands_taken(other)
        assert await records.due(Index.OUTBOX, math.inf, 1) == []
        assert await commands_taken(other) - before == (0 if may_subscribe else 1)

        assert await other.commit([Write("news", None, b"x", {Index.OUTBOX: 5})], "v1")

        assert await eventually(lambda: records.due(Index.OUTBOX, math.inf, 1)) == [("news", 5)]


async def test_what_is_remembered_falls_due_in_time(redis):
    async with watched(redis.url) as store:
        records = Records(store)
        await store.commit([Write(str(at), None, b"x", {Index.CLOCK: at}) for at in (9, 500)], "v1")
        answers = [await records.due(Index.CLOCK, now, 5) for now in (1, 2, 3, 8, 9, 499, 500)]
    assert [len(answer) for answer in answers] == [0, 0, 0, 0, 1, 1, 2]


async def test_the_duty_starts_afresh_when_redis_comes_back_from_a_snapshot(redis):
    starts = []

    async def duty():
        starts.append(await store.read(["move"]))

    async with watched(redis.url) as store:
        leading = asyncio.create_task(Lease(store).run(duty))
        await eventually(lambda: starts)
        # The snapshot holds the lease as it is now, so a renewal alone would notice nothing.
        redis.ask("SAVE")
        await store.commit([Write("move", None, b"x")], "v1")
        redis.kill()
        redis.start()
        await eventually(lambda: len(starts) > 1)
        leading.cancel()
        await asyncio.wait([leading])
    assert starts[1] == [None]


async def test_a_closed_store_does_not_connect_again(redis):
    async with RedisStore(redis.url) as store:
        assert await store.read(["nothing"]) == [None]
    for straggler in (store.read(["nothing"]), store.due(next(iter(Index)), math.inf, 1)):
        with pytest.raises(StoreError, match="closed"):
            await straggler

"""Redis comes back from an older snapshot."""

import pytest

from tests.faults.support import goes_on, moves_of
from tests.harness.players import live_message
from tests.harness.redis_server import RedisServer
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words
from tests.harness.world import World


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path, "--appendonly", "no") as server:
        # With this the bot takes no snapshots, and a restart ignores what was appended.
        server.ask("CONFIG SET appendonly yes")
        yield server


@pytest.fixture
async def world(telegram, redis, tmp_path):
    world = World(telegram, redis_url=redis.url, data_dir=tmp_path / "data")
    await world.start()
    yield world
    await world.stop()


async def play_past_a_snapshot(world, redis):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip " * 6)
    await move(world, first, "draw")
    redis.ask("SAVE")
    for person in (second, first, second):
        await move(world, person, "draw")
    return group, first, second


async def assert_the_truth_is_shown(world, group, first, second):
    await group.wait_for(words("moves-lost"))
    await world.settle()
    await world.advance(3)
    assert len(await moves_of(world, group)) == 1
    assert sum(message.text == words("moves-lost") for message in group.bot_messages) == 1
    assert not (await move(world, second, "draw")).alert
    await goes_on(world, group, [first, second], moves=1)


async def test_the_true_screens_come_by_themselves(world, redis):
    group, first, second = await play_past_a_snapshot(world, redis)
    newer_group, _ = await world.game(2)

    redis.kill()
    redis.start()

    await assert_the_truth_is_shown(world, group, first, second)
    for chat in (first.chat, second.chat):
        assert len([message for message in chat.bot_messages if group.title in message.text]) == 1
    await eventually(lambda: newer_group.find(words("table-lost")))
    await world.settle()
    assert not live_message(newer_group)


async def test_after_a_restart_of_both_the_first_press_brings_them(world, redis):
    group, first, second = await play_past_a_snapshot(world, redis)
    await world.stop()
    redis.kill()
    redis.start()
    await world.start()

    assert (await move(world, first, "draw")).alert

    await assert_the_truth_is_shown(world, group, first, second)


async def test_a_restart_that_loses_nothing_says_nothing(world, redis):
    group, first, second = await play_past_a_snapshot(world, redis)
    redis.ask("SAVE")
    redis.kill()
    redis.start()
    await world.restart()
    await goes_on(world, group, [first, second], moves=1)
    assert not group.find(words("moves-lost"))

"""No update holds up another chat's, and none is lost."""

import asyncio

import pytest

from bot.playground.telegram import Held
from bot.screens.actions import Action
from bot.tables.people import Person
from bot.telegram_api.backlog import Backlog
from tests.faults.support import on
from tests.harness.process import ForkedBot
from tests.harness.redis_server import RedisServer
from tests.harness.wording import words
from tests.harness.world import World

TRY_AGAIN = words("refusal-try-again")


@pytest.fixture
def redis(tmp_path):
    (tmp_path / "redis").mkdir()
    with RedisServer(tmp_path / "redis", "--appendfsync", "always") as server:
        yield server


@pytest.fixture
async def redis_world(telegram, redis, tmp_path):
    world = World(telegram, redis_url=redis.url, data_dir=tmp_path / "data")
    await world.start()
    yield world
    await world.stop()


async def open_lobby(world, count=2):
    group, people = await world.friends(count)
    await world.lobby(group, people)
    return group, people


def press_join(person, group):
    join = words("button-join")
    return person.press(group.find(button=join), join)


def last_update(telegram):
    return next(reversed(telegram.updates.pending))


async def seated(world, group):
    return [player.id for player in (await world.table(group)).players]


@on("sqlite")
async def test_presses_pass_a_command_that_waits_for_telegram(world, telegram):
    slow, _ = await open_lobby(world)
    other, [olya, _] = await open_lobby(world)
    stranger = telegram.person("Гость")
    stranger.join(slow)
    held = telegram.fail(Held(60), "getChatMember", times=None)

    stranger.say("/endgame", slow)
    command = last_update(telegram)
    await telegram.until(lambda: held.struck)
    await asyncio.gather(*(press_join(olya, other) for _ in range(20)))
    await telegram.until(lambda: command.confirmed)

    backlog = await world.app.records.load(Backlog, telegram.bot.id)
    assert command.id in [update.id for update in backlog.updates]
    await world.settle()
    assert await world.app.records.load(Backlog, telegram.bot.id) is None


@on("redis")
async def test_a_confirmed_command_outlives_a_kill_and_keeps_its_place(world, telegram, hand_over):
    group, [host, _] = await open_lobby(world)
    admin = telegram.person("Админ")
    admin.join(group)
    group.promote(admin)
    first = await world.table(group)
    bot = await hand_over()

    held = telegram.fail(Held(60), "getChatMember")
    admin.say("/endgame", group)
    host.say("/newgame house", group)
    await telegram.until(lambda: held.struck and telegram.all_confirmed)
    await bot.kill()
    await world.start()

    assert (await world.reload(first)).ending
    assert (await world.table(group)).game == "house"


@pytest.mark.parametrize("has_disk", [True, False])
async def test_every_press_is_answered_while_a_leave_waits_for_the_store(
    redis_world, redis, telegram, tmp_path, caplog, has_disk
):
    world = redis_world
    group, [olya, petya] = await open_lobby(world)
    if not has_disk:
        (tmp_path / "data" / f"backlog-{telegram.bot.id}.tmp").mkdir(parents=True)

    redis.kill()
    petya.leave(group)
    lobby = group.bot_messages[-1]
    presses = [olya.send_data(lobby, f"{Action.JOIN}:table{number}") for number in range(200)]
    answers = await asyncio.gather(*presses)
    redis.start()
    await world.settle()

    assert all(TRY_AGAIN in answer.text for answer in answers)
    assert await seated(world, group) == [olya.id]
    assert ("a restart now would lose them" in caplog.text) != has_disk
    assert not list((tmp_path / "data").glob("backlog-*.json"))


async def test_what_cannot_be_written_down_is_left_with_telegram(
    redis_world, redis, telegram, tmp_path
):
    world = redis_world
    group, [olya, petya] = await open_lobby(world)
    (tmp_path / "data" / f"backlog-{telegram.bot.id}.tmp").mkdir(parents=True)

    redis.kill()
    petya.leave(group)
    leave = last_update(telegram)
    for _ in range(2):
        assert TRY_AGAIN in (await press_join(olya, group)).text
    await world.stop()
    assert not leave.confirmed
    redis.start()
    await world.start()

    assert await seated(world, group) == [olya.id]


async def test_an_outage_and_a_kill_together_lose_no_update_and_no_order(
    redis_world, redis, telegram, tmp_path
):
    world = redis_world
    group, [olya, petya] = await open_lobby(world)
    await world.stop()
    async with ForkedBot(telegram, tmp_path, **world.settings) as bot:
        await bot.says("now sends the messages", within=60)
        redis.kill()
        petya.leave(group)
        petya.block()
        await telegram.until(lambda: telegram.all_confirmed)
        olya.block()
        petya.unblock()
        await telegram.until(lambda: telegram.all_confirmed)
    redis.start()
    await world.start()

    assert await seated(world, group) == [olya.id]
    people = [await world.app.records.load(Person, each.id) for each in (olya, petya)]
    assert [person.is_reachable for person in people] == [False, True]


@on("sqlite")
async def test_a_press_overtakes_a_flood_of_starts(world, telegram):
    group, [olya, _] = await open_lobby(world)
    await world.stop()
    crowd = [telegram.person(f"Гость {number}") for number in range(500)]
    for person in crowd:
        person.say("/start")
    press, taken = press_join(olya, group), []

    async def count_those_taken_first():
        await press.answered(60)
        keys = [Person.key_of(person.id) for person in crowd]
        taken.extend(filter(None, await world.app.records.store.read(keys)))

    await asyncio.gather(world.start(), count_those_taken_first())

    assert len(taken) < 250
    assert all(person.chat.bot_messages for person in crowd)


@on("sqlite")
async def test_a_send_that_telegram_sleeps_on_is_made_once(world, telegram):
    group, [olya] = await world.friends(1)
    telegram.fail(Held(5.5), "sendMessage", chat=group)
    await world.say(olya, "/newgame kittens", group)
    sends = [c for c in telegram.calls if c.method == "sendMessage" and c.chat_id == group.id]
    assert [call.held_seconds for call in sends] == [5.5]


@on("sqlite")
async def test_half_an_emoji_in_one_update_does_not_lose_its_batch(world):
    person = world.telegram.person("Оля")
    odd = world.telegram.push({"novelty": "\ud83d"})

    assert await world.say(person, "/start")
    assert odd.confirmed

"""Commands that have waited for the bot."""

import time

import pytest

from bot.ops.store_info import opened
from bot.store.records import Records
from bot.telegram_api.backlog import BacklogStorage, WaitingUpdate
from tests.harness.wording import words
from tests.ops.helpers import direct_webhook


@pytest.mark.parametrize("place", ["store", "file"])
async def test_a_command_that_was_waiting_is_taken_in_webhook_mode(
    world, telegram, settings, place
):
    group, people = await world.game(2)
    people[0].say("/endgame", group)
    [update] = telegram.updates.pending
    telegram.updates.confirm(update)
    await world.stop()
    waiting = [WaitingUpdate.of(update.hand_out(), time.time())]
    async with opened(settings) as store:
        storage = BacklogStorage(Records(store), settings.data_dir, telegram.bot.id)
        if place == "store":
            await storage.write_store(waiting, ())
        else:
            storage.write_file(waiting)

    await world.start(**direct_webhook())

    assert await world.table(group) is None


async def test_a_late_command_leaves_a_later_game_alone(world):
    group, [olya, _] = await world.game(2)
    before = await world.table(group)
    for command in ("/endgame", "/leave", "/pause", "/kick"):
        reply = await world.say(olya, command, group, seconds_ago=60)
        assert reply.text == words("refusal-late", command=f"{command}@kotobot")
    assert await world.table(group) == before


async def test_a_command_for_the_lobby_does_not_end_the_game_that_a_press_started_since(world):
    group, [olya, petya] = await world.friends(2)
    await world.say(olya, "/newgame", group, seconds_ago=90)
    await world.say(petya, "/join", group, seconds_ago=80)
    await world.click(olya, group, words("button-start"))
    await world.say(olya, "/endgame", group, seconds_ago=70)
    assert (await world.table(group)).is_playing


async def test_commands_that_waited_together_work_in_their_order(world):
    group, [olya, petya] = await world.friends(2)
    for person, command, age in ((olya, "/newgame", 90), (petya, "/join", 80)):
        await world.say(person, command, group, seconds_ago=age)
    await world.say(olya, "/startgame", group, seconds_ago=70)
    assert (await world.table(group)).is_playing
    await world.say(olya, "/endgame", group, seconds_ago=60)
    assert await world.table(group) is None

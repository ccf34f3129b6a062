"""/pause and /resume, and the host who will not wait."""

import pytest

from bot.screens.actions import Action
from bot.tables.timers.timing import HOUR
from tests.faults.support import goes_on, mover, moves_of, on
from tests.harness.players import game_buttons, live_message
from tests.harness.rigging import rig
from tests.harness.wording import words

pytestmark = on("sqlite")


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_a_pause_stops_the_clocks_through_a_restart(world, game):
    group, people = await world.game(3, game)
    host, _, last = people
    person = await mover(world, group, people)
    await world.advance(world.settings["turn_seconds"] * 0.9)

    await world.say(host, "/pause", group)
    await world.advance(5 * HOUR)
    await world.restart(downtime=HOUR)
    await world.advance(HOUR)

    assert group.find(words("paused-by", name=host.first_name))
    screen = live_message(group if game == "house" else person.chat)
    assert words("paused") in screen.text
    button = next(each for each in game_buttons(screen) if each.data.startswith(Action.MOVE))
    refusal = await world.press(person, screen, button)
    assert refusal.text == words("refusal-paused")
    assert await moves_of(world, group) == []

    await world.click(last, group, words("button-resume"))
    await world.advance(world.settings["turn_seconds"] * 0.5)

    assert not group.find(words("paused-by", name=host.first_name))
    assert group.find(words("resumed-by", name=last.first_name))
    assert await moves_of(world, group) == []
    await goes_on(world, group, people, moves=1)


async def test_a_pause_stops_computers_too(world):
    await world.restart(computer_seconds=30)
    _, [person] = await world.friends(1)
    await world.say(person, "/newgame kittens")
    await world.say(person, "/pause")
    moves = await moves_of(world, person.chat)
    await world.advance(20 * HOUR)
    assert await moves_of(world, person.chat) == moves
    await world.say(person, "/resume")
    await world.advance(10 * world.settings["turn_seconds"] + 1)
    assert await moves_of(world, person.chat) != moves


async def test_who_may_pause_and_resume(world):
    group, (host, guest) = await world.game(2)
    onlooker = world.telegram.person("Гость")
    onlooker.join(group)
    assert (await world.say(guest, "/resume", group)).text == words("refusal-not-paused")
    refusal = await world.say(guest, "/pause", group)
    assert refusal.text == words("refusal-host-only", name=host.first_name)
    await world.say(host, "/pause", group)
    assert (await world.click(onlooker, group, words("button-resume"))).alert
    assert (await world.table(group)).is_paused
    await world.say(guest, "/resume", group)
    assert not (await world.table(group)).is_paused


async def test_a_paused_game_expires_like_any_idle_one(world):
    group, (host, _) = await world.game(2)
    await world.say(host, "/pause", group)
    await world.advance(23 * HOUR)
    assert await world.table(group)
    await world.advance(2 * HOUR)
    assert group.find(words("closed-abandoned"))


async def test_the_host_need_not_wait_for_someone_who_was_nudged(world):
    group, people = await world.game(3)
    host, _, guest = people
    slow, *_ = await rig(world, group, people, ["", "", ""], top="taco taco")
    table = await world.table(group)
    early = f"i:{table.id}:{table.last_decision}"
    assert (await host.send_data(live_message(group), early)).alert
    await world.advance(world.settings["turn_seconds"] * 0.7)
    nudged = live_message(group)

    assert (await world.press(guest, nudged, words("button-hurry"))).alert
    answers = [await world.press(host, nudged, words("button-hurry")) for _ in range(2)]

    assert [answer.alert for answer in answers] == [False, True]
    assert await moves_of(world, group) == [f"{table.seat_of(slow.id)}:timeout"]
    assert (await world.table(group)).player(slow.id).timeouts == 0

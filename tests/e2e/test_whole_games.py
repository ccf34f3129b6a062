"""Whole games, played by pressing the buttons that the bot sent."""

import pytest

from tests.faults.support import on
from tests.harness.players import CUP, game_buttons, play_out, play_until
from tests.harness.wording import words

TABLES = [
    *(("redis", game, 2) for game in ("kittens", "house", "king")),
    *(("sqlite", "kittens", count) for count in (3, 5)),
    *(("sqlite", game, 6) for game in ("house", "king")),
]


@pytest.mark.parametrize(("store_settings", "game", "count"), TABLES, indirect=["store_settings"])
async def test_friends_play_to_a_result(world, game, count):
    group, people = await world.friends(count)
    await world.lobby(group, people, game)
    await world.click(people[-1], group, words("button-start"))
    table = await world.table(group)

    result = await play_out(world, group, people)

    table = await world.reload(table)
    winners = table.rules.outcome(table.match.state).winners
    assert winners
    assert all(table.players[seat].name in result.text for seat in winners)
    assert [message.text.startswith(CUP) for message in group.bot_messages].count(True) == 1
    for chat in (group, *(person.chat for person in people)):
        assert not any(game_buttons(message) for message in chat.bot_messages)
    assert {call.status for call in world.telegram.calls if call.method != "getUpdates"} == {200}


@on("sqlite")
async def test_ten_play_kittens_with_the_party_deck_and_combinations(world):
    group, people = await world.friends(3)
    await world.lobby(group, people, "kittens combos")
    for _ in range(7):
        await world.say(people[0], "/addbot", group)
    await world.say(people[0], "/startgame", group)
    assert (await world.table(group)).match.setup.options == ("combos", "party")
    await play_out(world, group, people)


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_a_restart_goes_on_where_it_stopped(world, game):
    group, people = await world.game(3, game)
    before = await play_until(world, group, people, lambda table: len(table.match.moves) >= 12)

    await world.restart(downtime=3 * 24 * 3600)

    assert (await world.table(group)).match == before.match
    assert await play_until(world, group, people, lambda table: len(table.match.moves) >= 20)


async def test_one_person_plays_in_two_groups_at_once(world):
    first, people = await world.game(2)
    second = world.telegram.group("Соседи", *people)
    await world.lobby(second, people)
    await world.click(people[0], second, words("button-start"))

    for group in (first, second):
        assert sum(group.title in message.text for message in people[0].chat.bot_messages) == 1
    await world.say(people[0], "/endgame", second)
    assert words("hand-closed") in people[0].chat.find("Соседи").text
    await play_out(world, first, people)

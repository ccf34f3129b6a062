"""A hint is true while it is shown, and is shown before it is used up."""

from random import Random

import pytest

from bot.tables.scenes import scene_for
from tests.harness.players import live_message, press_something
from tests.harness.wording import words


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_a_hint_lasts_its_moment_and_is_used_up_only_in_sight(world, game):
    _, [person] = await world.friends(1)
    await world.say(person, f"/newgame {game}")
    rng, table, read = Random(0), await world.table(person.chat), []
    for _ in range(25):
        scene, text = scene_for(table, 0), live_message(person.chat).text
        due = [*table.screens.hints(scene), *table.screens.tips(scene)]
        shown = [key for key in due if words("hint", hint=words(key)) in text]
        assert shown == [key for key in due if key not in read][:1]
        assert shown or "💡" not in text

        await press_something(world, person.chat, [person], rng)

        if (table := await world.table(person.chat)) is None:
            break
        is_decided = table.ticket_of(0).decision != scene.ticket.decision
        read += shown if is_decided else []
        assert table.players[0].seen_tips == read
    assert len(read) >= 3


async def test_a_hint_that_a_missed_turn_hid_comes_again_in_the_next_game(world):
    _, [person] = await world.friends(1)
    await world.say(person, "/newgame house")
    [hint] = [line for line in live_message(person.chat).text.splitlines() if "💡" in line]
    await world.advance(10 * world.settings["turn_seconds"] + 1)

    for command in ("/endgame", "/newgame house"):
        await world.say(person, command)

    assert hint in live_message(person.chat).text

"""A guided game's hints all reach the screen."""

from random import Random

import pytest

from tests.faults.support import on
from tests.harness.players import press_something
from tests.harness.wording import words

pytestmark = on("sqlite")


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_a_hint_is_on_the_screen_that_its_reader_moves_from(world, game):
    _, [person] = await world.friends(1)
    await world.say(person, f"/newgame {game}")
    rng, read, picked = Random(0), "", []
    for _ in range(25):
        if (table := await world.table(person.chat)) is None:
            break
        read, picked = read + person.chat.find().text, table.guide.shown
        await press_something(world, person.chat, [person], rng)
    assert len(picked) >= 3
    assert [key for key in picked if words(key) not in read] == []

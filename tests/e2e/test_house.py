"""How people find the cat house's variants."""

import pytest

from bot.tables.table import Table
from engine.cat_house import GAME
from engine.cat_house.board import HOME
from tests.e2e.support import AGAIN, lobby_of
from tests.harness.players import play_out
from tests.harness.wording import words

LIVELIER = words("house-livelier")


async def finish(world, group, people):
    """Every cat is put one step from the bed."""
    table = await world.table(group)

    async def work(tx):
        stored = await tx.load(Table, table.id)
        for cat in stored.match.state.position.cats:
            cat.cell = HOME - 1
        stored.publish(tx)

    await world.app.records.transact(work)
    await world.settle()
    return await play_out(world, group, people)


@pytest.mark.parametrize("presses", [(LIVELIER, AGAIN), (AGAIN, LIVELIER), (LIVELIER, LIVELIER)])
async def test_a_plain_game_offers_the_rematch_with_fights_and_sleep(world, presses):
    group, people = await world.game(2, "house")
    result = await finish(world, group, people)
    for person, label in zip(people, presses, strict=True):
        await world.press(person, result, label)
    assert set((await world.table(group)).match.setup.options) == {"fight", "sleep"}

    result = await finish(world, group, people)
    assert LIVELIER not in [button.label for button in result.buttons]


async def test_a_full_lobby_says_what_each_variant_does(world):
    group, people = await world.friends(GAME.max_players)
    await world.lobby(group, people, "house")
    for option in GAME.options:
        assert words(f"house-option-{option}-brief") in lobby_of(group).text

"""A table by link adds its link to the lobby and a row for talk to a hand, and they still fit."""

from random import Random

import pytest

from bot.games import GAMES
from bot.screens.actions import Action
from bot.store.records import Transaction
from bot.tables.live_messages import live_messages
from bot.tables.play import play
from engine.game import TIMEOUT
from tests.harness.links import follow, link_in

from .test_fit import NAMES, assert_fit, device, world, worth_measuring

__all__ = ["device", "world"]
pytestmark = pytest.mark.asyncio(loop_scope="module")
MOVES = 20


async def screens_of_first_moves(world, table):
    rng, tx = Random(1), Transaction(world.app.records.store, world.now())
    for number in range(MOVES):
        for clock in table.clocks.values():
            clock.is_nudged = number % 2 == 1 and not clock.is_window
        for live in live_messages(table).values():
            yield False, live.screen
        state, seats = table.match.state, range(len(table.players))
        moves = [(seat, move) for seat in seats for move in table.rules.legal_moves(state, seat)]
        await play(tx, table, *rng.choice(moves or [(table.deciders[0], TIMEOUT)]))


@pytest.mark.parametrize(("game", "language"), [*((game, "ru") for game in GAMES), ("king", "en")])
async def test_the_lobby_and_the_game_fit(world, device, game, language, tmp_path):
    host, *guests = (world.telegram.person(name, started=False) for name in NAMES[language])
    page = await world.say(host, "/settings")
    await host.send_data(page, Action.SETTING.data("language", language))
    greeting = await world.say(host, "/start")
    await world.say(host, f"/invite {game}")
    link = link_in(host.chat)
    lobbies = [await follow(world, guest, link) for guest in guests]
    shown = [(False, each) for each in (greeting, *lobbies, await world.say(host, "/talk"))]
    await world.say(host, "/startgame")
    played = await worth_measuring(screens_of_first_moves(world, await world.table(host.chat)))
    await assert_fit(device, shown + played, tmp_path)

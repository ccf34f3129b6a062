"""The screens of a rigged or a random game of kittens."""

import pytest

from bot.screens.kittens import SCREENS
from bot.screens.kittens.layout import without_markup
from engine.game import Setup
from engine.kittens import GAME
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps
from tests.screens.transcript import scene_of

SETUPS = [
    Setup(players=3, seed=1),
    Setup(players=7, seed=2, options=("combos", "party")),
    Setup(players=4, seed=3, options=("imploding",)),
    Setup(players=5, seed=4, options=("zombie",)),
    Setup(players=4, seed=5, options=("streaking",)),
    Setup(players=5, seed=6, options=("blitz",)),
]
each_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "-".join(setup.options))


def scene(game, seat=None, **details):
    return scene_of(SCREENS, game.state, game.history, seat, **details)


def hand(game, seat, **details):
    return SCREENS.hand(scene(game, seat, **details))


def table(game, **details):
    return SCREENS.table(scene(game, **details))


def text(screen):
    return without_markup(screen.text)


def spaced(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def targets(screen):
    """Row by row, each button's move or submenu."""
    return [[button.data.split(":")[-1] for button in row] for row in screen.buttons]


def labels(screen):
    return [button.label for row in screen.buttons for button in row]


def random_game(setup):
    """Yield a game after the deal and after each move."""
    game = Rigged("", "")
    for _, _, game.state, events in random_steps(GAME, setup, absences=0):
        game.history += events
        yield game


def played_moves(setup):
    return [(seat, move) for seat, move, _, _ in random_steps(GAME, setup, absences=0) if move]


def after_passes(game):
    settled = Rigged("", "")
    settled.state = game.state
    settled.let_pass()
    return settled

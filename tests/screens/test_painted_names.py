"""A name that the font lacks leaves no blank plate. The house's board has a test of its own."""

import pytest

from bot.games import GAMES
from bot.screens.art import Spread
from engine.game import Setup
from tests.engine.subjects import random_steps
from tests.screens.transcript import scene_of

NAMES = ["美咲", "🐈", "محمد"]


def screens_of_a_game(screens, names):
    history = []
    for _, _, state, events in random_steps(screens.game, Setup(players=3, seed=0), absences=0):
        history += events
        public = scene_of(screens, state, history, None, names=names)
        yield screens.table(public)
        yield screens.hand(scene_of(screens, state, history, 0, names=names))
    yield screens.result(public, screens.game.outcome(state))


def plates(screens, names):
    for screen in screens_of_a_game(screens, names):
        if screen.picture and screen.picture.name == Spread.NAME:
            for group in Spread.model_validate_json(screen.picture.spec).groups:
                yield from (group.heading, *(face.name for face in group.faces))


@pytest.mark.parametrize("game", ["kittens", "king"])
def test_a_word_stands_in_for_a_name_that_the_font_lacks(game):
    screens = GAMES[game].screens
    pairs = zip(plates(screens, ["Оля"] * 3), plates(screens, NAMES), strict=True)
    stand_ins = {painted for usual, painted in pairs if "Оля" in usual}
    assert stand_ins
    for painted in stand_ins:
        assert any("а" <= letter <= "я" for letter in painted)
        assert not any(name in painted for name in NAMES)

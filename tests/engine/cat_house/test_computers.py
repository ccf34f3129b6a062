"""Choices that any decent player gets right."""

from random import Random

import pytest

from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.state import Status
from tests.engine.cat_house.rigged import Rigged, X

DECENT = pytest.mark.parametrize("name", ["sensible", "strong"])
AT_HOME = {"cell": 32, "status": Status.HOME}


def choice(name, game, roll=None):
    if roll:
        game.play("aim.cw", roll)
    return COMPUTERS[name](GAME.view(game.state, X), game.events, Random(0)).code


@pytest.mark.parametrize("name", ["sensible", "strong", "bully"])
@pytest.mark.parametrize(("children", "code"), [((16, 17), "aim.cw"), ((19, 20), "aim.ccw")])
def test_the_pair_is_sent_at_a_rival(name, children, code):
    assert choice(name, Rigged({}, {"cell": 18, "points": 5}, children=children)) == code


@DECENT
def test_the_pair_is_not_wasted_on_a_cat_that_hides(name):
    hiding = {"cell": 18, "points": 9, "is_hiding": True, "was_caught": True}
    game = Rigged({"cell": 26}, hiding, {"cell": 13, "points": 5}, children=(15, 16))
    assert choice(name, game) == "aim.ccw"


@DECENT
def test_a_safe_special_cell_is_worth_a_step(name):
    assert choice(name, Rigged({"cell": 7}, {"cell": 7}, children=(20, 24)), roll=4) == "go.10"


@DECENT
def test_a_special_cell_just_ahead_of_both_children_is_not(name):
    game = Rigged({"cell": 7, "points": 3}, {"cell": 20}, children=(8, 9))
    assert choice(name, game, roll=5) != "go.10"


@DECENT
def test_no_cat_walks_into_a_child_when_lives_count(name):
    game = Rigged({"cell": 7}, {"cell": 7}, options="lives", children=(10, 24))
    assert choice(name, game, roll=3) == "go.9"


@DECENT
@pytest.mark.parametrize(("pot", "sleeps"), [(2, True), (64, False)])
def test_a_quiet_nap_goes_on_until_the_pot_is_plenty(name, pot, sleeps):
    game = Rigged({"cell": 23, "pot": pot}, {"cell": 8}, {}, options="sleep", children=(6, 8))
    assert (choice(name, game, roll=2) == "sleep") == sleeps


@DECENT
def test_a_fight_is_taken(name):
    game = Rigged({"cell": 7}, {"cell": 9}, {"cell": 12}, options="fight", children=(20, 24))
    assert choice(name, game, roll=2) == "fight.9.1"


@pytest.mark.parametrize(("rival", "verb"), [({"cell": 29}, "pay"), (AT_HOME, "skip")])
def test_strong_pays_only_while_there_is_a_race(rival, verb):
    caught = {"cell": 30, "points": 4, "is_caught": True}
    game = Rigged(caught, rival | {"points": 4}, children=(12, 16))
    assert choice("strong", game).startswith(verb)


def test_strong_sleeps_on_when_only_a_big_pot_can_win():
    game = Rigged({"cell": 23, "pot": 8}, AT_HOME | {"points": 25}, {}, options="sleep")
    assert choice("strong", game, roll=2) == "sleep"

"""The worked examples of docs/rules/house.md, by number."""

import pytest

from engine.cat_house.rules import Referee
from engine.cat_house.state import Status
from tests.engine.cat_house.rigged import LoadedDice, Rigged, X, Y, Z


def test_1_those_tied_for_highest_reroll():
    game = Rigged({}, {}, {}, children=(12, 20))
    chance, game.state.chance = game.state.chance, LoadedDice([5, 5, 2, 1, 4])
    referee = Referee(game.state)
    referee.open()
    assert referee.events[0].rolls == [{X: 5, Y: 5, Z: 2}, {X: 1, Y: 4}]
    game.state.chance, order = chance, []
    for _ in range(3):
        order.append(game.position.turn)
        game.send_pair("cw", 1, 1)
    assert order == [Y, Z, X]


@pytest.mark.parametrize(
    ("dice", "children", "skips"), [((1, 3), (5, 26), 0), ((3, 3), (7, 26), 1)]
)
def test_2_first_turn(dice, children, skips):
    game = Rigged({}, {})
    game.play("aim.cw", 6)
    game.play("go.6", *dice)
    assert (game.cats[X].points, game.cats[X].skips) == (1, skips)
    assert game.position.children == children


def example_3(die):
    game = Rigged({"cell": 8, "points": 2}, {}, children=(5, 23), turn=Y)
    game.send_pair("cw", die, 1)
    return game


def test_3_caught_and_pays():
    game = example_3(3)
    assert game.offered == ["pay.cw", "pay.ccw", "skip"]
    game.play("pay.cw", 4)
    assert (game.cats[X].points, game.position.turn) == (1, X)


def test_3_caught_and_skips():
    game = example_3(3)
    game.play("skip")
    assert (game.cats[X].points, game.cats[X].cell, game.position.turn) == (2, 8, Y)


def test_3_passed_on_a_plain_cell():
    assert example_3(4).offered == ["aim.cw", "aim.ccw"]


@pytest.mark.parametrize(("dice", "skips"), [((5, 2), 1), ((3, 2), 0)])
def test_4_one_pass_and_one_stop_at_most(dice, skips):
    game = Rigged({"cell": 10, "points": 5}, {}, {}, children=(7, 8), turn=Y)
    game.send_pair("cw", *dice)
    assert (game.cats[X].points, game.cats[X].skips) == (2, skips)


@pytest.mark.parametrize(
    ("edition", "die", "skips", "is_caught"),
    [(2, 4, 2, False), (2, 2, 2, True), (1, 4, 2, False), (1, 2, 3, False)],
)
def test_5_skips_overlap(edition, die, skips, is_caught):
    game = Rigged({"cell": 13, "points": 1}, {}, {}, {}, children=(12, 15), turn=Y, edition=edition)
    game.send_pair("ccw", 1, 2)
    assert (game.cats[X].points, game.cats[X].skips) == (0, 2)
    game.send_pair("cw", die, 1)
    assert (game.cats[X].skips, game.cats[X].is_caught) == (skips, is_caught)


def test_6_through_the_bed():
    game = Rigged({}, {"cell": 26}, {"cell": 30}, children=(2, 26), turn=Z)
    assert game.send_pair("ccw", 6, 2) == ["walked", "pair_moved"]
    assert game.position.children == (28, 24)
    assert [cat.cell for cat in game.cats] == [0, 26, 31]


def test_7_the_later_finisher_wins_a_tie():
    game = Rigged({"cell": 30, "points": 2}, {"cell": 31, "points": 4}, cards=(-2, 1))
    game.play("aim.cw", 5)
    game.play("go.32", 1, 1)
    game.play("aim.cw", 1)
    assert [cat.points for cat in game.cats] == [5, 5]
    assert game.outcome.winners == [Y]


def test_8_the_floor_comes_before_the_card():
    home = [{"cell": 32, "status": Status.HOME, "order": order} for order in range(3)]
    game = Rigged({"cell": 31, "points": 1}, *home, cards=(8, 1, 2, 3))
    game.play("aim.cw", 3)
    assert game.cats[X].points == 8


def example_9(naps):
    game = Rigged({"cell": 22, "points": 5}, {}, options="sleep", children=(10, 14))
    game.send_pair("cw", 1, 1)
    pots = [game.cats[X].pot]
    for _ in range(naps):
        game.position.turn = X
        game.play("aim.cw", 1)
        game.play("sleep", 1, 1)
        pots.append(game.cats[X].pot)
    return game, pots


def test_9_a_child_wipes_the_pot():
    game, pots = example_9(2)
    game.position.children = (10, 20)
    game.send_pair("cw", 1, 3)
    assert pots == [1, 2, 4]
    assert (game.cats[X].pot, game.cats[X].points) == (0, 2)


def test_9_undisturbed():
    game, pots = example_9(4)
    game.send_pair("cw", 1, 1)
    game.play("aim.ccw", 1)
    game.play("go.24", 1, 1)
    assert pots == [1, 2, 4, 8, 16]
    assert (game.cats[X].pot, game.cats[X].points) == (0, 21)


@pytest.mark.parametrize(("dice", "points"), [((6, 2), 8), ((3, 3), 2)])
def test_10_sleep_fight_and_mama_together(dice, points):
    game = Rigged(
        {"cell": 23, "points": 1, "pot": 4},
        {"cell": 21, "points": 2},
        options="sleep fight mama",
        children=(8, 10),
        mama=23,
        turn=Y,
    )
    game.play("aim.cw", 2)
    game.play("fight.23.0", *dice, 1, 1, 1)
    assert [(cat.points, cat.pot) for cat in game.cats] == [(0, 0), (points, 1)]


def test_11_mama_comes_before_the_ransom():
    game = Rigged({"cell": 2, "is_caught": True}, {"cell": 7}, options="mama", mama=30, turn=Y)
    game.send_pair("cw", 1, 1, 4)
    assert (game.position.mama, game.cats[X].points) == (2, 1)
    assert game.offered == ["pay.cw", "pay.ccw", "skip"]


def test_12_the_last_life():
    x = {"cell": 17, "points": 3, "lives": 2}
    game = Rigged(x, {}, {}, options="lives", children=(18, 14))
    game.send_pair("cw", 1, 1)
    assert (game.cats[X].lives, game.cats[X].points) == (1, 4)
    game.send_pair("cw", 1, 3)
    assert game.cats[X].status is Status.OUT

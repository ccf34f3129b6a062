"""The edges of the rules that no worked example shows."""

import pytest

from engine.cat_house import GAME
from engine.cat_house.state import Status
from engine.game import IllegalMove, Move, Setup, Ticket
from tests.engine.cat_house.rigged import Rigged, W, X, Y, Z
from tests.engine.subjects import random_steps

AT_HOME = {"cell": 32, "status": Status.HOME}


def test_a_card_is_hidden_from_its_owner_until_the_cat_is_home():
    game = Rigged({"cell": 31}, {}, cards=(8, 3))
    assert [cat.card for cat in GAME.view(game.state, X).position.cats] == [None, None]
    game.send_pair("cw", 1, 1)
    assert [cat.card for cat in GAME.view(game.state, Y).position.cats] == [0, None]


def test_a_cat_may_stop_short_and_needs_no_exact_count():
    game = Rigged({"cell": 29}, {})
    game.play("aim.cw", 6)
    assert game.offered == ["go.30", "go.31", "go.32"]


def test_walking_onto_a_child_is_free():
    game = Rigged({"cell": 3}, {})
    assert game.send_pair("cw", 1, 1) == ["walked", "pair_moved"]
    assert game.cats[X].points == 1


def test_a_child_stopping_on_the_bed_hurts_nobody():
    game = Rigged({"cell": 31}, {}, {}, options="lives", children=(30, 29))
    assert game.send_pair("cw", 2, 3) == ["walked", "came_home", "pair_moved"]


def test_forced_skips_pass_inside_the_step_and_mama_walks_through_them():
    resting, penniless = {"cell": 10, "skips": 2}, {"cell": 15, "is_caught": True}
    game = Rigged({}, resting, penniless, options="mama", mama=7)
    kinds = game.send_pair("cw", 1, 1, 3, 1, 1)
    assert kinds[2:] == ["mama_moved", "petted", "skipped", "mama_moved", "skipped", "mama_moved"]
    assert (game.position.turn, game.cats[Y].skips, game.cats[Z].is_caught) == (X, 1, False)


def test_being_caught_twice_costs_one_point():
    game = Rigged({}, {}, {"cell": 8, "points": 3}, children=(7, 6))
    game.send_pair("cw", 1, 1)
    game.send_pair("cw", 1, 1)
    game.play("pay.cw", 1, 3, 3)
    assert (game.cats[Z].points, game.cats[Z].is_caught) == (2, False)


def test_fines_of_separate_moves_add_up():
    game = Rigged({}, {}, {"cell": 10, "points": 7}, children=(9, 8))
    game.send_pair("cw", 1, 1)
    game.send_pair("cw", 1, 1)
    assert game.cats[Z].points == 1


@pytest.mark.parametrize(("edition", "skips"), [(1, 2), (2, 1), (None, 1)])
def test_a_cat_that_was_made_to_skip_is_not_disturbed_by_a_pass_until_its_turn(edition, skips):
    game = Rigged({}, {"cell": 10}, {"cell": 1}, children=(9, 20), edition=edition)
    game.send_pair("cw", 2, 1)
    game.send_pair("ccw", 2, 1)
    game.send_pair("ccw", 1, 1)
    assert game.cats[Y].feats["skips"] == skips


def test_a_turn_ends_the_hiding():
    game = Rigged({"cell": 9, "is_hiding": True, "was_caught": True}, {}, {}, children=(9, 20))
    assert game.send_pair("cw", 2, 1) == ["walked", "pair_moved", "disturbed"]
    assert not game.cats[X].was_caught


def test_a_cat_is_caught_once_between_its_turns_but_loses_a_life_each_time():
    game = Rigged({}, {"cell": 8}, {"cell": 1}, options="lives", children=(7, 6))
    assert game.send_pair("cw", 1, 1)[2:] == ["caught", "hurt", "skipped"]
    assert game.send_pair("cw", 1, 1)[2:] == ["hurt"]


def longest_wait(history, seat):
    """The most turns that the cat skipped in a row."""
    longest = run = 0
    for event in history:
        if event.kind in ("skipped", "rolled") and event.seat == seat:
            run = run + 1 if event.kind == "skipped" else 0
            longest = max(longest, run)
    return longest


@pytest.mark.parametrize(("edition", "is_bounded"), [(1, False), (2, True)])
def test_nobody_skips_more_than_four_turns_in_a_row(edition, is_bounded):
    waits = []
    for seed in range(15):
        steps = random_steps(GAME, Setup(players=6, seed=seed, edition=edition))
        history = [event for _, _, _, events in steps for event in events]
        waits += [longest_wait(history, seat) for seat in range(6)]
    assert (max(waits) <= 4) == is_bounded


def test_arrival_bonuses_of_four():
    game = Rigged(*[{"cell": 31, "points": 4}] * 4, cards=(1, 1, 1, 1))
    for _ in range(3):
        game.send_pair("cw", 1, 1)
    assert game.play("aim.cw", 1) == ["walked", "came_home"]
    assert [cat.points for cat in game.cats] == [10, 8, 5, 2]
    assert (game.outcome.reason, game.outcome.places) == ("all-home", [1, 2, 3, 4])


def test_a_passing_child_leaves_the_pot_and_the_pot_pays_no_fine():
    game = Rigged({}, {}, {"cell": 23, "pot": 8}, {}, options="sleep", children=(22, 20))
    game.send_pair("cw", 2, 1)
    assert (game.cats[Z].pot, game.cats[Z].skips) == (8, 1)
    game.position.turn = X
    game.send_pair("cw", 1, 2)
    assert (game.cats[Z].pot, game.cats[Z].skips, game.cats[Z].is_caught) == (0, 1, True)


@pytest.mark.parametrize(("pot", "other"), [(0, {}), (4, AT_HOME)])
def test_a_woken_or_last_cat_must_get_up(pot, other):
    game = Rigged({"cell": 23, "pot": pot}, other, options="sleep")
    game.play("aim.cw", 2)
    assert "sleep" not in game.offered


def test_sleeping_on_is_no_new_meeting():
    sleeper = {"cell": 23, "pot": 1}
    game = Rigged(sleeper, {"cell": 23}, options="sleep fight mama lives", mama=23)
    game.play("aim.cw", 1)
    assert game.offered == ["go.24", "sleep"]
    assert game.play("sleep", 1, 1, 1) == ["slept", "pair_moved", "mama_moved"]


def test_a_fight_is_offered_for_each_rival_but_never_in_bed():
    game = Rigged({"cell": 30}, {"cell": 31}, {"cell": 31}, AT_HOME, {}, options="fight")
    game.play("aim.cw", 2)
    assert game.offered == ["go.31", "fight.31.1", "fight.31.2", "go.32"]
    game.play("fight.31.2", 1, 2, 1, 1)
    assert [cat.points for cat in game.cats[:3]] == [0, 0, 5]


def test_mama_enters_after_the_first_pair_move_and_then_walks():
    game = Rigged({}, {}, options="mama")
    game.play("aim.cw", 4)
    game.play("go.4", 1, 1, 2)
    assert (game.cats[X].points, game.position.mama) == (2, 6)


def test_each_child_takes_a_life():
    game = Rigged({"cell": 7}, {}, options="lives", children=(8, 8))
    game.send_pair("cw", 1, 1)
    assert (game.state.cards, game.cats[X].lives) == ([], 7)


def test_out_on_its_own_move_drops_the_rest_but_the_pair_moves():
    game = Rigged({"cell": 3, "lives": 1}, {"cell": 4, "pot": 2}, {}, options="lives sleep fight")
    game.play("aim.cw", 1)
    assert game.play("fight.4.1", 1, 1) == ["walked", "hurt", "pair_moved"]
    assert (game.cats[X].status, game.cats[X].points, game.cats[Y].pot) == (Status.OUT, 0, 2)


def test_the_only_cat_left_wins_before_the_pair_can_move():
    game = Rigged({"cell": 3, "lives": 1}, {"cell": 5, "lives": 1}, options="lives")
    game.play("aim.cw", 1)
    assert (game.outcome.reason, game.outcome.winners) == ("one-left", [Y])


@pytest.mark.parametrize(("points", "winners"), [(1, [Y]), (2, [Y, Z]), (3, [Z])])
def test_points_decide_between_cats_that_fall_together(points, winners):
    x = {"cell": 7, "lives": 1, "points": 9}
    y, z = {"cell": 9, "lives": 1, "points": 2}, {"cell": 15, "lives": 1, "points": points}
    game = Rigged(x, y, z, options="lives", children=(8, 14))
    game.send_pair("cw", 1, 1)
    assert (game.outcome.reason, game.outcome.winners) == ("all-fell", winners)


def test_lives_count_before_points():
    game = Rigged({"cell": 31}, AT_HOME | {"lives": 8, "points": 20}, options="lives")
    game.play("aim.cw", 1)
    assert game.outcome.winners == [X]


def test_a_timeout_on_the_direction_plays_the_whole_turn_without_sleep_or_fight():
    game = Rigged({"cell": 4, "pot": 2}, {"cell": 7}, options="sleep fight", children=(10, 20))
    assert game.play("timeout", 3, 1, 2) == ["walked", "pair_moved"]
    assert (game.cats[X].cell, game.cats[X].points, game.position.children) == (7, 2, (11, 22))


def test_a_timeout_on_the_destination_keeps_the_direction():
    game = Rigged({}, {})
    game.play("aim.ccw", 5)
    game.play("timeout", 1, 1)
    assert (game.cats[X].cell, game.position.children) == (5, (3, 22))


def test_a_timeout_never_plays_a_second_turn():
    game = Rigged({"cell": 7}, AT_HOME)
    assert game.play("timeout", 1, 1, 1) == ["walked", "pair_moved"]


def test_a_timeout_skips_rather_than_pays():
    game = Rigged({"cell": 8, "points": 2, "is_caught": True}, {})
    assert game.play("timeout") == ["skipped"]
    assert game.cats[X].points == 2


def waiting_for(step):
    game = Rigged({"cell": 8, "points": 1, "is_caught": step == "ransom"}, {}, {})
    if step == "destination":
        game.play("aim.cw", 3)
    return game


@pytest.mark.parametrize("step", ["direction", "ransom", "destination"])
def test_leaving_mid_turn_moves_no_pair(step):
    game = waiting_for(step)
    assert game.play("leave") == ["left"]
    assert (game.position.turn, game.offered) == (Y, ["aim.cw", "aim.ccw"])


@pytest.mark.parametrize("step", ["direction", "ransom", "destination"])
def test_another_leaver_keeps_the_buttons_alive(step):
    game = waiting_for(step)
    before = GAME.prompts(game.state), game.offered
    game.play("leave", seat=Y)
    assert (GAME.prompts(game.state), game.offered) == before
    game.play("leave", seat=Z)
    assert (game.outcome.winners, game.outcome.places) == ([X], [1, 3, 2])


def test_a_leaver_can_leave_the_mover_a_sole_option():
    game = Rigged({"cell": 7}, {"cell": 8}, {}, options="fight")
    game.play("aim.cw", 1)
    assert game.play("leave", 1, 1, seat=Y) == ["left", "walked", "pair_moved"]


def test_nobody_is_last_when_the_last_cat_leaves():
    game = Rigged({"points": 30}, AT_HOME | {"points": 5}, AT_HOME | {"points": 6, "order": 1})
    game.play("leave")
    assert game.outcome.places == [3, 2, 1]
    assert [cat.points for cat in game.cats] == [30, 5, 6]


def test_only_the_last_cat_may_hand_over_and_it_stops_at_special_cells():
    assert "auto" not in Rigged({}, {}, AT_HOME).offered
    game = Rigged({"cell": 24, "points": 4, "is_caught": True}, AT_HOME, cards=(1, 2))
    game.play("auto", 6, 1, 1, 6)
    assert [event.cell for event in game.events if event.kind == "walked"] == [26, 32]
    assert game.cats[X].points == 4 + 1 + 3 - 3 + 1


def test_with_nine_lives_the_handed_over_cat_avoids_the_children():
    game = Rigged({"cell": 24}, AT_HOME, options="lives", children=(10, 26))
    game.play("aim.cw", 2)
    events = GAME.advance(game.state, X, Move.of("auto"))
    assert (events[1].cell, game.cats[X].status) == (25, Status.HOME)


@pytest.mark.parametrize(
    ("seat", "code", "decision", "refusal"),
    [
        (X, "go.9", 0, "impossible"),
        (X, "aim.cw", 7, "stale"),
        (Y, "aim.cw", 0, "not-your-turn"),
        (Z, "aim.cw", 0, "home"),
        (W, "aim.cw", 0, "gone"),
    ],
)
def test_refusals(seat, code, decision, refusal):
    game = Rigged({}, {}, AT_HOME, {"status": Status.LEFT})
    with pytest.raises(IllegalMove, match=refusal):
        GAME.apply(game.state, seat, Move.parse(code), Ticket(decision))


def test_every_card_and_every_seat_comes_up():
    states = [GAME.setup(Setup(players=3, seed=seed))[0] for seed in range(60)]
    assert {state.cards[X] for state in states} == set(range(8))
    assert {state.position.turn for state in states} == {X, Y, Z}

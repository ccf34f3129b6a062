"""A timeout (E21) and a leaver (E22) at every step where the game waits."""

from collections import Counter

import pytest

from engine.kittens import GAME
from tests.engine.kittens.rigged import Rigged, cards

ACTOR, TARGET, BYSTANDER = 0, 1, 2
DECK = "kitten taco melon kitten"
STEPS = {
    "turn": [],
    "triple": [(0, "triple.taco.1")],
    "five": [(0, "five"), (0, "pick.taco")],
    "window": [(0, "pair.taco.1")],
    "attack": [(0, "play.attack")],
    "noped": [(0, "pair.taco.1"), (2, "nope")],
    "give": [(0, "favor.1"), (1, "pass"), (2, "pass")],
    "alter": [(0, "play.alter"), (1, "pass"), (2, "pass")],
    "hide": [(0, "draw")],
}


def waiting_at(step, players=3, seed=0):
    hands = ["defuse attack alter favor peek taco taco taco", "defuse skip", "nope melon"]
    game = Rigged(*hands[:players], deck=DECK, discard="skip", owed=2, has_combos=True, seed=seed)
    for seat, code in STEPS[step]:
        if seat < players:
            game.do(seat, code)
    return game


@pytest.mark.parametrize("step", ["turn", "triple", "five"])
def test_a_turn_that_runs_out_draws(step):
    game = waiting_at(step)
    game.do(ACTOR, "timeout")
    assert (game.view().phase, game.view(ACTOR).draft) == ("hide", None)
    assert game.view().discard == cards("skip defuse")


@pytest.mark.parametrize(
    ("step", "happens"), [("window", True), ("attack", True), ("noped", False)]
)
def test_a_window_that_runs_out_passes(step, happens):
    game = waiting_at(step)
    for seat in game.asked:
        game.do(seat, "timeout")
    assert [event.happens for event in game.seen(None, "settled")] == [happens]


def test_a_favor_that_runs_out_spares_the_defuse():
    for seed in range(8):
        game = waiting_at("give", seed=seed)
        game.do(TARGET, "timeout")
        assert game.view(TARGET).hand == ["defuse"]


def test_a_favor_that_runs_out_takes_a_lone_defuse():
    game = Rigged("favor", "defuse")
    game.play("favor.1")
    game.do(TARGET, "timeout")
    assert game.view(ACTOR).hand == ["defuse"]


def test_an_unaltered_future_stays():
    game = waiting_at("alter")
    game.do(ACTOR, "timeout")
    assert (game.state.deck, game.view().phase) == (cards(DECK), "turn")


@pytest.mark.parametrize("absence", ["timeout", "leave"])
def test_an_unhidden_kitten_goes_anywhere(absence):
    positions = set()
    for seed in range(30):
        game = waiting_at("hide", seed=seed)
        game.do(ACTOR, absence)
        assert game.view().kittens == 2
        positions.add(game.seen(ACTOR, "hid_at")[0].position)
    assert positions == {0, 1, 2, 3}


def test_the_clock_starts_again_after_an_action():
    game = waiting_at("turn")
    first = game.ticket(ACTOR)
    game.play("play.peek")
    assert game.ticket(ACTOR).decision > first.decision


@pytest.mark.parametrize("step", STEPS)
def test_the_current_player_leaves(step):
    game = waiting_at(step)
    discard = Counter(game.view().discard + game.view(ACTOR).hand)
    game.do(ACTOR, "leave")
    view = game.view(TARGET)
    assert (game.turn, view.is_attacked, view.phase, view.play) == ((1, 1), False, "turn", None)
    assert (Counter(view.discard), view.hand, view.kittens) == (discard, cards("defuse skip"), 2)
    assert step == "hide" or game.state.deck == cards(DECK)
    assert game.refusal(ACTOR, "draw") == "out"


@pytest.mark.parametrize("step", ["triple", "window", "attack", "noped", "give"])
def test_an_action_is_dropped_when_its_target_leaves(step):
    game = waiting_at(step)
    hand = game.view(ACTOR).hand
    game.do(TARGET, "leave")
    assert (game.turn, game.view(ACTOR).hand, game.asked) == ((0, 2), hand, [ACTOR])
    assert "draw" in game.codes(ACTOR)


@pytest.mark.parametrize("step", STEPS)
def test_a_bystander_leaves_and_the_question_stands(step):
    game = waiting_at(step)
    others = [prompt for prompt in GAME.prompts(game.state) if prompt.seat != BYSTANDER]
    deck = game.state.deck
    game.do(BYSTANDER, "leave")
    assert (GAME.prompts(game.state), game.state.deck) == (others, deck)


def test_a_leavers_nope_stands():
    game = waiting_at("noped")
    game.do(BYSTANDER, "leave")
    game.let_pass()
    assert game.view(TARGET).hand == cards("defuse skip")


def test_a_window_closes_when_its_last_undecided_player_leaves():
    game = waiting_at("attack")
    game.do(TARGET, "pass")
    game.do(BYSTANDER, "leave")
    assert game.turn == (1, 4)


def test_a_window_closes_when_a_leaver_discards_the_last_nope():
    game = Rigged("skip", "taco", "nope", discard="nope nope nope nope")
    game.do(ACTOR, "play.skip")
    game.do(BYSTANDER, "leave")
    assert game.turn == (1, 1)


@pytest.mark.parametrize("leaver", [ACTOR, TARGET])
@pytest.mark.parametrize("step", STEPS)
def test_the_last_rival_leaves(step, leaver):
    game = waiting_at(step, players=2)
    game.do(leaver, "leave")
    assert (GAME.outcome(game.state).winners, game.asked) == ([1 - leaver], [])
    assert game.view().kittens == 2

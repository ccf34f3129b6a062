"""What is told of a finished game."""

import pytest

from engine.game import Move, Setup
from engine.kittens import GAME
from engine.kittens.story import Hiding, follow_draws, tell_draws
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps


def told(game, codes):
    first, steps = game.state, []

    def do(code):
        events = game.do(game.asked[0], code)
        steps.append((Move.parse(code), (game.state, events)))

    for code in codes.split():
        do(code)
        while game.state.undecided:
            do("pass")
    return follow_draws(first, steps)


def test_who_hid_a_kitten_who_drew_it_and_who_kept_quiet():
    game = Rigged("defuse", "peek", "", deck="kitten taco melon kitten")
    draws = told(game, "draw hide.1 play.peek draw draw")
    assert [(d.seat, d.result, d.was_known, d.silent) for d in draws] == [
        (0, "defused", False, []),
        (1, "safe", True, []),
        (2, "exploded", False, [0, 1]),
    ]
    assert [draw.risk for draw in draws] == pytest.approx([2 / 4, 2 / 4, 2 / 3])
    assert draws[0].hiding == Hiding(1, is_bottom=False, is_random=False, victim=2)


@pytest.mark.parametrize(
    ("codes", "victim", "is_shuffled"),
    [
        ("play.shuffle draw", None, True),
        ("play.alter order.2.0.1 draw", 1, False),
        ("play.bottom", 1, False),
        ("draw", None, False),
    ],
)
def test_a_hidden_kitten_is_followed_through_the_deck(codes, victim, is_shuffled):
    game = Rigged("defuse", "shuffle alter bottom", deck="kitten taco melon")
    hiding = told(game, f"draw hide.2 {codes}")[0].hiding
    assert (hiding.is_bottom, hiding.victim, hiding.is_shuffled) == (True, victim, is_shuffled)


@pytest.mark.parametrize("seed", range(4))
def test_the_story_agrees_with_the_outcome(seed):
    setup = Setup(players=5, seed=seed, options=GAME.options)
    steps = list(random_steps(GAME, setup))
    draws = tell_draws(setup, [(seat, move) for seat, move, _, _ in steps[1:]])
    for seat, feats in enumerate(GAME.outcome(steps[-1][2]).feats):
        results = [draw.result for draw in draws if draw.seat == seat]
        assert results.count("defused") == feats["defuses"]
        assert results.count("exploded") == feats["explosions"]
        traps = [draw for draw in draws if draw.hiding and draw.hiding.victim == seat]
        assert len(traps) <= feats["defuses"] + feats["explosions"]

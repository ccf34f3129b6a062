"""What is told of a finished game."""

from itertools import pairwise

import pytest

from engine.game import Move, Setup
from engine.kittens import GAME
from engine.kittens.story import Hiding, Step, follow_draws, tell_draws
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps

DECKS = [(), ("combos", "party"), ("imploding",), ("zombie",), ("streaking",)]


def steps_of(game, codes):
    """The current player's moves, or SEAT:MOVE. A window closes unless a Nope comes next."""
    steps, codes = [], codes.split()

    def do(seat, code):
        before, told = game.state, len(game.history)
        if game.do(seat, code):
            steps.append(Step(before, Move.parse(code), game.history[told:], game.state))

    for code, following in zip(codes, [*codes[1:], ""], strict=True):
        seat, _, code = code.rpartition(":")
        do(int(seat) if seat else game.state.current, code)
        while game.state.undecided and not following.endswith(("nope", "leave")):
            do(game.state.undecided[0], "pass")
    return steps


def told(game, codes):
    return follow_draws(steps_of(game, codes))


def test_who_hid_a_kitten_who_drew_it_and_who_kept_quiet():
    game = Rigged("defuse", "peek", "", deck="kitten taco melon kitten")
    draws = told(game, "draw hide.1 play.peek draw draw")
    assert [(d.seat, d.result, d.is_blind, d.silent) for d in draws] == [
        (0, "defused", True, []),
        (1, "safe", False, []),
        (2, "exploded", True, [0, 1]),
    ]
    assert [draw.risk for draw in draws] == pytest.approx([2 / 4, 0, 2 / 3])
    assert draws[0].hidings == [Hiding(0, 1, victim=2)]
    assert draws[2].trapper == 0


def test_knowing_where_the_only_kitten_lies_makes_every_other_card_safe():
    game = Rigged("defuse", "", deck="kitten taco melon potato")
    assert [draw.risk for draw in told(game, "draw hide.3 draw draw")] == [1 / 4, 1 / 4, 0]


def test_what_everyone_can_count_is_no_secret():
    game = Rigged("defuse", "", deck="kitten")
    first, last = told(game, "draw hide.0 draw")
    assert not first.hidings[0].is_secret
    assert (last.is_public, last.silent, last.trapper) == (True, [], None)


@pytest.mark.parametrize(
    ("codes", "victim", "is_shuffled"),
    [
        ("play.shuffle draw", None, True),
        ("play.alter order.2.0.1 draw", 1, False),
        ("play.alter timeout draw", None, False),
        ("play.bottom", 1, False),
        ("draw", None, False),
    ],
)
def test_a_hidden_kitten_is_followed_through_the_deck(codes, victim, is_shuffled):
    game = Rigged("defuse", "shuffle alter bottom", deck="kitten taco melon")
    (hiding,) = told(game, f"draw hide.2 {codes}")[0].hidings
    assert (hiding.is_bottom, hiding.victim, hiding.is_shuffled) == (True, victim, is_shuffled)


@pytest.mark.parametrize(("place", "is_secret"), [(0, False), (1, True)])
def test_the_imploding_kitten_is_a_secret_only_below_the_top(place, is_secret):
    game = Rigged("", "", "", deck="imploding taco melon kitten", expansion="imploding")
    first, *_, last = told(game, f"draw hide.{place} draw" + " draw" * place)
    assert (first.result, first.hidings[0].is_secret) == ("flipped", is_secret)
    assert (last.result, last.risk, last.is_public, last.silent) == ("imploded", 1, True, [])


def test_a_revival_has_two_kittens_to_follow_and_a_dig_may_pass_one():
    game = Rigged("", "zombie", "dig", deck="kitten kitten taco melon", expansion="zombie")
    _, saved, dug, last = told(game, "draw draw hide.0 hide.3 play.dig dig.next draw")
    assert (saved.revived, [hiding.victim for hiding in saved.hidings]) == (0, [0, None])
    assert (dug.passed_kitten, dug.result, dug.risk) == (True, "safe", pytest.approx(1 / 3))
    assert last.silent == [1, 2]


@pytest.mark.parametrize("options", DECKS, ids="-".join)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_story_agrees_with_the_game_as_its_players_saw_it(players, options):
    for seed in range(4):
        setup = Setup(players=players, seed=seed, options=options)
        steps = list(random_steps(GAME, setup))
        draws = tell_draws(setup, [(seat, move) for seat, move, _, _ in steps[1:]])
        seen = [
            (before, event)
            for (_, _, before, _), (_, _, _, events) in pairwise(steps)
            for event in events
            if event.kind == "drew"
        ]
        for draw, (before, event) in zip(draws, seen, strict=True):
            is_count_true = before.kittens() == before.deck.count("kitten")
            if draw.is_harmful:
                assert draw.risk > 0
            elif is_count_true and draw.result != "held":
                assert draw.risk < 1
            assert not (draw.silent and (draw.is_public or draw.seat in draw.silent))
            assert draw.source is None or draw.result != "safe"
            if not event.from_bottom and not event.is_second:
                assert draw.risk == GAME.view(before, draw.seat).risk()
                is_certain = GAME.view(before, None).risk() == 1
                assert draw.is_public == is_certain or not is_count_true
        for seat, feats in enumerate(GAME.outcome(steps[-1][2]).feats):
            own = [draw for draw in draws if draw.seat == seat]
            fatal = [draw.is_fatal for draw in own if draw.is_harmful]
            fatal += [d.blast.is_fatal for d in draws if d.blast and d.blast.seat == seat]
            assert (fatal.count(False), sum(fatal)) == (feats["defuses"], feats["explosions"])

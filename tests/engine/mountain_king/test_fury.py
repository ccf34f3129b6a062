"""The house rule Fury (K32 to K34), forced passes (K8) and shown hands (K35)."""

import pytest

from engine.game import Setup
from engine.mountain_king import GAME
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash
from tests.engine.subjects import random_steps


@pytest.mark.parametrize(("round", "left"), [(1, 11), (2, 10), (3, 9), (7, 5)])
def test_a_wound_grows_with_the_round(round, left):
    assert clash("attack", health=(2, 2, 2, 12), rules="fury", round=round).health[K] == left


def test_fury_is_added_once_is_not_doubled_and_is_blocked_with_the_blow():
    assert clash("attack copy.attack god", rules="fury").health[K] == 1
    assert clash("attack", "defence", rules="fury", round=9).health[K] == 6


def test_nobody_is_killed_in_the_first_round():
    table = Table({K: "attack god"}, active=K, round=1, rules="fury").play(K, "attack")
    assert table.refusal(K, "god") == "first-round"


@pytest.mark.parametrize(("opener", "answerer"), [(A, K), (K, A)])
def test_a_blow_that_kills_the_king_lands_before_his_own(opener, answerer):
    table = clash("attack", "attack", (2, 0, 0, 2), opener=opener, answerer=answerer, rules="fury")
    assert (table.health, table.outcome.reason) == ([2, 0, 0, 0], "king_dead")


def test_a_hero_who_is_killed_still_strikes():
    table = clash("attack", "attack", opener=K, answerer=A, rules="fury")
    assert table.health == [0, 2, 2, 4]


@pytest.mark.parametrize(
    ("health", "size"), [((2, 2, 2, 6), 9), ((2, 0, 2, 6), 6), ((2, 0, 0, 6), 4)]
)
def test_the_king_gets_a_new_hand_and_discards_nothing(health, size):
    table = Table({K: "god god"}, health, active=K, rules="fury").play(K, "pass")
    assert [len(table.hand(seat).split()) for seat in (A, K)] == [4, size]
    assert (table.state.discards, table.state.board.round) == (["god", "god"], 3)


@pytest.mark.parametrize("players", range(2, 7))
def test_every_death_comes_from_a_card(players):
    for seed in range(4):
        setup = Setup(players=players, seed=seed, options=("fury",))
        steps = list(random_steps(GAME, setup, absences=0))
        for event in (event for *_, events in steps for event in events):
            for change in getattr(event, "changes", []):
                assert change.after >= change.before or change.cause == "attack"
        assert steps[-1][2].ending in ("king_dead", "heroes_dead")


@pytest.mark.parametrize(
    ("health", "is_close"), [((2, 2, 2, 6), False), ((2, 2, 2, 3), True), ((3, 0, 0, 6), True)]
)
def test_bets_close_when_one_blow_can_finish_a_side(health, is_close):
    assert GAME.is_all_but_decided(Table((), health, round=3, rules="fury").state) == is_close


def test_an_empty_hand_passes_by_itself_except_in_the_first_edition():
    table = Table({B: "", C: ""}).play(A, "pass")
    assert [(event.seat, event.is_forced) for event in table.events[-2:]] == [(B, True), (C, True)]
    assert table.state.waiting == [K]
    table = Table({B: ""})
    table.state.edition = 1
    assert table.play(A, "pass").codes(B) == {"pass"}


def test_a_pass_that_only_hidden_cards_force_still_waits():
    table = Table({A: "duplicate", B: "", C: "", K: ""}, active=K)
    table.state.players[K].hand, table.state.players[A].hand = table.state.players[A].hand, []
    assert table.codes(K) == {"pass"}


def test_a_shown_hand_is_seen_by_the_heroes_alone_and_asks_nothing():
    table = Table({B: "god"}, (2, 2, 0, 6))
    prompts = GAME.prompts(table.state)
    table.play(B, "show")
    seen = [GAME.view(table.state, seat).shown_hands for seat in (A, C, K, None)]
    assert seen == [{B: ["god"]}, {B: ["god"]}, {}, {}]
    assert GAME.prompts(table.state) == prompts
    assert (table.refusal(B, "show"), table.refusal(K, "show")) == ("shown", "not-now")
    assert GAME.view(table.play(A, "leave").state, A).shown_hands == {}

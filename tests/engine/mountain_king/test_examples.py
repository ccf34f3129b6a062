"""The worked examples of docs/rules/king.md, by number."""

import pytest

from engine.game import Setup
from engine.mountain_king import GAME
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash

NINE = "attack attack attack defence defence defence heal heal heal"


@pytest.mark.parametrize(
    ("heroes", "health", "cards", "bank", "deck"), [(3, 6, 9, 12, 86), (5, 10, 15, 4, 74)]
)
def test_1_setup(heroes, health, cards, bank, deck):
    state, _ = GAME.setup(Setup(players=heroes + 1, seed=5))
    board = state.board
    assert (board.health[board.king], len(state.players[board.king].hand)) == (health, cards)
    assert {(board.health[hero], len(state.players[hero].hand)) for hero in board.heroes} == {
        (2, 3)
    }
    assert (board.bank, len(state.deck)) == (bank, deck)


def test_2_an_answer_blocks_and_strikes_back():
    assert clash("attack", "defence attack").health == [1, 2, 2, 6]


def test_3_god_of_war():
    assert clash("attack god", "defence", opener=K, answerer=A).health[A] == 2
    assert clash("attack god", "heal heal", opener=K, answerer=A).health[A] == 0
    table = Table({K: "attack god"}, active=K, round=1, rules="rockfall").play(K, "attack")
    assert table.refusal(K, "god") == "first-round"


def test_4_hail():
    assert (
        clash("hail attack attack attack", "defence defence", opener=K, answerer=A).health[A] == 1
    )
    table = Table({K: "hail attack attack attack"}, (2, 0, 2, 6), active=K)
    assert table.play(K, "hail attack attack").refusal(K, "attack") == "hail-limit"


def test_5_vampirism():
    table = clash("attack god vampirism")
    assert (table.health, table.state.board.bank) == ([3, 2, 2, 4], 13)
    assert clash("attack god vampirism", "defence").health == [2, 2, 2, 6]


def test_6_armour():
    assert clash("defence armour heal").health[A] == 3
    assert clash("armour").health[A] == 2


def test_7_a_duplicate_of_the_opening():
    assert clash("attack heal", "copy.attack", (1, 2, 2, 6)).health == [0, 2, 2, 5]


def test_8_blessing():
    assert clash("blessing heal", health=(1, 0, 2, 6)).health == [3, 2, 3, 7]
    assert clash("blessing heal", health=(1, 0, 2, 19)).health == [3, 0, 2, 19]


def test_9_three_heals():
    assert clash("heal heal heal", health=(1, 0, 2, 6)).health == [1, 2, 2, 6]
    assert clash("heal heal heal", health=(1, 2, 2, 6)).health == [2, 2, 2, 6]


def test_10_fear_strikes_before_the_answer():
    table = Table({A: "fear duplicate", K: NINE}).play(A, "fear copy.fear open.3")
    assert table.state.waiting == [K]
    assert GAME.view(table.state, None).hand_sizes[K] == 3


def test_11_trade():
    table = Table({A: "attack attack heal", B: "defence armour god", K: NINE})
    table.play(A, "trade attack heal offer.1").play(B, "defence")
    assert table.refusal(B, "done") == "pick-more"
    assert table.play(B, "armour").refusal(B, "god") == "enough"
    table.play(B, "done")
    assert (table.hand(A), table.hand(B)) == ("attack defence armour", "god attack heal")
    assert (table.hand(K), table.state.waiting) == (NINE, [B])


def test_12_a_timed_out_answer_blocks_what_it_can():
    table = Table({A: "defence duplicate", K: "attack duplicate"}, active=K)
    table.play(K, "attack copy.attack open.0").play(A, "timeout")
    assert table.health[A] == 1


def test_13_heroes_win_when_all_die_at_once():
    outcome = clash("attack", "attack", (1, 0, 0, 1)).outcome
    assert (outcome.reason, outcome.winners, outcome.places) == (
        "all_dead",
        [A, B, C],
        [1, 1, 1, 2],
    )


def test_14_rockfall_then_the_draw():
    hands = {B: "heal heal heal heal heal", K: NINE}
    table = Table(hands, (2, 3, 1, 3), active=K, round=6, rules="rockfall").play(K, "pass")
    assert table.health == [0, 1, 0, 1]
    assert GAME.view(table.state, None).hand_sizes == [2, 7, 2, 11]
    table.play(K, "attack attack done").play(B, "heal heal done")
    assert GAME.view(table.state, None).hand_sizes == [2, 5, 2, 9]
    assert (table.state.board.round, table.state.waiting) == (7, [B])

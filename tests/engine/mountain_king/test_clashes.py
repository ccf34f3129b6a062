"""The edges of K13 to K25."""

import pytest

from engine.game import seen_by
from engine.mountain_king import GAME
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash


@pytest.mark.parametrize(
    ("opening", "answer", "before", "after"),
    [
        pytest.param("defence", "attack", (2, 2, 2, 6), (2, 2, 2, 6), id="defence in advance"),
        pytest.param("heal", "attack", (2, 2, 2, 6), (2, 2, 2, 6), id="healing follows damage"),
        pytest.param("attack", "heal heal", (2, 2, 2, 6), (2, 2, 2, 6), id="heal is capped"),
        pytest.param("heal", "", (4, 2, 2, 6), (4, 2, 2, 6), id="heal takes nothing away"),
        pytest.param("attack god god", "", (2, 2, 2, 6), (2, 2, 2, 4), id="gods do not stack"),
        pytest.param("god", "attack", (2, 2, 2, 6), (1, 2, 2, 6), id="god is for its own lay"),
        pytest.param("god", "attack copy.god", (3, 2, 2, 6), (1, 2, 2, 6), id="copied god"),
        pytest.param("defence", "armour", (2, 2, 2, 6), (2, 2, 2, 6), id="partner in other lay"),
        pytest.param("armour armour defence", "", (2, 2, 2, 6), (3, 2, 2, 6), id="one pair"),
        pytest.param(
            "armour armour defence copy.defence", "", (2, 2, 2, 6), (4, 2, 2, 6), id="two pairs"
        ),
        pytest.param(
            "attack vampirism vampirism", "", (2, 2, 2, 6), (3, 2, 2, 5), id="one drink a hit"
        ),
        pytest.param(
            "heal",
            "attack copy.attack vampirism vampirism",
            (1, 2, 2, 6),
            (0, 2, 2, 7),
            id="vampirism takes no more than was lost",
        ),
        pytest.param(
            "attack vampirism", "attack", (1, 2, 2, 6), (0, 2, 2, 5), id="the dead drink nothing"
        ),
        pytest.param(
            "attack vampirism heal", "attack", (2, 2, 2, 6), (2, 2, 2, 5), id="heal comes later"
        ),
        pytest.param(
            "armour defence", "armour defence", (2, 2, 2, 17), (3, 2, 2, 17), id="opener first"
        ),
        pytest.param(
            "blessing heal", "", (2, 2, 2, 16), (3, 3, 2, 16), id="blessing reaches the king last"
        ),
        pytest.param(
            "hail", "blessing heal", (2, 0, 2, 19), (2, 0, 2, 20), id="a king blesses himself first"
        ),
        pytest.param(
            "hail", "heal heal heal blessing", (2, 0, 2, 2), (3, 0, 3, 6), id="kings revive nobody"
        ),
        pytest.param(
            "blessing heal heal heal", "", (1, 0, 0, 6), (2, 2, 2, 7), id="paired heals count"
        ),
        pytest.param(
            "blessing heal heal heal", "", (1, 0, 2, 6), (3, 2, 3, 7), id="blessing revives first"
        ),
        pytest.param("heal heal heal heal", "", (1, 0, 2, 6), (2, 2, 2, 6), id="a fourth heal"),
        pytest.param("heal heal heal", "", (2, 0, 2, 19), (2, 1, 2, 19), id="a short bank"),
        pytest.param(
            "heal heal heal", "attack", (1, 0, 2, 6), (0, 0, 2, 6), id="the dead revive nobody"
        ),
    ],
)
def test_health_after_a_clash(opening, answer, before, after):
    assert tuple(clash(opening, answer, before).health) == after


def test_nobody_recovers_once_the_game_is_decided():
    table = clash("attack vampirism blessing heal", health=(1, 0, 2, 1))
    assert (table.health, table.outcome.reason) == ([1, 0, 2, 0], "king_dead")
    assert table.outcome.winners == [A, B, C]


def test_the_king_wins_when_no_hero_lives():
    outcome = clash("heal", "attack", (1, 0, 0, 1)).outcome
    assert (outcome.reason, outcome.winners, outcome.places) == ("heroes_dead", [K], [2, 2, 2, 1])


def test_the_longest_dead_returns_first_and_acts_in_its_place():
    table = Table({A: "heal heal heal"}, (2, 0, 0, 6))
    table.state.board.dead = [C, B]
    table.play(A, "heal heal heal open.3").play(K, "done")
    assert (table.health, table.state.waiting) == ([2, 0, 2, 6], [C])


def test_the_dead_keep_their_hand_and_their_place_in_the_game():
    table = clash("attack", "attack", (1, 2, 2, 6))
    assert (table.hand(A), GAME.in_play(table.state)) == ("heal", [A, B, C, K])
    assert table.refusal(A, "heal") == "dead"
    assert "offer.0" not in table.play(B, "trade heal").codes(B)


def test_fear_takes_a_short_hand_whole_and_the_answer_is_skipped():
    table = Table({A: "fear attack", K: "defence defence"}).play(A, "fear attack open.3")
    assert (table.health[K], table.hand(K), table.state.waiting) == (5, "", [B])
    for seat in (None, A, B):
        assert "hand" not in [event.kind for event in seen_by(table.events, seat)]
    assert seen_by(table.events, K)[1].lost == ["defence", "defence"]


def test_an_answers_fear_takes_from_the_hand_and_not_from_the_opening():
    table = clash("attack", "fear")
    assert (table.health[K], table.hand(A), table.events[-1].scared) == (5, "", (0, 1))


def test_feats_are_counted():
    table = clash("attack god defence heal heal heal", "attack", (2, 0, 2, 3))
    assert table.state.players[A].feats == {"damage": 2, "blocks": 1, "revivals": 1}
    assert table.state.players[K].feats == {"damage": 0, "blocks": 0, "revivals": 0}

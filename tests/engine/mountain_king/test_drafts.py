"""Choices built step by step (K6, K10 to K12, K17)."""

from itertools import pairwise

import pytest

from engine.game import LEAVE, TIMEOUT, IllegalMove, Move, Setup, Ticket
from engine.mountain_king import GAME
from engine.mountain_king.moves import PICKS, TRADE, UNDO
from tests.engine.mountain_king.rig import A, B, C, K, Table
from tests.engine.subjects import random_steps


@pytest.fixture(scope="module", params=[2, 4, 6])
def steps(request):
    setup = Setup(players=request.param, seed=request.param, options=("rockfall",))
    return list(random_steps(GAME, setup))


def test_a_step_shows_nowhere_but_in_its_owners_view(steps):
    drafting = [pair for pair in pairwise(steps) if pair[1][1] in (*PICKS, UNDO, TRADE)]
    assert drafting
    for (_, _, before, _), (seat, _, after, events) in drafting:
        decision, step = GAME.prompt_for(before, seat).ticket
        assert (events, GAME.prompt_for(after, seat).ticket) == ([], (decision, step + 1))
        for other in {None, *range(len(before.players))} - {seat}:
            assert GAME.view(after, other) == GAME.view(before, other)
            assert GAME.prompt_for(after, other) == GAME.prompt_for(before, other)


def test_every_draft_can_be_finished_without_undoing(steps):
    for _, _, played, _ in steps:
        for seat in played.waiting:
            state = played.clone()
            while True:
                moves = set(GAME.legal_moves(state, seat)) - {UNDO, TRADE, TIMEOUT, LEAVE}
                if moves - set(PICKS):
                    break
                assert moves
                GAME.advance(state, seat, min(moves, key=lambda move: move.code))


def test_undo_takes_back_one_step_at_a_time():
    table = Table({A: "attack heal"})
    start = GAME.view(table.state, A)
    assert table.refusal(A, "undo") == table.refusal(A, "open.3") == "pick-first"
    table.play(A, "attack heal undo undo trade heal undo undo")
    assert GAME.view(table.state, A) == start
    assert GAME.prompt_for(table.state, A).ticket == Ticket(1, 8)


def test_quick_presses_on_one_keyboard_all_count_but_each_only_once():
    state = Table({A: "attack heal heal"}).state
    first = GAME.prompt_for(state, A).ticket
    for code in ("add.heal", "add.attack"):
        state, _ = GAME.apply(state, A, Move.parse(code), first)
    with pytest.raises(IllegalMove, match="stale"):
        GAME.apply(state, A, Move.parse("add.heal"), first)

    opened, _ = GAME.apply(state, A, Move.parse("open.3"), first)
    assert [pick.card for pick in opened.opening] == ["heal", "attack"]
    undone, _ = GAME.apply(state, A, UNDO, first)
    with pytest.raises(IllegalMove, match="stale"):
        GAME.apply(undone, A, Move.parse("open.3"), first)


def test_one_real_attack_unless_the_king_has_hail():
    table = Table({A: "attack attack hail duplicate", K: "attack attack hail hail"}, (2, 2, 0, 6))
    assert table.play(A, "attack").refusal(A, "attack") == "one-attack"
    assert table.play(A, "hail").refusal(A, "attack") == "hail-limit"
    table.play(A, "copy.attack open.3").play(K, "attack")
    assert table.refusal(K, "attack") == "one-attack"
    assert table.play(K, "hail attack").refusal(K, "attack") == "no-card"


def test_a_duplicate_needs_a_card_to_copy():
    table = Table({A: "duplicate duplicate heal", K: "duplicate"})
    assert table.refusal(A, "duplicate") == table.refusal(A, "copy.heal") == "nothing-to-copy"
    assert table.play(A, "heal copy.heal").refusal(A, "copy.duplicate") == "nothing-to-copy"
    assert table.play(A, "open.3").codes(K) == {"copy.heal", "done"}


def test_a_duplicate_is_traded_as_itself():
    table = Table({A: "duplicate heal"}).play(A, "trade heal")
    assert table.refusal(A, "copy.heal") == "not-now"
    assert table.play(A, "duplicate offer.1").play(B, "heal heal done").hand(B) == "heal duplicate"


def test_no_killing_in_the_first_round_with_rockfall():
    table = Table({K: "attack"}, (1, 2, 0, 6), active=K, round=1, rules="rockfall").play(
        K, "attack"
    )
    assert (table.codes(K), table.refusal(K, "open.0")) == ({"open.1", "undo"}, "first-round")
    table = Table({K: "attack duplicate"}, round=1, rules="rockfall").play(A, "heal open.3")
    assert table.play(K, "attack").refusal(K, "copy.attack") == "first-round"
    table = Table({K: "attack duplicate"}, round=1).play(A, "heal open.3")
    assert table.play(K, "attack copy.attack done").health[A] == 0


def test_one_press_blocks_with_defences_then_duplicates_and_keeps_the_draft():
    hands = {K: "hail attack attack attack", A: "attack duplicate defence defence duplicate"}
    table = Table(hands, active=K).play(K, "hail attack attack attack open.0")
    table.play(A, "attack defence block")
    assert table.health == [2, 2, 2, 5]
    assert table.hand(A).startswith("duplicate ")


def test_there_is_no_blocking_without_need_or_means():
    assert Table({K: "defence"}).play(A, "heal open.3").refusal(K, "block") == "nothing-to-block"
    table = Table({A: "attack", K: "duplicate"}).play(A, "attack open.3")
    assert table.refusal(K, "block") == "nothing-to-block"


def test_an_offer_needs_a_partner_with_as_many_cards():
    table = Table({A: "heal heal heal", B: "heal", C: ""}).play(A, "trade heal heal")
    assert table.codes(A) == {"offer.3", "undo"}
    assert table.refusal(A, "heal") == table.refusal(A, "offer.1") == "too-few-cards"
    assert (
        Table({A: ""}).codes(A) == Table({K: ""}, (2, 0, 0, 6)).codes(A) - {"add.heal"} == {"pass"}
    )


def test_only_the_two_who_trade_see_the_offer():
    table = Table({A: "god"}).play(A, "trade god offer.1")
    assert [seat for seat in (None, A, B, C, K) if GAME.view(table.state, seat).offer] == [A, B]
    table.play(B, "heal decline")
    assert (table.hand(A), table.hand(B), table.state.waiting) == ("god", "heal heal", [B])

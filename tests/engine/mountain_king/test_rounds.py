"""Turn order, round ends, timeouts and leaving (K2, K7, K26 to K31)."""

import pytest

from engine.game import TIMEOUT, Setup
from engine.mountain_king import GAME
from tests.engine.mountain_king.rig import A, B, C, K, Table

SIX = "attack attack defence defence heal heal"


def discarding():
    return Table({A: SIX, B: SIX, K: SIX}, active=K).play(K, "pass")


def in_clash(health=(2, 2, 2, 6)):
    hands = {A: "attack duplicate heal", K: "defence attack"}
    return Table(hands, health).play(A, "attack copy.attack open.3").play(K, "attack")


def in_trade():
    return Table({A: "god"}).play(A, "trade god offer.1").play(B, "heal")


def test_the_king_is_a_random_volunteer_or_else_anyone():
    def boards(*volunteers):
        setups = [Setup(players=4, seed=seed, volunteers=volunteers) for seed in range(30)]
        return [GAME.setup(setup)[0].board for setup in setups]

    assert {board.king for board in boards(1, 3)} == {1, 3}
    assert {board.king for board in boards()} == {0, 1, 2, 3}
    assert {board.heroes[0] for board in boards(3)} == {0, 1, 2}


@pytest.mark.parametrize(("heroes", "first"), [(1, 5), (2, 5), (3, 4), (4, 3), (5, 3)])
def test_the_rockfall_grows_until_it_takes_everything(heroes, first):
    board = GAME.setup(Setup(players=heroes + 1, seed=0, options=("rockfall",)))[0].board
    assert [board.rockfall(first + later) for later in range(-1, 6)] == [0, 1, 1, 2, 2, 3, 24]


def test_the_last_rockfall_gives_the_game_to_the_heroes():
    table = Table(health=(1, 23), active=1, round=10, rules="rockfall").play(1, "pass")
    assert (table.outcome.reason, table.outcome.winners) == ("all_dead", [A])


def test_a_game_in_which_nobody_acts_is_a_draw_after_forty_rounds():
    state, _ = GAME.setup(Setup(players=6, seed=0))
    while state.waiting:
        GAME.advance(state, state.waiting[0], TIMEOUT)
    outcome = GAME.outcome(state)
    assert (state.board.round, outcome.reason, outcome.winners) == (40, "draw", [])
    assert state.chance.uses > 2, "the discards were shuffled back"


def test_discards_are_chosen_at_once_and_a_timeout_drops_the_new_cards():
    table = discarding()
    assert table.state.waiting == [A, B, K]
    prompt = GAME.prompt_for(table.state, K)
    table.play(A, "attack timeout").play(B, "attack heal done")
    assert sorted(table.hand(A).split()) == SIX.split()
    assert GAME.prompts(table.state) == [prompt]


def test_a_timeout_drops_the_draft():
    table = Table({A: "attack"}).play(A, "attack timeout")
    assert (table.hand(A), table.events[-1].kind, table.state.waiting) == ("attack", "passed", [B])
    table = in_clash().play(K, "timeout")
    assert (table.health, table.hand(K)) == ([2, 2, 2, 5], "attack")
    table = in_trade().play(B, "timeout")
    assert (table.hand(A), table.events[-1].is_accepted) == ("god", False)


def test_a_leaving_hero_gives_everything_back_and_cannot_return_or_win():
    table = Table({B: "heal heal heal attack"}, (2, 2, 2, 1), rules="rockfall").play(
        A, "heal leave"
    )
    assert (table.hand(A), table.state.waiting, GAME.in_play(table.state)) == ("", [B], [B, C, K])
    assert table.state.board.first_rockfall == 4
    assert table.play(B, "heal heal heal open.3").play(K, "done").health == [0, 2, 2, 1]
    table.play(C, "pass").play(K, "leave")
    assert (table.outcome.reason, table.outcome.winners) == ("king_left", [B, C])


def test_the_last_living_hero_leaves():
    outcome = Table(health=(2, 0, 0, 6)).play(A, "leave").outcome
    assert (outcome.reason, outcome.places) == ("heroes_left", [3, 2, 2, 1])


def test_a_clash_is_finished_before_its_party_leaves():
    table = in_clash().play(A, "leave")
    assert (table.health, table.state.waiting) == ([0, 2, 2, 5], [B])
    table = in_clash().play(K, "leave")
    assert [event.kind for event in table.events[-2:]] == ["clashed", "left"]
    assert table.outcome.winners == [A, B, C]


def test_a_clash_that_ends_the_game_comes_before_the_leaving():
    outcome = in_clash((2, 2, 2, 1)).play(A, "leave").outcome
    assert (outcome.reason, outcome.winners) == ("king_dead", [A, B, C])


@pytest.mark.parametrize(("leaver", "waiting"), [(A, [B]), (B, [C]), (K, [])])
def test_a_trade_is_declined_before_its_party_leaves(leaver, waiting):
    table = in_trade().play(leaver, "leave")
    traded, left = table.events[-2:]
    assert (traded.is_accepted, left.seat, table.state.waiting) == (False, leaver, waiting)


@pytest.mark.parametrize("start", [in_clash, in_trade, discarding, Table])
def test_a_bystander_leaves_without_disturbing_anyone(start):
    table = start()
    prompts = GAME.prompts(table.state)
    assert GAME.prompts(table.play(C, "leave").state) == prompts


def test_leaving_during_the_discards():
    table = discarding().play(A, "leave").play(K, "timeout")
    assert table.state.waiting == [B]
    assert (table.play(B, "leave").state.waiting, table.state.board.round) == ([C], 3)
    assert discarding().play(K, "leave").outcome.reason == "king_left"


def test_the_kings_target_leaves_and_the_round_ends_without_them():
    table = Table({K: "attack"}, active=K).play(K, "attack open.0").play(A, "leave")
    assert (table.hand(A), table.state.waiting, table.state.board.round) == ("", [B], 3)


def test_leaving_trims_a_draft_that_it_made_illegal():
    table = Table({K: "hail attack attack attack"}, active=K).play(K, "hail attack attack attack")
    ticket = GAME.prompt_for(table.state, K).ticket
    assert len(table.play(C, "leave").state.players[K].draft.picks) == 3
    assert GAME.prompt_for(table.state, K).ticket != ticket
    table = Table({B: "", K: ""}).play(A, "trade heal").play(C, "leave")
    assert table.codes(A) == {"add.heal", "pass"}

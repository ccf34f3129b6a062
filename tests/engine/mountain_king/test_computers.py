"""The computers finish what they start and see what a decent player sees."""

from random import Random

import pytest

from engine.game import Setup, seen_by
from engine.mountain_king import COMPUTERS, GAME
from engine.mountain_king.cards import Card
from engine.mountain_king.computers.guesses import guess_hands
from tests.engine.mountain_king.rig import A, B, C, K, Table
from tests.engine.subjects import random_steps

THINKERS = ["sensible", "strong"]


def decide(name, state, seat, history):
    """Play the seat's choice to its end, in place, and return the codes of its steps."""
    codes, rng = [], Random(0)
    decision, most = state.decision, 2 * len(state.players[seat].hand) + 2
    while seat in state.waiting and state.decision == decision:
        view = GAME.view(state, seat)
        move = COMPUTERS[name](view, seen_by(history, seat), rng)
        assert move in view.moves
        codes.append(move.code)
        assert len(codes) <= most
        history += GAME.advance(state, seat, move)
    return codes


def play(name, table, seat):
    return decide(name, table.state, seat, table.events)


@pytest.mark.parametrize("name", COMPUTERS)
@pytest.mark.parametrize(("players", "options"), [(2, ()), (3, ("rockfall",)), (6, ("fury",))])
def test_a_computer_finishes_whatever_draft_it_takes_over(name, players, options):
    history = []
    steps = list(random_steps(GAME, Setup(players=players, seed=7, options=options)))
    for _, _, state, events in steps[:120]:
        history += events
        for seat in state.waiting[:1]:
            assert decide(name, state.clone(), seat, list(history))


@pytest.mark.parametrize("name", THINKERS)
def test_a_deadly_blow_is_blocked(name):
    table = Table({K: "attack duplicate", A: "defence duplicate"}, (1, 2, 2, 6), active=K)
    play(name, table.play(K, "attack copy.attack open.0"), A)
    assert table.health[A] == 1


@pytest.mark.parametrize("name", THINKERS)
def test_a_sure_win_is_taken(name):
    table = Table({A: "attack god duplicate", K: ""}, (2, 2, 2, 4))
    play(name, table, A)
    assert table.outcome.reason == "king_dead"


@pytest.mark.parametrize("name", THINKERS)
def test_fury_is_reckoned_with(name):
    table = Table({K: "attack", A: "defence"}, (3, 2, 2, 6), active=K, round=3, rules="fury")
    play(name, table.play(K, "attack open.0"), A)
    assert table.health[A] == 3
    table = Table({A: "attack", K: ""}, (2, 2, 2, 3), round=3, rules="fury")
    play(name, table, A)
    assert table.outcome.reason == "king_dead"


def test_the_kings_renewed_hand_is_guessed_afresh():
    table = Table({C: "attack"}, active=C, rules="fury").play(C, "attack open.3")
    table.play(K, "done").play(K, "pass")
    guess = guess_hands(GAME.view(table.state, A), table.events)[K]
    assert guess[Card.DEFENCE] == pytest.approx(9 * 24 / 104)


@pytest.mark.parametrize("name", THINKERS)
def test_a_friend_is_revived(name):
    table = Table({A: "blessing heal", K: ""}, (2, 0, 2, 6), rules="rockfall")
    play(name, table, A)
    assert table.health[B] == 2


@pytest.mark.parametrize("name", THINKERS)
def test_a_good_trade_is_taken_and_a_bad_one_declined(name):
    table = Table({A: "duplicate", B: "hail attack"}).play(A, "trade duplicate offer.1")
    assert play(name, table, B) == ["add.hail", "done"]
    table = Table({K: "hail", B: "attack"}, active=K).play(K, "trade hail offer.1")
    assert play(name, table, B) == ["decline"]


def test_without_a_history_a_hand_is_guessed_by_its_size():
    table = Table({A: "attack", B: "heal " * 6})
    guesses = guess_hands(GAME.view(table.state, K), [])
    assert guesses[B][Card.DEFENCE] == pytest.approx(6 * 24 / 104)
    assert guesses[A][Card.DEFENCE] == pytest.approx(24 / 104)


@pytest.mark.parametrize("name", COMPUTERS)
def test_a_computer_plays_on_without_a_history(name):
    for _, _, state, _ in list(random_steps(GAME, Setup(players=4, seed=3)))[::25]:
        for seat in state.waiting[:1]:
            assert decide(name, state.clone(), seat, [])


def test_a_blow_left_unblocked_tells_that_there_is_no_defence():
    def defences(answer):
        table = Table({A: "attack", K: "defence heal heal heal heal heal heal heal heal"})
        table.play(A, "attack open.3").play(K, answer)
        return guess_hands(GAME.view(table.state, C), table.events)[K][Card.DEFENCE]

    assert defences("done") < 0.5 < defences("block")

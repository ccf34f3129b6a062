"""Every seat leaves, and every awaited one times out, at every kind of step of whole games."""

from functools import cache

import pytest

from engine.game import LEAVE, TIMEOUT, Setup
from engine.kittens import GAME
from engine.kittens.cards import CARDS, Card
from engine.kittens.decks.code import code_of
from engine.kittens.recipe import CHOSEN, Nopers, Recipe, most_of
from engine.kittens.state import Phase
from tests.engine.kittens.rigged import Rigged, cards
from tests.engine.subjects import random_steps, subject_of

EVERY_CARD = Recipe(
    cards={card: min(2, most_of(card)) for card in CHOSEN if card is not Card.STREAKING},
    hand=4,
    has_zombies=True,
    nopers=Nopers.CONCERNED,
)
GAMES = {"imploding": 25, "zombie": 25, "streaking": 25, "every card": 5}


@cache
def kinds_of_step(expansion):
    """A state for each phase with each waiting action, dead player and size of table."""
    found = {}
    config = code_of(EVERY_CARD) if expansion == "every card" else None
    for seed in range(GAMES[expansion]):
        setup = Setup(players=4 + seed % 2, seed=seed, options=("combos", expansion), config=config)
        for _, _, state, _ in random_steps(GAME, setup, 0, subject_of(GAME).unlisted_moves):
            action = state.play and (state.play.effect, state.play.seat in state.dead)
            table = len(state.alive()) == 2, min(len(state.dead), 2)
            found.setdefault((state.phase, action, *state.hiding(), table), state)
    return list(found.values())


def test_the_games_reach_every_phase_and_every_action():
    states = [state for expansion in GAMES for state in kinds_of_step(expansion)]
    assert {state.phase for state in states} == set(Phase)
    played = {state.play.effect for state in states if state.play}
    assert played >= {row.action.effect for row in CARDS.values() if row.action}


@pytest.mark.parametrize("expansion", GAMES)
def test_an_absence_loses_no_card_and_stalls_nobody(expansion):
    for state in kinds_of_step(expansion):
        leavers = [(seat, LEAVE) for seat in GAME.in_play(state)]
        for seat, move in leavers + [(prompt.seat, TIMEOUT) for prompt in GAME.prompts(state)]:
            after, _ = GAME.apply(state, seat, move)
            assert move == TIMEOUT or seat not in GAME.in_play(after)
            for _ in range(3):
                subject_of(GAME).inventory(after)
                awaited = [p.seat for p in GAME.prompts(after) if p.is_window or not p.is_optional]
                assert bool(awaited) == (GAME.outcome(after) is None)
                assert all(GAME.legal_moves(after, each) for each in awaited)
                if awaited:
                    GAME.advance(after, awaited[0], TIMEOUT)


def graveyard(*hands, dead, **changes):
    return Rigged(*hands, expansion="zombie", out=list(dead), dead=list(dead), **changes)


def test_a_timeout_keeps_the_dug_card_whatever_it_is():
    game = graveyard("dig zombie", "taco", dead=[], deck="kitten taco")
    game.play("play.dig", "timeout")
    assert game.view().phase == "hide"


def test_a_timeout_feeds_anything_but_a_zombie_kitten():
    game = graveyard("feed", "zombie zombie taco", "", dead=[2])
    game.play("play.feed.2")
    game.do(1, "timeout")
    assert game.state.hands[2] == cards("taco")


def test_a_leaver_revives_nobody_and_their_kitten_goes_back():
    game = graveyard("zombie", "", "", "", "", dead=[3, 4], deck="kitten taco kitten")
    game.play("draw", "leave")
    assert (game.view().dead, game.view().kittens, game.turn) == ([3, 4], 2, (1, 1))


def test_with_all_the_dead_gone_the_saved_player_hides_one_kitten():
    game = graveyard("zombie", "", "", "", dead=[2, 3], deck="kitten taco")
    game.play("draw")
    game.do(2, "leave")
    game.do(3, "leave")
    assert (game.view().phase, game.view().hiding) == ("hide", [Card.KITTEN])


def test_an_attack_of_the_dead_is_dropped_when_the_last_of_them_leaves():
    game = graveyard("horde", "taco", "", dead=[2])
    game.do(0, "play.horde")
    game.do(2, "leave")
    assert (game.view().phase, game.turn) == ("turn", (0, 1))

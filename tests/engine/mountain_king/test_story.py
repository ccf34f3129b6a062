"""The turning point and the achievements, against what the games show."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from engine.game import LEAVE, Setup
from engine.mountain_king import COMPUTERS, GAME, moves
from engine.mountain_king.achievements import ACHIEVEMENTS, earned
from engine.mountain_king.story import Story
from tests.engine.subjects import random_steps


@cache
def sensible_game(seed):
    setup, played = Setup(players=4, seed=seed, options=("rockfall",)), []
    state, _ = GAME.setup(setup)
    while state.waiting:
        seat = state.waiting[0]
        picks, confirm = COMPUTERS["sensible"].plan(GAME.view(state, seat), seat, [])
        for move in (*map(moves.add, picks), confirm):
            GAME.advance(state, seat, move)
            played.append((seat, move))
    return Story(setup, played)


def test_each_achievement_happens_and_none_is_common():
    games = [earned(sensible_game(seed)) for seed in range(60)]
    counts = Counter(name for game in games for names in game.values() for name in names)
    assert counts.keys() == ACHIEVEMENTS.keys()
    assert max(counts.values()) < 60 * 4 * 0.1


def test_the_turning_point_helps_the_winners_and_is_not_the_last_blow():
    stories = [story for story in map(sensible_game, range(20)) if story.turning_point()]
    assert len(stories) > 15
    for story in stories:
        clash, king = story.turning_point().clash, story.board.king
        gains = [(each.after - each.before, each.seat == king) for each in clash.changes]
        king_won = king in story.outcome.winners
        assert clash is not story.last_blow
        assert any(gain and (gain > 0) == (is_king == king_won) for gain, is_king in gains)


@pytest.mark.parametrize("seed", range(4))
def test_trades_and_forgotten_defences_are_those_of_the_game(seed):
    setup = Setup(players=5, seed=seed, options=("rockfall",))
    steps = list(random_steps(GAME, setup, absences=0))
    story = Story(setup, [(seat, move) for seat, move, _, _ in steps[1:]])
    swaps, forgetful = [], []
    for (_, _, before, _), (seat, _, after, events) in pairwise(steps):
        for event in events:
            if event.kind == "traded" and event.is_accepted:
                given, taken = before.offer, before.players[seat].draft.picks
                swaps.append((event.seat, seat, *([p.card for p in lay] for lay in (given, taken))))
            elif event.kind == "clashed" and "defence" in after.players[event.answerer].hand:
                forgetful += [
                    c.seat for c in event.changes if (c.seat, c.after) == (event.answerer, 0)
                ]
    assert (story.swaps, story.forgetful) == (swaps, forgetful)


def test_a_win_by_the_kings_leaving_has_no_turning_point_and_earns_nothing():
    story = Story(Setup(players=3, seed=0, volunteers=(0,)), [(0, LEAVE)])
    assert story.turning_point() is story.last_survivor() is None
    assert not any(earned(story).values())

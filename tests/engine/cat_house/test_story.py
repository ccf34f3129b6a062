"""The turning point and the achievements, against what the positions show."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.achievements import ACHIEVEMENTS, earned
from engine.cat_house.board import END_CARDS
from engine.cat_house.story import Story
from engine.game import LEAVE, Move, Setup

SLEEP = Move.of("sleep")


@cache
def played(seed, variant="sleep"):
    """Easy computers, of which the first sleeps up to 16. Returns the positions too."""
    setup, moves, rng = Setup(players=5, seed=seed, options=(variant,)), [], Random(seed)
    state, _ = GAME.setup(setup)
    positions = [state.position.clone()]
    while (seat := state.position.turn) is not None:
        view = GAME.view(state, seat)
        sleeps = seat == 0 and SLEEP in view.moves and state.position.cats[0].pot < 16
        moves.append((seat, SLEEP if sleeps else COMPUTERS["easy"](view, [], rng)))
        GAME.advance(state, *moves[-1])
        positions.append(state.position.clone())
    return Story(setup, moves), positions


def leads(position, seat):
    points = [cat.points for cat in position.cats]
    return points.pop(seat) > max(points)


@pytest.mark.parametrize("seed", range(20))
def test_the_winner_leads_from_the_turning_point_and_not_just_before(seed):
    story, positions = played(seed)
    point, [winner] = story.turning_point(), story.outcome.winners
    has_trailed = any(
        cat.points > each.cats[winner].points for each in positions for cat in each.cats
    )
    assert (point is not None) == (has_trailed and leads(positions[-1], winner))
    if point:
        behind = max(index for index, each in enumerate(positions) if not leads(each, winner))
        assert (point.winner, point.turn) == (winner, positions[behind + 1].turns_played)
        assert (point.swing.amount > 0) == (point.swing.seat == winner)


def test_a_game_that_lives_decided_turns_on_a_life():
    causes = []
    for seed in range(30):
        story, _ = played(seed, "lives")
        first, second, *_ = sorted((cat.lives for cat in story.cats), reverse=True)
        if first > second and (point := story.turning_point()):
            causes.append(point.swing.source)
    assert set(causes) == {None}


def test_the_cards_rob_only_a_cat_that_was_not_behind_without_them():
    robberies = [(story, story.robbed_by_cards()) for story, _ in map(played, range(20))]
    assert {robbed is None for _, robbed in robberies} == {True, False}
    for story, robbed in robberies:
        cards = [END_CARDS[cat.card] for cat in story.cats]
        assert robbed is None or cards[robbed] < cards[story.outcome.winners[0]]


def test_each_achievement_happens_and_none_is_common():
    games = [earned(played(seed)[0]) for seed in range(30)]
    counts = Counter(name for game in games for names in game.values() for name in names)
    assert counts.keys() == ACHIEVEMENTS.keys()
    assert max(counts.values()) < 30 * 5 * 0.2


def test_a_win_by_the_rivals_leaving_has_no_turning_point_and_earns_nothing():
    story = Story(Setup(players=4, seed=0), [(seat, LEAVE) for seat in (1, 2, 3)])
    assert story.turning_point() is story.robbed_by_cards() is None
    assert not any(earned(story).values())

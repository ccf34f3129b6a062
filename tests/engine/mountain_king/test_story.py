"""The turning point and the achievements, against what the games show."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from engine.game import LEAVE, Setup
from engine.mountain_king import COMPUTERS, GAME, moves
from engine.mountain_king.achievements import ACHIEVEMENTS, earned
from engine.mountain_king.cards import Card, Pick
from engine.mountain_king.story import Story
from tests.engine.subjects import random_steps


@cache
def sensible_game(seed, rules="fury"):
    setup, played = Setup(players=4, seed=seed, options=(rules,)), []
    state, _ = GAME.setup(setup)
    while state.waiting:
        seat = state.waiting[0]
        picks, confirm = COMPUTERS["sensible"].plan(GAME.view(state, seat), seat, [])
        for move in (*map(moves.add, picks), confirm):
            GAME.advance(state, seat, move)
            played.append((seat, move))
    return Story(setup, played)


def test_each_achievement_happens_and_none_is_common():
    games = [earned(sensible_game(seed, rules)) for seed in range(40) for rules in GAME.options]
    counts = Counter(name for game in games for names in game.values() for name in names)
    assert counts.keys() == ACHIEVEMENTS.keys()
    assert max(counts.values()) < len(games) * 4 * 0.1


@pytest.mark.parametrize("rules", GAME.options)
def test_the_turning_point_helps_the_winners_and_is_never_undone(rules):
    stories = [story for seed in range(40) if (story := sensible_game(seed, rules)).turning_point()]
    assert len(stories) > 8
    for story in stories:
        battle, winners = story.turning_point(), story.outcome.winners
        assert battle.clash is not story.last_blow
        changes = battle.clash.changes
        assert any(
            each.after != each.before and (each.after > each.before) == (each.seat in winners)
            for each in changes
        )
        later = story.battles[story.battles.index(battle) + 1 :]
        healths = [(step.seat, step.after) for each in later for step in each.clash.changes]
        for cause, seat, before, after in changes:
            if cause == "revival" and seat in winners:
                assert (seat, 0) not in healths
            elif cause == "attack" and not after and seat not in winners:
                assert not any(health for other, health in healths if other == seat), before


def survives_with_every_defence(state, seat):
    while (guard := moves.add(Pick(Card.DEFENCE))) in GAME.legal_moves(state, seat):
        state = GAME.apply(state, seat, guard)[0]
    (clash,) = [each for each in GAME.apply(state, seat, moves.DONE)[1] if each.kind == "clashed"]
    return all(change.after for change in clash.changes if change.seat == seat)


@pytest.mark.parametrize("seed", range(30))
def test_trades_and_forgotten_defences_are_those_of_the_game(seed):
    setup = Setup(players=5, seed=seed, options=(GAME.options[seed % 2],))
    steps = list(random_steps(GAME, setup, absences=0))
    story = Story(setup, [(seat, move) for seat, move, _, _ in steps[1:]])
    swaps, forgetful = [], []
    for (_, _, before, _), (seat, _, _, events) in pairwise(steps):
        for event in events:
            if event.kind == "traded" and event.is_accepted:
                given, taken = before.offer, before.players[seat].draft.picks
                swaps.append((event.seat, seat, *([p.card for p in lay] for lay in (given, taken))))
            elif event.kind == "clashed" and event.answerer == seat:
                has_died = any((each.seat, each.after) == (seat, 0) for each in event.changes)
                forgetful += [seat] * (has_died and survives_with_every_defence(before, seat))
    assert (story.swaps, story.forgetful) == (swaps, forgetful)


def test_a_win_by_the_kings_leaving_has_no_turning_point_and_earns_nothing():
    story = Story(Setup(players=3, seed=0, volunteers=(0,)), [(0, LEAVE)])
    assert story.turning_point() is story.last_survivor() is None
    assert not any(earned(story).values())

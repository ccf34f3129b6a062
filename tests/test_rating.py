from itertools import combinations
from random import Random

import pytest

from bot.tables.stats.members import FIRST_POINTS, Rating
from bot.tables.stats.rating import NEWCOMER, rerate


def gains(ratings, places):
    return [
        new.points - old.points for old, new in zip(ratings, rerate(ratings, places), strict=True)
    ]


def games(count):
    """Places with ties, as teams and leavers make them."""
    rng = Random(1)
    while count:
        places = [rng.randint(1, 4) for _ in range(rng.randint(2, 10))]
        if len({*places}) > 1:
            count -= 1
            yield rng, places


def some_rating(rng):
    return Rating(mu=rng.uniform(5, 50), sigma=rng.uniform(0.5, NEWCOMER.sigma))


def test_among_equals_a_better_place_never_gains_less():
    for rng, places in games(200):
        changes = gains([some_rating(rng)] * len(places), places)
        for (_, better), (_, worse) in combinations(
            sorted(zip(places, changes, strict=True), key=lambda each: each[0]), 2
        ):
            assert better >= worse, places


def test_whatever_the_ratings_the_first_gain_and_the_last_do_not():
    for rng, places in games(200):
        changes = gains([some_rating(rng) for _ in places], places)
        for place, change in zip(places, changes, strict=True):
            assert change > 0 or place > min(places)
            assert change <= 0 or place < max(places)


def test_heroes_gain_more_than_the_king_whom_they_beat_after_one_has_left():
    hero, other_hero, king, leaver = gains([NEWCOMER] * 4, [1, 1, 2, 3])
    assert hero == other_hero > max(king, 0) >= king > leaver


def test_a_rating_grows_surer_with_each_game_and_then_moves_less():
    ratings, sigmas, swings = [NEWCOMER] * 2, [], []
    for game in range(20):
        new = rerate(ratings, [1, 2] if game % 2 else [2, 1])
        sigmas.append(new[0].sigma)
        swings.append(abs(new[0].mu - ratings[0].mu))
        ratings = new
    assert sigmas == sorted({*sigmas}, reverse=True)
    assert swings[-1] < swings[1] * 2 / 3


def test_points_are_the_cautious_estimate():
    assert NEWCOMER.points == FIRST_POINTS
    assert Rating(mu=30, sigma=2).points == 1480


def test_a_duel_of_newcomers_moves_them_as_openskill_does():
    winner, loser = rerate([NEWCOMER] * 2, [1, 2])
    assert (winner.mu, loser.mu) == pytest.approx((27.635, 22.365), abs=0.001)
    assert winner.sigma == loser.sigma == pytest.approx(8.066, abs=0.001)

"""How places move ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.tables.stats.members import POINTS_PER_MU, Rating

_MODEL = PlackettLuce(limit_sigma=True)
NEWCOMER = Rating(mu=_MODEL.mu, sigma=_MODEL.sigma)


def rerate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """A game counts as a duel with each rival, and a rating moves by the mean of its duels.

    Those who share a place fight no duel. Given ties, OpenSkill's own models can reward the
    beaten more than a winning team.
    """
    rated = []
    for own, place in zip(ratings, places, strict=True):
        rivals = [(each, at) for each, at in zip(ratings, places, strict=True) if at != place]
        duels = [_duel(own, rival, has_won=place < at) for rival, at in rivals]
        new = Rating(
            mu=own.mu + sum(each.mu - own.mu for each in duels) / (len(places) - 1),
            sigma=own.sigma + sum(each.sigma - own.sigma for each in duels) / (len(places) - 1),
        )
        # A favourite's win rounds to nothing, and a loss can gain from a smaller sigma.
        if place == min(places) and new.points <= own.points:
            new = _shifted(new, own.points + 1)
        elif place == max(places):
            new = capped(new, own.points)
        rated.append(new)
    return rated


def capped(rating: Rating, points: int) -> Rating:
    return _shifted(rating, points) if rating.points > points else rating


def _shifted(rating: Rating, points: int) -> Rating:
    return Rating(mu=rating.mu + (points - rating.points) / POINTS_PER_MU, sigma=rating.sigma)


def _duel(own: Rating, rival: Rating, *, has_won: bool) -> Rating:
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (own, rival)]
    [[new], _] = _MODEL.rate(teams, ranks=[1, 2] if has_won else [2, 1])
    return Rating(mu=new.mu, sigma=new.sigma)

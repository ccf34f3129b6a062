"""Turns a match's results into a line of figures."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist

from bot.arena.match import Match, Result

Z_95 = NormalDist().inv_cdf(0.975)
ROW = "{:<10} {:<10} {:<5} {:>6} {:>7} {:>14} {:>8} {:>8}"


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the normal one it holds near 0 and 1."""
    middle = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    total = games + Z_95**2
    return max(0, (middle - margin) / total), min(1, (middle + margin) / total)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank; 0 when there are no values."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else 0


def heading(match: Match, seeds: range) -> str:
    table = ", ".join([match.game, f"{match.players} players", *match.options])
    columns = ("player", "against", "role", "games", "wins", "95% interval", "p50 ms", "p99 ms")
    return f"{table}; seeds {seeds[0]} to {seeds[-1]}\n{ROW.format(*columns)}"


def row(match: Match, results: Sequence[Result]) -> str:
    wins = sum(result.win for result in results)
    low, high = wilson_interval(wins, len(results))
    seconds = [each for result in results for each in result.seconds]
    return ROW.format(
        match.player,
        match.opponent,
        match.side or "-",
        len(results),
        f"{wins / len(results):.1%}",
        f"{100 * low:.1f}-{high:.1%}",
        *(f"{1000 * percentile(seconds, percent):.2f}" for percent in (50, 99)),
    )

"""Tables that depend on the board alone, worked out on first use."""

from functools import cache
from typing import NamedTuple

from engine.cat_house.board import CELLS, DIE, FACES, HOME, NAP_CELLS, SPECIAL
from engine.cat_house.moves import reach

HORIZON = 48
"""In turns. Hardly any walk takes longer."""

AIMED = 0.65
"""How often a rival sends a child towards a cat that it can reach."""


class Exposure(NamedTuple):
    """The chances that a child stops on a cell, and that it passes it."""

    stop: float
    passing: float


@cache
def exposure(steps: int, later_moves: int) -> Exposure:
    """For a child that now runs towards a cell `steps` ahead, and then moves some more times."""
    stop = passing = 0.0
    for die in DIE:
        later = _drift((steps - die) % CELLS, later_moves)
        stop += 1 if die == steps else later.stop
        passing += 1 if 0 < steps < die else later.passing
    return Exposure(stop / FACES, passing / FACES)


@cache
def _drift(steps: int, moves: int) -> Exposure:
    """The same, when rivals pick the direction."""
    if not moves:
        return Exposure(0, 0)
    near = min(steps, CELLS - steps)
    towards, away = exposure(near, moves - 1), exposure(-near % CELLS, moves - 1)
    share = AIMED if near in DIE else 0.5
    return Exposure(*(share * a + (1 - share) * b for a, b in zip(towards, away, strict=True)))


class Walk(NamedTuple):
    """The rest of the way from one cell."""

    points: float
    turns: list[float]
    """By number of turns, skipped ones too: the chance that the way takes so many."""
    mean_turns: float


DELAY_SPECIAL = 0.12
DELAY_PLAIN = 0.05
FINE_RISK = 0.11
NAP_WORTH = 3.5


@cache
def walks(turn_worth: float, pair_moves: int, has_naps: bool) -> list[Walk]:
    """By cell, for a cat that would give `turn_worth` points to save a turn.

    The children are not placed here: each cell bears its average risk for a round in which the
    pair moves `pair_moves` times.
    """
    ahead = {HOME: Walk(0, [1.0] + [0.0] * (HORIZON - 1), 0)}
    landings = dict(ahead)

    def merit(cell: int) -> float:
        return landings[cell].points - turn_worth * landings[cell].mean_turns

    for cell in reversed(range(HOME)):
        choices = [landings[max(reach(cell, roll), key=merit)] for roll in DIE]
        chances = zip(*(choice.turns[:-1] for choice in choices), strict=True)
        ahead[cell] = Walk(
            sum(choice.points for choice in choices) / FACES,
            [0.0, *(sum(each) / FACES for each in chances)],
            1 + sum(choice.mean_turns for choice in choices) / FACES,
        )
        landings[cell] = _landing(ahead[cell], cell, pair_moves, has_naps)
    return [ahead[cell] for cell in range(HOME + 1)]


def _landing(walk: Walk, cell: int, pair_moves: int, has_naps: bool) -> Walk:
    """The walk with what stopping on its first cell brings."""
    gain, delay = 0.0, DELAY_PLAIN * pair_moves
    if cell in SPECIAL:
        gain = (NAP_WORTH if has_naps and cell in NAP_CELLS else 1) - FINE_RISK * pair_moves
        delay = DELAY_SPECIAL * pair_moves
    # A skipped turn may bring another, so the delay is taken as geometric.
    again, turns, carried = delay / (1 + delay), [], 0.0
    for chance in walk.turns:
        carried = chance * (1 - again) + carried * again
        turns.append(carried)
    return Walk(walk.points + gain, turns, walk.mean_turns + delay)

"""How the race and the score are likely to end, as one cat sees it."""

from itertools import accumulate
from math import exp, log, sqrt
from operator import mul

from engine.cat_house.board import (
    ARRIVAL_BONUSES,
    CELLS,
    END_CARDS,
    HOME,
    LAST_PENALTY,
    Variant,
)
from engine.cat_house.computers.odds import HORIZON, walks
from engine.cat_house.state import Position, Status
from engine.game import Seat

PACES = (0.1, 0.6, 2.0)
"""Points that a turn may be worth: to a gatherer, to an ordinary cat, to a sprinter."""
RIVAL_PACE = 0.6
LIFE_WORTH = 12
DENIAL = 2.5
"""What a rival loses, in points, by coming home a place later."""
SPREAD = 2.0
"""How uncertain a final score is, in points, even next to the bed: End cards see to that."""

_MEAN_CARD = sum(END_CARDS) / len(END_CARDS)


class Forecast:
    def __init__(self, position: Position, seat: Seat) -> None:
        self._position = position
        walking = position.seats(Status.WALKING)
        self.life_worth = LIFE_WORTH if Variant.LIVES in position.variants else 0
        self.pair_moves = (len(walking) + 2) * 3 // 5
        """In a round. Fewer than the cats, because a cat that skips does not move the pair."""
        self._turn_cost = self.life_worth * len(position.children) * self.pair_moves / CELLS
        has_naps = Variant.SLEEP in position.variants and len(walking) > 1
        self._ways = [walks(pace, self.pair_moves, has_naps) for pace in PACES]
        self._rival_way = walks(RIVAL_PACE, self.pair_moves, has_naps)
        self._prospects: dict[tuple[int, int], float] = {}

        turns = {other: self._turns_of(other) for other in walking}
        means = {other: sum(map(mul, turns[other], range(HORIZON))) for other in walking}
        rivals = [other for other in position.seats(Status.WALKING, Status.HOME) if other != seat]
        scores = {rival: self._final_score(rival, means) for rival in rivals}
        self._spread = (SPREAD + self.life_worth / 4) * sqrt(1 + max(means.values()) / 16)
        top = max(scores.values())
        shares = {rival: exp((score - top) / self._spread) for rival, score in scores.items()}
        total = sum(shares.values())
        self._bar = top + self._spread * log(total) - self._standing(seat)
        self.menace = {rival: share / total for rival, share in shares.items()}
        """By rival: the chance that it is the one to beat."""
        self._arrivals = self._arrival_values({r: turns[r] for r in walking if r != seat})

    def chance(self, gain: float) -> float:
        """Of winning, for this cat if it gains so many points from now on."""
        return 1 / (1 + exp(min((self._bar - gain) / self._spread, 50)))

    def prospects(self, cell: int, delay: int) -> float:
        """The points still to come from a cell, at the best pace, after sitting out some turns."""
        if (cell, delay) not in self._prospects:
            values = self._arrivals[delay:] + self._arrivals[-1:] * delay
            self._prospects[cell, delay] = max(
                way[cell].points + sum(map(mul, way[cell].turns, values)) for way in self._ways
            )
        return self._prospects[cell, delay]

    def _turns_of(self, seat: Seat) -> list[float]:
        cat = self._position.cats[seat]
        turns = self._rival_way[cat.cell].turns
        return ([0.0] * (cat.skips + cat.is_caught + bool(cat.pot)) + turns)[:HORIZON]

    def _standing(self, seat: Seat) -> float:
        cat = self._position.cats[seat]
        card = _MEAN_CARD if cat.cell != HOME and not self.life_worth else 0
        return cat.points + cat.lives * self.life_worth + card

    def _final_score(self, seat: Seat, means: dict[Seat, float]) -> float:
        cat = self._position.cats[seat]
        if cat.cell == HOME:
            return self._standing(seat)
        ahead = [
            [1 / (1 + exp((mean - means[seat]) / sqrt(0.1 * (mean + means[seat]))))]
            for other, mean in means.items()
            if other != seat
        ]
        way = self._rival_way[cat.cell]
        to_come = way.points + self._bonuses(ahead, 1)[0] - self._turn_cost * means[seat]
        return self._standing(seat) + cat.pot + to_come

    def _arrival_values(self, rivals: dict[Seat, list[float]]) -> list[float]:
        """By turn from now: what coming home then is worth, the rivals' loss included."""
        home_by = {rival: list(accumulate(turns)) for rival, turns in rivals.items()}
        values = self._bonuses(list(home_by.values()), HORIZON)
        for rival, chances in home_by.items():
            denied = DENIAL * self.menace[rival]
            values = [v + denied * (1 - p) for v, p in zip(values, chances, strict=True)]
        return [value - DENIAL / 2 - self._turn_cost * turn for turn, value in enumerate(values)]

    def _bonuses(self, rivals_home: list[list[float]], cases: int) -> list[float]:
        """The expected bonus for each case, given each walking rival's chance to be home first."""
        none, one, every = [1.0] * cases, [0.0] * cases, [1.0] * cases
        for chances in rivals_home:
            one = [o * (1 - p) + n * p for o, n, p in zip(one, none, chances, strict=True)]
            none = [n * (1 - p) for n, p in zip(none, chances, strict=True)]
            every = list(map(mul, every, chances))
        best, next_best, *_ = (*ARRIVAL_BONUSES[len(self._position.seats(Status.HOME)) :], 0, 0)
        return [
            best * n + next_best * o - LAST_PENALTY * e
            for n, o, e in zip(none, one, every, strict=True)
        ]

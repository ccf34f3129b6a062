"""The strong player picks the move with the best estimated chance of winning."""

from collections.abc import Sequence
from random import Random

from engine.cat_house.board import (
    BED,
    CELLS,
    DIE,
    FACES,
    FINE,
    HOME,
    NAP_CELLS,
    SPECIAL,
    Direction,
    Variant,
    distance,
)
from engine.cat_house.computers.forecast import Forecast
from engine.cat_house.computers.odds import Exposure, exposure
from engine.cat_house.events import HouseEvent
from engine.cat_house.moves import SKIP, SLEEP, aim, can_sleep, fight, go, pay, reach
from engine.cat_house.state import HouseView, Position, Status
from engine.game import Move, Seat

RIVAL_TURN_WORTH = 1.0
FIGHT_WORTH = 1.5
"""To either cat: +5 with a chance of 15 in 36, or else -1."""
MAMA_RANGE, MAMA_CHANCE = 12, 0.25
"""How far ahead of Mama a cat may hope that she stops by, and with what chance."""
VISIT_CHANCE = 0.35
"""That a rival within one die of a sleeper comes and wakes it."""
WAKING = 0.08
"""The chance, for each move of the pair, that a nap is wiped in a later round."""
LINGERING = 0.06
"""The chance, for each move of the pair, of a child stopping by while sitting out a turn."""
LONGEST_NAP = 64
LEVEL_WEIGHT = 1e-6
"""Points count a little for themselves, so that a settled game is still played well."""


def strong(view: HouseView, events: Sequence[HouseEvent], rng: Random) -> Move:
    position, seat = view.position, view.seat
    assert seat is not None
    forecast, cat = Forecast(position, seat), position.cats[seat]
    if position.direction:
        return _Turn(position, seat, forecast, position.direction, 0).best(position.roll)[1]
    ransom = int(cat.is_caught)
    turns = {way: _Turn(position, seat, forecast, way, ransom) for way in Direction}
    values = {
        (pay if ransom else aim)(way): sum(turn.best(roll)[0] for roll in DIE) / FACES
        for way, turn in turns.items()
    }
    if ransom:
        values[SKIP] = sum(turn.skipping() for turn in turns.values()) / len(turns)
    return max(values, key=values.__getitem__)


class _Turn:
    """The worth of each destination, once the direction is picked and any ransom paid."""

    def __init__(
        self, position: Position, seat: Seat, forecast: Forecast, way: Direction, ransom: int
    ) -> None:
        self.position, self.seat, self.forecast, self.way = position, seat, forecast, way
        self.cat = position.cats[seat]
        self.points = self.cat.points - ransom
        self.rivals = [other for other in position.seats(Status.WALKING) if other != seat]
        self.wait = self._moves_before(seat)
        harm = sum(forecast.menace[rival] * self._harm_to(rival) for rival in self.rivals)
        self.base = harm - ransom
        cells = reach(self.cat.cell, position.roll or FACES)
        self.options = {cell: self._best_at(cell) for cell in cells}
        if can_sleep(position, seat):
            self.options[self.cat.cell] = (
                self._resting(self.cat.cell, 0, self.points, self.cat.pot * 2),
                SLEEP,
            )

    def best(self, roll: int) -> tuple[float, Move]:
        options = (each for cell, each in self.options.items() if cell <= self.cat.cell + roll)
        return max(options, key=lambda option: option[0])

    def skipping(self) -> float:
        return self._resting(self.cat.cell, self.cat.points - self.points, self.cat.points, 0)

    def _best_at(self, cell: int) -> tuple[float, Move]:
        position, menace = self.position, self.forecast.menace
        if cell == HOME:
            return self._value(self.cat.pot + self.forecast.prospects(HOME, 0)), go(HOME)
        pot = int(Variant.SLEEP in position.variants and cell in NAP_CELLS)
        earned = self.cat.pot + (cell in SPECIAL) - pot + (cell == position.mama)
        gain: float = earned - self.forecast.life_worth * position.children.count(cell)
        if position.mama is not None and 0 < (cell - position.mama) % CELLS <= MAMA_RANGE:
            gain += MAMA_CHANCE
        met, move = position.cats_on(cell), go(cell)
        gain += sum(menace[rival] * position.cats[rival].pot for rival in met)
        if met and Variant.FIGHT in position.variants:
            rival = min(met, key=menace.__getitem__)
            # A little extra, because a win takes the cat further ahead than a loss sets it back.
            gain, move = gain + FIGHT_WORTH * (1.1 - menace[rival]), fight(cell, rival)
        return self._resting(cell, gain, self.points + earned, pot), move

    def _value(self, gain: float) -> float:
        return self.forecast.chance(self.base + gain) + LEVEL_WEIGHT * min(gain, LONGEST_NAP)

    def _exposure(self, cell: int, later_moves: int) -> Exposure:
        penny, peter = self.position.children
        hers = exposure(distance(penny, cell, self.way), later_moves)
        his = exposure(distance(peter, cell, self.way), later_moves)
        return Exposure(
            1 - (1 - hers.stop) * (1 - his.stop), 1 - (1 - hers.passing) * (1 - his.passing)
        )

    def _moves_before(self, seat: Seat) -> int:
        """How often the pair moves between this turn and the next one of that seat."""
        cats, size = self.position.cats, len(self.position.cats)
        wait = (seat - self.seat - 1) % size
        return sum((r - self.seat - 1) % size < wait and not cats[r].skips for r in self.rivals)

    def _harm_to(self, rival: Seat) -> float:
        cat = self.position.cats[rival]
        if cat.cell == BED:
            return 0
        later = self._moves_before(rival) + cat.skips * (self.forecast.pair_moves - 1)
        stop, passing = self._exposure(cat.cell, later)
        harm = stop * (self.forecast.life_worth + cat.pot)
        if not cat.is_busy:
            return harm + stop * RIVAL_TURN_WORTH * (not (cat.is_caught or cat.was_caught))
        fine = min(cat.points, FINE)
        harm += stop * (fine + RIVAL_TURN_WORTH * max(FINE - fine - cat.skips, 0))
        return harm + passing * RIVAL_TURN_WORTH * (not cat.skips)

    def _resting(self, cell: int, gain: float, points: int, pot: int) -> float:
        """For waiting on the cell until the next turn, with `gain` made and `points` in hand."""
        prospects = self.forecast.prospects
        stop, passing = self._exposure(cell, self.wait)
        hurt = gain - self.forecast.life_worth
        if cell not in SPECIAL:
            free, held = prospects(cell, 0), prospects(cell, 1)
            caught = max(held, free - 1) if points else held
            return stop * self._value(hurt + caught) + (1 - stop) * self._value(gain + free)
        fine = min(points, FINE)
        # A cat that sits out a turn has a child nearby, and may well be hit again.
        next_hit = (1 if self.position.limits_skips else FINE) + self.forecast.life_worth
        lingering = LINGERING * (self.forecast.pair_moves - 1) * next_hit
        skips = FINE - fine
        fined = self._value(hurt - fine + prospects(cell, skips) - lingering * min(skips, 1))
        passed = self._napping(cell, gain - lingering, pot, 1)
        calm = self._napping(cell, gain, pot, 0)
        rested = passing * passed + (1 - passing) * calm
        if pot:
            visitors = sum(cell - self.position.cats[r].cell in DIE for r in self.rivals)
            alone = (1 - VISIT_CHANCE) ** visitors
            rested = alone * rested + (1 - alone) * self._value(gain + prospects(cell, 0))
        return stop * fined + (1 - stop) * rested

    def _napping(self, cell: int, gain: float, pot: int, delay: int) -> float:
        """The better of getting up with the pot and sleeping on."""
        up = self._value(gain + pot + self.forecast.prospects(cell, delay))
        if not 0 < pot < LONGEST_NAP or not self.rivals:
            return up
        wiped = WAKING * self.forecast.pair_moves
        loss = FINE / 2 + self.forecast.life_worth
        woken = self._value(gain - loss + self.forecast.prospects(cell, delay + 1))
        return max(up, wiped * woken + (1 - wiped) * self._napping(cell, gain, 2 * pot, delay + 1))

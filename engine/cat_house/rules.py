"""One press and all that follows from it, up to the next decision."""

from engine.cat_house import events
from engine.cat_house.autopilot import autopilot
from engine.cat_house.board import (
    BED,
    CELLS,
    END_CARDS,
    FACES,
    FIGHT_PRIZE,
    FINE,
    HOME,
    LAST_PENALTY,
    MAMA_START,
    NAP_CELLS,
    SPECIAL,
    Direction,
    Variant,
    arrival_bonus,
    distance,
)
from engine.cat_house.moves import default_move, destinations
from engine.cat_house.state import Source, State, Status, Trail
from engine.game import Move, Seat


class Referee:
    """Changes a state in place and collects the events."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.position = state.position
        self.cats = state.position.cats
        self.events: list[events.HouseEvent] = []
        self._rng = state.chance.next()

    def open(self) -> None:
        """The highest roll starts; those tied for it roll again (C3, C4)."""
        rolls: list[dict[Seat, int]] = []
        tied = list(range(len(self.cats)))
        while len(tied) > 1:
            dice = {seat: self._die() for seat in tied}
            rolls.append(dice)
            tied = [seat for seat in tied if dice[seat] == max(dice.values())]
        self.events.append(events.Opened(rolls=rolls, seat=tied[0]))
        self.position.turn = tied[0]

    def play(self, seat: Seat, move: Move) -> None:
        match move.verb, move.args:
            case "aim", (str(direction),):
                self._aim(seat, Direction(direction))
            case "pay", (str(direction),):
                self.cats[seat].is_caught = False
                self.cats[seat].score(Source.RANSOMS, -1)
                self.events.append(events.Paid(seat=seat))
                self._aim(seat, Direction(direction))
            case "skip", ():
                self._skip(seat)
                self._pass_turn(seat)
            case "auto", ():
                self.events.append(events.HandedOver(seat=seat))
                while self.position.turn is not None:
                    self.play(seat, autopilot(self.position, seat))
            case _:
                self._finish_turn(seat, move)

    def time_out(self, seat: Seat) -> None:
        """A timeout on the direction plays the whole turn (C27)."""
        self.play(seat, default_move(self.position, seat))
        if self.position.direction:
            self.play(seat, default_move(self.position, seat))

    def leave(self, seat: Seat) -> None:
        self.events.append(events.Left(seat=seat))
        self._remove([seat], Status.LEFT)
        turn = self.position.turn
        if turn is None or turn == seat or self._is_over():
            self._pass_turn(seat)
        elif self.position.direction:
            # The leaver may have taken a fight, or the right to sleep, off the list.
            self._play_sole_destination(turn)

    def _die(self) -> int:
        return self._rng.randint(1, FACES)

    def _aim(self, seat: Seat, direction: Direction) -> None:
        self.cats[seat].is_hiding = self.cats[seat].was_caught = False
        self.position.direction, self.position.roll = direction, self._die()
        self.state.decision += 1
        self.events.append(events.Rolled(seat=seat, direction=direction, roll=self.position.roll))
        self._play_sole_destination(seat)

    def _play_sole_destination(self, seat: Seat) -> None:
        moves = destinations(self.position, seat, self.position.roll)
        if len(moves) == 1:
            self._finish_turn(seat, moves[0])

    def _finish_turn(self, seat: Seat, move: Move) -> None:
        position, cat = self.position, self.cats[seat]
        direction = position.direction
        assert direction
        position.turns_played += 1
        position.trail = Trail(
            seat=seat, start=cat.cell, children=position.children, direction=direction
        )
        match move.args:
            case (int(cell),):
                self._walk(seat, cell)
            case (int(cell), int(rival)):
                self._walk(seat, cell)
                if cat.status is Status.WALKING:
                    self._fight(seat, rival)
            case _:
                cat.pot *= 2
                self.events.append(events.Slept(seat=seat, pot=cat.pot))
        if not self._is_over():
            self._move_pair(direction)
        self._pass_turn(seat)

    def _walk(self, seat: Seat, cell: int) -> None:
        """In the order of C18."""
        position, cat = self.position, self.cats[seat]
        self.events.append(events.Walked(seat=seat, cell=cell, banked=cat.pot))
        if cat.pot:
            cat.score(Source.NAPS, cat.pot)
        cat.cell, cat.pot = cell, 0
        if cell == HOME:
            self._come_home(seat)
            return
        if self._loses_last_life(seat):
            self._remove([seat], Status.OUT)
            return
        if cell in SPECIAL:
            cat.count("treats")
            if Variant.SLEEP in position.variants and cell in NAP_CELLS:
                cat.pot = 1
            else:
                cat.score(Source.CELLS, 1)
        if cell == position.mama:
            self._pet(seat)
        for other in position.cats_on(cell):
            if other != seat:
                self._wake(other)

    def _come_home(self, seat: Seat) -> None:
        cat = self.cats[seat]
        is_last = self.position.is_alone(seat)
        cat.order, cat.status = len(self.position.seats(Status.HOME)), Status.HOME
        if bonus := arrival_bonus(cat.order):
            cat.score(Source.ARRIVAL, bonus)
        if is_last:
            cat.score(Source.LAST, -LAST_PENALTY)
        if self.state.cards:
            cat.card = self.state.cards[seat]
            cat.score(Source.CARD, END_CARDS[cat.card])
        self.events.append(
            events.CameHome(seat=seat, order=cat.order, is_last=is_last, card=cat.card)
        )

    def _fight(self, seat: Seat, rival: Seat) -> None:
        dice = self._die(), self._die()
        spared = []
        for fighter, die in zip((seat, rival), dice, strict=True):
            if die > min(dice):
                self.cats[fighter].score(Source.FIGHTS, FIGHT_PRIZE)
                self.cats[fighter].count("fights")
            elif not self.cats[fighter].score(Source.FIGHTS, -1):
                spared.append(fighter)
        self.events.append(events.Fought(seat=seat, rival=rival, dice=dice, spared=tuple(spared)))

    def _move_pair(self, direction: Direction) -> None:
        position = self.position
        runs = [(start, self._die()) for start in position.children]
        penny, peter = ((start + die * direction.sign) % CELLS for start, die in runs)
        position.children = penny, peter
        self.events.append(events.PairMoved(direction=direction, cells=position.children))
        fallen = []
        for seat, cat in enumerate(self.cats):
            if cat.status is Status.WALKING and cat.cell != BED:
                is_passed = any(0 < distance(start, cat.cell, direction) < n for start, n in runs)
                self._hit(seat, is_passed=is_passed, is_stop=cat.cell in position.children)
                if self._loses_last_life(seat):
                    fallen.append(seat)
        if fallen:
            self._remove(fallen, Status.OUT)
        if Variant.MAMA in position.variants and position.mama is None:
            self._move_mama(MAMA_START)

    def _hit(self, seat: Seat, *, is_passed: bool, is_stop: bool) -> None:
        """At most one pass and one stop penalty, and skips overlap (C9 to C12, C31, C32)."""
        cat = self.cats[seat]
        if not cat.is_busy:
            if is_stop and not cat.was_caught:
                cat.is_caught, cat.was_caught = True, self.position.limits_skips
                self.events.append(events.Caught(seat=seat))
                self._wake(seat)
        elif is_passed or is_stop:
            fine = -cat.score(Source.FINES, -FINE) if is_stop else 0
            cat.skips = max(cat.skips, int(is_passed), FINE - fine if is_stop else 0)
            cat.is_hiding = self.position.limits_skips and cat.skips > 0
            self.events.append(
                events.Disturbed(seat=seat, is_stop=is_stop, fine=fine, skips=cat.skips)
            )
            if is_stop:
                cat.count("fines")
                self._wake(seat)

    def _loses_last_life(self, seat: Seat) -> bool:
        """Take a life for each child on the cat's cell, which one of them has just reached."""
        cat = self.cats[seat]
        lost = self.position.children.count(cat.cell)
        if not lost or Variant.LIVES not in self.position.variants:
            return False
        cat.lives = max(cat.lives - lost, 0)
        self.events.append(events.Hurt(seat=seat, lives=cat.lives))
        return cat.lives == 0

    def _wake(self, seat: Seat) -> None:
        cat = self.cats[seat]
        if cat.pot:
            self.events.append(events.Woken(seat=seat, pot=cat.pot))
            cat.pot = 0

    def _move_mama(self, cell: int) -> None:
        self.position.mama = cell
        self.events.append(events.MamaMoved(cell=cell))
        for seat in self.position.cats_on(cell):
            self._pet(seat)

    def _pet(self, seat: Seat) -> None:
        self.cats[seat].score(Source.MAMA, 1)
        self.events.append(events.Petted(seat=seat))

    def _skip(self, seat: Seat) -> None:
        cat = self.cats[seat]
        cat.skips, cat.is_caught = max(cat.skips - 1, 0), False
        cat.count("skips")
        self.events.append(events.Skipped(seat=seat))

    def _remove(self, seats: list[Seat], status: Status) -> None:
        order = len(self.position.seats(Status.OUT, Status.LEFT))
        for seat in seats:
            cat = self.cats[seat]
            cat.status, cat.order = status, order
            cat.skips, cat.is_caught, cat.pot = 0, False, 0

    def _is_over(self) -> bool:
        """C28."""
        seats = self.position.seats
        return not seats(Status.WALKING) or len(seats(Status.WALKING, Status.HOME)) == 1

    def _pass_turn(self, seat: Seat) -> None:
        """Go on to the next cat that has a choice, playing every forced skip on the way."""
        position = self.position
        position.turn, position.direction, position.roll = None, None, 0
        self.state.decision += 1
        if self._is_over():
            return
        while position.turn is None:
            seat = (seat + 1) % len(self.cats)
            cat = self.cats[seat]
            if cat.status is not Status.WALKING:
                continue
            if position.mama is not None:
                self._move_mama((position.mama + self._die()) % CELLS)
            if cat.skips or (cat.is_caught and not cat.points):
                self._skip(seat)
            else:
                position.turn = seat

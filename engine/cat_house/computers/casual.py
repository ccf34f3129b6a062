"""Players that go by what the buttons show: the arena's fixed opponents, and the easy one."""

from collections.abc import Sequence
from random import Random

from engine.cat_house.board import DIE, FACES, FINE, HOME, SPECIAL, Direction, Variant, threats
from engine.cat_house.events import HouseEvent
from engine.cat_house.moves import HAND_OVER, SKIP, SLEEP, aim, fight, go, pay, reach
from engine.cat_house.state import Cat, HouseView, Position, Status
from engine.game import Move, Seat

TURN_WORTH = 0.8
STEP_WORTH = TURN_WORTH / 3.5
LIFE_WORTH = 6
ENOUGH_SLEEP = 8
SLIP_CHANCE = 0.4


def sensible(view: HouseView, events: Sequence[HouseEvent], rng: Random) -> Move:
    """Weighs points, distance and the pair's reach, and sends the pair where it hurts rivals."""
    position, seat = view.position, view.seat
    assert seat is not None
    cat = position.cats[seat]
    if HAND_OVER in view.moves:
        return HAND_OVER
    if position.direction:
        return _sensible_destination(view, seat, position.direction)
    if cat.is_caught and cat.points < FINE and Variant.LIVES not in position.variants:
        return SKIP

    def merit(direction: Direction) -> float:
        appeals = [_appeal(position, direction, cell) for cell in reach(cat.cell, FACES)]
        own = sum(max(appeals[:roll]) for roll in DIE) / FACES
        return own + harm_to_rivals(position, direction, seat)

    return (pay if cat.is_caught else aim)(max(Direction, key=merit))


def easy(view: HouseView, events: Sequence[HouseEvent], rng: Random) -> Move:
    """Sensible, but it often picks a direction without looking, or just goes the full roll."""
    position, seat = view.position, view.seat
    assert seat is not None
    if HAND_OVER in view.moves or rng.random() >= SLIP_CHANCE:
        return sensible(view, events, rng)
    if position.direction:
        return go(reach(position.cats[seat].cell, position.roll)[-1])
    return rng.choice(view.moves)


def bully(view: HouseView, events: Sequence[HouseEvent], rng: Random) -> Move:
    """Hounds the leader, always pays and fights, and takes special cells whatever the risk."""
    position, seat = view.position, view.seat
    assert seat is not None
    cat = position.cats[seat]
    if position.direction:
        cells = reach(cat.cell, position.roll)
        fights = [move for move in view.moves if move.verb == "fight"]
        best = max(cells, key=lambda cell: (cell in SPECIAL, cell))
        return fights[-1] if fights else go(best)
    rivals = [position.cats[other] for other in position.seats(Status.WALKING) if other != seat]
    rivals.sort(key=lambda rival: (rival.lives, rival.points + rival.pot, rival.cell), reverse=True)
    direction = max(
        Direction, key=lambda way: [expected_harm(position, way, rival) for rival in rivals]
    )
    return (pay if cat.is_caught else aim)(direction)


def expected_harm(position: Position, direction: Direction, cat: Cat) -> float:
    """In points: what the pair's next move costs this cat."""
    rolls = threats(position.children, direction, cat.cell)
    stop, passing = (FINE, TURN_WORTH) if cat.is_busy else (TURN_WORTH * (not cat.was_caught), 0)
    stop += cat.pot
    if Variant.LIVES in position.variants:
        stop += LIFE_WORTH
    return sum(stop + passing * (FACES - roll) for roll in rolls) / FACES


def harm_to_rivals(position: Position, direction: Direction, seat: Seat) -> float:
    """The mean expected harm to the other walking cats."""
    rivals = [position.cats[other] for other in position.seats(Status.WALKING) if other != seat]
    return sum(expected_harm(position, direction, cat) for cat in rivals) / max(len(rivals), 1)


def _appeal(position: Position, direction: Direction, cell: int) -> float:
    if cell == HOME:
        return cell * STEP_WORTH + TURN_WORTH
    appeal = cell * STEP_WORTH + (cell in SPECIAL) + (cell == position.mama)
    if Variant.LIVES in position.variants:
        appeal -= LIFE_WORTH * position.children.count(cell)
    return appeal - expected_harm(position, direction, Cat(cell=cell))


def _sensible_destination(view: HouseView, seat: Seat, direction: Direction) -> Move:
    position, cat = view.position, view.position.cats[seat]
    is_safe = not threats(position.children, direction, cat.cell)
    if SLEEP in view.moves and cat.pot < ENOUGH_SLEEP and is_safe:
        return SLEEP
    appeals = {}
    for cell in reach(cat.cell, position.roll):
        appeal = appeals[go(cell)] = _appeal(position, direction, cell)
        if Variant.FIGHT in position.variants:
            appeals |= {fight(cell, rival): appeal + 1 for rival in position.cats_on(cell)}
    return max(appeals, key=appeals.__getitem__)

"""The moves, and which of them a position offers."""

from engine.cat_house.board import HOME, Direction, Variant
from engine.cat_house.state import Position
from engine.game import Move, Seat

SKIP = Move.of("skip")
SLEEP = Move.of("sleep")
HAND_OVER = Move.of("auto")
"""The last cat on the board has the rest played for it (C30)."""


def aim(direction: Direction) -> Move:
    return Move.of("aim", direction.value)


def pay(direction: Direction) -> Move:
    return Move.of("pay", direction.value)


def go(cell: int) -> Move:
    return Move.of("go", cell)


def fight(cell: int, rival: Seat) -> Move:
    return Move.of("fight", cell, rival)


def reach(start: int, roll: int) -> range:
    return range(start + 1, min(start + roll, HOME) + 1)


def can_sleep(position: Position, seat: Seat) -> bool:
    return position.cats[seat].pot > 0 and not position.is_alone(seat)


def destinations(position: Position, seat: Seat, roll: int) -> list[Move]:
    moves = []
    for cell in reach(position.cats[seat].cell, roll):
        moves.append(go(cell))
        if Variant.FIGHT in position.variants:
            moves += [fight(cell, rival) for rival in position.cats_on(cell)]
    return [*moves, SLEEP] if can_sleep(position, seat) else moves


def legal_moves(position: Position, seat: Seat) -> list[Move]:
    if seat != position.turn:
        return []
    if position.direction:
        moves = destinations(position, seat, position.roll)
    elif position.cats[seat].is_caught:
        moves = [*map(pay, Direction), SKIP]
    else:
        moves = [*map(aim, Direction)]
    return [*moves, HAND_OVER] if position.is_alone(seat) else moves


def default_move(position: Position, seat: Seat) -> Move:
    """What a timeout plays (C27)."""
    cat = position.cats[seat]
    if position.direction:
        return go(reach(cat.cell, position.roll)[-1])
    return SKIP if cat.is_caught else aim(Direction.CLOCKWISE)

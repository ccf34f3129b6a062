"""How the rest is played for the last cat (C30). It is a rule: replays depend on it."""

from engine.cat_house.board import DIE, HOME, SPECIAL, Direction, Variant, threats
from engine.cat_house.moves import SKIP, aim, go, reach
from engine.cat_house.state import Position
from engine.game import Move, Seat


def autopilot(position: Position, seat: Seat) -> Move:
    cat = position.cats[seat]
    if cat.is_caught:
        return SKIP  # Nobody is left to race, so a turn is not worth a point.

    def appeal(cell: int, direction: Direction) -> tuple[int, ...]:
        danger = len(threats(position.children, direction, cell))
        if Variant.LIVES in position.variants:
            return cell == HOME or cell not in position.children, -danger, cell
        return (1, -cell) if cell in SPECIAL else (0, cell)

    def best_cell(roll: int, direction: Direction) -> int:
        return max(reach(cat.cell, roll), key=lambda cell: appeal(cell, direction))

    def risk(direction: Direction) -> int:
        cells = [best_cell(roll, direction) for roll in DIE]
        if Variant.LIVES not in position.variants:
            cells = [cell for cell in cells if cell in SPECIAL]
        return sum(len(threats(position.children, direction, cell)) for cell in cells)

    if position.direction:
        return go(best_cell(position.roll, position.direction))
    return aim(min(Direction, key=risk))

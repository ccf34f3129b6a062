"""Which rule matters now: for a newcomer's hints and the help button."""

from bot.screens.cat_house.naming import HouseScene, opens_pot
from engine.cat_house.board import HOME, SPECIAL, Variant
from engine.cat_house.moves import HAND_OVER, SLEEP, legal_moves, reach
from engine.cat_house.state import Position, Status
from engine.game import Seat


def hints(scene: HouseScene) -> list[str]:
    """Only about the question that the reader is being asked."""
    position, seat = scene.view.position, scene.view.seat
    return [] if seat is None or seat != position.turn else _rules_at_play(position, seat)


def help_popup(scene: HouseScene) -> str:
    position = scene.view.position
    if position.turn is None:
        return scene.words.plain("house-ask-nobody")
    return "\n".join(map(scene.words.plain, _rules_at_play(position, position.turn)[:2]))


def _rules_at_play(position: Position, seat: Seat) -> list[str]:
    cat, moves = position.cats[seat], legal_moves(position, seat)
    cells, has_lives = reach(cat.cell, position.roll), Variant.LIVES in position.variants
    matters = {
        "ransom": cat.is_caught,
        "direction": not position.direction,
        "sleep": SLEEP in moves,
        "fight": any(move.verb == "fight" for move in moves),
        "destination": any(cell != HOME for cell in cells),
        "special": any(cell in SPECIAL and not opens_pot(position, cell) for cell in cells),
        "home": HOME in cells and not position.seats(Status.HOME),
        "auto": HAND_OVER in moves,
        "lives": has_lives,
        "mama": position.mama in cells,
    }
    return [f"house-hint-{name}" for name, is_due in matters.items() if is_due]

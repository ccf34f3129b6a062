"""Which rule matters now: for the guided game and the help button."""

from bot.screens.cat_house.naming import HouseScene
from engine.cat_house.board import HOME, SPECIAL, Variant
from engine.cat_house.moves import HAND_OVER, SLEEP, reach
from engine.cat_house.state import Position, Status


def hints(scene: HouseScene) -> list[str]:
    view, position = scene.view, scene.view.position
    if view.seat is None or position.turn is None:
        return []
    cat = position.cats[view.seat]
    is_mine = position.turn == view.seat
    cells = reach(cat.cell, position.roll) if is_mine else range(0)
    matters = {
        "ransom": is_mine and cat.is_caught,
        "direction": is_mine and not position.direction,
        "destination": bool(cells),
        "skips": any(e.kind == "disturbed" and e.seat == view.seat for e in scene.news),
        "hiding": cat.is_hiding and cat.status is Status.WALKING,
        "sleep": SLEEP in view.moves,
        "fight": any(move.verb == "fight" for move in view.moves),
        "special": any(cell in SPECIAL for cell in cells),
        "home": HOME in cells and Variant.LIVES not in position.variants,
        "auto": HAND_OVER in view.moves,
        "lives": is_mine and Variant.LIVES in position.variants,
        "mama": is_mine and position.mama is not None,
    }
    return [f"house-hint-{name}" for name, is_due in matters.items() if is_due]


def help_key(position: Position) -> str:
    if position.turn is not None and position.direction:
        cells = reach(position.cats[position.turn].cell, position.roll)
        has_special = any(cell in SPECIAL for cell in cells)
        return "house-hint-special" if has_special else "house-hint-destination"
    if position.turn is not None and position.cats[position.turn].is_caught:
        return "house-hint-ransom"
    return "house-hint-direction"

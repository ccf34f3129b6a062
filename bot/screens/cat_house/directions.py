"""The first question of a turn: which way the children run, and whom that threatens."""

from bot.screens.cat_house.naming import HouseScene
from bot.screens.fit import fits_in_row
from bot.screens.screen import Button
from bot.text.names import together
from bot.text.words import Html, lines
from engine.cat_house import moves
from engine.cat_house.board import Direction
from engine.cat_house.risks import is_mover_in_reach, rivals_in_reach
from engine.game import Seat


def choice(scene: HouseScene, seat: Seat) -> tuple[Html | None, list[list[Button]]]:
    """The buttons name those in reach. Where they cannot, the text that comes with them does."""
    words, is_caught = scene.words, scene.view.position.cats[seat].is_caught
    labels = {way: _threat(scene, way, "house-aim-at") for way in Direction}
    if not is_caught and all(fits_in_row(label, 1, scene.space) for label in labels.values()):
        return None, [[scene.move_button(labels[way], moves.aim(way))] for way in Direction]
    key, move = ("house-pay", moves.pay) if is_caught else ("house-aim", moves.aim)
    rows = [[scene.move_button(words.plain(key, way=way.value), move(way)) for way in Direction]]
    if is_caught:
        rows.append([scene.move_button(words.plain("house-button-skip"), moves.SKIP)])
    return lines(*(_threat(scene, way, "house-way-at") for way in Direction)), rows


def _threat(scene: HouseScene, way: Direction, at_rivals: str) -> str:
    plain, position = scene.words.plain, scene.view.position
    names = [scene.names[seat] for seat in rivals_in_reach(position, way)]
    is_risky = is_mover_in_reach(position, way)
    if not names:
        return plain("house-aim-at-self" if is_risky else "house-aim-at-nobody", way=way.value)
    if is_risky:
        names.append(plain("house-you"))
    return plain(at_rivals, way=way.value, who=together(scene.words, names))

"""The table's buttons. Each says what pressing it would bring."""

from bot.screens.cat_house.naming import HouseScene, mark, opens_pot, place, signed
from bot.screens.screen import Button
from engine.cat_house import moves
from engine.cat_house.board import (
    ARRIVAL_BONUSES,
    HOME,
    LAST_PENALTY,
    SPECIAL,
    Direction,
    Variant,
    threats,
)
from engine.cat_house.state import Position, Status
from engine.game import Move, Seat

HELP = "help"
RIVAL_NAME_LENGTH = 12
HALF_ROW = 18


def keyboard(scene: HouseScene) -> list[list[Button]]:
    seat = scene.view.position.turn
    if seat is None:
        return []
    offered = moves.legal_moves(scene.view.position, seat)
    # Handing over cannot be undone, so it keeps the top row while the others come and go.
    offered.sort(key=lambda move: move != moves.HAND_OVER)
    rows: list[list[Button]] = []
    has_room = False
    for move in offered:
        button = _button(scene, seat, move)
        # Short destinations go two to a row, to keep the board on a phone's screen.
        is_short = move.verb == "go" and len(button.label) <= HALF_ROW
        if is_short and has_room:
            rows[-1].append(button)
        else:
            rows.append([button])
        has_room = is_short and not has_room
    return [*rows, [scene.popup_button(scene.words.plain("house-button-help"), HELP)]]


def targets(position: Position, direction: Direction) -> list[Seat]:
    """The rivals that the pair could reach that way."""
    return [
        seat
        for seat in position.seats(Status.WALKING)
        if seat != position.turn and threats(position.children, direction, position.cats[seat].cell)
    ]


def _button(scene: HouseScene, seat: Seat, move: Move) -> Button:
    plain, cat = scene.words.plain, scene.view.position.cats[seat]
    match move.verb, move.args:
        case "aim" | "pay", (str(way),):
            label = plain(f"house-button-{move.verb}", way=way)
            marks = "".join(map(mark, targets(scene.view.position, Direction(way))))
            return scene.move_button(f"{label} 🎯{marks}" if marks else label, move, "primary")
        case "go", (int(cell),):
            is_rewarding = (cell in SPECIAL or cell == HOME) and not _warning(scene, cell)
            label = _home(scene, seat) if cell == HOME else _destination(scene, seat, cell)
            return scene.move_button(label, move, "success" if is_rewarding else None)
        case "fight", (int(cell), int(rival)):
            name = scene.names[rival]
            if len(name) > RIVAL_NAME_LENGTH:
                name = f"{name[: RIVAL_NAME_LENGTH - 1]}…"
            label = plain("house-button-fight", cell=cell, who=f"{mark(rival)} {name}")
            return scene.move_button(label, move, "danger")
        case "sleep", ():
            label = plain("house-button-sleep", pot=cat.pot, doubled=cat.pot * 2)
            return scene.move_button(label + _warning(scene, cat.cell), move, "primary")
        case _:
            return scene.move_button(plain(f"house-button-{move.verb}"), move)


def _home(scene: HouseScene, seat: Seat) -> str:
    position = scene.view.position
    order = len(position.seats(Status.HOME))
    changes = list(ARRIVAL_BONUSES[order : order + 1])
    if position.is_alone(seat):
        changes.append(-LAST_PENALTY)
    return " ".join([scene.words.plain("house-button-home"), *map(signed, changes)])


def _destination(scene: HouseScene, seat: Seat, cell: int) -> str:
    position = scene.view.position
    parts = [f"{cell} · {place(scene.words, cell)}"]
    if cell in SPECIAL:
        parts.append("💤1" if opens_pot(position, cell) else "+1")
    if cell == position.mama:
        parts.append("👩+1")
    if Variant.LIVES in position.variants and cell in position.children:
        parts.append(f"💔−{position.children.count(cell)}")
    parts += [f"⏰{mark(other)}" for other in position.cats_on(cell) if position.cats[other].pot]
    return " ".join(parts) + _warning(scene, cell)


def _warning(scene: HouseScene, cell: int) -> str:
    position = scene.view.position
    assert position.direction
    return " ⚠️" if threats(position.children, position.direction, cell) else ""

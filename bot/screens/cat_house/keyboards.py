"""The table's buttons. Each says what pressing it would bring."""

from bot.screens.cat_house.naming import HouseScene, mark, opens_pot, place, signed
from bot.screens.fit import packed
from bot.screens.screen import Button
from engine.cat_house import moves
from engine.cat_house.board import HOME, LAST_PENALTY, SPECIAL, Variant, arrival_bonus, threats
from engine.cat_house.state import Position, Status
from engine.game import Move, Seat

HELP = "help"
MOST_ROWS = 4


def keyboard(scene: HouseScene) -> list[list[Button]]:
    seat = scene.view.position.turn
    if seat is None:
        return []
    buttons = {
        move: _button(scene, seat, move) for move in moves.legal_moves(scene.view.position, seat)
    }
    # Handing over cannot be undone, so it keeps the top row while the others come and go.
    top = [[buttons.pop(moves.HAND_OVER)]] if moves.HAND_OVER in buttons else []
    bottom = [buttons.pop(moves.SKIP)] if moves.SKIP in buttons else []
    bottom.append(scene.popup_button(scene.words.plain("house-button-help"), HELP))
    rows = [*top, *packed(list(buttons.values()), scene.space)]
    # A crowd of destinations takes the help's row, so that the board stays in sight.
    return [*rows, bottom] if len(rows) < MOST_ROWS else rows


def _button(scene: HouseScene, seat: Seat, move: Move) -> Button:
    plain, position = scene.words.plain, scene.view.position
    cat = position.cats[seat]
    match move.verb, move.args:
        case "aim" | "pay", (str(way),):
            return scene.move_button(plain(f"house-button-{move.verb}", way=way), move, "primary")
        case "go", (int(cell),) if cell == HOME:
            change = _home_change(position, seat)
            label = _label(plain("house-button-home"), signed(change) if change else "")
            return scene.move_button(label, move, None if change < 0 else "success")
        case "go", (int(cell),):
            dangers = _dangers(position, cell)
            is_rewarding = cell in SPECIAL and not dangers
            label = _label(*_rewards(scene, cell), *dangers)
            return scene.move_button(label, move, "success" if is_rewarding else None)
        case "fight", (int(cell), int(rival)):
            return scene.move_button(
                _label(f"⚔️{mark(rival)}", str(cell), *_dangers(position, cell)), move
            )
        case "sleep", ():
            label = plain("house-button-sleep", pot=cat.pot, doubled=cat.pot * 2)
            return scene.move_button(_label(label, _warning(position, cat.cell)), move)
        case _:
            return scene.move_button(plain(f"house-button-{move.verb}"), move)


def _label(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _home_change(position: Position, seat: Seat) -> int:
    """What the order of arrival really gives or takes."""
    cat = position.cats[seat]
    bonus = arrival_bonus(len(position.seats(Status.HOME)))
    return max(bonus - LAST_PENALTY * position.is_alone(seat), -cat.points - cat.pot)


def _rewards(scene: HouseScene, cell: int) -> list[str]:
    position = scene.view.position
    parts = [f"🐾 {cell}"]
    if cell in SPECIAL:
        parts = [f"{cell} {place(scene.words, cell)}", "💤" if opens_pot(position, cell) else "+1"]
    if cell == position.mama:
        parts.append("👩+1")
    if any(position.cats[other].pot for other in position.cats_on(cell)):
        parts.append("⏰")
    return parts


def _dangers(position: Position, cell: int) -> list[str]:
    lives = position.children.count(cell) if Variant.LIVES in position.variants else 0
    signs = "💔" * lives + _warning(position, cell)
    return [signs] if signs else []


def _warning(position: Position, cell: int) -> str:
    assert position.direction
    return "⚠️" if threats(position.children, position.direction, cell) else ""

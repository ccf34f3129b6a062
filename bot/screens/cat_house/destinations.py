"""The second question of a turn: where the cat goes, what is there and what it risks."""

from collections.abc import Iterator

from bot.screens.cat_house.naming import HouseScene, mark, opens_pot, place, signed
from bot.screens.fit import fits_in_row, packed
from bot.screens.screen import Button, Style
from bot.text.words import Html
from engine.cat_house.board import HOME, LAST_PENALTY, SPECIAL, Variant, arrival_bonus
from engine.cat_house.moves import destinations, reach
from engine.cat_house.risks import risk
from engine.cat_house.state import Position, Status
from engine.game import Move, Seat

Labels = tuple[str, ...]
"""One button's words, from a roomy keyboard to a crowded one."""
_LEVELS = 5


def keyboards(scene: HouseScene, seat: Seat) -> Iterator[list[list[Button]]]:
    """The wordiest first, with a row for each move. The others drop facts to share rows."""
    position, space = scene.view.position, scene.space
    moves = destinations(position, seat, position.roll)
    labels = {move: _labels(scene, seat, move) for move in moves}

    def button(move: Move, level: int) -> Button:
        whole = (label for label in labels[move][level:] if fits_in_row(label, 1, space))
        style: Style | None = "success" if _is_safe_gain(position, seat, move) else None
        return scene.move_button(next(whole, labels[move][-1]), move, style)

    yield [[button(move, 0)] for move in moves]
    for level in range(1, _LEVELS):
        buttons = [button(move, level) for move in sorted(moves, key=lambda m: m.verb != "go")]
        wide = [each for each in buttons if not fits_in_row(each.label, 2, space)]
        yield packed([*wide, *(each for each in buttons if each not in wide)], space)


def notes(scene: HouseScene, seat: Seat) -> Iterator[Html]:
    """What the buttons have no room for, the most useful first."""
    words, position = scene.words, scene.view.position
    cat = position.cats[seat]
    cells = [cell for cell in reach(cat.cell, position.roll) if cell != HOME]
    if cat.pot:
        yield words("house-note-pot", pot=cat.pot)
    for cell in cells:
        if cell in SPECIAL and (chances := risk(position, cell)).total:
            fine = _percent(chances.stop)
            skip = _percent(chances.total) - fine
            yield words("house-note-special", place=place(words, cell), fine=fine, skip=skip)
    if any(cell not in SPECIAL and risk(position, cell).total for cell in cells):
        yield words(
            "house-note-lives" if Variant.LIVES in position.variants else "house-note-plain"
        )
    for cell in cells:
        for other in position.cats_on(cell):
            if pot := position.cats[other].pot:
                yield words("house-note-sleeper", cell=cell, who=scene.names[other], pot=pot)


def _labels(scene: HouseScene, seat: Seat, move: Move) -> Labels:
    plain, position = scene.words.plain, scene.view.position
    match move.args:
        case (int(cell),) if cell == HOME:
            if change := _home_change(position, seat):
                return (plain("house-go-home-for", points=signed(change)),)
            return (plain("house-go-home"),)
        case (int(cell),):
            return _cell_labels(scene, cell)
        case (int(cell), int(rival)):
            name, percent = scene.names[rival], _percent(risk(position, cell).total)
            return (
                plain("house-go-fight", cell=cell, who=name, percent=percent),
                plain("house-go-fight-tight", cell=cell, who=name),
                *[plain("house-go-fight-crowded", who=name)] * 2,
                plain("house-go-fight-token", token=mark(rival)),
            )
        case _:
            cat = position.cats[seat]
            percent = _percent(risk(position, cat.cell).total)
            label = plain("house-go-sleep", pot=cat.pot * 2, percent=percent)
            return label, label, label, plain("house-go-sleep-crowded", percent=percent)


def _cell_labels(scene: HouseScene, cell: int) -> Labels:
    plain, position = scene.words.plain, scene.view.position
    percent, name = _percent(risk(position, cell).total), place(scene.words, cell)
    if lives := _lives_lost(position, cell):
        return (plain("house-go-hurt", cell=cell, lives=lives, percent=percent),)
    if cell not in SPECIAL and cell != position.mama:
        bare = plain("house-go-bare", cell=cell, percent=percent)
        return plain("house-go", cell=cell, what=name, percent=percent), bare
    what = name = name if cell in SPECIAL else plain("house-mama")
    if points := _points(position, cell):
        what = f"{what} {signed(points)}"
    if opens_pot(position, cell):
        what = plain("house-go-nap", what=what)
    label = plain("house-go", cell=cell, what=what, percent=percent)
    return label, label, label, plain("house-go-crowded", cell=cell, what=name, percent=percent)


def _percent(chance: float) -> int:
    return round(100 * chance)


def _points(position: Position, cell: int) -> int:
    return (cell in SPECIAL and not opens_pot(position, cell)) + (cell == position.mama)


def _lives_lost(position: Position, cell: int) -> int:
    return position.children.count(cell) if Variant.LIVES in position.variants else 0


def _home_change(position: Position, seat: Seat) -> int:
    """What the order of arrival really gives or takes."""
    cat = position.cats[seat]
    bonus = arrival_bonus(len(position.seats(Status.HOME)))
    return max(bonus - LAST_PENALTY * position.is_alone(seat), -cat.points - cat.pot)


def _is_safe_gain(position: Position, seat: Seat, move: Move) -> bool:
    match move.args:
        case (int(cell),) if cell == HOME:
            return _home_change(position, seat) > 0
        case (int(cell),) if cell in SPECIAL or cell == position.mama:
            return not risk(position, cell).total and not _lives_lost(position, cell)
    return False

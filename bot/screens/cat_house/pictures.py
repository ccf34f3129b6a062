"""The picture of a position: the empty house, then what is going on in it."""

from io import BytesIO
from itertools import pairwise

from bot.screens.cat_house import floor_plan as plan
from bot.screens.cat_house.canvas import INK, WHITE, Canvas, Point
from bot.screens.cat_house.looks import COATS, Spec
from bot.screens.words import Words
from engine.cat_house.board import BED, FACES, HOME, SPECIAL, Direction, Variant, distance
from engine.cat_house.moves import reach
from engine.cat_house.state import Cat, Position, Status, Trail
from engine.game import Seat

DANGER, TRACKS, CREAM = "#e02d2d", "#7d7280", "#fff6e3"
PEOPLE = {"penny": (DANGER, "#ffd3df"), "peter": (DANGER, "#bfe3ff"), "mama": ("#17a398", WHITE)}
"""Each with the colours of its ring and of its background."""

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def paint(spec: Spec) -> bytes:
    canvas, position = Canvas(plan.empty_house().copy()), spec.position
    _signs(canvas, Words(spec.language))
    _scores(canvas, position)
    crowds = _crowds(position)
    for cell in crowds.keys() - {BED}:
        plan.blank_tile(canvas, cell)
    if position.turn is not None and position.direction:
        _choice(canvas, position, position.turn, position.direction)
    elif position.trail:
        _last_move(canvas, position, position.trail)
    _whose_turn(canvas, position)
    for cell, crowd in crowds.items():
        _pieces(canvas, position, cell, crowd)
    _sleepers(canvas, position)
    output = BytesIO()
    canvas.image.save(output, "JPEG", quality=72)
    return output.getvalue()


def _signs(canvas: Canvas, words: Words) -> None:
    canvas.text(words.plain("house-name"), (plan.WIDTH // 2, 38), 44, CREAM)
    for name, room in plan.ROOMS.items():
        canvas.text(words.plain(f"house-room-{name}"), room.sign, 32, room.ink)


def _scores(canvas: Canvas, position: Position) -> None:
    """In the attic: the points of each remaining cat, or its lives where those decide."""
    seats = position.seats(Status.WALKING, Status.HOME)
    for index, seat in enumerate(seats):
        cat = position.cats[seat]
        x, y = plan.WIDTH // 2 + (2 * index + 1 - len(seats)) * 74, 104
        canvas.box((x, y), (138, 64), 32, CREAM)
        if seat == position.turn:
            canvas.box((x, y), (146, 72), 36, COATS[seat].colour, line=7)
        canvas.sprite(f"cat{seat}", (x - 35, y), 56)
        if Variant.LIVES in position.variants:
            canvas.sprite("heart", (x + 27, y + 1), 62)
            canvas.text(str(cat.lives), (x + 27, y), 32, WHITE)
        else:
            canvas.text(_short(cat.points), (x + 27, y), 42 if cat.points < 100 else 28)


def _short(number: int) -> str:
    """A pot has no cap (C20), but a badge has."""
    return str(number) if number < 1000 else "1k+"


def _choice(canvas: Canvas, position: Position, seat: Seat, direction: Direction) -> None:
    """Where the cat may go, and how far the children may run after that."""
    for lane, child in enumerate(position.children):
        _arrow(canvas, child, FACES, direction, lane, DANGER)
    crowds = _crowds(position)
    for cell in reach(position.cats[seat].cell, position.roll):
        size = plan.CELL_WIDTH, plan.CELL_HEIGHT
        canvas.box(plan.centre_of(cell), size, plan.TILE_RADIUS + 4, COATS[seat].colour, line=9)
        if cell != HOME and cell not in crowds:
            canvas.label(str(cell), plan.number_spot(cell), 32, WHITE, COATS[seat].colour)


def _last_move(canvas: Canvas, position: Position, trail: Trail) -> None:
    for lane, (start, stop) in enumerate(zip(trail.children, position.children, strict=True)):
        if steps := distance(start, stop, trail.direction):
            _arrow(canvas, start, steps, trail.direction, lane, TRACKS)
    for cell in range(trail.start, position.cats[trail.seat].cell):
        x, y = centre = plan.centre_of(cell)
        turn = plan.heading(centre, plan.centre_of(cell + 1))
        if cell in SPECIAL or cell == BED:
            spot = x + 34, y - 24
            canvas.disc(spot, 44, WHITE)
            canvas.stamp("paw", spot, 32, COATS[trail.seat].colour, turn)
        else:
            canvas.disc((x + 8, y + 8), 34, plan.PLAIN_TILE)
            canvas.stamp("paw", (x + 10, y + 12), 50, COATS[trail.seat].colour, turn)


def _arrow(
    canvas: Canvas, start: int, steps: int, direction: Direction, lane: int, colour: str
) -> None:
    """A child's run, along the inner side of the cells."""
    inset = 14 + 20 * lane
    (left, top), (right, bottom) = plan.at(1, 1), plan.at(plan.COLUMNS - 1, plan.ROWS - 1)
    cells = (plan.centre_of(start + step * direction.sign) for step in range(steps + 1))
    points = [
        (min(max(x, left + inset), right - inset), min(max(y, top + inset), bottom - inset))
        for x, y in cells
    ]
    for before, after in pairwise(points):
        canvas.line(before, after, 7, colour)
        canvas.disc(before, 15, colour)
    canvas.arrowhead(points[-1], 28, colour, plan.heading(*points[-2:]))


def _whose_turn(canvas: Canvas, position: Position) -> None:
    """In the middle of the house: the cat to move and its die."""
    seat = position.turn
    if seat is None:
        return
    x, y = plan.MIDDLE
    size = (220 if position.roll else 136, 136)
    canvas.box((x, y), size, 68, CREAM)
    canvas.box((x, y), size, 68, COATS[seat].colour, line=7)
    canvas.sprite(f"cat{seat}", (x - 46 if position.roll else x, y - 2), 92)
    if position.roll:
        x += 46
        canvas.box((x, y), (76, 76), 16, WHITE)
        canvas.box((x, y), (76, 76), 16, INK, line=4)
        for across, down in _PIPS[position.roll]:
            canvas.disc((x + 19 * across, y + 19 * down), 15, INK)


def _crowds(position: Position) -> dict[int, list[Seat | str]]:
    """Who is on each cell that is not empty: people by name, cats by seat."""
    crowds: dict[int, list[Seat | str]] = {}
    for name, cell in zip(PEOPLE, (*position.children, position.mama), strict=True):
        if cell is not None:
            crowds.setdefault(cell, []).append(name)
    for seat in position.seats(Status.WALKING):
        crowds.setdefault(position.cats[seat].cell, []).append(seat)
    return crowds


def _pieces(canvas: Canvas, position: Position, cell: int, crowd: list[Seat | str]) -> None:
    width, spots = _huddle(plan.centre_of(cell), len(crowd))
    for piece, spot in zip(crowd, spots, strict=True):
        if isinstance(piece, str):
            ring, background = PEOPLE[piece]
            canvas.disc(spot, width, ring)
            canvas.disc(spot, width * 6 // 7, background)
            canvas.sprite(piece, (spot[0], spot[1] - width // 30), width * 4 // 5)
        else:
            canvas.sprite(f"cat{piece}", spot, width)
    for piece, spot in zip(crowd, spots, strict=True):
        if not isinstance(piece, str):
            _badges(canvas, position.cats[piece], spot, width)
    if cell != BED:
        x, y = plan.centre_of(cell)
        canvas.label(str(cell), (x - 41, y - 34), 23, WHITE, INK)


def _sleepers(canvas: Canvas, position: Position) -> None:
    """Cats that are home lie on the big bed, in the order of their coming."""
    x, y = plan.BIG_BED
    for seat in position.seats(Status.HOME):
        row, column = divmod(position.cats[seat].order, 3)
        canvas.sprite(f"cat{seat}", (x - 58 + column * 58, y - 36 + row * 74), 66)


def _huddle(centre: Point, count: int) -> tuple[int, list[Point]]:
    """The width of each of so many pieces on one cell, and their places."""
    x, y = centre
    if count == 1:
        return 92, [(x + 10, y + 1)]
    if count == 2:
        return 70, [(x - 25, y + 15), (x + 28, y - 10)]
    columns = 2 if count <= 4 else 3
    rows = -(-count // columns)
    width = 60 if count <= 4 else 50 if count <= 6 else 42
    across, down = 108 // columns, 92 // rows
    spots = []
    for row in range(rows):
        # The first row takes the remainder and keeps to the right, clear of the cell's number.
        taken = count - columns * (rows - 1) if row == 0 else columns
        for column in range(columns - taken, columns):
            spots.append(
                (
                    x + 4 + (2 * column + 1 - columns) * across // 2,
                    y + 4 + (2 * row + 1 - rows) * down // 2,
                )
            )
    return width, spots


def _badges(canvas: Canvas, cat: Cat, spot: Point, width: int) -> None:
    x, y, size = spot[0], spot[1] + width // 3, min(28, width * 2 // 5)
    if cat.skips or cat.is_caught:
        pause = x + width // 3, y
        canvas.disc(pause, size * 4 // 3, WHITE)
        canvas.disc(pause, size * 7 // 6, INK)
        for side in (-1, 1):
            canvas.box((pause[0] + side * size // 5, y), (size // 5, size * 3 // 5), 1, WHITE)
    if cat.pot:
        canvas.label(f"z{_short(cat.pot)}", (x - width // 4, y), size, WHITE, "#3d3a9e")

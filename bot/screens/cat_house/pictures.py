"""The picture of a position: the empty house, then what is going on in it."""

from itertools import pairwise

from bot.screens.art.canvas import Point, jpeg
from bot.screens.cat_house import floor_plan as plan
from bot.screens.cat_house.canvas import INK, WHITE, Canvas
from bot.screens.cat_house.looks import COATS, Spec
from bot.screens.cat_house.scoreboard import NIGHT, pause_sign, scoreboard, short
from bot.text.words import Words
from engine.cat_house.board import BED, FACES, HOME, SPECIAL, Direction, distance
from engine.cat_house.moves import reach
from engine.cat_house.state import Cat, Position, Status, Trail
from engine.game import Seat

DANGER, TRACKS = "#e02d2d", "#7d7280"
PEOPLE = {"penny": (DANGER, "#ffd3df"), "peter": (DANGER, "#bfe3ff"), "mama": ("#17a398", WHITE)}
"""Each with the colours of its ring and of its background."""


def paint(spec: Spec) -> bytes:
    canvas, position = Canvas(plan.empty_house().copy()), spec.position
    _signs(canvas, Words(spec.language))
    crowds = _crowds(position)
    for cell in crowds.keys() - {BED}:
        plan.blank_tile(canvas, cell)
    if position.turn is not None and position.direction:
        _choice(canvas, position, position.turn, position.direction)
    elif position.trail:
        _last_move(canvas, position, position.trail)
    scoreboard(canvas, position, spec.names)
    for cell, crowd in crowds.items():
        _pieces(canvas, position, cell, crowd)
    return jpeg(canvas.image)


def _signs(canvas: Canvas, words: Words) -> None:
    for name, room in plan.ROOMS.items():
        canvas.text(words.plain(f"house-room-{name}"), room.sign, 28, room.ink)


def _choice(canvas: Canvas, position: Position, seat: Seat, direction: Direction) -> None:
    """Where the cat may go, and how far the children may run after that."""
    for lane, child in enumerate(position.children):
        _arrow(canvas, child, FACES, direction, lane, DANGER)
    crowds = _crowds(position)
    for cell in reach(position.cats[seat].cell, position.roll):
        size = plan.CELL_WIDTH, plan.CELL_HEIGHT
        canvas.box(plan.centre_of(cell), size, plan.TILE_RADIUS + 4, COATS[seat].colour, line=8)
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
            spot = x + 28, y - 20
            canvas.disc(spot, 36, WHITE)
            canvas.stamp("paw", spot, 27, COATS[trail.seat].colour, turn)
        else:
            canvas.disc((x + 12, y + 12), 34, plan.PLAIN_TILE)
            canvas.stamp("paw", (x + 14, y + 12), 44, COATS[trail.seat].colour, turn)


def _arrow(
    canvas: Canvas, start: int, steps: int, direction: Direction, lane: int, colour: str
) -> None:
    """A child's run, along the inner side of the cells."""
    inset = 13 + 19 * lane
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
        canvas.label(str(cell), (x - 33, y - 29), 22, WHITE, INK)


def _huddle(centre: Point, count: int) -> tuple[int, list[Point]]:
    """The width of each of so many pieces on one cell, and their places."""
    x, y = centre
    if count == 1:
        return 80, [(x + 9, y + 1)]
    if count == 2:
        return 60, [(x - 21, y + 13), (x + 23, y - 9)]
    columns = 2 if count <= 4 else 3
    rows = -(-count // columns)
    width = 52 if count <= 4 else 43 if count <= 6 else 36
    across, down = 92 // columns, 78 // rows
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
        pause_sign(canvas, (x + width // 3, y), size)
    if cat.pot:
        canvas.label(f"z{short(cat.pot)}", (x - width // 4, y), size, WHITE, NIGHT)

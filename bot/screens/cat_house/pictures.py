"""The picture of a position: the empty house, what is going on in it, and the scores below."""

from collections.abc import Collection
from itertools import pairwise

from bot.screens.art.canvas import Point, jpeg
from bot.screens.art.lettering import legible
from bot.screens.cat_house import floor_plan as plan
from bot.screens.cat_house import scoreboard
from bot.screens.cat_house.canvas import INK, WHITE, Canvas
from bot.screens.cat_house.looks import Spec
from bot.text.words import Words
from engine.cat_house.board import FACES, Direction
from engine.cat_house.moves import reach
from engine.cat_house.state import Cat, Position, Status
from engine.game import Seat

HIT, NIGHT = "#f01e1e", "#3d3a9e"
PEOPLE = {
    "penny": ("#d81b60", "#ffd3df"),
    "peter": ("#1450b4", "#bfe3ff"),
    "mama": ("#17a398", WHITE),
}
"""Each with its own colour and that of its background."""
CHILDREN = ("penny", "peter")


def shape(cats: int) -> float:
    """The picture's height over its width."""
    return (plan.HEIGHT + scoreboard.height(cats)) / plan.WIDTH


def paint(spec: Spec) -> bytes:
    position, words, mover = spec.position, Words(spec.language), spec.position.turn
    height = plan.HEIGHT + scoreboard.height(len(position.cats))
    canvas = Canvas.blank((plan.WIDTH, height), plan.WALL)
    canvas.image.paste(plan.empty_house())
    for name, room in plan.ROOMS.items():
        canvas.text(words.plain(f"house-room-{name}"), room.sign, 32, room.ink)
    crowds = _crowds(position)
    for cell in crowds:
        plan.blank_tile(canvas, cell)
    if mover is not None:
        _mover(canvas, position, mover)
    _runs(canvas, position)
    for cell, crowd in crowds.items():
        _pieces(canvas, position, cell, crowd, spec.hit)
    # The font lacks most scripts, so a cat may have to go by its token.
    names = [
        legible(name) or words.plain("house-token", seat=seat)
        for seat, name in enumerate(spec.names)
    ]
    scoreboard.draw(canvas, position, names)
    return jpeg(canvas.image)


def _runs(canvas: Canvas, position: Position) -> None:
    """How far the children may run once the cat has moved, or else how they ran last."""
    dice: tuple[int | None, int | None]
    if position.direction:
        starts, direction, dice = position.children, position.direction, (None, None)
    elif position.trail and position.pair_dice:
        starts, direction = position.trail.children, position.trail.direction
        dice = position.pair_dice
    else:
        return
    x, y = plan.MIDDLE
    canvas.box(plan.MIDDLE, (320, 84), 42, WHITE)
    for lane, (child, start, die) in enumerate(zip(CHILDREN, starts, dice, strict=True)):
        _arrow(canvas, start, die, direction, lane)
        _person(canvas, child, (x - 117 + 154 * lane, y), 68)
        canvas.die((x - 47 + 154 * lane, y), die, PEOPLE[child][0])


def _arrow(canvas: Canvas, start: int, die: int | None, direction: Direction, lane: int) -> None:
    """A child's run, along the inner side of the cells. Thin until its die is thrown."""
    inset, colour = 14 + 20 * lane, PEOPLE[CHILDREN[lane]][0]
    cells = (start + step * direction.sign for step in range((die or FACES) + 1))
    points = [plan.inside(cell, inset, inset) for cell in cells]
    for before, after in pairwise(points):
        canvas.line(before, after, 10 if die else 4, colour)
        canvas.disc(before, 18, colour)
    canvas.arrowhead(points[-1], 32, colour, plan.heading(*points[-2:]))


def _mover(canvas: Canvas, position: Position, seat: Seat) -> None:
    """A pin with its token, or its die, points at its dark cell. Its choices have frames."""
    start, size = position.cats[seat].cell, (plan.CELL_WIDTH, plan.CELL_HEIGHT)
    for cell in reach(start, position.roll):
        canvas.box(plan.centre_of(cell), size, plan.TILE_RADIUS + 3, INK, line=7)
    canvas.box(plan.centre_of(start), size, plan.TILE_RADIUS + 3, INK)
    pin = plan.inside(start, 84, 84)
    canvas.pointer(pin, plan.inside(start, -8, -8), 76, INK)
    if position.roll:
        canvas.die(pin, position.roll, INK)
    else:
        canvas.disc(pin, 84, INK)
        canvas.disc(pin, 74, WHITE)
        canvas.sprite(f"cat{seat}", pin, 58)


def _crowds(position: Position) -> dict[int, list[Seat | str]]:
    """Who is on each cell that is not empty: people by name, cats by seat."""
    crowds: dict[int, list[Seat | str]] = {}
    for name, cell in zip(PEOPLE, (*position.children, position.mama), strict=True):
        if cell is not None:
            crowds.setdefault(cell, []).append(name)
    for seat in position.seats(Status.WALKING):
        crowds.setdefault(position.cats[seat].cell, []).append(seat)
    return crowds


def _pieces(
    canvas: Canvas, position: Position, cell: int, crowd: list[Seat | str], hit: Collection[Seat]
) -> None:
    width, spots = _huddle(plan.centre_of(cell), len(crowd))
    placed = list(zip(crowd, spots, strict=True))
    for piece, spot in placed:
        if piece in hit:
            canvas.burst(spot, width + 36, HIT)
    for piece, spot in placed:
        if isinstance(piece, str):
            _person(canvas, piece, spot, width)
        else:
            canvas.sprite(f"cat{piece}", spot, width)
    for piece, spot in placed:
        if not isinstance(piece, str):
            _badges(canvas, position.cats[piece], spot, width)


def _person(canvas: Canvas, name: str, spot: Point, width: int) -> None:
    ring, background = PEOPLE[name]
    canvas.disc(spot, width, ring)
    canvas.disc(spot, width * 6 // 7, background)
    canvas.sprite(name, (spot[0], spot[1] - width // 30), width * 4 // 5)


def _huddle(centre: Point, count: int) -> tuple[int, list[Point]]:
    """The width of each of so many pieces on one cell, and their places."""
    x, y = centre
    if count == 1:
        return 80, [centre]
    if count == 2:
        return 60, [(x - 15, y - 17), (x + 15, y + 17)]
    columns, width = (2, 50) if count <= 4 else (3, 38)
    rows = -(-count // columns)
    return width, [
        (
            x + (2 * (index % columns) + 1 - columns) * plan.CELL_WIDTH // (2 * columns),
            y + (2 * (index // columns) + 1 - rows) * plan.CELL_HEIGHT // (2 * rows),
        )
        for index in range(count)
    ]


def _badges(canvas: Canvas, cat: Cat, spot: Point, width: int) -> None:
    x, y, size = spot[0], spot[1] + width // 3, min(28, width * 2 // 5)
    if cat.skips or cat.is_caught:
        pause = x + width // 3
        canvas.disc((pause, y), size * 4 // 3, WHITE)
        canvas.disc((pause, y), size * 7 // 6, INK)
        for side in (-1, 1):
            canvas.box((pause + side * size // 5, y), (size // 5, size * 3 // 5), 1, WHITE)
    if cat.pot:
        canvas.label(f"+{scoreboard.short(cat.pot)}", (x - width // 4, y), size, WHITE, NIGHT)

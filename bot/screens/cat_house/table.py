"""The live table: a picture with its caption, or the same as text."""

from bot.screens.cat_house.keyboards import keyboard, targets
from bot.screens.cat_house.looks import ROOMS, Spec
from bot.screens.cat_house.naming import HouseScene, cell_number, length, mark, place, who
from bot.screens.cat_house.news import recent
from bot.screens.game import FRAME_LENGTH
from bot.screens.screen import Picture, Screen
from bot.screens.words import Html, join, lines, paragraphs
from engine.cat_house import GAME
from engine.cat_house.board import SPECIAL, Direction, Variant, threats
from engine.cat_house.moves import can_sleep, reach
from engine.cat_house.state import Position, Status
from engine.game import Seat

CAPTION_LENGTH = 1024 - FRAME_LENGTH
TURNS_PER_REPOST = 4
"""At least: a round of two cats is too short to be worth a new message."""


def table(scene: HouseScene) -> Screen:
    position = scene.view.position
    scores = lines(*(_score(scene, seat) for seat in range(len(position.cats))))
    question = _question(scene)
    room = CAPTION_LENGTH - length(paragraphs(scores, question)) - len("\n\n")
    caption = paragraphs(scores, recent(scene, room), question)
    spec = Spec(language=scene.words.language, position=position).dump()
    return Screen(
        text=caption,
        buttons=keyboard(scene),
        picture=Picture(game=GAME.key, name="board", spec=spec),
        fallback=paragraphs(_map(scene), caption),
        alert=str(position.turns_played // max(len(position.cats), TURNS_PER_REPOST)),
    )


def _score(scene: HouseScene, seat: Seat) -> Html:
    words, position = scene.words, scene.view.position
    cat, name = position.cats[seat], who(scene, seat)
    if cat.status in (Status.OUT, Status.LEFT):
        return words("house-score-gone", who=name)
    return join(
        " · ",
        [
            words("house-score", who=name, points=cat.points),
            f"❤️{cat.lives}" if Variant.LIVES in position.variants else None,
            f"💤{cat.pot}" if cat.pot else None,
            words("house-score-skips", skips=cat.skips) if cat.skips else None,
            words("house-score-caught") if cat.is_caught else None,
            words("house-score-home") if cat.status is Status.HOME else None,
        ],
    )


def _question(scene: HouseScene) -> Html:
    words, position = scene.words, scene.view.position
    if position.turn is None:
        return words("house-ask-nobody")
    cat, name = position.cats[position.turn], who(scene, position.turn)
    if not position.direction:
        has_targets = any(targets(position, direction) for direction in Direction)
        return lines(
            words("house-ask-ransom" if cat.is_caught else "house-ask-direction", who=name),
            words("house-ask-targets") if has_targets else None,
        )
    cells = [*reach(cat.cell, position.roll)]
    if can_sleep(position, position.turn):
        cells.append(cat.cell)
    is_risky = any(threats(position.children, position.direction, cell) for cell in cells)
    return lines(
        words("house-ask-destination", who=name, roll=position.roll),
        words("house-ask-pot", pot=cat.pot) if cat.pot else None,
        words("house-ask-danger") if is_risky else None,
    )


def _map(scene: HouseScene) -> Html:
    """The board for a chat without pictures: a line a room, in walking order."""
    words = scene.words
    rows = [
        words(
            "house-map-room",
            room=words(f"house-room-{room}"),
            cells=" · ".join(_map_cell(scene, cell) for cell in cells),
        )
        for room, cells in ROOMS
    ]
    return lines(words("house-map-title"), *rows, words("house-map-legend"))


def _map_cell(scene: HouseScene, cell: int) -> str:
    name = f"{cell} ✨{place(scene.words, cell)}" if cell in SPECIAL else cell_number(cell)
    pieces = _pieces_on(scene.view.position, cell)
    return f"[{name} {pieces}]" if pieces else name


def _pieces_on(position: Position, cell: int) -> str:
    people = zip("👧👦👩", (*position.children, position.mama), strict=True)
    cats = [seat for seat in position.seats(Status.WALKING) if position.cats[seat].cell == cell]
    return "".join([*map(mark, cats), *(face for face, spot in people if spot == cell)])

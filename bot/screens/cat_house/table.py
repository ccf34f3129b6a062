"""The live table: a picture with its caption, or the same as text."""

from functools import partial

from bot.screens.cat_house import floor_plan
from bot.screens.cat_house.keyboards import keyboard
from bot.screens.cat_house.looks import ROOMS, Spec
from bot.screens.cat_house.naming import HouseScene, called, mark, place, who
from bot.screens.cat_house.news import has_just_skipped, tell, turns_since_move
from bot.screens.fit import Layout
from bot.screens.screen import Picture, Screen
from bot.text.words import Html, join, lines, paragraphs
from engine.cat_house import GAME
from engine.cat_house.board import BED, SPECIAL, Direction, Variant, threats
from engine.cat_house.moves import can_sleep, reach
from engine.cat_house.state import Position, Status
from engine.game import Seat

TURNS_PER_REPOST = 4
"""At least: a round of two cats is too short to be worth a new message."""

NEWS, QUESTION = range(2)


def table(scene: HouseScene) -> Screen:
    position, buttons = scene.view.position, keyboard(scene)
    caption = _caption(scene, len(buttons))
    scores = lines(*(_score(scene, seat) for seat in range(len(position.cats))))
    spec = Spec(language=scene.words.language, names=list(scene.names), position=position)
    return Screen(
        text=caption,
        buttons=buttons,
        picture=Picture(game=GAME.key, name="board", spec=spec.dump()),
        fallback=paragraphs(_map(scene), scores, caption),
        alert=str(position.turns_played // max(len(position.cats), TURNS_PER_REPOST)),
    )


def _caption(scene: HouseScene, button_rows: int) -> Html:
    """The question, and as much news as leaves the board on a phone's screen."""
    mover, shape = scene.view.position.turn, floor_plan.HEIGHT / floor_plan.WIDTH
    layout = Layout(scene.space, scene.frame, button_rows=button_rows, picture_shape=shape)
    layout.put(_question(scene), QUESTION, 0)
    recent = turns_since_move(scene.news, mover)
    latest = len(recent) - 1
    marked, named = (
        {
            (NEWS, age, index): line
            for age, turn in enumerate(recent)
            for index, line in enumerate(tell(scene, turn, name))
        }
        for name in (mark, partial(who, scene))
    )
    # First what befell the cat that must decide. In a squeeze, marks stand for names.
    own = [at for at, line in marked.items() if mover in line.victims]
    major = [at for at, line in marked.items() if at[1] == latest and not line.is_minor]
    told = [at for at in [*reversed(own), *major] if layout.offer(marked[at].text, *at)]
    layout.offer(_legend(scene), QUESTION, 1)
    for at in told:
        layout.offer(named[at].text, *at)
    # Updates merge when calls are short, so the turn before the latest may not have been seen.
    for at, line in reversed(named.items()):
        is_due = at[1] == latest or (at[1] == latest - 1 and not line.is_minor)
        if is_due and not layout.offer(line.text, *at) and not line.is_minor:
            break
    layout.offer_gap(QUESTION)
    return layout.text


def _question(scene: HouseScene) -> Html:
    words, position = scene.words, scene.view.position
    if position.turn is None:
        return words("house-ask-nobody")
    cat, name = position.cats[position.turn], called(scene, position.turn)
    if position.direction:
        return lines(
            words("house-ask-destination", who=name, roll=position.roll),
            words("house-ask-pot", pot=cat.pot) if cat.pot else None,
        )
    if cat.is_caught:
        ask = words("house-ask-ransom", who=name)
    elif has_just_skipped(scene, position.turn):
        ask = words("house-ask-after-skip", who=name)
    else:
        ask = words("house-ask-direction", who=name)
    reached = [
        f"{arrow} {marks}"
        for arrow, direction in zip("↻↺", Direction, strict=True)
        if (marks := "".join(map(mark, _targets(position, direction))))
    ]
    return lines(ask, words("house-ask-targets", who="  ".join(reached)) if reached else None)


def _targets(position: Position, direction: Direction) -> list[Seat]:
    """The rivals that the pair could harm that way."""
    return [
        seat
        for seat in position.seats(Status.WALKING)
        if seat != position.turn
        and threats(position.children, direction, (cat := position.cats[seat]).cell)
        and (Variant.LIVES in position.variants or not cat.was_caught)
    ]


def _legend(scene: HouseScene) -> Html | None:
    """Explains the signs on the destinations."""
    words, position = scene.words, scene.view.position
    if position.turn is None or not position.direction:
        return None
    start = position.cats[position.turn].cell
    cells = [*reach(start, position.roll)]
    can_fight = Variant.FIGHT in position.variants and any(map(position.cats_on, cells))
    if can_sleep(position, position.turn):
        cells.append(start)
    is_risky = any(threats(position.children, position.direction, cell) for cell in cells)
    return lines(
        words("house-ask-fight") if can_fight else None,
        words("house-ask-danger") if is_risky else None,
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
    name = "🛏" if cell == BED else str(cell)
    if cell in SPECIAL:
        name += f" ✨{place(scene.words, cell)}"
    pieces = _pieces_on(scene.view.position, cell)
    return f"[{name} {pieces}]" if pieces else name


def _pieces_on(position: Position, cell: int) -> str:
    people = zip("👧👦👩", (*position.children, position.mama), strict=True)
    cats = [seat for seat in position.seats(Status.WALKING) if position.cats[seat].cell == cell]
    return "".join([*map(mark, cats), *(face for face, spot in people if spot == cell)])

"""The live table: the board, the news, and one question with its buttons."""

from bot.screens.cat_house import destinations, directions, news, pictures
from bot.screens.cat_house.looks import Spec
from bot.screens.cat_house.naming import HouseScene, called
from bot.screens.cat_house.news import Line, Weight
from bot.screens.cat_house.standings import board_text
from bot.screens.fit import Layout, text_height, text_room
from bot.screens.game import FRAME_LENGTH
from bot.screens.screen import Button, Picture, Screen
from bot.text.words import Html, lines, paragraphs
from engine.cat_house import GAME
from engine.cat_house.moves import HAND_OVER
from engine.game import Seat

POPUPS = ("scores", "places", "help")
TURNS_PER_REPOST = 4
"""At least: a round of two cats is too short to be worth a new message."""
USUAL_ROWS = 4
_MOST_LETTERS = 1024 - FRAME_LENGTH
_FOLDED_HEIGHT = 72
"""Telegram shows three lines of a folded quote."""

Keyboard = list[list[Button]]
EARLIER, FRESH, GAP, NOTES, QUESTION = range(5)


def table(scene: HouseScene) -> Screen:
    position = scene.view.position
    *earlier, fresh = ([*news.tell(scene, turn)] for turn in news.recent_turns(scene))
    scored = lines(*(line.text for line in fresh if line.weight is Weight.SCORE))
    question, buttons = _question(scene, scored)
    caption = _caption(
        scene, question, len(buttons), fresh, [line for turn in earlier for line in turn]
    )
    spec = Spec(
        language=scene.words.language,
        names=list(scene.names[: len(position.cats)]),
        position=position,
        hit=news.last_hit(scene),
    )
    return Screen(
        text=caption,
        buttons=buttons,
        picture=Picture(game=GAME.key, name="board", spec=spec.dump()),
        fallback=paragraphs(board_text(scene), caption),
        alert=str(position.turns_played // max(len(position.cats), TURNS_PER_REPOST)),
    )


def _question(scene: HouseScene, scored: Html) -> tuple[Html, Keyboard]:
    """With the fullest keyboard that leaves room for it and for the news of points."""
    words, position, seat = scene.words, scene.view.position, scene.view.position.turn
    if seat is None:
        return words("house-ask-nobody"), []
    name = called(scene, seat)
    if position.direction:
        question = words("house-ask-destination", who=name, roll=position.roll)
        keyboards = [*destinations.keyboards(scene, seat)]
    else:
        reach, rows = directions.choice(scene, seat)
        key = "house-ask-ransom" if position.cats[seat].is_caught else "house-ask-direction"
        question, keyboards = lines(reach, words(key, who=name)), [rows]
    keyboards = [[*_hand_over(scene, seat), *rows] for rows in keyboards]
    popups = [scene.popup_button(words.plain(f"house-button-{each}"), each) for each in POPUPS]
    needed = text_height(lines(scored, question), scene.space)
    # The tersest keyboard has tokens for names, so even a tall one is better.
    fitting = [
        keyboard
        for rows in keyboards[:-1] or keyboards
        for keyboard in ([*rows, popups], rows)
        if needed <= _room(scene, len(keyboard))
    ]
    low = (keyboard for keyboard in fitting if len(keyboard) <= USUAL_ROWS)
    return question, next(low, min(fitting or keyboards, key=len))


def _hand_over(scene: HouseScene, seat: Seat) -> Keyboard:
    """It cannot be undone, so it keeps the top row while the others come and go."""
    if not scene.view.position.is_alone(seat):
        return []
    return [[scene.move_button(scene.words.plain("house-button-auto"), HAND_OVER)]]


def _room(scene: HouseScene, rows: int) -> float:
    shape = pictures.shape(len(scene.view.position.cats))
    return text_room(scene.space, scene.frame, button_rows=rows, picture_shape=shape)


def _caption(
    scene: HouseScene, question: Html, rows: int, fresh: list[Line], earlier: list[Line]
) -> Html:
    """The question and the latest turn's points, then all else that leaves the board in sight."""
    position, mover = scene.view.position, scene.view.position.turn
    shape = pictures.shape(len(position.cats))
    layout = Layout(scene.space, scene.frame, button_rows=rows, picture_shape=shape)
    layout.put(question, QUESTION)
    for index, line in sorted(enumerate(fresh), key=lambda each: each[1].weight):
        is_told = line.weight is Weight.DETAIL or layout.offer(line.text, FRESH, index)
        if line.weight is Weight.SCORE and not is_told:
            return _folded(scene, question, rows, fresh)
    if mover is not None and position.direction:
        for index, note in enumerate(destinations.notes(scene, mover)):
            layout.offer(note, NOTES, index)
    layout.offer_gap(GAP)
    if not position.direction:
        _offer_earlier(scene, layout, earlier)
    for index, line in enumerate(fresh):
        layout.offer(line.text, FRESH, index)
    layout.offer_gap(GAP)
    return layout.text


def _folded(scene: HouseScene, question: Html, rows: int, fresh: list[Line]) -> Html:
    """A turn too eventful for the screen is told in a quote that a tap unfolds.

    It gives way to a call to hurry, since by then it has been read.
    """
    if scene.frame and text_height(question, scene.space) + _FOLDED_HEIGHT > _room(scene, rows):
        return question
    told = [line.text for line in fresh]
    while len(lines(*told, question)) > _MOST_LETTERS:
        del told[0]
    return lines(scene.words("house-news-folded", news=lines(*told)), question)


def _offer_earlier(scene: HouseScene, layout: Layout, earlier: list[Line]) -> None:
    """Updates merge when calls are short, so these changes of score may not have been seen.

    Those of the cat to move get room first, then the newest.
    """
    mover, kept = scene.view.position.turn, list[int]()
    scored = [index for index, line in enumerate(earlier) if line.weight is Weight.SCORE]
    for index in sorted(scored, key=lambda at: (mover in earlier[at].seats, at), reverse=True):
        told = lines(*(earlier[at].text for at in sorted([*kept, index])))
        if not layout.offer(scene.words("house-news-earlier", news=told), EARLIER):
            break
        kept.append(index)

"""The group's live message."""

from bot.screens.art import SHAPE
from bot.screens.fit import Layout
from bot.screens.mountain_king import clashes, pictures
from bot.screens.mountain_king.naming import KingScene
from bot.screens.mountain_king.news import offer_news
from bot.screens.mountain_king.pages import CLASH
from bot.screens.mountain_king.standing import players, players_in_brief, status, threat
from bot.screens.screen import Button, Screen
from bot.text.words import Html

NEWS, STANDING, QUESTION = range(3)


def table(scene: KingScene) -> Screen:
    buttons = _buttons(scene)
    return Screen(
        text=_text(scene, len(buttons), SHAPE),
        buttons=buttons,
        picture=pictures.for_table(scene),
        is_picture_optional=True,
        fallback=_text(scene, len(buttons), 0),
        alert=str(scene.view.board.round),
    )


def _text(scene: KingScene, button_rows: int, shape: float) -> Html:
    view, words, board = scene.view, scene.words, scene.view.board
    layout = Layout(scene.space, scene.frame, button_rows=button_rows, picture_shape=shape)
    stayed = [seat for seat in board.order if seat not in board.left]
    layout.put(players_in_brief(scene, stayed), STANDING, 1)
    layout.put(clashes.opening(scene) if view.opening else None, QUESTION, 1)
    layout.put(status(scene), QUESTION, 2)
    if any(seat in scene.group_seats for seat in view.waiting):
        layout.put(words("king-status-open-hand", count=len(view.waiting)), QUESTION, 3)
    layout.offer(threat(scene), STANDING, 2)
    layout.offer(words("king-round", round=board.round), STANDING, 0)
    offer_news(layout, scene, NEWS)
    layout.offer(players(scene, board.order), STANDING, 1)
    layout.offer_gap(QUESTION, 0)
    return layout.text


def _buttons(scene: KingScene) -> list[list[Button]]:
    if scene.view.ending:
        return []
    about = scene.popup_button(scene.words.plain("king-button-last-clash"), CLASH)
    return [[scene.cards_button("primary"), about]]

"""The group's live table."""

from bot.screens.kittens import board
from bot.screens.kittens.keyboards import table_buttons
from bot.screens.kittens.naming import KittensScene
from bot.screens.kittens.news import news
from bot.screens.screen import Screen
from bot.screens.words import lines, paragraphs
from engine.kittens.state import Phase

NEWS_LINES = 5
FEWEST_TURNS_BETWEEN_POSTS = 5


def table(scene: KittensScene) -> Screen:
    view, words = scene.view, scene.words
    if view.phase is Phase.OVER:
        over = words("kittens-over", name=scene.names[view.current])
        return Screen(text=paragraphs(over, news(scene, NEWS_LINES)))
    needs_reminder = view.turn == 1 and view.phase is Phase.TURN
    # What happens now comes last, next to the buttons that answer it.
    text = paragraphs(
        lines(board.deck_line(scene), board.risk_line(scene)),
        board.roster(scene),
        news(scene, NEWS_LINES),
        lines(board.turn_line(scene), words("kittens-first-turn") if needs_reminder else None),
        board.pending_choice(scene),
        board.window(scene, is_asked=True),
    )
    turns_between_posts = max(len(view.order), FEWEST_TURNS_BETWEEN_POSTS)
    return Screen(
        text=text,
        buttons=table_buttons(scene),
        alert=f"round {(view.turn - 1) // turns_between_posts}",
    )

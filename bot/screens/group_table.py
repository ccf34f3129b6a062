"""What all games with hands share in a group: the last row, pages, and the admin's trial hand."""

from collections.abc import Mapping
from typing import Any

from bot.screens.actions import Action, Link
from bot.screens.definition import GameDefinition
from bot.screens.game import Scene
from bot.screens.screen import Button, Screen
from bot.text.words import Words
from engine.game import Setup, Ticket


def last_row(words: Words, bot: str, table_id: str) -> list[Button]:
    return [
        Button(label=words.plain("button-to-private"), url=Link.HAND.url(bot, table_id)),
        Button(label=words.plain("button-more"), data=Action.MORE.data(table_id)),
    ]


def closable(page: Screen, words: Words) -> Screen:
    """An ephemeral page lies between its reader and the table until it is closed."""
    return page.with_rows([Button(label=words.plain("button-close"), data=Action.CLOSE.data())])


def trial_offer(words: Words) -> Screen:
    button = Button(label=words.plain("button-cards"), data=Action.TRY_HAND.data())
    return Screen(text=words("hand-trial-offer"), buttons=[[button]])


def trial_hand(games: Mapping[str, GameDefinition[Any, Any]], words: Words) -> Screen:
    """The picture of a real deal, which is nobody's."""
    screens = next(each.screens for each in games.values() if each.screens.has_hands)
    state, _ = screens.game.setup(Setup(players=2, seed=0))
    view = screens.game.view(state, 0)
    scene: Scene[Any, Any] = Scene(view, [], ["A", "B"], words, "trial", Ticket(0))
    return Screen(text=words("hand-trial-hand"), picture=screens.hand(scene).picture)

"""The buttons that every game with hands has in a group."""

from bot.screens.actions import Action, Link
from bot.screens.screen import Button, Screen
from bot.text.words import Words


def last_row(words: Words, bot: str, table_id: str) -> list[Button]:
    return [
        Button(label=words.plain("button-to-private"), url=Link.HAND.url(bot, table_id)),
        Button(label=words.plain("button-more"), data=Action.MORE.data(table_id)),
    ]


def closable(page: Screen, words: Words) -> Screen:
    """An ephemeral page lies between its reader and the table until it is closed."""
    return page.with_rows([Button(label=words.plain("button-close"), data=Action.CLOSE.data())])

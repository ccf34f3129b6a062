"""Buttons for those who are not playing."""

from collections.abc import Mapping

from bot.screens.actions import Action, group_url
from bot.screens.fit import GROUP, packed
from bot.screens.screen import Button, Screen
from bot.text.names import mention
from bot.text.words import Words


def onlookers_row(words: Words, table_id: str) -> list[Button]:
    return [
        Button(label=words.plain("button-bets"), data=Action.BETS.data(table_id)),
        Button(label=words.plain("button-next-game"), data=Action.NEXT_GAME.data(table_id)),
    ]


def bet_rows(words: Words, table_id: str, names: Mapping[int, str]) -> list[list[Button]]:
    """`names` are by seat."""
    buttons = [
        Button(label=words.plain("button-bet", name=name), data=Action.BET.data(table_id, seat))
        for seat, name in names.items()
    ]
    return packed(buttons, GROUP)


def rematch_button(words: Words, table_id: str) -> Button:
    label = words.plain("button-again")
    return Button(label=label, data=Action.REMATCH.data(table_id), style="success")


def way_back_button(words: Words, table_id: str, chat_id: int, topic: int | None) -> Button:
    label, url = words.plain("button-to-group"), group_url(chat_id, topic)
    return Button(label=label, url=url, data=None if url else Action.WAY_BACK.data(table_id))


def way_back_screen(words: Words, name: str, user_id: int) -> Screen:
    return Screen(text=words("way-back", name=mention(name, user_id)))

"""Greetings, help and rules."""

from collections.abc import Mapping
from typing import Any

from bot.screens.actions import Action, Link, bot_url
from bot.screens.by_link import invite_button
from bot.screens.definition import GameDefinition
from bot.screens.fit import GROUP, packed
from bot.screens.frame import new_game_button
from bot.screens.preferences import other_languages_row
from bot.screens.screen import Button, Screen
from bot.text.words import Words, lines, paragraphs
from engine.game import Setup

Games = Mapping[str, GameDefinition[Any, Any]]


def greeting_screen(words: Words, games: Games, at: str) -> Screen:
    names = (words("catalogue-name", game=words(f"{key}-name")) for key in games)
    text = paragraphs(lines(words("greeting"), *names), words("greeting-how", at=at))
    return Screen(text=text, buttons=[[new_game_button(words)], other_languages_row(words)])


def welcome_screen(words: Words, games: Games, bot: str) -> Screen:
    invite = Button(
        label=words.plain("button-add-to-group"), url=f"{bot_url(bot)}?startgroup={Link.HELLO}"
    )
    solo = [
        Button(
            label=words.plain("button-solo", game=words.plain(f"{key}-name")),
            data=Action.NEW_GAME.data(key),
        )
        for key in games
    ]
    return Screen(
        text=paragraphs(words("greeting"), _catalogue(words, games), words("welcome-how")),
        buttons=[
            [invite_button(words)],
            [invite],
            *([button] for button in solo),
            other_languages_row(words),
        ],
    )


def help_screen(words: Words, at: str, *, is_private: bool, has_owner: bool = False) -> Screen:
    commands = words("help-private") if is_private else words("help-group", at=at)
    return Screen(text=lines(commands, words("help-feedback", at=at) if has_owner else None))


def rules_screen(words: Words, games: Games, shown: str, setup: Setup | None = None) -> Screen:
    others = [
        Button(label=words.plain(f"{key}-name"), data=Action.RULES.data(key, 1))
        for key in games
        if key != shown
    ]
    return Screen(text=games[shown].screens.rules(words, setup), buttons=packed(others, GROUP))


def forget_screen(words: Words, name: str, user_id: int) -> Screen:
    erase = Button(
        label=words.plain("button-forget"), data=Action.FORGET.data(user_id, 1), style="danger"
    )
    keep = Button(label=words.plain("button-cancel"), data=Action.FORGET.data(user_id, 0))
    return Screen(text=words("forget-ask", name=name), buttons=[[erase, keep]])


def _catalogue(words: Words, games: Games) -> str:
    return lines(
        *(
            words("catalogue-line", game=words(f"{key}-name"), pitch=words(f"{key}-pitch"))
            for key in games
        )
    )

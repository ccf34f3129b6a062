"""The table before the deal."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from bot.screens.actions import Action, Link
from bot.screens.game import GameScreens
from bot.screens.names import address
from bot.screens.screen import Button, Screen, rows
from bot.screens.words import Html, Words, join, lines, paragraphs

LEVELS = ("easy", "strong")
_HALF_ROW = 17
"""The longest label that a phone shows whole beside another."""


@dataclass(frozen=True)
class Guest:
    id: int
    name: str
    level: str | None
    is_awaited: bool
    """Has yet to press Start in the bot's private chat."""
    wants_role: bool


@dataclass(frozen=True)
class Lobby:
    table_id: str
    screens: GameScreens[Any, Any]
    other_games: Sequence[str]
    guests: Sequence[Guest]
    options: Collection[str]
    bot: str
    is_private: bool


def lobby_screen(lobby: Lobby, words: Words) -> Screen:
    game = lobby.screens.game
    switches = [
        words(
            "lobby-option-on" if option in lobby.options else "lobby-option-off",
            option=words(f"{game.key}-option-{option}"),
            about=words(f"{game.key}-option-{option}-about"),
        )
        for option in game.options
    ]
    text = paragraphs(
        lines(words("lobby-title", game=words(f"{game.key}-name")), words(f"{game.key}-pitch")),
        lines(
            words("lobby-seated", count=len(lobby.guests), most=game.max_players),
            *(_guest_line(guest, game.key, words) for guest in lobby.guests),
        ),
        _next_step(lobby, words),
        lines(*switches, words("lobby-switch") if lobby.other_games else None),
    )
    return Screen(text=text, buttons=_buttons(lobby, words), alert="lobby")


def _guest_line(guest: Guest, game: str, words: Words) -> Html:
    if guest.level:
        return words("lobby-computer", name=guest.name, level=guest.level)
    line = words("lobby-awaited" if guest.is_awaited else "lobby-person", name=guest.name)
    return join(" · ", [line, words(f"{game}-role") if guest.wants_role else None])


def _next_step(lobby: Lobby, words: Words) -> Html:
    awaited = [guest for guest in lobby.guests if guest.is_awaited]
    if request := address(words, "lobby-open-bot", awaited):
        return request
    if len(lobby.guests) >= lobby.screens.game.min_players:
        return words("lobby-ready")
    return words("lobby-add-computer" if lobby.is_private else "lobby-need-more")


def _buttons(lobby: Lobby, words: Words) -> list[list[Button]]:
    game = lobby.screens.game

    def button(label: str, action: Action, *args: str | int) -> Button:
        return Button(label=label, data=action.data(lobby.table_id, *args))

    ready = sum(not guest.is_awaited for guest in lobby.guests)
    is_partial = game.min_players <= ready < len(lobby.guests)
    start = Button(
        label=words.plain("button-start-without" if is_partial else "button-start"),
        data=(Action.START_WITHOUT if is_partial else Action.START).data(lobby.table_id),
        style="primary",
    )
    sit = Button(
        label=words.plain("button-join"), data=Action.JOIN.data(lobby.table_id), style="success"
    )
    rules = Button(
        label=words.plain("button-rules"), url=Link.RULES.url(lobby.bot, game.key, words.language)
    )
    if lobby.is_private:
        rules = Button(label=rules.label, data=Action.RULES.data(game.key))
    computers = [guest for guest in lobby.guests if guest.level]
    switches = [
        button(
            words.plain(
                "button-on" if option in lobby.options else "button-off",
                label=words.plain(f"{game.key}-option-{option}"),
            ),
            Action.OPTION,
            game.key,
            option,
            int(option not in lobby.options),
        )
        for option in game.options
    ]
    keyboard = [
        [] if lobby.is_private else [sit, button(words.plain("button-leave"), Action.LEAVE)],
        [start, rules],
        [
            button(words.plain(f"button-add-{level}"), Action.ADD_COMPUTER, level, len(computers))
            for level in LEVELS
        ],
        [
            button(words.plain("button-game", game=words.plain(f"{key}-name")), Action.GAME, key)
            for key in lobby.other_games
        ],
        *rows(switches, 2 if all(len(each.label) <= _HALF_ROW for each in switches) else 1),
    ]
    if game.role:
        volunteer = button(words.plain(f"{game.key}-role"), Action.ROLE, 1)
        withdraw = button(words.plain("button-no-role"), Action.ROLE, 0)
        is_wanted = any(guest.wants_role for guest in lobby.guests)
        keyboard.append([volunteer, withdraw] if is_wanted else [volunteer])
    if computers:
        label = words.plain("button-remove", name=computers[-1].name)
        keyboard.append([button(label, Action.REMOVE_COMPUTER, computers[-1].id)])
    if ready < len(lobby.guests):
        keyboard.append([open_bot_button(words, lobby.bot, lobby.table_id)])
    return [row for row in keyboard if row]


def open_bot_button(words: Words, bot: str, table_id: str) -> Button:
    return Button(label=words.plain("button-open-bot"), url=Link.JOIN.url(bot, table_id))


def kick_screen(table_id: str, players: Sequence[tuple[int, str]], words: Words) -> Screen:
    buttons = [Button(label=name, data=Action.KICK.data(table_id, id)) for id, name in players]
    cancel = Button(label=words.plain("button-cancel"), data=Action.KICK.data(table_id, 0))
    return Screen(text=words("kick-whom"), buttons=[*rows(buttons, 2), [cancel]])


def call_screen(words: Words, game: str, title: str, chat_id: int, join_url: str) -> Screen:
    return Screen(
        text=words("call-lobby-open", game=words(f"{game}-name"), title=title),
        buttons=[
            [Button(label=words.plain("button-join"), url=join_url)],
            [Button(label=words.plain("button-no-calls"), data=Action.STOP_CALLING.data(chat_id))],
        ],
    )

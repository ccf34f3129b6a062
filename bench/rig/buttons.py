"""Reads a message's buttons: which decision they are for, and which of them leads to a move."""

from random import Random
from typing import NamedTuple

from bot.playground.telegram import Message
from bot.screens.actions import Action
from engine.game import Move, Ticket

_MENUS_BY_VERB = {"pair": "combos", "triple": "combos", "open": "target", "offer": "target"}


class GameButton(NamedTuple):
    data: str
    action: str
    ticket: Ticket
    code: str


def game_buttons(message: Message, table_id: str) -> list[GameButton]:
    found = []
    for data in (button.data or "" for button in message.buttons):
        action, *args = data.split(":")
        if action in (Action.MOVE, Action.MENU, Action.SHARED) and args[0] == table_id:
            found.append(GameButton(data, action, Ticket(*map(int, args[1].split("."))), args[2]))
    return found


def data_of(message: Message, action: Action) -> str:
    found = (button.data or "" for button in message.buttons)
    return next((data for data in found if data.startswith(f"{action}:")), "")


def ticket_shown(message: Message, table_id: str) -> Ticket:
    return max((button.ticket for button in game_buttons(message, table_id)), default=Ticket(-1))


def plain_ways_to(move: Move, buttons: list[GameButton]) -> list[GameButton]:
    """The move's own button, or else the submenu that has it."""
    menus = [button for button in buttons if button.action == Action.MENU]
    return (
        [b for b in buttons if b.code == move.code and b not in menus]
        or [b for b in menus if b.code and f"{move.code}.".startswith(f"{b.code}.")]
        or [b for b in menus if b.code == _MENUS_BY_VERB.get(move.verb)]
    )


def way_to(move: Move, buttons: list[GameButton], rng: Random) -> GameButton:
    """With no plain way, they turn the page or try any submenu."""
    menus = [button for button in buttons if button.action == Action.MENU]
    ways = plain_ways_to(move, buttons) or [b for b in menus if "/" in b.code] or menus
    assert ways, f"no way to {move.code} among {[button.code for button in buttons]}"
    return rng.choice(ways)

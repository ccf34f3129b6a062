"""Reads a message's buttons: which decision they are for, and which of them leads to a move."""

from random import Random
from typing import NamedTuple

from bot.playground.telegram import Message
from bot.screens.actions import Action
from engine.game import Move, Ticket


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


def ticket_shown(message: Message, table_id: str) -> Ticket:
    return max((button.ticket for button in game_buttons(message, table_id)), default=Ticket(-1))


def way_to(move: Move, buttons: list[GameButton], rng: Random) -> GameButton:
    """The move's own button, or else the shared one that lays its cards, or else a submenu."""
    menus = [button for button in buttons if button.action == Action.MENU]
    ways = (
        [b for b in buttons if b.code == move.code and b not in menus]
        or [b for b in buttons if b.action == Action.SHARED and b.code.startswith(_laying(move))]
        or [b for b in menus if b.code and move.code.startswith(b.code)]
        or menus
    )
    assert ways, f"no way to {move.code} among {[button.code for button in buttons]}"
    return rng.choice(ways)


def _laying(move: Move) -> str:
    if move.verb == "pair":
        return "cats."
    return f"card.{move.args[0] if move.verb == 'play' else move.verb}."

"""By link a hand or a board is all that its reader has: it calls them, and carries the talk."""

from bot.screens.actions import Action
from bot.screens.frame import hurry_button
from bot.screens.screen import Button, Screen
from bot.screens.talk import talk_row, team_talk_row
from bot.tables.by_link.talk import listeners, talks_to_team, teammates
from bot.tables.player import Player
from bot.tables.table import Table
from engine.game import Seat


def own_screen(table: Table, seat: Seat, screen: Screen) -> Screen:
    if not table.screens.has_hands:
        screen = _own_board(table, seat, screen)
    return screen.with_rows(_last_row(table, table.players[seat]))


def _own_board(table: Table, seat: Seat, board: Screen) -> Screen:
    """The mover's copy rings, and the others' have no moves to press."""
    if seat in table.deciders:
        return board.model_copy(update={"alert": f"call {table.calls}"})
    rows = [row for row in board.buttons if not any(map(_is_move, row))]
    return board.model_copy(update={"alert": None, "buttons": rows})


def _is_move(button: Button) -> bool:
    return (button.data or "").startswith(f"{Action.MOVE}:")


def _last_row(table: Table, reader: Player) -> list[Button]:
    """A phone has room for one, so the talk gives way to the buttons of the clocks."""
    words = table.words(reader)
    slow = [table.players[seat] for seat, clock in table.clocks.items() if clock.is_nudged]
    if table.is_paused:
        return []
    if slow and reader == table.host and reader not in slow:
        return [hurry_button(words, table.id, table.ticket_of(None).decision)]
    if talks_to_team(table, reader.id) or teammates(table, reader.id):
        return team_talk_row(words, table.id, table.game, is_on=reader.talks_to_team)
    return talk_row(words, table.id) if listeners(table, reader.id) else []

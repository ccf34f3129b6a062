"""What a person's press on a running game does, in their hand or on the group's table."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.screens.actions import ticket_code
from bot.store.records import Transaction
from bot.tables.hints import hint_for
from bot.tables.play import play
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.scenes import scene_for
from bot.tables.table import Table
from bot.tables.timers.clocks import wind_clocks
from engine.game import IllegalMove, Move, Seat, Ticket, seen_by


class Source(Enum):
    """The message that was pressed."""

    TABLE = auto()
    PRIVATE_HAND = auto()
    GROUP_HAND = auto()


class Response(NamedTuple):
    """What the presser alone is told."""

    text: str | None
    is_alert: bool = False
    is_move: bool = False


async def press_move(
    tx: Transaction, table: Table, user_id: int, source: Source, move: Move, ticket: Ticket
) -> Response:
    seat = _acting_seat(table, user_id)
    if source is Source.GROUP_HAND and ticket.decision == table.ticket_of(seat).decision:
        ticket = table.ticket_of(seat)  # It is not redrawn after every step.
    try:
        return await _make(tx, table, seat, source, [move], ticket)
    except IllegalMove as illegal:
        return _refuse(tx, table, user_id, illegal, move)


async def press_shared(
    tx: Transaction, table: Table, user_id: int, code: str, decision: int
) -> Response:
    """A button that is the same for everyone. Onlookers may press it too, but not move."""
    if not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-not-started")
    player = table.player(user_id)
    seat = table.seat_of(user_id) if player and player.is_present else None
    if player and player.presence == Presence.AWAY:
        raise Refusal("refusal-away")
    scene, moves = scene_for(table, seat), None
    try:
        reading = table.screens.read_press(scene, code, decision)
        response = Response(reading.popup, reading.is_alert)
        if moves := reading.moves:
            made = await _make(tx, table, _acting_seat(table, user_id), Source.TABLE, moves)
            response = response._replace(is_move=True) if reading.popup else made
    except IllegalMove as illegal:
        return _refuse(tx, table, user_id, illegal, moves[0] if moves else Move.parse(code))
    return response


def open_menu(tx: Transaction, table: Table, user_id: int, source: Source, menu: str) -> None:
    seat = playing_seat(table, user_id)
    scene = scene_for(table, seat)
    if menu and menu not in table.screens.menus(scene.view):
        raise Refusal("refusal-old-button")
    player = table.players[seat]
    player.is_in_private_hand = source is Source.PRIVATE_HAND
    player.menu, player.menu_ticket = menu, ticket_code(scene.ticket)
    wind_clocks(table, tx.now)
    table.publish(tx)


def playing_seat(table: Table, user_id: int) -> Seat:
    if table.ending:
        raise Refusal("refusal-game-over")
    if table.is_lobby:
        raise Refusal("refusal-not-started")
    seat = table.seat_of(user_id)
    if seat is None or table.players[seat].presence == Presence.GONE:
        raise Refusal("refusal-bystander", at=f"@{table.bot}" if table.group else "")
    if table.players[seat].presence == Presence.AWAY:
        raise Refusal("refusal-away")
    return seat


def _acting_seat(table: Table, user_id: int) -> Seat:
    seat = playing_seat(table, user_id)
    if table.is_paused:
        raise Refusal("refusal-paused")
    if table.is_muted and not table.screens.has_hands:
        raise Refusal("paused-muted")
    return seat


async def _make(
    tx: Transaction,
    table: Table,
    seat: Seat,
    source: Source,
    moves: Sequence[Move],
    ticket: Ticket | None = None,
) -> Response:
    """Without a ticket the moves answer whatever the seat is asked now."""
    player, rules = table.players[seat], table.rules
    is_in_hand = source is not Source.TABLE
    player.is_in_private_hand = source is Source.PRIVATE_HAND
    if not all(map(rules.is_secret_step, moves)):
        # Before the move, whose clocks depend on it. A refusal rolls it back.
        player.plays_in_group = not player.is_in_private_hand
    decision = table.ticket_of(seat).decision
    # A button that lasts the turn may be pressed on a screen that is not yet redrawn.
    is_up_to_date = seat not in table.clocks or table.clocks[seat].is_told
    hint = hint_for(table, scene_for(table, seat)) if is_in_hand and is_up_to_date else None
    player.menu = ""
    events: list[Any] = []
    for move in moves:
        events += await play(tx, table, seat, move, ticket or table.ticket_of(seat))
    player.timeouts = 0
    prompt = rules.prompt_for(table.dealt.state, seat)
    if hint and not (prompt and prompt.ticket.decision == decision):
        player.seen_tips.append(hint)
        tx.save(table)
    toast = table.screens.toast(scene_for(table, seat), moves[-1], seen_by(events, seat))
    return Response(toast, is_move=True)


def _refuse(
    tx: Transaction, table: Table, user_id: int, illegal: IllegalMove, move: Move
) -> Response:
    key = f"{table.game}-refusal-{illegal.code}"
    if not table.screens.is_refusal_quiet(move):
        raise Refusal(key)
    tx.roll_back()
    return Response(table.words(table.player(user_id)).plain(key))

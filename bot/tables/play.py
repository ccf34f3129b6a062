"""Dealing and moving."""

from collections.abc import Sequence
from typing import Any

from bot.screens.actions import ticket_code
from bot.store.records import Transaction
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.results import finish
from bot.tables.scenes import scene_for
from bot.tables.table import Clock, Match, Table
from engine.game import IllegalMove, Move, Seat, Setup, Ticket, seen_by


def deal(tx: Transaction, table: Table, seed: int) -> None:
    setup = Setup(
        players=len(table.players),
        seed=seed,
        options=table.active_options,
        volunteers=tuple(seat for seat, player in enumerate(table.players) if player.wants_role),
    )
    state, events = table.rules.setup(setup)
    table.match = Match(setup=setup, state=state, news=events[-table.screens.news_kept :])
    where = f"table {table.id} in chat {table.place.chat_id}"
    tx.events.append(f"{where} started {table.game} for {setup.players}")
    table.announce(table.screens.opening(scene_for(table, None)))
    _carry_on(tx, table)


async def press_move(
    tx: Transaction, table: Table, user_id: int, move: Move, ticket: Ticket
) -> str | None:
    """A person's move. Returns what to tell them at once."""
    seat = playing_seat(table, user_id)
    if table.mute and not table.screens.has_hands:
        raise Refusal("paused-muted")
    try:
        events = await play(tx, table, seat, move, ticket)
    except IllegalMove as illegal:
        raise Refusal(f"{table.game}-refusal-{illegal.code}") from None
    table.players[seat].timeouts = 0
    if table.guide and not table.ending:
        table.guide.current = None
        _pick_hint(table)
    return table.screens.toast(scene_for(table, seat), move, seen_by(events, seat))


def open_menu(tx: Transaction, table: Table, user_id: int, menu: str, ticket: Ticket) -> None:
    seat = playing_seat(table, user_id)
    scene = scene_for(table, seat)
    if ticket != scene.ticket or (menu and menu not in table.screens.menus(scene.view)):
        raise Refusal("refusal-old-button")
    if menu == scene.menu:
        raise Refusal("refusal-already-done")
    player = table.players[seat]
    player.menu, player.menu_ticket = menu, ticket_code(ticket)
    table.publish(tx)


def playing_seat(table: Table, user_id: int) -> Seat:
    if table.ending:
        raise Refusal("refusal-game-over")
    if table.is_lobby:
        raise Refusal("refusal-not-started")
    seat = table.seat_of(user_id)
    if seat is None or table.players[seat].presence == Presence.GONE:
        raise Refusal("refusal-bystander")
    if table.players[seat].presence == Presence.AWAY:
        raise Refusal("refusal-away")
    return seat


async def play(
    tx: Transaction, table: Table, seat: Seat, move: Move, ticket: Ticket | None = None
) -> Sequence[Any]:
    """Anyone's move, a timeout or a leaving. Raises IllegalMove before it changes anything."""
    match, rules = table.dealt, table.rules
    is_quiet = table.is_deserted
    match.state, events = rules.apply(match.state, seat, move, ticket)
    match.moves.append(f"{seat}:{move.code}")
    match.news = [*match.news, *events][-table.screens.news_kept :]
    if outcome := rules.outcome(match.state):
        await finish(tx, table, outcome)
        return events
    for other, player in enumerate(table.players):
        if player.presence == Presence.AWAY and other not in rules.in_play(match.state):
            player.presence = Presence.GONE  # The computer has played the seat to its end.
    if not is_quiet and (public := seen_by(events, None)):
        for moment in table.screens.moments(scene_for(table, None), public):
            table.announce(moment)
    _carry_on(tx, table, is_quiet=is_quiet or (not events and _is_window_still_open(table, seat)))
    return events


def wind_clocks(table: Table, now: float) -> None:
    """Give every prompt its clock, and start those whose prompts are out."""
    clocks = {}
    for prompt in table.rules.prompts(table.dealt.state):
        clock = table.clocks.get(prompt.seat)
        if clock is None or clock.decision != prompt.ticket.decision:
            clock = Clock(decision=prompt.ticket.decision, is_window=prompt.is_window)
        player = table.players[prompt.seat]
        clock.is_told |= player.level is not None or table.is_awaited(player)
        clocks[prompt.seat] = clock
    is_window_out = all(clock.is_told for clock in clocks.values() if clock.is_window)
    for clock in clocks.values():
        if clock.started_at is None and (is_window_out if clock.is_window else clock.is_told):
            clock.started_at = now
    table.clocks = clocks


def _is_window_still_open(table: Table, mover: Seat) -> bool:
    """Who has let a window go is secret until it closes, so there is nothing to deliver."""
    clock = table.clocks.get(mover)
    if table.guide or clock is None or not clock.is_window or clock.started_at is None:
        return False
    return table.rules.prompts(table.dealt.state)[0].ticket.decision == clock.decision


def _carry_on(tx: Transaction, table: Table, *, is_quiet: bool = False) -> None:
    table.active_at = tx.now
    wind_clocks(table, tx.now)
    if is_quiet:
        tx.save(table)
    else:
        _pick_hint(table)
        table.publish(tx)


def _pick_hint(table: Table) -> None:
    guide = table.guide
    if guide is None or guide.current:
        return
    # A guided game is in a private chat, whose id is its owner's.
    hints = table.screens.hints(scene_for(table, table.seat_of(table.place.chat_id)))
    guide.current = next((hint for hint in hints if hint not in guide.shown), None)
    if guide.current:
        guide.shown.append(guide.current)

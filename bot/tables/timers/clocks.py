"""Gives each prompt its clock. A clock runs only while the screen that its player needs is out."""

from bot.screens.actions import ticket_code
from bot.store.records import Transaction
from bot.tables.table import Table
from bot.tables.timers.deadlines import Clock
from bot.tables.timers.timing import Timing
from engine.game import Prompt, Seat

_HASTY_STEP_SECONDS = 1
"""The price of a step made before the last one's screen is out, or steps could stop a clock."""


def wind_clocks(table: Table, now: float) -> None:
    """Bring the clocks in line with the game and with where each person plays."""
    prompts = table.rules.prompts(table.dealt.state)
    _note_window(table, prompts)
    _note_deciders(table, prompts)
    table.clocks = {
        prompt.seat: _clock_for(table, prompt, now)
        for prompt in prompts
        if prompt.is_window or not prompt.is_optional or table.players[prompt.seat].level
    }
    _start_computers(table, now)


def screen_is_out(table: Table, seat: Seat, screen: str, at: float) -> bool:
    """Run the clock that waited for this screen. False if none did."""
    clock = table.clocks.get(seat)
    if clock is None or clock.is_told or clock.screen != screen:
        return False
    if table.is_muted and table.is_shown_in(prompt_chat(table, seat)):
        return False
    _run(clock, at)
    _start_computers(table, at)
    return True


def prompt_chat(table: Table, seat: Seat) -> int:
    """Where the screen is that a seat's clock waits for."""
    is_public = table.clocks[seat].screen.endswith("@table")
    return table.group.chat_id if is_public and table.group else table.players[seat].id


def restart_clocks(table: Table, now: float) -> None:
    table.active_at = now
    for clock in table.clocks.values():
        clock.started_at, clock.stood_at = now if clock.is_told else None, None
    if table.is_playing:
        wind_clocks(table, now)


def reset_clocks(table: Table, now: float) -> None:
    """New clocks, each of which waits for its screen."""
    table.clocks = {
        seat: Clock(decision=clock.decision, is_window=clock.is_window)
        for seat, clock in table.clocks.items()
    }
    restart_clocks(table, now)


def set_timing(tx: Transaction, table: Table, timing: Timing, by: Seat | None) -> None:
    """A quicker pace must not end at a stroke a turn that began under a slower one."""
    own = None if by is None else table.clocks.get(by)
    times = (own.started_at, own.stood_at) if own and own.is_renewed else None
    table.timing = timing
    restart_clocks(table, tx.now)
    if own:
        own.is_renewed = True
        own.started_at, own.stood_at = times or (own.started_at, own.stood_at)


def _clock_for(table: Table, prompt: Prompt, now: float) -> Clock:
    player, clock = table.players[prompt.seat], table.clocks.get(prompt.seat)
    if clock is None or clock.decision != prompt.ticket.decision:
        clock = Clock(decision=prompt.ticket.decision, is_window=prompt.is_window)
    screen = _screen_name(table, prompt)
    if player.level:
        clock.is_told = True
    elif table.is_awaited(player):
        _run(clock, now)
    elif screen != (clock.screen or screen) or (table.is_muted and screen.endswith("@table")):
        if screen != clock.screen and clock.stood_at is not None and clock.started_at is not None:
            clock.started_at -= _HASTY_STEP_SECONDS
        _stand(clock, now)
    clock.screen = screen
    return clock


def _screen_name(table: Table, prompt: Prompt) -> str:
    player, ticket = table.players[prompt.seat], ticket_code(prompt.ticket)
    menu = player.menu if player.menu_ticket == ticket else ""
    # Nothing says whether a hand in the group has arrived, so no clock waits for one.
    is_in_private = player.is_in_private_hand and player.is_reachable and table.screens.has_hands
    if table.plays_in_place(player) and not (is_in_private and (menu or prompt.ticket.step)):
        return f"{ticket}@table"
    return f"{ticket}/{menu}@hand"


def _stand(clock: Clock, now: float) -> None:
    if clock.is_told:
        clock.is_told, clock.stood_at = False, now


def _run(clock: Clock, now: float) -> None:
    if clock.started_at is None:
        clock.started_at = now
    elif clock.stood_at is not None:
        clock.started_at += max(0, now - clock.stood_at)
    clock.is_told, clock.stood_at = True, None


def _start_computers(table: Table, now: float) -> None:
    """In a window they wait until everyone can see it, or they could answer an unseen card."""
    is_window_out = all(clock.is_told for clock in table.clocks.values() if clock.is_window)
    for seat, clock in table.clocks.items():
        may_start = is_window_out or not clock.is_window
        if table.players[seat].level and clock.started_at is None and may_start:
            clock.started_at = now


def _note_window(table: Table, prompts: list[Prompt]) -> None:
    """Fixed when a window opens, so that a pass does not show in it."""
    asked = [prompt for prompt in prompts if prompt.is_window]
    known = {clock.decision for clock in table.clocks.values() if clock.is_window}
    if not (asked and asked[0].ticket.decision in known):
        table.awaited = [
            prompt.seat
            for prompt in asked
            if not prompt.is_optional
            and (prompt.is_concerned or table.players[prompt.seat].wants_time)
        ]


def _note_deciders(table: Table, prompts: list[Prompt]) -> None:
    deciders = [p.seat for p in prompts if not p.is_window and not p.is_optional]
    if deciders:
        newcomers = [table.players[seat] for seat in deciders if seat not in table.deciders]
        table.calls += any(map(table.plays_in_place, newcomers))
        table.deciders = deciders

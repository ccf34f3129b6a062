"""What those seated in a lobby choose: the game, its options, the computers and the pace."""

from typing import cast

from bot.games import GAMES
from bot.handlers.arguments import read_level
from bot.handlers.intents import Command
from bot.handlers.request import Answer, Request
from bot.screens.lobby import LEVELS, PANELS
from bot.screens.preferences import CHOICES, Pace
from bot.tables.lobby import seats
from bot.tables.refusal import Refusal
from bot.tables.stats.evening import switch_series
from bot.tables.timers.timing import timing_for
from bot.text.amounts import duration

_DOUBLE_PRESS_SECONDS = 1


async def unfold(request: Request) -> None:
    table, _ = await request.lobby()
    if seats.unfold(table, request.user_id, request.choice(1, ["", *PANELS]), request.number(2)):
        seats.changed(request.tx, table)


async def add_computer(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    if isinstance(request.intent, Command):
        level = read_level(request.intent.argument, await request.chat_words())
    else:
        level, counted = request.choice(1, LEVELS), request.number(2)
        # The lobby may lag by seconds, so an old count alone does not make a press a double.
        is_outdated = counted != sum(1 for player in table.players if player.level)
        if is_outdated and request.tx.now < table.active_at + _DOUBLE_PRESS_SECONDS:
            raise Refusal("refusal-already-done")
    computer = seats.add_computer(request.tx, table, level)
    request.show_lobby(table)
    return await request.toast("toast-computer-seated", name=computer.name)


async def remove_computer(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    computer = table.player(request.number(1))
    if computer is None or computer.is_person:
        raise Refusal("refusal-already-done")
    await seats.stand(request.tx, table, computer)
    return await request.toast("toast-done")


async def switch_game(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    await seats.switch_game(request.tx, table, request.choice(1, GAMES))
    return await request.toast("toast-done")


async def set_option(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    request.choice(1, [table.game])
    option, is_on = request.choice(2, table.rules.options), request.switch(3)
    await seats.set_option(request.tx, table, option, is_on=is_on)
    if is_on and (editor := table.screens.deck_editor) and option in editor.untold_options:
        return await request.confirm(f"{table.game}-option-{option}-about")
    return await request.toast("toast-on" if is_on else "toast-off")


async def set_role(request: Request) -> Answer | None:
    table, player = await request.lobby()
    if table.rules.role is None:
        raise Refusal("refusal-old-button")
    seats.set_role(request.tx, table, player, is_wanted=request.switch(1))
    return await request.toast("toast-done")


async def set_series(request: Request) -> Answer | None:
    (table, _), is_on = await request.lobby(), request.switch(1)
    if table.scoring.is_series == is_on:
        raise Refusal("refusal-already-done")
    await switch_series(request.tx, table, is_on=is_on)
    seats.changed(request.tx, table)
    return await request.toast("toast-series" if is_on else "toast-off")


async def set_pace(request: Request) -> Answer | None:
    """For this game and its rematches. The chat's own pace is the admins' to choose."""
    table, _ = await request.lobby()
    pace = cast(Pace, request.choice(1, () if table.is_solo else CHOICES["pace"]))
    if pace == table.preferences.pace:
        raise Refusal("refusal-already-done")
    table.preferences.pace, table.timing = pace, timing_for(request.services.settings, pace)
    seats.changed(request.tx, table)
    return await request.toast("toast-done")


async def keep_open(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    table.lobby.is_kept_open = True
    seats.changed(request.tx, table)
    time = duration(await request.own_words(), table.idle_seconds)
    return await request.toast("toast-kept-open", time=time)

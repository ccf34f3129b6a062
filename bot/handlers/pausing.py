"""/pause, /resume, and the host's button for not waiting."""

from bot.handlers.host_commands import name_at, require_host
from bot.handlers.request import Answer, Request
from bot.tables.presses import playing_seat
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.tables.timers import pausing


async def pause(request: Request) -> None:
    table = await _running_table(request)
    require_host(request, table)
    pausing.pause(request.tx, table, name_at(request, table))


async def resume(request: Request) -> Answer:
    table = await _running_table(request)
    player = table.player(request.user_id)
    if not (player and player.has_hand) and not request.is_admin():
        playing_seat(table, request.user_id)
    pausing.resume(request.tx, table, name_at(request, table))
    return await request.toast("toast-resumed")


async def hurry(request: Request) -> Answer:
    table = await _running_table(request)
    require_host(request, table, "refusal-hurry-host-only")
    await pausing.hurry(request.tx, table, request.number(1))
    return await request.toast("toast-hurried")


async def _running_table(request: Request) -> Table:
    table = await request.table()
    if not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-not-started")
    return table

"""/pause, /resume, and the host's button for not waiting."""

from bot.handlers.request import Answer, Request
from bot.tables import pausing
from bot.tables.presses import playing_seat
from bot.tables.refusal import Refusal
from bot.tables.table import Table


async def pause(request: Request) -> None:
    table = await _running_table(request)
    _require_host(request, table, "refusal-host-only")
    pausing.pause(request.tx, table, _name(request, table))


async def resume(request: Request) -> Answer:
    table = await _running_table(request)
    player = table.player(request.user_id)
    if not (player and player.has_hand) and not request.is_admin():
        playing_seat(table, request.user_id)
    pausing.resume(request.tx, table, _name(request, table))
    return await request.toast("toast-resumed")


async def hurry(request: Request) -> Answer:
    table = await _running_table(request)
    _require_host(request, table, "refusal-hurry-host-only")
    await pausing.hurry(request.tx, table, request.number(1))
    return await request.toast("toast-hurried")


async def _running_table(request: Request) -> Table:
    table = await request.table()
    if not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-not-started")
    return table


def _require_host(request: Request, table: Table, refusal: str) -> None:
    host = table.host
    is_in_its_chat = request.intent.place.chat_id == table.place.chat_id
    if not (host and host.id == request.user_id) and not (is_in_its_chat and request.is_admin()):
        raise Refusal(refusal, name=host.name if host else "—")


def _name(request: Request, table: Table) -> str:
    player = table.player(request.user_id)
    return player.name if player else request.intent.visitor.name_in(table.words())

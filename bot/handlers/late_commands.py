"""A command that has waited for the bot must not act on a game that began after it was sent.

All times here are Telegram's: commands that waited together keep the order of their dates.
"""

from bot.handlers.intents import Command
from bot.handlers.request import Request
from bot.tables.refusal import Refusal
from bot.tables.table import Table

_CHANGING_A_TABLE = (
    "newgame",
    "join",
    "addbot",
    "startgame",
    "pause",
    "resume",
    "leave",
    "kick",
    "endgame",
)


async def refuse_if_late(request: Request) -> None:
    command = request.intent
    if not isinstance(command, Command) or command.name not in _CHANGING_A_TABLE:
        return
    try:
        table = await request.table()
    except Refusal:
        return
    if command.sent_at < (table.started_date or table.opened_date or 0):
        raise Refusal("refusal-late", command=f"/{command.name}{request.at}")


async def date_beginnings(request: Request) -> None:
    """Note the date on any table that this update has opened or started."""
    prefix = Table.key_of("")
    for key in request.tx.changed_keys:
        if key.startswith(prefix) and (table := await request.tx.load(Table, key[len(prefix) :])):
            table.opened_date = table.opened_date or _date(request)
            if table.match:
                table.started_date = table.started_date or _date(request)


def _date(request: Request) -> int:
    """Telegram does not date a press."""
    intent, client = request.intent, request.services.client
    return int(intent.sent_at if isinstance(intent, Command) else client.telegram_time())

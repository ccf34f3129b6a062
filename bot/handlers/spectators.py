"""The buttons of onlookers and of those who are out."""

from bot.handlers.request import Answer, Request
from bot.tables import spectators
from bot.tables.refusal import Refusal


async def offer_bets(request: Request) -> Answer:
    spectators.offer_bets(request.tx, await request.table(), request.user_id)
    return await request.toast("toast-bets-offered")


async def bet(request: Request) -> Answer:
    table, visitor = await request.table(), request.intent.visitor
    favourite = await spectators.place_bet(request.tx, table, visitor, request.number(1))
    return await request.toast("toast-bet", name=favourite.name)


async def way_back(request: Request) -> Answer:
    table = await request.table()
    player = table.player(request.user_id)
    if player is None or not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-old-button")
    spectators.show_way_back(request.tx, table, player)
    return await request.confirm("way-back-shown", title=table.title)

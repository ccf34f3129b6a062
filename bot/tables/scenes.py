"""The one gate between a table's state and its screens."""

from typing import Any

from bot.screens.actions import bot_url, ticket_code
from bot.screens.game import Scene
from bot.tables.table import Table
from engine.game import Seat, Ticket, seen_by

_STAND_IN_FACE = "🤖"


def scene_for(table: Table, seat: Seat | None) -> Scene[Any, Any]:
    """The game as a seat, or the public, may see it."""
    match, rules = table.dealt, table.rules
    player = None if seat is None else table.players[seat]
    prompts = rules.prompts(match.state)
    shared = Ticket(prompts[0].ticket.decision if prompts else 0)
    ticket = next((prompt.ticket for prompt in prompts if prompt.seat == seat), shared)
    view = rules.view(match.state, seat)
    menu = player.menu if player and player.menu_ticket == ticket_code(ticket) else ""
    return Scene(
        view=view,
        news=seen_by(match.news, seat),
        names=[
            f"{each.name}\u00a0{_STAND_IN_FACE}" if each.is_person and each.level else each.name
            for each in table.players
        ],
        words=table.words(player),
        table_id=table.id,
        ticket=ticket,
        menu=menu if menu and menu in table.screens.menus(view) else "",
        window_seconds=max(1, round(table.timing.window)),
        bot_url="" if table.place.is_private else bot_url(table.bot),
    )

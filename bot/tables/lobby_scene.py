"""What the screen of a lobby is given."""

from bot.games import GAMES
from bot.screens.lobby import Guest, Lobby, lobby_screen
from bot.screens.screen import Screen
from bot.tables.table import Table


def draw_lobby(table: Table) -> Screen:
    lobby = Lobby(
        table_id=table.id,
        screens=table.screens,
        other_games=[key for key in GAMES if key != table.game],
        guests=[
            Guest(player.id, player.name, player.level, table.is_awaited(player), player.wants_role)
            for player in table.players
        ],
        options=table.active_options,
        bot=table.bot,
        is_private=table.place.is_private,
    )
    return lobby_screen(lobby, table.words())

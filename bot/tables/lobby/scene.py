"""What the screen of a lobby is given."""

from bot.games import GAMES
from bot.screens.lobby import Guest, Lobby, lobby_screen
from bot.screens.screen import Screen
from bot.tables.outbox import Place
from bot.tables.table import Table


def draw_lobby(table: Table, place: Place) -> Screen:
    guests = [
        Guest(
            id=player.id,
            name=player.name,
            level=player.level,
            is_reachable=player.is_reachable,
            is_awaited=table.is_awaited(player),
            has_kept_place=player.id in table.lobby.kept_places,
            wants_role=player.wants_role,
            wants_time=player.wants_time and table.rules.has_windows,
        )
        for player in table.players
    ]
    lobby = Lobby(
        table_id=table.id,
        screens=table.screens,
        other_games=[key for key in GAMES if key != table.game],
        guests=guests,
        options=table.active_options,
        bot=table.bot,
        is_private=place.is_private,
        expected=[Guest(id, name) for id, name in table.lobby.expected.items()],
        is_series=table.scoring.is_series,
        pace=table.preferences.pace,
        turn_seconds=table.timing.turn,
        idle_seconds=table.timing.idle_lobby,
        panel=table.lobby.panel,
        page=table.lobby.page,
    )
    return lobby_screen(lobby, table.words_in(place))

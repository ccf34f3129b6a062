"""What the screen of a lobby is given."""

from bot.games import GAMES
from bot.screens.by_link import LinkView
from bot.screens.lobby import Guest, Lobby, lobby_screen
from bot.screens.screen import Screen
from bot.tables.lobby.decks import desk_of
from bot.tables.outbox import Place
from bot.tables.table import Table
from bot.tables.timers.timing import KEPT_OPEN_SECONDS


def draw_lobby(table: Table, place: Place) -> Screen:
    words = table.words_in(place)
    guests = [
        Guest(
            id=player.id,
            name=name,
            level=player.level,
            is_awaited=table.is_awaited(player),
            has_kept_place=player.id in table.lobby.kept_places,
            wants_role=player.wants_role,
            wants_time=player.wants_time and table.rules.has_windows,
        )
        for player, name in zip(table.players, table.names_in(words), strict=True)
    ]
    panel, page = table.lobby.own_panels.get(place.chat_id, (table.lobby.panel, table.lobby.page))
    lobby = Lobby(
        table_id=table.id,
        screens=table.screens,
        other_games=[key for key in GAMES if key != table.game],
        guests=guests,
        options=table.active_options,
        bot=table.bot,
        is_private=table.is_solo,
        expected=[Guest(id, name) for id, name in table.lobby.expected.items()],
        are_hands_private=table.are_group_hands_off and table.screens.has_hands,
        is_series=table.scoring.is_series,
        pace=table.preferences.pace,
        turn_seconds=table.timing.turn,
        idle_seconds=table.idle_seconds,
        may_keep_open=table.idle_seconds < KEPT_OPEN_SECONDS,
        is_rematch=table.lobby.is_rematch,
        desk=desk_of(table, place),
        panel=panel,
        page=page,
        link=_link_view(table, place.chat_id) if table.is_by_link else None,
    )
    screen, reader = lobby_screen(lobby, words), table.player(place.chat_id)
    return screen.as_text() if reader and not reader.wants_pictures else screen


def _link_view(table: Table, user_id: int) -> LinkView:
    return LinkView(
        url=table.link,
        is_seated=table.player(user_id) is not None,
        is_host=table.host is not None and table.host.id == user_id,
        arrivals=str(sum(player.is_person for player in table.players)),
    )

"""Every part of a full lobby, at a phone's size."""

from dataclasses import replace
from itertools import product

from bot.games import GAMES
from bot.screens.decks import Desk
from bot.screens.lobby import PANELS, Guest, Lobby, lobby_screen
from bot.text.words import LANGUAGES, Words
from tests.playground.phone import phone

TALLEST = 600


def full_lobby(game, language):
    """As many as fit, with long names, half of them computers, and everything switched on."""
    screens, words = GAMES[game].screens, Words(language)
    options = []
    for option in screens.game.options:
        options += [] if screens.game.rivals_among([*options, option]) else [option]
    half = screens.game.max_players // 2
    people = [
        Guest(id, "Александра Ж.", wants_time=screens.game.has_windows) for id in range(1, half + 1)
    ]
    computers = [Guest(-n, words.plain(f"computer-name-{n}"), "strong") for n in range(1, half + 1)]
    return Lobby(
        table_id="table",
        screens=screens,
        other_games=[key for key in GAMES if key != game],
        guests=people + computers,
        options=options,
        desk=Desk("table", half * 2, options),
        bot="kotobot",
        is_private=False,
        expected=people[:2],
        is_series=True,
        pace="fast",
        turn_seconds=30,
        idle_seconds=900,
    )


def test_the_lobby_holds_any_number_of_games():
    games = (list(GAMES) * 5)[:15]
    lobby = replace(full_lobby("kittens", "ru"), other_games=games, panel="games")
    pages = [lobby_screen(replace(lobby, page=page), Words("ru")) for page in range(4)]
    data = [button.data or "" for page in pages for row in page.buttons for button in row]
    assert [each.removeprefix("g:table:") for each in data if each.startswith("g:")] == games
    assert max(len(page.buttons) for page in pages) <= 6


async def test_every_panel_fits_a_phone():
    faults = []
    async with phone() as device:
        for game, language, panel in product(GAMES, LANGUAGES, ["", *PANELS]):
            lobby = replace(full_lobby(game, language), panel=panel)
            fit = await device.show(lobby_screen(lobby, Words(language)), in_group=True)
            if fit.height > TALLEST or fit.cut:
                faults.append((game, language, panel, fit.height, fit.cut))
    assert not faults

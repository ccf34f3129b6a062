"""The lobby's pages for decks, with any deck and at a phone's size."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.screens.decks import LONGEST_NAME, MOST_SAVED, PANEL, Desk, OwnDeck
from bot.screens.fit import GROUP, PRIVATE, fits_in_row, text_height, text_room
from bot.screens.kittens import SCREENS
from bot.screens.kittens.decks import settings
from bot.screens.lobby import Guest, Lobby, lobby_screen
from bot.text.words import LANGUAGES, Words
from engine.kittens.cards import Card
from engine.kittens.decks.code import code_of, recipe_from
from engine.kittens.decks.named import DECKS
from engine.kittens.decks.weekly import SECONDS_A_WEEK, TWISTS
from engine.kittens.recipe import CHOSEN
from tests.engine.kittens.random_decks import random_recipe
from tests.playground.phone import phone
from tests.screens.test_every_game import check

EDITOR = SCREENS.deck_editor
NAMES = "Оля", "Петя", "Маша", "Дима", "Женя", "Саша", "Ира", "Лёша", "Катя", "Миша"
TALLEST = 600


def own_desk(seed, players):
    codes = [code_of(random_recipe(Random(seed + more))) for more in range(MOST_SAVED + 2)]
    name = "Пятничная с котами!"[:LONGEST_NAME]
    shelf = [OwnDeck(code=code, name=f"{name}{at}") for at, code in enumerate(codes[2:])]
    deck, unsaved = OwnDeck(code=codes[0]), OwnDeck(code=codes[1])
    return Desk("a" * 12, players, ["combos"], deck, unsaved, shelf, at="@kotobot")


DESKS = [
    *(own_desk(seed * 10, 2 + seed % 9) for seed in range(12)),
    *(Desk("a" * 12, 4, deck) for deck in DECKS),
    *(Desk("a" * 12, 6, ["weekly"], now=week * SECONDS_A_WEEK) for week in range(len(TWISTS))),
]


def drawn(desk, page, language):
    lobby = Lobby(
        table_id=desk.table_id,
        screens=SCREENS,
        other_games=["house"],
        guests=[Guest(id, name) for id, name in enumerate(NAMES[: desk.players])],
        options=desk.options,
        bot="kotobot",
        is_private=desk.space is PRIVATE,
        panel=page and PANEL + page,
        desk=desk,
    )
    return lobby_screen(lobby, Words(language))


def test_every_card_that_a_recipe_counts_is_in_one_group():
    grouped = [card for cards in settings.CARD_GROUPS.values() for card in cards]
    assert sorted(grouped) == sorted([*CHOSEN, Card.ZOMBIE])


def test_each_value_of_each_setting_is_set_and_changes_nothing_else():
    desk = Desk("table", 4)
    before = {name: settings.value_in(settings.recipe_on(desk), name) for name in settings.GROUP_OF}
    for name in settings.GROUP_OF:
        for value in settings.values_of(name):
            recipe = recipe_from(EDITOR.change(desk, name, value)[0])
            assert {each: settings.value_in(recipe, each) for each in before} == before | {
                name: value
            }


@pytest.mark.parametrize(("language", "space"), list(product(LANGUAGES, [GROUP, PRIVATE])))
def test_every_page_is_valid_and_fits_by_the_estimate(language, space):
    for desk, page in product(DESKS, ["", *EDITOR.pages]):
        screen = drawn(replace(desk, space=space), page, language)
        check(screen)
        rows, shape = len(screen.buttons) - (space is GROUP), 0.515 if screen.picture else 0
        room = text_room(space, button_rows=rows, picture_shape=shape)
        assert text_height(screen.text, space) <= room, (page, screen.text)
        for row in screen.buttons if page else []:
            assert all(fits_in_row(each.label, len(row), space) for each in row), row


async def test_the_pages_fit_a_phone():
    pages = "", "list", "own", "shelf", "escapes", "cats", "kittens", "imploding", "bomb", "nopers"
    faults = []
    async with phone() as device:
        for language, page in product(LANGUAGES, pages):
            fit = await device.show(drawn(DESKS[8], page, language), in_group=True)
            if fit.height > TALLEST or fit.cut:
                faults.append((language, page, fit))
    assert not faults

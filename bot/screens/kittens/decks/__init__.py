"""The kittens' part of the lobby: decks by name, and a deck of one's own."""

from bot.screens.decks import OWN_PAGE, SHELF_PAGE, DeckEditor, DeckRefused, Desk
from bot.screens.kittens.decks import pages, settings, summary
from bot.screens.kittens.decks.settings import CARD_GROUPS, GROUP_OF, GROUPS, recipe_on
from bot.screens.screen import Screen
from bot.text.words import Html, Words
from engine.kittens.cards import Card
from engine.kittens.decks.code import BadCode, code_of, is_meant_as_code, recipe_from
from engine.kittens.decks.named import DECK_OPTIONS
from engine.kittens.recipe import MOST_CARDS, BeyondLimit

_PLAIN_PAGES = {
    pages.LIST_PAGE: pages.deck_list,
    OWN_PAGE: pages.own_deck,
    SHELF_PAGE: pages.shelf,
    pages.DELETE_PAGE: pages.deletion,
    settings.RULES: pages.house_rules,
}


class KittensEditor(DeckEditor):
    deck_options = DECK_OPTIONS
    untold_options = pages.EXTRAS
    pages = (*_PLAIN_PAGES, *CARD_GROUPS, *GROUP_OF)

    def read_code(self, word: str) -> str | None:
        if not is_meant_as_code(word):
            return None
        try:
            return code_of(recipe_from(word))
        except BadCode:
            raise DeckRefused("refusal-deck-code") from None

    def code(self, desk: Desk) -> str:
        return code_of(recipe_on(desk))

    def change(self, desk: Desk, setting: str, value: int) -> tuple[str, str | None]:
        recipe = recipe_on(desk)
        if setting == summary.MORE_CARDS:
            return code_of(recipe.topped_up(desk.players)), None
        if setting == summary.SMALLER_HANDS:
            return code_of(recipe.with_smaller_hands(desk.players) or recipe), None
        if setting not in GROUP_OF or value not in settings.values_of(setting):
            raise DeckRefused("refusal-old-button")
        try:
            return code_of(settings.with_value(recipe, setting, value)), GROUP_OF[setting]
        except BeyondLimit as error:
            # The buttons offer no number beyond the other limits.
            if error.limit == "total":
                raise DeckRefused("refusal-deck-too-large", most=MOST_CARDS) from None
            raise DeckRefused("refusal-deck-streaking-zombie") from None

    def cards_lacking(self, code: str, players: int) -> int:
        return recipe_from(code).cards_lacking(players)

    def page(self, desk: Desk, name: str, words: Words) -> Screen:
        if name in CARD_GROUPS:
            return pages.card_group(desk, words, name)
        if name in GROUPS[settings.RULES]:
            return pages.rule_page(desk, words, name)
        if name in GROUP_OF:
            return pages.card_page(desk, words, Card(name))
        return _PLAIN_PAGES.get(name, pages.deck_list)(desk, words)

    def summaries(self, desk: Desk, words: Words) -> list[Html]:
        return summary.summaries(desk, words)

    def shortage(self, desk: Desk, words: Words) -> Screen | None:
        return summary.shortage(desk, words)

"""The decks that the lobby's switches name."""

from collections import Counter
from collections.abc import Collection
from itertools import cycle, islice

from engine.kittens.cards import Card
from engine.kittens.decks.printed import EXPANSIONS, classic_seats, printed_deck
from engine.kittens.decks.weekly import weekly_deck
from engine.kittens.recipe import Nopers, Recipe

COMBOS = "combos"
PARTY = "party"
IMPLODING = "imploding"
ZOMBIE = "zombie"
STREAKING = "streaking"
BLITZ = "blitz"
WEEKLY = "weekly"

DECK_OPTIONS = (PARTY, IMPLODING, ZOMBIE, STREAKING, BLITZ, WEEKLY)
DECKS = ((), (IMPLODING,), (ZOMBIE,), (STREAKING,), (IMPLODING, STREAKING), (BLITZ,), (WEEKLY,))
"""Every deck with a name, as its switches. `PARTY` makes the printed ones larger."""
RIVALS = (
    (IMPLODING, ZOMBIE, BLITZ, WEEKLY),
    (STREAKING, ZOMBIE, BLITZ, WEEKLY),
    (PARTY, BLITZ, WEEKLY),
)

BLITZ_HAND = 3
_BLITZ_ORDER = (
    *(Card.SKIP, Card.ATTACK, Card.PEEK, Card.NOPE, Card.ATTACK),
    *(Card.SKIP, Card.SHUFFLE, Card.FAVOR, Card.ALTER),
)
"""A blitz goes round this list. It has no cats: in so small a hand they leave all to luck."""
_BLITZ_CARDS = 24
_BLITZ_CARDS_A_PLAYER = 6
"""A small table takes fewer cards, and a large one as many as its hands need."""


def needs_party(options: Collection[str], players: int) -> bool:
    """The blitz and the deck of the week fit themselves to any table."""
    return players > classic_seats(options) and BLITZ not in options and WEEKLY not in options


def named_deck(options: Collection[str], players: int, week: int = 0) -> Recipe:
    if BLITZ in options:
        return _blitz(players)
    if WEEKLY in options:
        return weekly_deck(week).recipe(players)
    expansions = [name for name in EXPANSIONS if name in options]
    is_party = PARTY in options or needs_party(options, players)
    return printed_deck(players, expansions, is_party=is_party)


def is_homemade(recipe: Recipe, players: int, week: int) -> bool:
    """Whether it deals other cards than any deck with a name. The house rules do not matter."""
    named = (named_deck((*deck, *size), players, week) for deck in DECKS for size in ((), (PARTY,)))
    return all(
        (each.counts(players), each.hand) != (recipe.counts(players), recipe.hand) for each in named
    )


def _blitz(players: int) -> Recipe:
    size = max(min(_BLITZ_CARDS, players * _BLITZ_CARDS_A_PLAYER), players * (BLITZ_HAND + 1))
    cards = Counter(islice(cycle(_BLITZ_ORDER), size))
    return Recipe(cards=cards, hand=BLITZ_HAND, spare_defuses=0, nopers=Nopers.CONCERNED)

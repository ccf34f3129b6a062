"""The cards, and how many of each a game has."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

COMBOS = "combos"
PARTY = "party"
BASE_DECK_PLAYERS = 5
DEALT_CARDS = 7
CARDS_PEEKED = 3


class Card(StrEnum):
    """In the order in which a hand is shown."""

    KITTEN = "kitten"
    DEFUSE = "defuse"
    NOPE = "nope"
    ATTACK = "attack"
    SKIP = "skip"
    PEEK = "peek"
    ALTER = "alter"
    SHUFFLE = "shuffle"
    BOTTOM = "bottom"
    FAVOR = "favor"
    BEARD = "beard"
    MELON = "melon"
    POTATO = "potato"
    TACO = "taco"
    RAINBOW = "rainbow"
    FERAL = "feral"


CATS = (Card.BEARD, Card.MELON, Card.POTATO, Card.TACO, Card.RAINBOW)
"""The kinds that a Feral Cat stands for."""

_RANKS = {card: rank for rank, card in enumerate(Card)}

_BASE_DECK = {
    Card.NOPE: 5,
    Card.ATTACK: 4,
    Card.SKIP: 4,
    Card.PEEK: 5,
    Card.SHUFFLE: 4,
    Card.FAVOR: 4,
    **dict.fromkeys(CATS, 4),
}

# E24: for 2-3, 4-7 and 8-10 players.
_PARTY_DECKS = {
    Card.DEFUSE: (3, 7, 10),
    Card.NOPE: (4, 6, 10),
    Card.ATTACK: (4, 7, 11),
    Card.SKIP: (4, 6, 10),
    Card.PEEK: (3, 3, 6),
    Card.ALTER: (2, 4, 6),
    Card.SHUFFLE: (2, 4, 6),
    Card.BOTTOM: (3, 4, 7),
    Card.FAVOR: (2, 4, 6),
    **dict.fromkeys(CATS, (3, 4, 7)),
    Card.FERAL: (2, 4, 6),
}


def card_counts(players: int, is_party: bool) -> dict[Card, int]:
    """Every card that takes part in a game of this size (E1 to E3, E24)."""
    if is_party:
        size = 0 if players <= 3 else 1 if players <= 7 else 2
        others = {card: counts[size] for card, counts in _PARTY_DECKS.items()}
    else:
        others = {Card.DEFUSE: min(players + 2, 6), **_BASE_DECK}
    return {Card.KITTEN: players - 1, **others}


@cache
def count_of(card: Card, players: int, is_party: bool) -> int:
    return card_counts(players, is_party).get(card, 0)


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_RANKS.__getitem__)

"""The printed decks and their expansions, as recipes for a table (E2, E24, I1, Z1)."""

from collections.abc import Collection, Mapping

from engine.kittens.cards import CATS, Card
from engine.kittens.recipe import Recipe

CLASSIC_DEFUSES = 6
MOST_CLASSIC_SPARES = 2

CLASSIC_CARDS = {
    Card.NOPE: 5,
    Card.ATTACK: 4,
    Card.SKIP: 4,
    Card.PEEK: 5,
    Card.SHUFFLE: 4,
    Card.FAVOR: 4,
    **dict.fromkeys(CATS, 4),
}

PARTY_DEFUSES = (3, 7, 10)
PARTY_CARDS = {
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
"""For 2-3, 4-7 and 8-10 players."""

EXPANSIONS: Mapping[str, Mapping[Card, int]] = {
    "imploding": {
        Card.IMPLODING: 1,
        Card.TARGETED: 3,
        Card.REVERSE: 4,
        Card.ALTER: 4,
        Card.BOTTOM: 4,
        Card.FERAL: 4,
    },
    "zombie": {
        Card.HORDE: 3,
        Card.SUPERSKIP: 2,
        Card.CLAIRVOYANCE: 2,
        Card.SHUFFLE: 1,
        Card.DIG: 4,
        Card.FEED: 2,
        Card.GRAVE: 1,
        Card.CLONE: 2,
    },
    "streaking": {
        Card.STREAKING: 1,
        Card.SUPERSKIP: 1,
        Card.BOMB: 1,
        Card.PEEK5: 1,
        Card.ALTER5: 1,
        Card.SWAP: 3,
        Card.GARBAGE: 1,
        Card.MARK: 3,
        Card.CURSE: 2,
    },
}
"""By option: the cards that it adds."""


def classic_seats(expansions: Collection[str]) -> int:
    """The most players that can do without the party deck."""
    return 6 if "imploding" in expansions else 5


def printed_deck(players: int, expansions: Collection[str] = (), *, is_party: bool) -> Recipe:
    if is_party:
        size = 0 if players <= 3 else 1 if players <= 7 else 2
        base = {card: counts[size] for card, counts in PARTY_CARDS.items()}
        spares = PARTY_DEFUSES[size] - players
    else:
        base, spares = CLASSIC_CARDS, min(MOST_CLASSIC_SPARES, CLASSIC_DEFUSES - players)
    cards = dict(base)
    for name in expansions:
        for card, count in EXPANSIONS[name].items():
            if not (is_party and card in base):  # The party deck gets only the kinds it lacks.
                cards[card] = cards.get(card, 0) + count
    if "zombie" not in expansions:
        return Recipe(cards=cards, spare_defuses=spares)
    if players == 2:
        del cards[Card.SUPERSKIP]
    return Recipe(cards=cards, has_zombies=True)

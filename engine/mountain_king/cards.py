"""The deck, and what a lay of its cards adds up to."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Card(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    HEAL = "heal"
    DUPLICATE = "duplicate"
    ARMOUR = "armour"
    HAIL = "hail"
    VAMPIRISM = "vampirism"
    BLESSING = "blessing"
    GOD_OF_WAR = "god"
    FEAR = "fear"


DECK = {
    Card.ATTACK: 24,
    Card.DEFENCE: 24,
    Card.HEAL: 24,
    Card.DUPLICATE: 8,
    Card.ARMOUR: 8,
    Card.HAIL: 4,
    Card.VAMPIRISM: 4,
    Card.BLESSING: 4,
    Card.GOD_OF_WAR: 2,
    Card.FEAR: 2,
}

PARTNERS = {
    Card.ARMOUR: Card.DEFENCE,
    Card.HAIL: Card.ATTACK,
    Card.VAMPIRISM: Card.ATTACK,
    Card.BLESSING: Card.HEAL,
    Card.GOD_OF_WAR: Card.ATTACK,
}
"""Each of these does nothing unless its partner is in the same lay (K22, K24)."""

LIMITED = (Card.ATTACK, Card.GOD_OF_WAR)
"""The only cards that can make a lay illegal (K10, K11)."""

CARDS_PER_FEAR = 3
HEALS_PER_REVIVAL = 3


class Pick(NamedTuple):
    """A card taken from the hand: itself, or a Duplicate that acts as `card` (K17)."""

    card: Card
    is_copy: bool = False

    @property
    def spent(self) -> Card:
        return Card.DUPLICATE if self.is_copy else self.card


Lay = Sequence[Pick]


def count(lay: Lay, card: Card) -> int:
    """How many of the lay's cards act as `card`."""
    return [pick.card for pick in lay].count(card)


def pairs(lay: Lay, special: Card) -> int:
    """How many of these special cards have a partner of their own in the lay."""
    return min(count(lay, special), count(lay, PARTNERS[special]))


def attack_power(lay: Lay) -> int:
    """The damage of each of the lay's Attacks (K14, K22)."""
    return 2 if count(lay, Card.GOD_OF_WAR) else 1


def unblocked(lay: Lay, other: Lay) -> int:
    """How many of the lay's Attacks get past the other lay's Defences."""
    return max(0, count(lay, Card.ATTACK) - count(other, Card.DEFENCE))


def without(hand: Iterable[Card], picks: Lay) -> list[Card]:
    rest = list(hand)
    for pick in picks:
        rest.remove(pick.spent)
    return rest


def blocked(picks: Lay, hand: Iterable[Card], opening: Lay) -> list[Pick]:
    """The picks, with Defences and then their Duplicates added against what is still unblocked."""
    rest, needed = without(hand, picks), unblocked(opening, picks)
    added = [Pick(Card.DEFENCE)] * rest.count(Card.DEFENCE)
    if count([*picks, *added, *opening], Card.DEFENCE):
        added += [Pick(Card.DEFENCE, is_copy=True)] * rest.count(Card.DUPLICATE)
    return [*picks, *added[:needed]]

"""A deck as data: its cards and house rules, their limits, and what it deals to a table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, Self

from pydantic import field_validator, model_validator

from engine.game import Model
from engine.kittens.cards import CARDS, CATS, Card, in_order

# Stored games and shared codes hold recipes, so no limit may ever shrink.
HAND_SIZES = range(1, 11)
SPARE_DEFUSES = range(11)
MOST_OF_A_KIND = 15
MOST_CARDS = 150
"""Exploding Kittens and Defuses aside."""

ONE_OF_A_KIND = (Card.IMPLODING, Card.STREAKING)
WORKED_OUT = (Card.KITTEN, Card.DEFUSE, Card.ZOMBIE)
"""The cards whose number follows from the table's size."""
CHOSEN = tuple(card for card in Card if card not in WORKED_OUT)
"""The cards whose number a recipe gives."""

_FILLERS = (*CATS, Card.SKIP, Card.PEEK, Card.SHUFFLE, Card.FAVOR, Card.ATTACK)
"""Enough to fill the largest hands at the largest table."""

Limit = Literal["hand", "spare-defuses", "of-a-kind", "one-of-a-kind", "total", "streaking-zombie"]


class BeyondLimit(Exception):
    """No table could play such a deck. Not a ValueError, so that pydantic lets it through."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


class Nopers(StrEnum):
    """Who may Nope."""

    ALL = "all"
    CONCERNED = "concerned"
    NOBODY = "nobody"


def most_of(card: Card) -> int:
    return 1 if card in ONE_OF_A_KIND else MOST_OF_A_KIND


class Recipe(Model, frozen=True):
    """Any way of making one raises BeyondLimit rather than give a deck outside the limits."""

    cards: dict[Card, int]
    """Of the `CHOSEN` kinds, in a hand's order and without zeros."""
    hand: int = 7
    """The cards dealt to each player besides a Defuse."""
    spare_defuses: int = 0
    has_zombies: bool = False
    """Zombie Kittens take the place of all Defuses, and the dead may come back."""
    nopers: Nopers = Nopers.ALL
    attacks_stack: bool = True

    @field_validator("cards")
    @classmethod
    def _tidy(cls, cards: dict[Card, int]) -> dict[Card, int]:
        if any(card in WORKED_OUT for card in cards):
            raise ValueError("a recipe does not count kittens or Defuses")
        return {card: cards[card] for card in in_order(cards) if cards[card]}

    @model_validator(mode="after")
    def _check_limits(self) -> Self:
        for card, count in self.cards.items():
            if not 0 <= count <= most_of(card):
                raise BeyondLimit("one-of-a-kind" if card in ONE_OF_A_KIND else "of-a-kind")
        if sum(self.cards.values()) > MOST_CARDS:
            raise BeyondLimit("total")
        if self.hand not in HAND_SIZES:
            raise BeyondLimit("hand")
        if self.spare_defuses not in SPARE_DEFUSES:
            raise BeyondLimit("spare-defuses")
        if self.has_zombies and Card.STREAKING in self.cards:
            raise BeyondLimit("streaking-zombie")
        return self

    def changed(self, **fields: object) -> "Recipe":
        return Recipe.model_validate(dict(self) | fields)

    def with_cards(self, counts: Mapping[Card, int]) -> "Recipe":
        """With these numbers of these cards, and the other cards as they are."""
        return self.changed(cards={**self.cards, **counts})

    def count(self, card: Card) -> int:
        return self.cards.get(card, 0)

    @property
    def defuse(self) -> Card:
        return Card.ZOMBIE if self.has_zombies else Card.DEFUSE

    @property
    def expansions(self) -> tuple[Card, ...]:
        """The kittens that change the rules, each named as its expansion's option."""
        kittens = tuple(card for card in ONE_OF_A_KIND if card in self.cards)
        return (*kittens, Card.ZOMBIE) if self.has_zombies else kittens

    def kittens(self, players: int) -> int:
        """As many Exploding Kittens as leave one player standing (E3, I1, S1)."""
        return max(players - 1 - self.count(Card.IMPLODING), 1) + self.count(Card.STREAKING)

    def is_idle(self, card: Card, players: int) -> bool:
        """Whether it could never be played at this table, and so is not dealt (Z5)."""
        if action := CARDS[card].action:
            return action.needs_dead and not (self.has_zombies and players > 2)
        return card is Card.NOPE and self.nopers is Nopers.NOBODY

    def counts(self, players: int) -> dict[Card, int]:
        """Every card that takes part in a game, in a hand's order."""
        counts = self.cards | {Card.KITTEN: self.kittens(players)}
        counts[self.defuse] = players + self.spare_defuses
        return {card: counts[card] for card in in_order(counts) if not self.is_idle(card, players)}

    def deck_size(self, players: int) -> int:
        """After the deal."""
        return sum(self.counts(players).values()) - players * (self.hand + 1)

    def cards_lacking(self, players: int) -> int:
        """A deal needs every hand, and one more harmless card a player for the deck."""
        return max(0, players * (self.hand + 1) - sum(self._dealable(players).values()))

    def with_smaller_hands(self, players: int) -> "Recipe | None":
        """One fix for lacking cards: the largest hands that these cards fill, if any."""
        hand = min(self.hand, sum(self._dealable(players).values()) // players - 1)
        return self.changed(hand=hand) if hand in HAND_SIZES else None

    def topped_up(self, players: int) -> "Recipe":
        """The fix that always works: more of the deck's own cards, in their proportions."""
        own = self._dealable(players)
        cards = dict(own)
        for _ in range(self.cards_lacking(players)):
            if kinds := [card for card in own if cards[card] < most_of(card)]:
                card = min(kinds, key=lambda card: (cards[card] + 1) / own[card])
            else:
                card = min(_FILLERS, key=lambda card: cards.get(card, 0))
            cards[card] = cards.get(card, 0) + 1
        # Cards that are left out count towards the limit, so they may have to make room.
        is_within_limit = sum((self.cards | cards).values()) <= MOST_CARDS
        return self.changed(cards=self.cards | cards if is_within_limit else cards)

    def _dealable(self, players: int) -> dict[Card, int]:
        aside = (*WORKED_OUT, Card.IMPLODING)
        return {card: count for card, count in self.counts(players).items() if card not in aside}

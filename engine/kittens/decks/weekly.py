"""The deck of the week: a twist and two guest cards, which follow from the week's number."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from engine.kittens.cards import Card
from engine.kittens.decks.printed import classic_seats, printed_deck
from engine.kittens.recipe import Nopers, Recipe, most_of

SECONDS_A_WEEK = 7 * 24 * 3600
FIRST_MONDAY = 4 * 24 * 3600
"""Of Unix time."""

MASCOTS = 7
"""How many cats take turns to lend a week their name. It shares no factor with the twists."""
GUEST_COPIES = 2


class Twist(NamedTuple):
    more: Mapping[Card, int] = {}
    """Added to the classic deck. A large table gets half as many again."""
    without: tuple[Card, ...] = ()
    rules: Mapping[str, object] = {}
    """Fields of the recipe."""


TWISTS = {
    "brawl": Twist({Card.ATTACK: 2, Card.TARGETED: 3}),
    "seers": Twist({Card.PEEK5: 2, Card.ALTER: 3, Card.ALTER5: 1}),
    "thieves": Twist({Card.FAVOR: 2, Card.FERAL: 4}),
    "black-hole": Twist({Card.IMPLODING: 1, Card.REVERSE: 3, Card.SWAP: 3}),
    "quarrel": Twist({Card.NOPE: 4}),
    "smugglers": Twist({Card.STREAKING: 1, Card.MARK: 3, Card.GARBAGE: 2}),
    "light-paws": Twist(rules={"hand": 4}),
    "evil-eye": Twist({Card.CURSE: 4}),
    "undead": Twist({Card.HORDE: 3, Card.FEED: 2}, rules={"has_zombies": True, "spare_defuses": 0}),
    "silence": Twist({Card.SKIP: 2}, without=(Card.NOPE,), rules={"nopers": Nopers.NOBODY}),
    "upside-down": Twist({Card.BOTTOM: 4, Card.SWAP: 3}, without=(Card.SHUFFLE,)),
    "bombs": Twist({Card.BOMB: 2, Card.SUPERSKIP: 2}),
}

GUESTS = (
    *(Card.TARGETED, Card.SUPERSKIP, Card.REVERSE, Card.PEEK5, Card.ALTER, Card.ALTER5),
    *(Card.SWAP, Card.BOTTOM, Card.DIG, Card.CLONE, Card.FERAL),
)


class WeeklyDeck(NamedTuple):
    """Its name is its mascot's and its twist's."""

    twist: str
    mascot: int
    guests: tuple[Card, ...]

    def recipe(self, players: int) -> Recipe:
        is_large = players > classic_seats(())
        twist, recipe = TWISTS[self.twist], printed_deck(players, is_party=is_large)
        cards = dict.fromkeys(twist.without, 0)
        for card, count in {**dict.fromkeys(self.guests, GUEST_COPIES), **twist.more}.items():
            added = count * 3 // 2 if is_large else count
            cards[card] = min(recipe.count(card) + added, most_of(card))
        return recipe.with_cards(cards).changed(**twist.rules)


def week_at(now: float) -> int:
    """Weeks begin on Monday at midnight UTC."""
    return int((now - FIRST_MONDAY) // SECONDS_A_WEEK)


def weekly_deck(week: int) -> WeeklyDeck:
    name = list(TWISTS)[week % len(TWISTS)]
    strangers = [card for card in GUESTS if card not in TWISTS[name].more]
    return WeeklyDeck(name, week % MASCOTS, tuple(Random(f"week:{week}").sample(strangers, 2)))

"""The table of cards: how many of each a game has, what each does, and what it is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache, cached_property
from typing import assert_never

COMBOS = "combos"
PARTY = "party"
IMPLODING = "imploding"
ZOMBIE = "zombie"
EXPANSIONS = (IMPLODING, ZOMBIE)

DEALT_CARDS = 7
CARDS_PEEKED = 3
SPARE_DEFUSES = 2


class Card(StrEnum):
    """In the order in which a hand is shown."""

    KITTEN = "kitten"
    IMPLODING = "imploding"
    DEFUSE = "defuse"
    ZOMBIE = "zombie"
    NOPE = "nope"
    ATTACK = "attack"
    TARGETED = "targeted"
    HORDE = "horde"
    SKIP = "skip"
    SUPERSKIP = "superskip"
    REVERSE = "reverse"
    PEEK = "peek"
    ALTER = "alter"
    CLAIRVOYANCE = "clairvoyance"
    SHUFFLE = "shuffle"
    BOTTOM = "bottom"
    DIG = "dig"
    FAVOR = "favor"
    FEED = "feed"
    GRAVE = "grave"
    CLONE = "clone"
    BEARD = "beard"
    MELON = "melon"
    POTATO = "potato"
    TACO = "taco"
    RAINBOW = "rainbow"
    FERAL = "feral"

    @cached_property
    def value(self) -> str:
        """Saving a table asks every card for it, and Enum's own property is slow."""
        return str(self)


KITTENS = (Card.KITTEN, Card.IMPLODING)
"""The cards that are never in a hand."""

CATS = (Card.BEARD, Card.MELON, Card.POTATO, Card.TACO, Card.RAINBOW)
"""The kinds that a Feral Cat stands for."""


class Effect(StrEnum):
    """What a played card or combination does. One card's effect has that card's name."""

    ATTACK = "attack"
    TARGETED = "targeted"
    HORDE = "horde"
    SKIP = "skip"
    SUPERSKIP = "superskip"
    REVERSE = "reverse"
    PEEK = "peek"
    ALTER = "alter"
    CLAIRVOYANCE = "clairvoyance"
    SHUFFLE = "shuffle"
    BOTTOM = "bottom"
    DIG = "dig"
    FAVOR = "favor"
    FEED = "feed"
    GRAVE = "grave"
    PAIR = "pair"
    TRIPLE = "triple"
    FIVE = "five"


class Target(Enum):
    """Whom an action is aimed at."""

    NOBODY = auto()
    NEXT = auto()
    """The next player, who needs no naming."""
    LIVING = auto()
    """A living rival of the player's choice."""
    HOLDER = auto()
    """Likewise, but one who has cards."""
    DEAD = auto()


class Purpose(Enum):
    """What an action is good for. Nope windows and computers go by it."""

    ATTACK = auto()
    """Ends the turn and burdens a rival."""
    SKIP = auto()
    """Ends the turn with no draw."""
    OTHER_DRAW = auto()
    """Ends the turn with a draw that need not be the top card."""
    SHUFFLE = auto()
    ALTER = auto()
    PEEK = auto()
    THEFT = auto()
    OTHER = auto()

    @cached_property
    def ends_turn(self) -> bool:
        return self in (Purpose.ATTACK, Purpose.SKIP, Purpose.OTHER_DRAW)

    @cached_property
    def reorders_deck(self) -> bool:
        return self in (Purpose.SHUFFLE, Purpose.ALTER)


@dataclass(frozen=True)
class Action:
    """What the rules must know of an action besides what it does."""

    effect: Effect
    purpose: Purpose
    target: Target = Target.NOBODY
    needs_dead: bool = False
    least_deck: int = 0

    @cached_property
    def is_aimed(self) -> bool:
        """Whether its player names the target."""
        return self.target not in (Target.NOBODY, Target.NEXT)


@dataclass(frozen=True)
class Row:
    worth: float
    """To a computer, in a hand: from 0 for nothing to 10 for a life."""
    action: Action | None = None
    """What the card does when it is played alone."""
    classic: int = 0
    party: tuple[int, int, int] = (0, 0, 0)
    """For 2-3, 4-7 and 8-10 players (E24)."""
    imploding: int = 0
    zombie: int = 0
    in_duel: bool = True
    for_the_dead: bool = False
    """A dead player may play it (Z2)."""


def _row(card: Card) -> Row:
    """A match and not a dictionary, so that mypy misses no card."""
    match card:
        case Card.KITTEN | Card.IMPLODING:
            return Row(0)  # These and what defuses them go by the players: see `card_counts`.
        case Card.DEFUSE:
            return Row(10, classic=6, party=(3, 7, 10))
        case Card.ZOMBIE:
            return Row(10)
        case Card.NOPE:
            return Row(6, classic=5, party=(4, 6, 10))
        case Card.ATTACK:
            action = Action(Effect.ATTACK, Purpose.ATTACK, Target.NEXT)
            return Row(7, action, classic=4, party=(4, 7, 11))
        case Card.TARGETED:
            return Row(7.5, Action(Effect.TARGETED, Purpose.ATTACK, Target.LIVING), imploding=3)
        case Card.HORDE:
            action = Action(Effect.HORDE, Purpose.ATTACK, Target.NEXT, needs_dead=True)
            return Row(6.5, action, zombie=3, in_duel=False)
        case Card.SKIP:
            return Row(5, Action(Effect.SKIP, Purpose.SKIP), classic=4, party=(4, 6, 10))
        case Card.SUPERSKIP:
            return Row(6.8, Action(Effect.SUPERSKIP, Purpose.SKIP), zombie=2, in_duel=False)
        case Card.REVERSE:
            return Row(4.9, Action(Effect.REVERSE, Purpose.SKIP), imploding=4)
        case Card.PEEK:
            return Row(1.4, Action(Effect.PEEK, Purpose.PEEK), classic=5, party=(3, 3, 6))
        case Card.ALTER:
            return Row(4, Action(Effect.ALTER, Purpose.ALTER), party=(2, 4, 6), imploding=4)
        case Card.CLAIRVOYANCE:
            action = Action(Effect.CLAIRVOYANCE, Purpose.OTHER)
            return Row(0.9, action, zombie=2, for_the_dead=True)
        case Card.SHUFFLE:
            action = Action(Effect.SHUFFLE, Purpose.SHUFFLE)
            return Row(1, action, classic=4, party=(2, 4, 6), zombie=1)
        case Card.BOTTOM:
            return Row(3, Action(Effect.BOTTOM, Purpose.OTHER_DRAW), party=(3, 4, 7), imploding=4)
        case Card.DIG:
            return Row(3.5, Action(Effect.DIG, Purpose.OTHER_DRAW, least_deck=2), zombie=4)
        case Card.FAVOR:
            action = Action(Effect.FAVOR, Purpose.THEFT, Target.HOLDER)
            return Row(1.2, action, classic=4, party=(2, 4, 6))
        case Card.FEED:
            action = Action(Effect.FEED, Purpose.OTHER, Target.DEAD, needs_dead=True)
            return Row(0.8, action, zombie=2, in_duel=False, for_the_dead=True)
        case Card.GRAVE:
            action = Action(Effect.GRAVE, Purpose.SHUFFLE, needs_dead=True)
            return Row(0.95, action, zombie=1, in_duel=False)
        case Card.CLONE:
            return Row(4.5, zombie=2)  # It borrows the action of the card that it repeats.
        case Card.BEARD | Card.MELON | Card.POTATO | Card.TACO | Card.RAINBOW:
            return Row(2, classic=4, party=(3, 4, 7))
        case Card.FERAL:
            return Row(2.5, party=(2, 4, 6), imploding=4)
        case _:
            assert_never(card)


CARDS = {card: _row(card) for card in Card}

ACTIONS = {
    action.effect: action
    for action in (
        *(row.action for row in CARDS.values() if row.action),
        Action(Effect.PAIR, Purpose.THEFT, Target.HOLDER),
        Action(Effect.TRIPLE, Purpose.THEFT, Target.HOLDER),
        Action(Effect.FIVE, Purpose.OTHER),
    )
}

_RANKS = {card: rank for rank, card in enumerate(Card)}


def classic_seats(expansion: str | None) -> int:
    """The most players that can do without the party deck."""
    return 6 if expansion == IMPLODING else 5


def defuse_of(expansion: str | None) -> Card:
    return Card.ZOMBIE if expansion == ZOMBIE else Card.DEFUSE


def card_counts(players: int, is_party: bool, expansion: str | None = None) -> dict[Card, int]:
    """Every card that takes part in a game (E1 to E3, E24, I1, Z1)."""
    return _card_counts(players, is_party, expansion).copy()


@cache
def _card_counts(players: int, is_party: bool, expansion: str | None) -> dict[Card, int]:
    counts = {card: _count_of(card, players, is_party, expansion) for card in Card}
    return {card: count for card, count in counts.items() if count}


def _count_of(card: Card, players: int, is_party: bool, expansion: str | None) -> int:
    row = CARDS[card]
    match card:
        case Card.KITTEN:
            return max(players - 2, 1) if expansion == IMPLODING else players - 1
        case Card.IMPLODING:
            return int(expansion == IMPLODING)
        case Card.ZOMBIE:
            return players if expansion == ZOMBIE else 0
        case Card.DEFUSE if expansion == ZOMBIE:
            return 0
        case Card.DEFUSE if not is_party:
            return min(players + SPARE_DEFUSES, row.classic)
    if players == 2 and not row.in_duel:
        return 0
    added = row.imploding if expansion == IMPLODING else row.zombie if expansion == ZOMBIE else 0
    if is_party:
        return row.party[0 if players <= 3 else 1 if players <= 7 else 2] or added
    return row.classic + added


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_RANKS.__getitem__)

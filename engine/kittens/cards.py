"""The table of cards: what each does, and what it is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import assert_never

CARDS_PEEKED = 3


class Card(StrEnum):
    """In the order in which a hand is shown."""

    KITTEN = "kitten"
    IMPLODING = "imploding"
    DEFUSE = "defuse"
    ZOMBIE = "zombie"
    STREAKING = "streaking"
    NOPE = "nope"
    ATTACK = "attack"
    TARGETED = "targeted"
    HORDE = "horde"
    SKIP = "skip"
    SUPERSKIP = "superskip"
    REVERSE = "reverse"
    BOMB = "bomb"
    PEEK = "peek"
    PEEK5 = "peek5"
    ALTER = "alter"
    ALTER5 = "alter5"
    CLAIRVOYANCE = "clairvoyance"
    SHUFFLE = "shuffle"
    SWAP = "swap"
    GARBAGE = "garbage"
    BOTTOM = "bottom"
    DIG = "dig"
    FAVOR = "favor"
    MARK = "mark"
    CURSE = "curse"
    FEED = "feed"
    GRAVE = "grave"
    CLONE = "clone"
    BEARD = "beard"
    MELON = "melon"
    POTATO = "potato"
    TACO = "taco"
    RAINBOW = "rainbow"
    FERAL = "feral"


KITTENS = (Card.KITTEN, Card.IMPLODING)
"""The cards that put a player out."""

UNSPENDABLE = (*KITTENS, Card.STREAKING)
"""Never part of a combination, and never fetched from the discards (S3)."""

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
    BOMB = "bomb"
    PEEK = "peek"
    PEEK5 = "peek5"
    ALTER = "alter"
    ALTER5 = "alter5"
    CLAIRVOYANCE = "clairvoyance"
    SHUFFLE = "shuffle"
    SWAP = "swap"
    GARBAGE = "garbage"
    BOTTOM = "bottom"
    DIG = "dig"
    FAVOR = "favor"
    MARK = "mark"
    CURSE = "curse"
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
    UNMARKED = auto()
    """Likewise, but one who has a card that is not marked."""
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

    @property
    def ends_turn(self) -> bool:
        return self in (Purpose.ATTACK, Purpose.SKIP, Purpose.OTHER_DRAW)

    @property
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
    reach: int = 0
    """How many cards from the top it shows to its player."""
    concerns_all: bool = False
    """Its window concerns every living player."""

    @property
    def is_aimed(self) -> bool:
        """Whether its player names the target."""
        return self.target not in (Target.NOBODY, Target.NEXT)


@dataclass(frozen=True)
class Row:
    worth: float
    """To a computer, in a hand: from 0 for nothing to 10 for a life."""
    action: Action | None = None
    """What the card does when it is played alone."""
    for_the_dead: bool = False
    """A dead player may play it (Z2)."""


def _row(card: Card) -> Row:
    """A match and not a dictionary, so that mypy misses no card."""
    match card:
        case Card.KITTEN | Card.IMPLODING:
            return Row(0)
        case Card.DEFUSE | Card.ZOMBIE:
            return Row(10)
        case Card.STREAKING:
            return Row(9)
        case Card.NOPE:
            return Row(6)
        case Card.ATTACK:
            return Row(7, Action(Effect.ATTACK, Purpose.ATTACK, Target.NEXT))
        case Card.TARGETED:
            return Row(7.5, Action(Effect.TARGETED, Purpose.ATTACK, Target.LIVING))
        case Card.HORDE:
            return Row(6.5, Action(Effect.HORDE, Purpose.ATTACK, Target.NEXT, needs_dead=True))
        case Card.SKIP:
            return Row(5, Action(Effect.SKIP, Purpose.SKIP))
        case Card.SUPERSKIP:
            return Row(6.8, Action(Effect.SUPERSKIP, Purpose.SKIP))
        case Card.REVERSE:
            return Row(4.9, Action(Effect.REVERSE, Purpose.SKIP))
        case Card.BOMB:
            return Row(5.5, Action(Effect.BOMB, Purpose.SKIP))
        case Card.PEEK:
            return Row(1.4, Action(Effect.PEEK, Purpose.PEEK, reach=CARDS_PEEKED))
        case Card.PEEK5:
            return Row(1.6, Action(Effect.PEEK5, Purpose.PEEK, reach=5))
        case Card.ALTER:
            return Row(4, Action(Effect.ALTER, Purpose.ALTER, reach=CARDS_PEEKED))
        case Card.ALTER5:
            return Row(4.4, Action(Effect.ALTER5, Purpose.ALTER, reach=5))
        case Card.CLAIRVOYANCE:
            return Row(0.9, Action(Effect.CLAIRVOYANCE, Purpose.OTHER), for_the_dead=True)
        case Card.SHUFFLE:
            return Row(1, Action(Effect.SHUFFLE, Purpose.SHUFFLE))
        case Card.SWAP:
            return Row(1.1, Action(Effect.SWAP, Purpose.SHUFFLE, least_deck=2))
        case Card.GARBAGE:
            return Row(0.97, Action(Effect.GARBAGE, Purpose.SHUFFLE, concerns_all=True))
        case Card.BOTTOM:
            return Row(3, Action(Effect.BOTTOM, Purpose.OTHER_DRAW))
        case Card.DIG:
            return Row(3.5, Action(Effect.DIG, Purpose.OTHER_DRAW, reach=1, least_deck=2))
        case Card.FAVOR:
            return Row(1.2, Action(Effect.FAVOR, Purpose.THEFT, Target.HOLDER))
        case Card.MARK:
            return Row(0.5, Action(Effect.MARK, Purpose.OTHER, Target.UNMARKED))
        case Card.CURSE:
            return Row(3.2, Action(Effect.CURSE, Purpose.OTHER, Target.LIVING))
        case Card.FEED:
            action = Action(
                Effect.FEED, Purpose.OTHER, Target.DEAD, needs_dead=True, concerns_all=True
            )
            return Row(0.8, action, for_the_dead=True)
        case Card.GRAVE:
            return Row(0.95, Action(Effect.GRAVE, Purpose.SHUFFLE, needs_dead=True))
        case Card.CLONE:
            return Row(4.5)  # It borrows the action of the card that it repeats.
        case Card.BEARD | Card.MELON | Card.POTATO | Card.TACO | Card.RAINBOW:
            return Row(2)
        case Card.FERAL:
            return Row(2.5)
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


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_RANKS.__getitem__)

"""A game of kittens as it is stored, and as one seat sees it."""

from collections import Counter
from enum import StrEnum
from typing import Literal

from pydantic import Field

from engine.game import Chance, Model, Seat, View
from engine.kittens.cards import CARDS_PEEKED, KITTENS, Card, Effect
from engine.kittens.recipe import Recipe

TURNS_PER_ATTACK = 2
TURNS_PER_DEAD = 3


class Phase(StrEnum):
    """What the game waits for."""

    TURN = "turn"
    AIM = "aim"
    """Cards are laid, and their player names a target."""
    WANT = "want"
    """Three or five cards are laid, and their player names a card."""
    WINDOW = "window"
    GIVE = "give"
    """The target of a Favor chooses a card."""
    FEED = "feed"
    """The living each choose a card for a dead player."""
    BURY = "bury"
    """The dead each choose a card for the deck."""
    GARBAGE = "garbage"
    """The living each choose a card for the deck, and all go in together."""
    ALTER = "alter"
    DIG = "dig"
    REVIVE = "revive"
    HIDE = "hide"
    """The hider holds a kitten, which is in no pile meanwhile."""
    OVER = "over"


class Play(Model, frozen=True):
    """An action as it is announced (E18). Its cards are in the discard pile already."""

    seat: Seat
    effect: Effect
    cards: tuple[Card, ...]
    target: Seat | None = None
    """Who is named or, for an Attack, who comes next."""
    wanted: Card | None = None
    """What three or five cards ask for."""
    is_blind: bool = False
    """A cursed player played it at random (S4)."""


class Draft(Model):
    """Three or five cards that the current player is putting together, in secret so far."""

    effect: Effect
    cards: list[Card]
    target: Seat | None = None


def attack_size(game: "State | KittensView", effect: Effect) -> int:
    """The turns that an attack by the current player would pass on (E11)."""
    turns = TURNS_PER_DEAD * len(game.dead) if effect is Effect.HORDE else TURNS_PER_ATTACK
    return turns + game.owed if game.is_attacked and game.recipe.attacks_stack else turns


def has_free_cover(hand: list[Card]) -> bool:
    """Whether this hand would keep a kitten that it draws (S1)."""
    return Card.STREAKING in hand and Card.KITTEN not in hand


class State(Model):
    chance: Chance
    has_combos: bool
    recipe: Recipe
    """The deck and the house rules that this game was dealt with."""
    order: list[Seat]
    """Every seat in the order of play. A Reverse turns the list round."""
    is_reversed: bool = False
    out: list[Seat]
    """All who are not alive, in the order in which they last fell."""
    dead: list[Seat] = Field(default_factory=list)
    """Those of `out` who keep their hand and a kitten, and may be revived (Z2)."""
    imploded: Seat | None = None
    revived: list[Seat] = Field(default_factory=list)
    """A seat for each revival so far."""
    hands: list[list[Card]]
    deck: list[Card]
    """The top card first."""
    discard: list[Card]
    known: list[dict[int, Card]]
    """By seat: the cards of the deck that it knows, by their distance from the top (E12)."""
    shown: dict[int, Card] = Field(default_factory=dict)
    """What everyone knows of the deck, bystanders too (I3)."""
    is_face_up: bool = False
    """The Imploding Kitten has been drawn once."""
    clairvoyants: dict[Seat, Card] = Field(default_factory=dict)
    """The card that lies open before each of them: a Clairvoyance or its Clone."""
    marked: dict[Seat, list[Card]] = Field(default_factory=dict)
    """The cards of each hand that everyone sees."""
    cursed: list[Seat] = Field(default_factory=list)
    """Who cannot see their own hand (S4)."""
    is_kitten_held: bool = False
    """Public facts prove that a kitten is in a hand (S5). Without them one may be there too."""

    phase: Phase = Phase.TURN
    current: Seat
    owed: int = 1
    """The turns that the current player owes, this one included."""
    is_attacked: bool = False
    turn: int = 0
    """Counts owed turns one by one, from 1."""
    played: dict[Card, int] = Field(default_factory=dict)
    """The cards that were laid in this turn, Nopes in windows aside."""

    play: Play | None = None
    nopers: list[Seat]
    """Who laid each Nope on `play`."""
    undecided: list[Seat]
    """Who may still answer in the open window."""
    givers: list[Seat] = Field(default_factory=list)
    """Who has yet to choose a card for the dead, a Grave Robber or a Garbage Collection."""
    thrown: dict[Seat, Card] = Field(default_factory=dict)
    """The choices so far for a Garbage Collection. The cards are still in their hands."""
    reach: int = CARDS_PEEKED
    """How many cards the latest Alter the Future reorders."""
    idle_dead: list[Seat] = Field(default_factory=list)
    """The dead who have passed up playing a card during this decision."""
    draft: Draft | None = None
    is_combining: bool = False
    """The current player has told the table that they are picking a combination."""
    holds_imploding: bool = False
    """The kitten that is being hidden is the Imploding one."""
    holds_second: bool = False
    """A revived player's kitten is to be hidden after this one (Z3)."""
    set_off_on: Seat | None = None
    """Who has defused a held kitten and is hiding it, which ends no turn (S2)."""

    decision: int = 0
    step: int = 0
    turn_decision: int = 0
    """The decision with which this turn began."""
    feats: list[dict[str, int]]

    def alive(self) -> list[Seat]:
        return [seat for seat in self.order if seat not in self.out]

    def next_after(self, seat: Seat, direction: Literal[1, -1] = 1) -> Seat:
        following = self.order[(self.order.index(seat) + direction) % len(self.order)]
        return self.next_after(following, direction) if following in self.out else following

    def counts(self) -> dict[Card, int]:
        return self.recipe.counts(len(self.order))

    def kittens(self) -> int:
        """The public count: the Exploding Kittens in the deck, and one that may be in a hand."""
        return sum(pile.count(Card.KITTEN) for pile in (self.deck, *self.hands))

    def unmarked(self, seat: Seat) -> list[Card]:
        return [*(Counter(self.hands[seat]) - Counter(self.marked.get(seat))).elements()]

    def hiding(self) -> list[Card]:
        """The kittens that the hider has yet to put back."""
        if self.phase not in (Phase.REVIVE, Phase.HIDE):
            return []
        if self.holds_imploding:
            return [Card.IMPLODING]
        return [Card.KITTEN] * (1 + self.holds_second)

    @property
    def defuse(self) -> Card:
        return self.recipe.defuse

    @property
    def hider(self) -> Seat:
        return self.current if self.set_off_on is None else self.set_off_on

    @property
    def pending(self) -> Play:
        assert self.play
        return self.play


class KittensView(View):
    """Fields named as in `State` mean the same. Who has passed is left out."""

    has_combos: bool
    recipe: Recipe
    order: list[Seat]
    is_reversed: bool
    out: list[Seat]
    dead: list[Seat]
    exploded: list[Seat]
    """Those of `out` who did not simply leave."""
    imploded: Seat | None
    hand_sizes: list[int]
    clairvoyants: list[Seat]
    marked: dict[Seat, list[Card]]
    cursed: list[Seat]
    deck_size: int
    kittens: int
    """The Exploding Kittens that nobody has seen leave the deck, so one may be in a hand. One that
    is being hidden is not counted."""
    is_kitten_held: bool
    imploding: Literal["down", "up"] | None
    """Which way the Imploding Kitten faces, while it is in the deck."""
    discard: list[Card]
    cloned: Card | None
    """The card that a Clone would repeat now."""

    phase: Phase
    current: Seat
    owed: int
    is_attacked: bool
    turn: int
    played: dict[Card, int]
    is_combining: bool
    play: Play | None
    nopers: list[Seat]
    concerned: list[Seat]
    """Those for whom the open window waits its whole time (E19)."""
    deciders: list[Seat]
    """Who is waited for outside a window."""
    targets: list[Seat]
    """Who can be aimed at or revived, while that is being chosen."""
    wantable: list[Card]
    """What laid cards can ask for, while that is being chosen."""
    hiding: list[Card]
    hider: Seat
    """Who hides those: not the current player, if a held kitten went off on another."""
    was_kitten_held: bool
    """The kitten that is being hidden went off in a hand, so hiding it ends no turn."""
    reach: int
    decision: int
    turn_decision: int

    hand: list[Card]
    """Empty for a cursed seat, which sees only its `marked` cards."""
    thrown: Card | None
    """The seat's choice for the Garbage Collection that is under way."""
    known: dict[int, Card]
    """With what everyone knows."""
    draft: Draft | None

    @property
    def defuse(self) -> Card:
        return self.recipe.defuse

    @property
    def is_covered(self) -> bool:
        """Whether the seat knows that it would keep a kitten that it draws (S1)."""
        return has_free_cover(self.hand)

    @property
    def kittens_in_deck(self) -> int:
        """As far as the seat knows (S5)."""
        return self.kittens - (self.is_kitten_held or Card.KITTEN in self.hand)

    @property
    def is_imploding_on_top(self) -> bool:
        """Face up, for all to see."""
        return self.imploding == "up" and self.known.get(0) is Card.IMPLODING

    def counts(self) -> dict[Card, int]:
        return self.recipe.counts(len(self.order))

    def attack_size(self) -> int:
        """Of the waiting attack or, with none, of a plain one."""
        return attack_size(self, self.play.effect if self.play else Effect.ATTACK)

    def is_harmful(self, card: Card) -> bool:
        """Whether drawing it costs a Defuse or a life, unless the Streaking Kitten covers it."""
        return card in KITTENS and (card is Card.KITTEN or self.imploding == "up")

    def risk(self) -> float:
        """The chance that the top card is harmful, going by `known` and the counts alone."""
        if 0 in self.known:
            return float(self.is_harmful(self.known[0]))
        seen = list(self.known.values())
        candidates = self.deck_size - len(seen)
        if self.imploding == "up" and Card.IMPLODING not in seen:
            candidates -= 1  # It would show if it were on top.
        return min(1, (self.kittens_in_deck - seen.count(Card.KITTEN)) / max(candidates, 1))

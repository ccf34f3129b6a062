"""A game of kittens as it is stored, and as one seat sees it."""

from enum import StrEnum

from engine.game import Chance, Model, Seat, View
from engine.kittens.cards import Card


class Phase(StrEnum):
    """What the game waits for."""

    TURN = "turn"
    WINDOW = "window"
    GIVE = "give"
    """The target of a Favor chooses a card."""
    ALTER = "alter"
    HIDE = "hide"
    """The current player holds a defused kitten, which is in no pile meanwhile."""
    OVER = "over"


class Effect(StrEnum):
    """What a played card or combination does."""

    ATTACK = "attack"
    SKIP = "skip"
    PEEK = "peek"
    ALTER = "alter"
    SHUFFLE = "shuffle"
    BOTTOM = "bottom"
    FAVOR = "favor"
    PAIR = "pair"
    TRIPLE = "triple"
    FIVE = "five"


class Play(Model, frozen=True):
    """An action as it is announced (E18). Its cards are in the discard pile already."""

    seat: Seat
    effect: Effect
    cards: tuple[Card, ...]
    target: Seat | None = None
    """Who is named or, for an Attack, who comes next."""
    wanted: Card | None = None
    """What three or five cards ask for."""


class Draft(Model):
    """Three or five cards that the current player is putting together, in secret so far."""

    effect: Effect
    cards: list[Card]
    target: Seat | None = None


def attack_size(owed: int, is_attacked: bool) -> int:
    """The turns that an Attack by the current player would pass on (E11)."""
    return 2 + owed if is_attacked else 2


class State(Model):
    # Pydantic's own setter only does bookkeeping that we never read, and slows simulations.
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

    chance: Chance
    has_combos: bool
    is_party: bool
    order: list[Seat]
    """Every seat in the order of play, the first player first."""
    out: list[Seat]
    """In the order in which they went out."""
    hands: list[list[Card]]
    deck: list[Card]
    """The top card first."""
    discard: list[Card]
    known: list[dict[int, Card]]
    """By seat: the cards of the deck that it knows, by their distance from the top (E12)."""

    phase: Phase = Phase.TURN
    current: Seat
    owed: int = 1
    """The turns that the current player owes, this one included."""
    is_attacked: bool = False
    turn: int = 0
    """Counts owed turns one by one, from 1."""

    play: Play | None = None
    nopers: list[Seat]
    """Who laid each Nope on `play`."""
    undecided: list[Seat]
    """Who may still answer in the open window."""
    draft: Draft | None = None

    decision: int = 0
    step: int = 0
    turn_decision: int = 0
    """The decision with which this turn began."""
    feats: list[dict[str, int]]

    def alive(self) -> list[Seat]:
        return [seat for seat in self.order if seat not in self.out]

    def next_after(self, seat: Seat) -> Seat:
        order = self.order
        following = order[(order.index(seat) + 1) % len(order)]
        return self.next_after(following) if following in self.out else following


class KittensView(View):
    """Fields named as in `State` mean the same. Who has passed in a window is left out."""

    has_combos: bool
    is_party: bool
    order: list[Seat]
    out: list[Seat]
    exploded: list[Seat]
    """Those of `out` who did not simply leave."""
    hand_sizes: list[int]
    deck_size: int
    kittens: int
    """How many are in the deck now; one that is being hidden is not."""
    discard: list[Card]

    phase: Phase
    current: Seat
    owed: int
    is_attacked: bool
    turn: int
    play: Play | None
    nopers: list[Seat]
    decision: int
    turn_decision: int

    hand: list[Card]
    known: dict[int, Card]
    draft: Draft | None

    def attack_size(self) -> int:
        return attack_size(self.owed, self.is_attacked)

    def risk(self) -> float:
        """The chance that the top card is a kitten, going by `known` and the counts alone."""
        if 0 in self.known:
            return float(self.known[0] is Card.KITTEN)
        unplaced = self.kittens - list(self.known.values()).count(Card.KITTEN)
        return unplaced / max(self.deck_size - len(self.known), 1)

"""A game in progress, and the part of it that one viewer may know."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from engine.game import Chance, Model, Seat, View
from engine.mountain_king.board import Board
from engine.mountain_king.cards import Card, Pick

Ending = Literal["king_dead", "heroes_dead", "all_dead", "king_left", "heroes_left", "draw"]


class Phase(StrEnum):
    TURN = "turn"
    ANSWER = "answer"
    """The active player has opened a clash."""
    REPLY = "reply"
    """The active player has offered a trade."""
    DISCARD = "discard"
    OVER = "over"


class Draft(Model):
    """A secret, unconfirmed choice. Its cards are still in the hand."""

    picks: list[Pick] = Field(default_factory=list)
    is_offer: bool = False
    """On a turn: the picks are for a trade, not for a clash."""


class Player(Model):
    hand: list[Card]
    """Oldest first."""
    draft: Draft = Field(default_factory=Draft)
    step: int = 0
    just_picked: list[Pick] = Field(default_factory=list)
    """The latest steps, for as far back as each was a pick."""
    feats: dict[str, int] = Field(default_factory=dict)
    shows_hand: bool = False
    """To the other heroes, for the rest of the game (K35)."""

    def note_step(self, pick: Pick | None = None) -> None:
        self.step += 1
        self.just_picked = [*self.just_picked, pick] if pick else []


class State(Model):
    edition: int = 1
    chance: Chance
    board: Board
    players: list[Player]
    deck: list[Card]
    discards: list[Card] = Field(default_factory=list)
    phase: Phase = Phase.TURN
    decision: int = 0
    active: Seat
    """Whose turn it is, or was last."""
    waiting: list[Seat] = Field(default_factory=list)
    opening: list[Pick] = Field(default_factory=list)
    scared: int = 0
    """How many cards the opening's Fear took."""
    offer: list[Pick] = Field(default_factory=list)
    """Stays in the active player's hand until the trade is accepted."""
    ending: Ending | None = None


class KingView(View):
    board: Board
    hand_sizes: list[int]
    phase: Phase
    active: Seat
    waiting: list[Seat]
    opening: list[Pick]
    scared: int
    offer_size: int
    offer: list[Pick]
    """Empty for all but the two who trade."""
    ending: Ending | None
    hand: list[Card]
    draft: Draft
    shown_hands: dict[Seat, list[Card]]
    """For a hero: those that the heroes have shown to each other, their own among them."""
    may_show: bool

    @property
    def is_laying(self) -> bool:
        """Whether the viewer is picking cards for a clash."""
        is_fighting = self.phase in (Phase.TURN, Phase.ANSWER) and not self.draft.is_offer
        return is_fighting and self.seat in self.waiting

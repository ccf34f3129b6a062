"""What happens in a game. Events that name cards in a hand go to that hand's owner alone."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import PublicEvent, Seat, SecretEvent
from engine.mountain_king.board import Change
from engine.mountain_king.cards import Card, Pick, attack_power, unblocked


class RoundBegan(PublicEvent):
    kind: Literal["round"] = "round"
    round: int


class Passed(PublicEvent):
    kind: Literal["passed"] = "passed"
    seat: Seat
    is_forced: bool = False
    """The hand was empty, so nobody was asked."""


class Clashed(PublicEvent):
    kind: Literal["clashed"] = "clashed"
    opener: Seat
    answerer: Seat
    opening: list[Pick]
    answer: list[Pick]
    scared: tuple[int, int]
    """How many cards the opening's Fear took, and the answer's."""
    fury: int = 0
    """What the round added to each wound."""
    changes: list[Change]

    @property
    def sides(self) -> tuple[Seat, Seat]:
        return self.opener, self.answerer

    def enemy_of(self, seat: Seat) -> Seat:
        return self.answerer if seat == self.opener else self.opener

    def lay_of(self, seat: Seat) -> list[Pick]:
        return self.opening if seat == self.opener else self.answer

    def scared_by(self, seat: Seat) -> int:
        return self.scared[self.sides.index(seat)]

    def wound_of(self, seat: Seat) -> Change | None:
        wounds = (change for change in self.changes if change.cause == "attack")
        return next((wound for wound in wounds if wound.seat == seat), None)

    def force_of(self, seat: Seat) -> int:
        """What the seat's unblocked cards are worth, without the fury."""
        lay = self.lay_of(seat)
        return unblocked(lay, self.lay_of(self.enemy_of(seat))) * attack_power(lay)


class Traded(PublicEvent):
    kind: Literal["traded"] = "traded"
    seat: Seat
    partner: Seat
    size: int
    is_accepted: bool


class RocksFell(PublicEvent):
    kind: Literal["rockfall"] = "rockfall"
    damage: int
    changes: list[Change]


class Left(PublicEvent):
    kind: Literal["left"] = "left"
    seat: Seat


class HandChanged(SecretEvent):
    kind: Literal["hand"] = "hand"
    cause: Literal["draw", "discard", "fear", "trade"]
    lost: list[Card] = Field(default_factory=list)
    gained: list[Card] = Field(default_factory=list)


KingEvent = Annotated[
    RoundBegan | Passed | Clashed | Traded | RocksFell | Left | HandChanged,
    Field(discriminator="kind"),
]

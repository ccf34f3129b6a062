"""What happens in a game. Events that name cards in a hand go to that hand's owner alone."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import PublicEvent, Seat, SecretEvent
from engine.mountain_king.board import Change
from engine.mountain_king.cards import Card, Pick


class RoundBegan(PublicEvent):
    kind: Literal["round"] = "round"
    round: int


class Passed(PublicEvent):
    kind: Literal["passed"] = "passed"
    seat: Seat


class Clashed(PublicEvent):
    kind: Literal["clashed"] = "clashed"
    opener: Seat
    answerer: Seat
    opening: list[Pick]
    answer: list[Pick]
    scared: tuple[int, int]
    """How many cards the opening's Fear took, and the answer's."""
    changes: list[Change]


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

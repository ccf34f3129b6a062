"""What happens in a game. Events that name cards in a hand go to that hand's owner alone."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import Event, Seat
from engine.mountain_king.board import Change
from engine.mountain_king.cards import Card, Pick


class RoundBegan(Event):
    kind: Literal["round"] = "round"
    round: int


class Passed(Event):
    kind: Literal["passed"] = "passed"
    seat: Seat


class Clashed(Event):
    kind: Literal["clashed"] = "clashed"
    opener: Seat
    answerer: Seat
    opening: list[Pick]
    answer: list[Pick]
    scared: tuple[int, int]
    """How many cards the opening's Fear took, and the answer's."""
    changes: list[Change]


class Traded(Event):
    kind: Literal["traded"] = "traded"
    seat: Seat
    partner: Seat
    size: int
    is_accepted: bool


class RocksFell(Event):
    kind: Literal["rockfall"] = "rockfall"
    damage: int
    changes: list[Change]


class Left(Event):
    kind: Literal["left"] = "left"
    seat: Seat


class HandChanged(Event):
    kind: Literal["hand"] = "hand"
    cause: Literal["draw", "discard", "fear", "trade"]
    lost: list[Card] = Field(default_factory=list)
    gained: list[Card] = Field(default_factory=list)


KingEvent = Annotated[
    RoundBegan | Passed | Clashed | Traded | RocksFell | Left | HandChanged,
    Field(discriminator="kind"),
]

"""What happens in a game. A secret follows the public event that it belongs to."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from engine.game import Event, Seat
from engine.kittens.cards import Card
from engine.kittens.state import Play


class _Fact(Event):
    model_config = ConfigDict(frozen=True)


class Dealt(_Fact):
    """Secret: the first hand."""

    kind: Literal["dealt"] = "dealt"
    cards: list[Card]


class TurnBegan(_Fact):
    kind: Literal["turn"] = "turn"
    seat: Seat
    owed: int


class Played(_Fact):
    kind: Literal["played"] = "played"
    play: Play


class Noped(_Fact):
    kind: Literal["noped"] = "noped"
    seat: Seat
    count: int
    """The Nopes on the action so far: an odd number stops it."""


class Settled(_Fact):
    """The last window has closed, or a party to the action has left. Its effects follow."""

    kind: Literal["settled"] = "settled"
    play: Play
    happens: bool


class Peeked(_Fact):
    """Secret: the top cards, seen with a Peek, or before and after altering them."""

    kind: Literal["peeked"] = "peeked"
    cards: list[Card]


class Altered(_Fact):
    """The top cards may be in another order now."""

    kind: Literal["altered"] = "altered"
    seat: Seat


class Took(_Fact):
    """A card changed hands."""

    kind: Literal["took"] = "took"
    play: Play


class Missed(_Fact):
    """The target had no card, or not the wanted one."""

    kind: Literal["missed"] = "missed"
    play: Play


class Drew(_Fact):
    """Followed by `Got`, `Defused` or `Exploded`."""

    kind: Literal["drew"] = "drew"
    seat: Seat
    from_bottom: bool = False


class Got(_Fact):
    """Secret: the card behind a `Drew` or a `Took`."""

    kind: Literal["got"] = "got"
    seat: Seat
    card: Card
    giver: Seat | None = None


class Defused(_Fact):
    kind: Literal["defused"] = "defused"
    seat: Seat


class Hid(_Fact):
    """A defused kitten is back in the deck."""

    kind: Literal["hid"] = "hid"
    seat: Seat


class HidAt(_Fact):
    """Secret: how many cards lie above that kitten."""

    kind: Literal["hid_at"] = "hid_at"
    position: int
    is_random: bool


class Exploded(_Fact):
    kind: Literal["exploded"] = "exploded"
    seat: Seat
    cards: list[Card]
    """The hand that went to the discard pile with the kitten."""


class Left(_Fact):
    kind: Literal["left"] = "left"
    seat: Seat
    cards: list[Card]


KittensEvent = Annotated[
    Dealt
    | TurnBegan
    | Played
    | Noped
    | Settled
    | Peeked
    | Altered
    | Took
    | Missed
    | Drew
    | Got
    | Defused
    | Hid
    | HidAt
    | Exploded
    | Left,
    Field(discriminator="kind"),
]

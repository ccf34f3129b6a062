"""What happens in a game. A secret follows the public event that it belongs to."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import PublicEvent, Seat, SecretEvent
from engine.kittens.cards import Card
from engine.kittens.state import Play


class Dealt(SecretEvent):
    """Secret: the first hand."""

    kind: Literal["dealt"] = "dealt"
    cards: list[Card]


class TurnBegan(PublicEvent):
    kind: Literal["turn"] = "turn"
    seat: Seat
    owed: int


class Played(PublicEvent):
    kind: Literal["played"] = "played"
    play: Play


class Noped(PublicEvent):
    kind: Literal["noped"] = "noped"
    seat: Seat
    count: int
    """The Nopes on the action so far: an odd number stops it."""


class Settled(PublicEvent):
    """The last window has closed, or a party to the action has left. Its effects follow."""

    kind: Literal["settled"] = "settled"
    play: Play
    happens: bool


class Peeked(SecretEvent):
    """Secret: the top cards, seen with a Peek, or before and after altering them."""

    kind: Literal["peeked"] = "peeked"
    cards: list[Card]


class Altered(PublicEvent):
    """The top cards may be in another order now."""

    kind: Literal["altered"] = "altered"
    seat: Seat


class Took(PublicEvent):
    """A card changed hands."""

    kind: Literal["took"] = "took"
    play: Play


class Missed(PublicEvent):
    """The target had no card, or not the wanted one."""

    kind: Literal["missed"] = "missed"
    play: Play


class Drew(PublicEvent):
    """Followed by `Got`, `Defused` or `Exploded`."""

    kind: Literal["drew"] = "drew"
    seat: Seat
    from_bottom: bool = False


class Got(SecretEvent):
    """Secret: the card behind a `Drew` or a `Took`."""

    kind: Literal["got"] = "got"
    seat: Seat
    card: Card
    giver: Seat | None = None


class Defused(PublicEvent):
    kind: Literal["defused"] = "defused"
    seat: Seat


class Hid(PublicEvent):
    """A defused kitten is back in the deck."""

    kind: Literal["hid"] = "hid"
    seat: Seat


class HidAt(SecretEvent):
    """Secret: how many cards lie above that kitten."""

    kind: Literal["hid_at"] = "hid_at"
    position: int
    is_random: bool


class Exploded(PublicEvent):
    kind: Literal["exploded"] = "exploded"
    seat: Seat
    cards: list[Card]
    """The hand that went to the discard pile with the kitten."""


class Left(PublicEvent):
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

"""What happens in a game. A secret follows the public event that it belongs to."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field

from engine.game import Event, PublicEvent, Seat, SecretEvent
from engine.kittens.cards import Card
from engine.kittens.state import Play

T = TypeVar("T")

Cause = Literal["uncovered", "stolen", "given", "blind"]
"""Why a held kitten goes off: the Streaking Kitten has left the hand, the kitten itself was stolen
or given, or a cursed player picked it."""


class DeckMoved(Event):
    """The one account of how the deck's cards move. It comes before the events that say why.

    What players know, the story and the computers' memory all follow it. A secret movement is told
    twice: exactly to its witnesses, and then to everyone with its secret places blanked out.
    """

    is_news: ClassVar[bool] = False

    kind: Literal["deck_moved"] = "deck_moved"
    sources: tuple[int | None, ...]
    """For each place from the top, where its card lay before. None if it is new, or not told."""
    is_exact: bool = True
    """Otherwise it is a shuffle, or the blanked copy of a secret movement."""
    added: Card | None = None
    """The kitten that has been put back."""
    by: Seat | None = None
    """Who made a secret movement."""
    witnesses: tuple[Seat, ...] = ()
    """In a blanked copy: who has had the exact one."""

    def follow(self, by_place: Mapping[int, T]) -> dict[int, T]:
        """Whatever was noted about the cards in some places, at those cards' new places."""
        kept = (old for old in by_place if old in self.sources)
        return {self.sources.index(old): by_place[old] for old in kept}


class Dealt(SecretEvent):
    """Secret: the first hand."""

    kind: Literal["dealt"] = "dealt"
    cards: list[Card]


class TurnBegan(PublicEvent):
    kind: Literal["turn"] = "turn"
    seat: Seat
    owed: int


class Laid(PublicEvent):
    """The cards are down for good, but a target or a wanted card is still to be named."""

    kind: Literal["laid"] = "laid"
    play: Play


class Aimed(PublicEvent):
    """Three laid cards have their target, and the wanted card is still to be named."""

    kind: Literal["aimed"] = "aimed"
    play: Play


class Played(PublicEvent):
    """The action is whole, and its window opens."""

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
    """Secret: the top cards, seen with a Peek or by digging, or before and after altering them."""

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


class Fed(PublicEvent):
    """A living player gave a dead one a card."""

    kind: Literal["fed"] = "fed"
    seat: Seat
    giver: Seat


class Buried(PublicEvent):
    """A dead player's card went into the deck, which was shuffled."""

    kind: Literal["buried"] = "buried"
    seat: Seat


class BuriedCard(SecretEvent):
    """Secret: the card behind a `Buried` or a `Dumped`."""

    kind: Literal["buried_card"] = "buried_card"
    card: Card


class Dumped(PublicEvent):
    """A Garbage Collection put a card of each of these players into the deck, and shuffled it."""

    kind: Literal["dumped"] = "dumped"
    seats: tuple[Seat, ...]


class Bombed(PublicEvent):
    """A Catomic Bomb showed the deck's Exploding Kittens, which now lie on top."""

    kind: Literal["bombed"] = "bombed"
    kittens: int


class Marked(PublicEvent):
    kind: Literal["marked"] = "marked"
    seat: Seat
    card: Card


class Fumbled(PublicEvent):
    """A cursed player picked a card at random that could not be played, and lost it."""

    kind: Literal["fumbled"] = "fumbled"
    seat: Seat
    card: Card


class Uncursed(PublicEvent):
    kind: Literal["uncursed"] = "uncursed"
    seat: Seat


class SetOff(PublicEvent):
    """A held kitten goes off on this seat (S2). Followed by `Defused` or `Exploded`."""

    kind: Literal["set_off"] = "set_off"
    seat: Seat
    cause: Cause
    giver: Seat | None = None
    """Whose kitten it was, if it has just changed hands."""


class Drew(PublicEvent):
    """Followed by `Got`, `Defused`, `Flipped` or `Exploded`."""

    kind: Literal["drew"] = "drew"
    seat: Seat
    from_bottom: bool = False
    is_second: bool = False
    """The player dug, and left the top card where it was."""


class Got(SecretEvent):
    """Secret: the card behind a `Drew`, a `Took` or a `Fed`. Not for a cursed player."""

    kind: Literal["got"] = "got"
    seat: Seat
    card: Card
    giver: Seat | None = None


class Defused(PublicEvent):
    kind: Literal["defused"] = "defused"
    seat: Seat
    lost: tuple[Card, ...] = ()
    """What a cursed player turned up before the Defuse (S4)."""


class Flipped(PublicEvent):
    """The Imploding Kitten was drawn face down, and goes back face up."""

    kind: Literal["flipped"] = "flipped"
    seat: Seat


class Surfaced(PublicEvent):
    """The face-up Imploding Kitten has come to the top."""

    kind: Literal["surfaced"] = "surfaced"


class Revived(PublicEvent):
    kind: Literal["revived"] = "revived"
    seat: Seat
    by: Seat


class Hid(PublicEvent):
    """A kitten is back in the deck."""

    kind: Literal["hid"] = "hid"
    seat: Seat
    kitten: Card = Card.KITTEN
    seers: tuple[Seat, ...] = ()
    """Who saw where, by Clairvoyance."""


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
    kitten: Card = Card.KITTEN
    is_dead: bool = False
    """The player keeps the hand and the kitten, and may come back (Z2)."""


class Left(PublicEvent):
    kind: Literal["left"] = "left"
    seat: Seat
    cards: list[Card]


KittensEvent = Annotated[
    DeckMoved
    | Dealt
    | TurnBegan
    | Laid
    | Aimed
    | Played
    | Noped
    | Settled
    | Peeked
    | Altered
    | Took
    | Missed
    | Fed
    | Buried
    | BuriedCard
    | Dumped
    | Bombed
    | Marked
    | Fumbled
    | Uncursed
    | SetOff
    | Drew
    | Got
    | Defused
    | Flipped
    | Surfaced
    | Revived
    | Hid
    | HidAt
    | Exploded
    | Left,
    Field(discriminator="kind"),
]

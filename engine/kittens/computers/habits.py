"""What computers of every style do alike."""

from collections.abc import Sequence

from engine.game import Move, Seat
from engine.kittens.cards import CATS, Card
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, FIVE, FIVE_SIZE, different_cards
from engine.kittens.state import Effect, KittensView, Phase, Play

ESCAPES = (Effect.ATTACK, Effect.SKIP, Effect.BOTTOM, Effect.SHUFFLE)
"""The ways not to draw the top card."""

LOOKS = (Effect.PEEK, Effect.ALTER)

_CHEAP = (Card.SHUFFLE, Card.FAVOR, Card.PEEK, *CATS, Card.FERAL)
_BY_WORTH = (*_CHEAP, Card.BOTTOM, Card.ALTER, Card.SKIP, Card.NOPE, Card.ATTACK, Card.DEFUSE)


def own_seat(view: KittensView) -> Seat:
    assert view.seat is not None
    return view.seat


def waiting_play(view: KittensView) -> Play:
    assert view.play
    return view.play


def would_happen(view: KittensView) -> bool:
    """Whether the waiting action goes through unless one more Nope is laid."""
    return len(view.nopers) % 2 == 0


def seats_after(view: KittensView, seat: Seat) -> list[Seat]:
    """The other living players in the order in which they play."""
    at = view.order.index(seat)
    return [other for other in view.order[at + 1 :] + view.order[:at] if other not in view.out]


def victims(view: KittensView) -> list[Seat]:
    """Who can be robbed, the next player first."""
    return [seat for seat in seats_after(view, own_seat(view)) if view.hand_sizes[seat]]


def worth(card: Card, hand: Sequence[Card]) -> int:
    """A rank among the cards of a hand: a cat without a partner is lowest."""
    return -1 if card in CATS and hand.count(card) % 2 else _BY_WORTH.index(card)


def play(effect: Effect) -> Move:
    return Move.of("play", effect.value)


def first_playable(view: KittensView, effects: Sequence[Effect]) -> Move | None:
    return next((play(effect) for effect in effects if Card(effect) in view.hand), None)


def dodge(view: KittensView, *, is_sure: bool) -> Move:
    """The best way not to draw the top card. Mixing the deck helps only if it is a kitten."""
    effects = [Effect.ATTACK, Effect.SKIP]
    if view.deck_size > view.kittens:
        effects += [Effect.BOTTOM, Effect.ALTER, Effect.SHUFFLE] if is_sure else [Effect.BOTTOM]
    return first_playable(view, effects) or DRAW


def matching_cat(hand: Sequence[Card], size: int) -> Card | None:
    """The cat that makes a pair or a triple with the fewest Feral Cats, if any does."""
    cat = max(CATS, key=hand.count)
    if hand.count(cat) + hand.count(Card.FERAL) < size:
        return None
    return cat if cat in hand else Card.FERAL


def salvage(view: KittensView) -> Move | None:
    """Five cheap cards for a discarded Defuse."""
    if view.has_combos and Card.DEFUSE in view.discard:
        cheap = [card for card in different_cards(view.hand) if card in _CHEAP]
        return FIVE if len(cheap) >= FIVE_SIZE else None
    return None


def theft(view: KittensView, victim: Seat) -> Move | None:
    """The strongest way to get a card that costs nothing of value."""
    if five := salvage(view):
        return five
    if view.has_combos and (cat := matching_cat(view.hand, 3)):
        return Move.of("triple", cat.value, victim)
    if cat := matching_cat(view.hand, 2):
        return Move.of("pair", cat.value, victim)
    return Move.of("favor", victim) if Card.FAVOR in view.hand else None


def is_freshly_hidden(view: KittensView, events: Sequence[KittensEvent]) -> bool:
    """Whether someone else has put a kitten back and the top card has not changed since."""
    for event in reversed(events):
        if event.kind == "hid":
            return event.seat != view.seat
        if event.kind == "altered" or (event.kind == "drew" and not event.from_bottom):
            return False
        if event.kind == "settled" and event.happens and event.play.effect is Effect.SHUFFLE:
            return False
    return False


def hide(view: KittensView, depth: int) -> Move:
    """Put the kitten this far under the cards that the hider still has to draw."""
    return Move.of("hide", min(view.owed - 1 + depth, view.deck_size))


def routine_move(view: KittensView) -> Move | None:
    """The answer where styles do not differ: a forced move, a gift, an Alter or a draft."""
    if len(view.moves) == 1:
        return view.moves[0]
    if view.phase is Phase.ALTER:
        return min(view.moves, key=lambda move: _rank_order(view, move))
    if view.phase is not Phase.GIVE and not view.draft:
        return None
    cards = {Card(str(move.args[0])): move for move in view.moves if move.args}
    if view.moves[0].verb == "want":
        return cards[max(cards, key=_BY_WORTH.index)]
    return cards[min(cards, key=lambda card: worth(card, view.hand))]


def _rank_order(view: KittensView, move: Move) -> tuple[list[bool], list[bool], list[int]]:
    """Lowest is best: no kitten for me, kittens soon for the others, the good cards first."""
    cards = [view.known[int(position)] for position in move.args]
    return (
        [card is Card.KITTEN for card in cards[: view.owed]],
        [card is not Card.KITTEN for card in cards[view.owed :]],
        [-_BY_WORTH.index(card) for card in cards if card is not Card.KITTEN],
    )

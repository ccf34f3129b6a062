"""What computers of every style do alike. They know a card by its purpose and its worth."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Move, Seat
from engine.kittens import moves
from engine.kittens.cards import ACTIONS, CARDS, CATS, Action, Card, Effect, Purpose
from engine.kittens.events import KittensEvent
from engine.kittens.moves import BLIND, DIG_ON, DRAW, FIVE, FIVE_SIZE, KEEP, PASS
from engine.kittens.state import KittensView, Phase, Play

LOOKS = (Purpose.PEEK, Purpose.ALTER)
CHEAP = 3
"""A card that is worth less than this saves nobody's life by itself."""

_RANKS = {card: rank for rank, card in enumerate(sorted(Card, key=lambda c: CARDS[c].worth))}


class Playable(NamedTuple):
    """A legal way to play one card."""

    move: Move
    card: Card
    action: Action
    target: Seat | None


def own_seat(view: KittensView) -> Seat:
    assert view.seat is not None
    return view.seat


def waiting_play(view: KittensView) -> Play:
    assert view.play
    return view.play


def purpose_of(play: Play) -> Purpose:
    return ACTIONS[play.effect].purpose


def is_escape(play: Play) -> bool:
    """Whether it is a way not to draw the top card."""
    return purpose_of(play).ends_turn or purpose_of(play) is Purpose.SHUFFLE


def would_happen(view: KittensView) -> bool:
    """Whether the waiting action goes through unless one more Nope is laid."""
    return len(view.nopers) % 2 == 0


def lives(view: KittensView) -> int:
    """How many kittens we can draw and live."""
    return view.hand.count(view.defuse) + view.is_covered


def is_protected(view: KittensView) -> bool:
    """Whether the top card cannot kill us."""
    return lives(view) > 0 and not view.is_imploding_on_top


def harmful_cards(view: KittensView) -> int:
    return view.kittens_in_deck + (view.imploding == "up")


def seats_after(view: KittensView, seat: Seat) -> list[Seat]:
    """The other living players in the order in which they play."""
    at = view.order.index(seat)
    return [other for other in view.order[at + 1 :] + view.order[:at] if other not in view.out]


def victims(view: KittensView) -> list[Seat]:
    """Who can be robbed, the next player first."""
    return [seat for seat in seats_after(view, own_seat(view)) if view.hand_sizes[seat]]


def worth(card: Card, hand: Sequence[Card]) -> int:
    """A rank among the cards of a hand: a cat without a partner is lowest, but for a kitten."""
    if card is Card.KITTEN:
        return -2
    return -1 if card in CATS and hand.count(card) % 2 else _RANKS[card]


def playables(view: KittensView) -> list[Playable]:
    found = []
    for move in view.moves:
        if move.verb in ("play", "favor"):
            card = Card.FAVOR if move.verb == "favor" else Card(str(move.args[0]))
            action = CARDS[view.cloned if card is Card.CLONE and view.cloned else card].action
            assert action
            target = move.args[-1]
            found.append(Playable(move, card, action, target if isinstance(target, int) else None))
    return found


def backfires(view: KittensView, effect: Effect) -> bool:
    """Whether the action is sure to leave us a kitten to draw."""
    if effect is Effect.SWAP:
        bottom = view.known.get(view.deck_size - 1)
        return bottom is not None and view.is_harmful(bottom)
    return effect is Effect.BOMB and view.owed > 1


def first_playable(view: KittensView, purposes: Sequence[Purpose]) -> Move | None:
    """The cheapest card for the first purpose that any serves, aimed at the next player."""
    following = seats_after(view, own_seat(view))[0]

    def preference(each: Playable) -> tuple[int, bool, int]:
        ends_all_owed = each.action.effect is Effect.SUPERSKIP and view.owed > 1
        return purposes.index(each.action.purpose), not ends_all_owed, _RANKS[each.card]

    fitting = [
        each
        for each in playables(view)
        if each.action.purpose in purposes
        and each.target in (None, following)
        and not backfires(view, each.action.effect)
    ]
    return min(fitting, key=preference).move if fitting else None


def dodge(view: KittensView, *, is_sure: bool) -> Move:
    """The best way not to draw the top card. Mixing the deck helps only if it is a kitten."""
    purposes = [Purpose.ATTACK, Purpose.SKIP]
    if view.deck_size > harmful_cards(view):
        purposes.append(Purpose.OTHER_DRAW)
        if is_sure:
            purposes += [Purpose.ALTER, Purpose.SHUFFLE]
    return first_playable(view, purposes) or DRAW


def different_cheap_cards(hand: Sequence[Card]) -> list[Card]:
    return [card for card in moves.different_cards(hand) if CARDS[card].worth < CHEAP]


def salvage(view: KittensView) -> Move | None:
    """Five cheap cards for a discarded Defuse."""
    if view.has_combos and view.defuse in view.discard:
        return FIVE if len(different_cheap_cards(view.hand)) >= FIVE_SIZE else None
    return None


def theft(view: KittensView, victim: Seat) -> Move | None:
    """The strongest way to get a card that costs nothing of value."""
    if five := salvage(view):
        return five
    if view.has_combos and (cat := moves.matching_cat(view.hand, 3)):
        return Move.of("triple", cat.value, victim)
    if cat := moves.matching_cat(view.hand, 2):
        return Move.of("pair", cat.value, victim)
    return moves.play(Card.FAVOR, victim) if Card.FAVOR in view.hand else None


def is_top_suspect(view: KittensView, events: Sequence[KittensEvent]) -> bool:
    """Whether someone else has just put a kitten back, or dug and left the top card alone."""
    for event in reversed(events):
        if event.kind == "hid":
            return event.seat != view.seat and event.kitten is Card.KITTEN
        if event.kind == "drew" and not event.from_bottom:
            return event.is_second
        if event.kind == "settled" and event.happens and purpose_of(event.play).reorders_deck:
            return False
        if event.kind == "bombed":
            return False
    return False


def hide(view: KittensView, depth: int) -> Move:
    """Put the kitten this far under the cards that the hider still has to draw."""
    return Move.of("hide", min(draws_left(view) + depth, view.deck_size))


def draws_left(view: KittensView) -> int:
    """How many cards the hider draws before anyone else. A held kitten has ended no turn."""
    return view.owed - (not view.was_kitten_held) if view.hider == view.current else 0


def routine_move(view: KittensView) -> Move | None:
    """The answer where styles do not differ."""
    if len(view.moves) == 1:
        return view.moves[0]
    match view.phase:
        case Phase.TURN if view.seat in view.dead:
            wishes = moves.play(Card.FEED, view.seat), moves.play(Card.CLAIRVOYANCE), PASS
            return next(move for move in wishes if move in view.moves)
        case Phase.TURN if view.seat in view.cursed:
            return BLIND if view.risk() == 1 else DRAW
        case Phase.ALTER:
            return min(view.moves, key=lambda move: _rank_order(view, move))
        case Phase.DIG:
            return DIG_ON if view.risk() == 1 else KEEP
        case Phase.AIM | Phase.REVIVE:
            return min(view.moves, key=lambda move: view.hand_sizes[int(move.args[0])])
        case Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE | Phase.WANT:
            return _name_a_card(view)
    return _name_a_card(view) if view.draft else None


def _name_a_card(view: KittensView) -> Move:
    """The best one to get, or the cheapest one to part with."""
    cards = {Card(str(move.args[0])): move for move in view.moves if move.args}
    if view.moves[0].verb == "want":
        return cards[max(cards, key=_RANKS.__getitem__)]
    return cards[min(cards, key=lambda card: worth(card, view.hand))]


def _rank_order(view: KittensView, move: Move) -> tuple[bool, list[bool], list[bool], list[int]]:
    """Lowest is best: no kitten for me, kittens soon for the others, the good cards first."""
    cards = [view.known[int(position)] for position in move.args]
    return (
        view.imploding == "up" and Card.IMPLODING in cards[: view.owed],
        [view.is_harmful(card) for card in cards[: view.owed]],
        [not view.is_harmful(card) for card in cards[view.owed :]],
        [-_RANKS[card] for card in cards if not view.is_harmful(card)],
    )

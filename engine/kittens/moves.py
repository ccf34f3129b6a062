"""The moves, and which of them are legal.

draw                     ends the turn
play.CARD[.SEAT]         an action card, with its target if one is to be named
favor.SEAT
blind                    a cursed player's only way to play: a card at random
pair.CARD.SEAT           Feral Cats make up for missing cats
triple.CARD.SEAT         starts a draft, which `want` plays
five                     starts a draft, which `pick` fills and `want` plays
pick.CARD, want.CARD     steps of a draft; `back` drops it
aim.SEAT, want.CARD      complete the action of laid cards
nope, pass               in a window; the dead may also pass up playing in a turn
give.CARD                answers a Favor, Feed the Dead, a Grave Robber or a Garbage Collection
order.I.J.K              the top cards' old positions, in their new order
dig.keep, dig.next
revive.SEAT
hide.N, hide.random      puts the kitten under N cards

Games stored by earlier releases hold other ways to the same results, and must replay. These are
allowed, but not listed among the legal moves:

lay.CARD[.CARD...]       lays a card or a combination, to be aimed afterwards
combine.open, .close     tells the table that a combination is being picked
order.I.J.K              one that gives the same cards as a listed order
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import assert_never

from engine.game import Move, Seat
from engine.kittens.cards import (
    ACTIONS,
    CARDS,
    CATS,
    KITTENS,
    UNSPENDABLE,
    Action,
    Card,
    Effect,
    Target,
    in_order,
)
from engine.kittens.state import Draft, Phase, State

DRAW = Move.of("draw")
BLIND = Move.of("blind")
NOPE = Move.of("nope")
PASS = Move.of("pass")
FIVE = Move.of("five")
BACK = Move.of("back")
COMBINE = Move.of("combine", "open")
UNCOMBINE = Move.of("combine", "close")
KEEP = Move.of("dig", "keep")
DIG_ON = Move.of("dig", "next")
HIDE_AT_RANDOM = Move.of("hide", "random")

FIVE_SIZE = 5


def lay(cards: Iterable[Card]) -> Move:
    return Move(verb="lay", args=tuple(card.value for card in in_order(cards)))


def play(card: Card, target: Seat | None = None) -> Move:
    """The listed move for one action card."""
    if target is None:
        return Move.of("play", card.value)
    return Move.of("favor", target) if card is Card.FAVOR else Move.of("play", card.value, target)


def cards_in(move: Move) -> list[Card]:
    """Raises ValueError unless every argument names a card."""
    return [Card(str(arg)) for arg in move.args]


def is_first_of_its_card(state: State, move: Move) -> bool:
    """Whether the move plays a kind of card that this turn has not seen yet."""
    if move.verb == "favor":
        return Card.FAVOR not in state.played
    return move.verb in ("play", "pair") and state.played.keys().isdisjoint(move.args[:1])


def legal_moves(state: State, seat: Seat) -> list[Move]:
    hand = state.hands[seat]
    if seat in state.undecided:
        return [NOPE, PASS] if Card.NOPE in hand else [PASS]
    if seat in restless_dead(state):
        return [*_turn_plays(state, seat), PASS]
    if seat not in deciders(state):
        return []
    match state.phase:
        case Phase.TURN if seat in state.cursed:
            return [DRAW, BLIND] if hand else [DRAW]
        case Phase.TURN if state.draft:
            return _draft_moves(state, state.draft)
        case Phase.TURN:
            has_five = state.has_combos and len(different_cards(hand)) >= FIVE_SIZE
            five = [FIVE] if has_five and _salvage(state.discard) else []
            return [DRAW, *_turn_plays(state, seat), *five]
        case Phase.AIM | Phase.REVIVE:
            return [Move.of(state.phase.value, target) for target in open_targets(state)]
        case Phase.WANT:
            return _naming("want", wantable(state))
        case Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE:
            return _naming("give", hand)
        case Phase.ALTER:
            return _distinct_orders(state)
        case Phase.DIG:
            return [KEEP, DIG_ON]
        case Phase.HIDE:
            places = [Move.of("hide", position) for position in range(len(state.deck) + 1)]
            return [*places, HIDE_AT_RANDOM] if state.deck else places
        case Phase.WINDOW | Phase.OVER:
            return []
        case _:
            assert_never(state.phase)


def is_allowed_unlisted(state: State, seat: Seat, move: Move) -> bool:
    is_current = seat == state.current
    if state.phase is Phase.ALTER:
        return is_current and move in _all_orders(state)
    if state.phase is not Phase.TURN or seat in state.cursed:
        return False
    if move == COMBINE:
        can_combine = state.has_combos and len(state.hands[seat]) > 1
        return is_current and can_combine and not state.is_combining
    if move == UNCOMBINE:
        return is_current and state.is_combining
    may_lay = is_current or seat in restless_dead(state)
    return move.verb == "lay" and may_lay and why_not_lay(state, seat, move) is None


def why_not_lay(state: State, seat: Seat, move: Move) -> str | None:
    """The refusal for a `lay` by a seat that may play cards now."""
    try:
        cards = cards_in(move)
    except ValueError:
        return "impossible"
    if Counter(cards) - Counter(state.hands[seat]):
        return "no-card"
    if seat in state.dead and not (len(cards) == 1 and CARDS[cards[0]].for_the_dead):
        return "dead"
    if effect := effect_of(state, cards):
        return obstacle(state, seat, ACTIONS[effect])
    return "no-clone" if cards == [Card.CLONE] else "no-combination"


def obstacle(state: State, seat: Seat, action: Action) -> str | None:
    """The refusal, if something on the table rules the action out."""
    if action.needs_dead and not state.dead:
        return "no-dead"
    if len(state.deck) < action.least_deck:
        return "short-deck"
    if action.is_aimed and not targets(state, seat, action):
        return "no-target"
    if seat in state.clairvoyants and action.effect is Effect.CLAIRVOYANCE:
        return "already-open"
    if action.effect is Effect.FIVE and not _salvage(state.discard):
        return "no-target"
    return None


def deciders(state: State) -> list[Seat]:
    """Who is waited for outside a window."""
    if state.undecided or state.phase is Phase.OVER:
        return []
    if not state.play:
        return [state.hider if state.phase is Phase.HIDE else state.current]
    if state.phase is Phase.GIVE and state.play.target is not None:
        return [state.play.target]
    return state.givers or [state.play.seat]


def restless_dead(state: State) -> list[Seat]:
    """The dead who may play while a turn waits for its move (Z2), whatever cards they hold."""
    if not state.dead or state.phase is not Phase.TURN:
        return []
    return [seat for seat in state.dead if state.hands[seat] and seat not in state.idle_dead]


def targets(state: State, seat: Seat, action: Action) -> list[Seat]:
    match action.target:
        case Target.NOBODY:
            return []
        case Target.HOLDER:
            return [other for other in state.alive() if other != seat and state.hands[other]]
        case Target.UNMARKED:
            return [other for other in state.alive() if other != seat and state.unmarked(other)]
        case Target.NEXT:
            return [state.next_after(seat)]
        case Target.LIVING:
            return [other for other in state.alive() if other != seat]
        case Target.DEAD:
            return list(state.dead)
        case _:
            assert_never(action.target)


def open_targets(state: State) -> list[Seat]:
    """Those among whom a player is choosing now."""
    if state.phase is Phase.AIM:
        return targets(state, state.pending.seat, ACTIONS[state.pending.effect])
    return list(state.dead) if state.phase is Phase.REVIVE else []


def wantable(state: State) -> list[Card]:
    """What the laid cards can ask for now."""
    if state.phase is not Phase.WANT:
        return []
    if state.pending.effect is Effect.TRIPLE:
        return _nameable(state)
    return _salvage(Counter(state.discard) - Counter(state.pending.cards))


def cloned(state: State) -> Card | None:
    return state.discard[-1] if state.discard and CARDS[state.discard[-1]].action else None


def action_of(state: State, card: Card) -> Action | None:
    """What the card would do if it were laid alone now."""
    if action := CARDS[card].action:
        return action
    original = cloned(state) if card is Card.CLONE else None
    return CARDS[original].action if original else None


def effect_of(state: State, cards: Sequence[Card]) -> Effect | None:
    """What these cards would do if they were laid together now."""
    if len(cards) != 1:
        return combination(cards, state.has_combos)
    action = action_of(state, cards[0])
    return action.effect if action else None


def combination(cards: Sequence[Card], has_combos: bool) -> Effect | None:
    """E15, E23 and S3."""
    if any(card in UNSPENDABLE for card in cards):
        return None
    names = set(cards) - {Card.FERAL}
    are_like_cats = len(names) <= 1 and names <= set(CATS)
    are_alike = are_like_cats or (has_combos and len(set(cards)) == 1)
    if len(cards) == 2 and are_alike:
        return Effect.PAIR
    if has_combos and len(cards) == 3 and are_alike:
        return Effect.TRIPLE
    if has_combos and len(cards) == len(different_cards(cards)) == FIVE_SIZE:
        return Effect.FIVE
    return None


def matching_cat(hand: Sequence[Card], size: int) -> Card | None:
    """The cat that makes a pair or a triple with the fewest Feral Cats, if any does."""
    cat = max(CATS, key=hand.count)
    if hand.count(cat) + hand.count(Card.FERAL) < size:
        return None
    return cat if cat in hand else Card.FERAL


def matching_cards(hand: Sequence[Card], card: Card, size: int) -> list[Card]:
    """What a pair or a triple of this name takes from the hand: Feral Cats come last."""
    real = min(hand.count(card), size)
    return [card] * real + [Card.FERAL] * (size - real)


def different_cards(hand: Sequence[Card]) -> list[Card]:
    """The most cards of different names in a hand. Each Feral Cat can pass for another cat."""
    return in_order(set(hand) - {Card.FERAL, *UNSPENDABLE}) + [Card.FERAL] * hand.count(Card.FERAL)


def _turn_plays(state: State, seat: Seat) -> list[Move]:
    hand, is_dead, has_combos = state.hands[seat], seat in state.dead, state.has_combos
    ferals = hand.count(Card.FERAL)
    plays = []
    for card in in_order(set(hand)):
        if (not is_dead or CARDS[card].for_the_dead) and (action := action_of(state, card)):
            plays += _plays_alone(state, seat, card, action)
        alike = hand.count(card) + (ferals if card in CATS else 0)
        if alike >= 2 and not is_dead and (has_combos or card in CATS or card is Card.FERAL):
            victims = targets(state, seat, ACTIONS[Effect.PAIR])
            verbs = ("pair", "triple") if alike >= 3 and has_combos else ("pair",)
            plays += [Move.of(verb, card.value, victim) for verb in verbs for victim in victims]
    return plays


def _plays_alone(state: State, seat: Seat, card: Card, action: Action) -> list[Move]:
    if obstacle(state, seat, action):
        return []
    if not action.is_aimed:
        return [play(card)]
    return [play(card, target) for target in targets(state, seat, action)]


def _draft_moves(state: State, draft: Draft) -> list[Move]:
    if draft.effect is Effect.TRIPLE:
        return [*_naming("want", _nameable(state)), BACK]
    if len(draft.cards) == FIVE_SIZE:
        return [*_naming("want", _salvage(state.discard)), BACK]
    unpicked = Counter(different_cards(state.hands[state.current])) - Counter(draft.cards)
    return [*_naming("pick", unpicked), BACK]


def _naming(verb: str, cards: Iterable[Card]) -> list[Move]:
    return [Move.of(verb, card.value) for card in in_order(set(cards))]


def _salvage(cards: Iterable[Card]) -> list[Card]:
    """The kinds among these that five cards can fetch."""
    return in_order(set(cards).difference(UNSPENDABLE))


def _nameable(state: State) -> list[Card]:
    """The kinds that three of a kind can ask for."""
    return in_order(set(state.counts()).difference(KITTENS))


def _all_orders(state: State) -> list[Move]:
    count = min(len(state.deck), state.reach)
    return [Move.of("order", *order) for order in permutations(range(count))]


def _distinct_orders(state: State) -> list[Move]:
    """One move for each different result; the first leaves the cards as they are."""
    by_result: dict[tuple[Card, ...], Move] = {}
    for move in _all_orders(state):
        by_result.setdefault(tuple(state.deck[int(index)] for index in move.args), move)
    return list(by_result.values())

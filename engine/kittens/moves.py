"""The moves, and which of them are legal.

draw                     ends the turn
play.CARD                Attack, Skip, Peek, Alter, Shuffle or Bottom
favor.SEAT
pair.CARD.SEAT           Feral Cats make up for missing cats
triple.CARD.SEAT         starts a draft, which `want` plays
five                     starts a draft, which `pick` fills and `want` plays
pick.CARD, want.CARD     steps of a draft; `back` drops it
nope, pass               in a window
give.CARD                answers a Favor
order.I.J.K              the top cards' old positions, in their new order
hide.N, hide.random      puts the kitten under N cards
"""

from functools import cache, lru_cache
from itertools import permutations

from engine.game import Move, Seat
from engine.kittens.cards import CARDS_PEEKED, CATS, Card, card_counts, in_order
from engine.kittens.state import Draft, Effect, Phase, State

DRAW = Move.of("draw")
NOPE = Move.of("nope")
PASS = Move.of("pass")
FIVE = Move.of("five")
BACK = Move.of("back")
HIDE_AT_RANDOM = Move.of("hide", "random")

FIVE_SIZE = 5

SOLO_PLAYS = {
    name: (Card(name), Effect(name))
    for name in ("attack", "skip", "peek", "alter", "shuffle", "bottom")
}
"""The cards that are played alone and at nobody in particular."""

# Simulations ask at every step, and on Python 3.11 an enum's member is slow to look up.
_NOPE_CARD, _TURN, _OVER = Card.NOPE, Phase.TURN, Phase.OVER


def legal_moves(state: State, seat: Seat) -> list[Move]:
    hand = state.hands[seat]
    if seat in state.undecided:
        return [NOPE, PASS] if _NOPE_CARD in hand else [PASS]
    phase = state.phase
    if phase is _TURN and seat == state.current:
        return _draft_moves(state, state.draft) if state.draft else _turn_moves(state, seat)
    if seat != decider(state):
        return []
    if phase is Phase.GIVE:
        return [Move.of("give", card.value) for card in in_order(set(hand))]
    if phase is Phase.ALTER:
        return _orders(state.deck[:CARDS_PEEKED])
    return list(_places(len(state.deck)))


def decider(state: State) -> Seat | None:
    """The one seat that is waited for outside a window."""
    if state.play:
        return None if state.undecided else state.play.target
    return None if state.phase is _OVER else state.current


def matching_cards(hand: list[Card], card: Card, size: int) -> list[Card]:
    """What a pair or a triple of this name takes from the hand: Feral Cats come last."""
    real = min(hand.count(card), size)
    return [card] * real + [Card.FERAL] * (size - real)


def different_cards(hand: list[Card]) -> list[Card]:
    """The most cards of different names in a hand. Each Feral Cat can pass for another cat."""
    return in_order(set(hand) - {Card.FERAL}) + [Card.FERAL] * hand.count(Card.FERAL)


def _turn_moves(state: State, seat: Seat) -> list[Move]:
    hands, has_combos = state.hands, state.has_combos
    hand = hands[seat]
    targets = tuple([other for other in state.order if other != seat and hands[other]])
    held, ferals = set(hand), hand.count(Card.FERAL) if state.is_party else 0
    moves = [DRAW]
    for card, needed, plays in _plays(targets, ferals, has_combos):
        if card in held and (needed <= 1 or hand.count(card) >= needed):
            moves += plays
    if has_combos and len(different_cards(hand)) >= FIVE_SIZE and _salvage(state):
        moves.append(FIVE)
    return moves


@lru_cache(maxsize=256)
def _plays(
    targets: tuple[Seat, ...], ferals: int, has_combos: bool
) -> list[tuple[Card, int, list[Move]]]:
    """Each way to play cards of one name: the card, how many of it are needed, and the moves."""
    plays = []
    for card in Card:
        name, stand_ins = card.value, ferals if card in CATS else 0
        if card in SOLO_PLAYS:
            plays.append((card, 1, [Move.of("play", name)]))
        elif card is Card.FAVOR:
            plays.append((card, 1, [Move.of("favor", seat) for seat in targets]))
        if has_combos or card in CATS or card is Card.FERAL:
            plays.append((card, 2 - stand_ins, [Move.of("pair", name, seat) for seat in targets]))
        if has_combos:
            plays.append((card, 3 - stand_ins, [Move.of("triple", name, seat) for seat in targets]))
    return plays


@cache
def _places(deck_size: int) -> tuple[Move, ...]:
    places = tuple(Move.of("hide", position) for position in range(deck_size + 1))
    return (*places, HIDE_AT_RANDOM) if deck_size else places


def _draft_moves(state: State, draft: Draft) -> list[Move]:
    if draft.effect is Effect.TRIPLE:
        verb, cards = "want", set(card_counts(len(state.order), state.is_party)) - {Card.KITTEN}
    elif len(draft.cards) == FIVE_SIZE:
        verb, cards = "want", _salvage(state)
    else:
        unpicked = different_cards(state.hands[state.current])
        for card in draft.cards:
            unpicked.remove(card)
        verb, cards = "pick", set(unpicked)
    return [*(Move.of(verb, card.value) for card in in_order(cards)), BACK]


def _salvage(state: State) -> set[Card]:
    return set(state.discard) - {Card.KITTEN}


def _orders(top: list[Card]) -> list[Move]:
    """One move for each different result; the first leaves the cards as they are."""
    by_result: dict[tuple[Card, ...], Move] = {}
    for order in permutations(range(len(top))):
        by_result.setdefault(tuple(top[index] for index in order), Move.of("order", *order))
    return list(by_result.values())

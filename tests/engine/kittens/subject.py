from collections import Counter
from itertools import permutations

from engine.game import Move
from engine.kittens import COMPUTERS, GAME
from engine.kittens.cards import KITTENS, Card
from engine.kittens.deck import shows_imploding
from engine.kittens.moves import COMBINE, UNCOMBINE, lay
from engine.kittens.state import Phase
from tests.engine.kittens.random_decks import random_setups
from tests.engine.subjects import STOP, Subject

COLLECTING = (Phase.FEED, Phase.BURY, Phase.GARBAGE)
WITH_A_PLAY = (Phase.AIM, Phase.WANT, Phase.WINDOW, Phase.GIVE, *COLLECTING)
MOST_TRIES = 200
RANDOM_DECKS = 18


def is_kitten_covered(hand):
    return hand.count(Card.KITTEN) <= hand.count(Card.STREAKING)


def inventory(state):
    in_hands = [card for hand in state.hands for card in hand]
    threats = state.deck + state.hiding()
    lying_open = [*state.clairvoyants.values(), *[Card.KITTEN] * len(state.dead)]
    cards = Counter(threats + state.discard + in_hands + lying_open)
    assert cards == state.counts()
    assert Card.IMPLODING not in in_hands
    assert all(map(is_kitten_covered, state.hands))
    assert Card.KITTEN in in_hands or not state.is_kitten_held
    for seat, marked in state.marked.items():
        assert Counter(marked) <= Counter(state.hands[seat])
    assert all(card in state.hands[seat] for seat, card in state.thrown.items())
    assert not set(state.cursed) & {*state.out, *state.undecided, *state.givers}
    assert sum(card in KITTENS for card in threats) >= len(state.alive()) - 1
    assert set(state.dead) <= set(state.out)
    assert not any(state.hands[seat] for seat in state.out if seat not in state.dead)
    for known in (state.shown, *state.known):
        assert all(state.deck[at] == card for at, card in known.items())
    is_shown = state.is_face_up and state.deck[:1] == [Card.IMPLODING]
    assert is_shown == (state.shown.get(0) is Card.IMPLODING)
    assert bool(state.undecided) == (state.phase is Phase.WINDOW)
    assert bool(state.givers) == (state.phase in COLLECTING)
    assert bool(state.play) == (state.phase in WITH_A_PLAY)
    return cards


def scramble(state, seat, rng):
    """Deal afresh every card that the viewer cannot place. A kitten may land in a hand."""
    for _ in range(MOST_TRIES):
        other = _deal_afresh(state, seat, rng)
        is_held = any(Card.KITTEN in hand for hand in other.hands)
        if (
            all(map(is_kitten_covered, other.hands))
            and not any(Card.IMPLODING in hand for hand in other.hands)
            and (is_held or not state.is_kitten_held)
            and shows_imploding(other) == shows_imploding(state)
        ):
            return other
    return state.clone()


def _deal_afresh(state, seat, rng):
    other = state.clone()
    other.chance.seed = rng.getrandbits(60)
    known = GAME.view(state, seat).known
    places = [at for at in range(len(state.deck)) if at not in known]
    unseen = {
        each: state.unmarked(each) for each in state.order if each != seat or each in state.cursed
    }
    pool = [state.deck[at] for at in places] + [card for hand in unseen.values() for card in hand]
    rng.shuffle(pool)
    pool.sort(key=lambda card: card not in KITTENS)
    hands = {each: [*state.marked.get(each, ())] for each in unseen}
    if Card.STREAKING in state.recipe.cards and rng.random() < 0.5:
        holder = rng.choice([*unseen])
        for card in (Card.STREAKING, Card.KITTEN):
            has_room = len(hands[holder]) < len(state.hands[holder])
            if has_room and card in pool and card not in hands[holder]:
                pool.remove(card)
                hands[holder].append(card)
    for each, hand in hands.items():
        other.hands[each] = hand + [pool.pop() for _ in state.hands[each][len(hand) :]]
        if each in state.thrown:
            other.thrown[each] = rng.choice(other.hands[each])
        if each != seat:
            other.known[each] = {}
    rng.shuffle(pool)
    for at, card in zip(places, pool, strict=True):
        other.deck[at] = card
    if seat != state.current:
        other.draft, other.step = None, 0
    return other


def reveals(event, viewer, before):
    match event.kind:
        case "got" if viewer is not None and viewer in (event.seat, event.giver):
            return event.model_copy(update={"card": None})
        case "peeked" if viewer == before.current:
            return event.model_copy(update={"cards": len(event.cards)})
        case "left":
            return STOP  # The hand is discarded, and may hold the Nope that a window waits for.
        case "defused" | "exploded" | "flipped" | "surfaced":
            return STOP
        case "set_off" | "bombed" | "marked" | "fumbled":
            return STOP
        case "laid" | "played" if event.play.is_blind:
            return STOP
        case "missed" if event.play.wanted:
            return STOP
        case "played" | "settled" | "took" | "missed" if len(event.play.cards) > 1:
            # Laid cats show whether Feral ones had to stand in.
            return event.model_copy(update={"play": event.play.model_copy(update={"cards": ()})})
    return event


def unlisted_moves(state, seat, rng):
    if state.phase is Phase.ALTER:
        return [Move.of("order", *order) for order in permutations(range(state.reach))]
    if state.phase is not Phase.TURN:
        return []
    hand = state.hands[seat]
    alike = [[card] * min(hand.count(card), 3) for card in hand]
    picks = [rng.sample(hand, min(size, len(hand))) for size in (1, 1, 2, 5)]
    return [COMBINE, UNCOMBINE, *map(lay, picks + rng.sample(alike, min(2, len(alike))))]


SUBJECT = Subject(
    GAME, COMPUTERS, inventory, scramble, reveals, unlisted_moves, random_setups(RANDOM_DECKS)
)

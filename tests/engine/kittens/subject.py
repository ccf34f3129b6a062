from collections import Counter

from engine.kittens import COMPUTERS, GAME
from engine.kittens.cards import Card, card_counts
from engine.kittens.state import Phase
from tests.engine.subjects import Subject


def inventory(state):
    held = [Card.KITTEN] if state.phase is Phase.HIDE else []
    in_hands = [card for hand in state.hands for card in hand]
    cards = Counter(state.deck + state.discard + in_hands + held)
    assert cards == card_counts(len(state.order), state.is_party)
    assert Card.KITTEN not in in_hands
    assert (state.deck + held).count(Card.KITTEN) >= len(state.alive()) - 1
    assert not any(state.hands[seat] for seat in state.out)
    assert all(state.deck[at] == card for known in state.known for at, card in known.items())
    assert bool(state.undecided) == (state.phase is Phase.WINDOW)
    assert bool(state.play) == (state.phase in (Phase.WINDOW, Phase.GIVE))
    return cards


def scramble(state, seat, rng):
    """Deal afresh every card that the viewer cannot place."""
    other = state.clone()
    other.chance.seed = rng.getrandbits(60)
    known = {} if seat is None else state.known[seat]
    places = [at for at in range(len(state.deck)) if at not in known]
    rivals = [rival for rival in state.order if rival != seat]
    pool = [state.deck[at] for at in places] + [c for rival in rivals for c in state.hands[rival]]
    rng.shuffle(pool)
    pool.sort(key=lambda card: card is not Card.KITTEN)
    for rival in rivals:
        other.hands[rival] = [pool.pop() for _ in state.hands[rival]]
        other.known[rival] = {}
    rng.shuffle(pool)
    for at, card in zip(places, pool, strict=True):
        other.deck[at] = card
    if seat != state.current:
        other.draft, other.step = None, 0
    return other


SUBJECT = Subject(GAME, COMPUTERS, inventory, scramble)

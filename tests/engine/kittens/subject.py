from collections import Counter
from itertools import permutations

from engine.game import Move
from engine.kittens import COMPUTERS, GAME
from engine.kittens.cards import KITTENS, Card
from engine.kittens.moves import COMBINE, UNCOMBINE, lay
from engine.kittens.state import Phase
from tests.engine.subjects import STOP, Subject

WITH_A_PLAY = (Phase.AIM, Phase.WANT, Phase.WINDOW, Phase.GIVE, Phase.FEED, Phase.BURY)


def inventory(state):
    in_hands = [card for hand in state.hands for card in hand]
    threats = state.deck + state.hiding()
    lying_open = [*state.clairvoyants.values(), *[Card.KITTEN] * len(state.dead)]
    cards = Counter(threats + state.discard + in_hands + lying_open)
    assert cards == state.counts()
    assert not set(KITTENS) & set(in_hands)
    assert sum(card in KITTENS for card in threats) >= len(state.alive()) - 1
    assert set(state.dead) <= set(state.out)
    assert not any(state.hands[seat] for seat in state.out if seat not in state.dead)
    for known in (state.shown, *state.known):
        assert all(state.deck[at] == card for at, card in known.items())
    is_shown = state.is_face_up and state.deck[:1] == [Card.IMPLODING]
    assert is_shown == (state.shown.get(0) is Card.IMPLODING)
    assert bool(state.undecided) == (state.phase is Phase.WINDOW)
    assert bool(state.givers) == (state.phase in (Phase.FEED, Phase.BURY))
    assert bool(state.play) == (state.phase in WITH_A_PLAY)
    return cards


def scramble(state, seat, rng):
    """Deal afresh every card that the viewer cannot place."""
    other = state.clone()
    other.chance.seed = rng.getrandbits(60)
    known = GAME.view(state, seat).known
    places = [at for at in range(len(state.deck)) if at not in known]
    rivals = [rival for rival in state.order if rival != seat]
    pool = [state.deck[at] for at in places] + [c for rival in rivals for c in state.hands[rival]]
    rng.shuffle(pool)
    pool.sort(key=lambda card: card not in KITTENS)
    for rival in rivals:
        other.hands[rival] = [pool.pop() for _ in state.hands[rival]]
        other.known[rival] = {}
    rng.shuffle(pool)
    if state.is_face_up and 0 in places and pool[0] is Card.IMPLODING:
        pool.reverse()  # On top it would be seen.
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
        case "missed" if event.play.wanted:
            return STOP
        case "played" | "settled" | "took" | "missed" if len(event.play.cards) > 1:
            # Laid cats show whether Feral ones had to stand in.
            return event.model_copy(update={"play": event.play.model_copy(update={"cards": ()})})
    return event


def unlisted_moves(state, seat, rng):
    if state.phase is Phase.ALTER:
        return [Move.of("order", *order) for order in permutations(range(3))]
    if state.phase is not Phase.TURN:
        return []
    hand = state.hands[seat]
    alike = [[card] * min(hand.count(card), 3) for card in hand]
    picks = [rng.sample(hand, min(size, len(hand))) for size in (1, 1, 2, 5)]
    return [COMBINE, UNCOMBINE, *map(lay, picks + rng.sample(alike, min(2, len(alike))))]


SUBJECT = Subject(GAME, COMPUTERS, inventory, scramble, reveals, unlisted_moves)

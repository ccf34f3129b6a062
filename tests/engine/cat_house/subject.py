from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.board import CELLS, END_CARDS, HOME, LIVES, NAP_CELLS, SPECIAL, Variant
from engine.cat_house.state import Status
from tests.engine.subjects import STOP, Subject


def inventory(state):
    position = state.position
    assert all(0 <= child < CELLS for child in position.children)
    assert len(set(state.cards)) == len(state.cards)
    for seat, cat in enumerate(position.cats):
        assert cat.points == sum(cat.ledger.values()) >= 0
        assert (cat.cell == HOME) == (cat.status is Status.HOME)
        assert cat.card == (state.cards[seat] if state.cards and cat.cell == HOME else None)
        assert 0 <= cat.skips <= (3 if cat.cell in SPECIAL else 0)
        assert not (cat.is_caught and cat.is_busy)
        assert not cat.pot or (cat.cell in NAP_CELLS and Variant.SLEEP in position.variants)
        if Variant.LIVES in position.variants:
            assert cat.lives <= LIVES
            assert (cat.lives == 0) == (cat.status is Status.OUT)
    return len(position.cats), position.variants, list(state.cards)


def scramble(state, seat, rng):
    """Nobody knows a face-down card, not even its owner."""
    other = state.clone()
    other.chance.seed += rng.randrange(1, 10**9)
    opened = [cat.card for cat in other.position.cats]
    unseen = [card for card in range(len(END_CARDS)) if card not in opened]
    rng.shuffle(unseen)
    if other.cards:
        other.cards = [unseen.pop() if card is None else card for card in opened]
    return other


def reveals(event, viewer, before):
    """A cat that comes home turns its card over, and the card may hurt or pay."""
    return STOP if event.kind == "came_home" else event


SUBJECT = Subject(
    game=GAME, computers=COMPUTERS, inventory=inventory, scramble=scramble, reveals=reveals
)

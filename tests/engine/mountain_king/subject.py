from collections import Counter

from engine.mountain_king import COMPUTERS, GAME, moves
from engine.mountain_king.cards import DECK, Pick, without
from engine.mountain_king.state import Draft
from tests.engine.subjects import STOP, Subject


def inventory(state):
    board = state.board
    assert board.bank >= 0
    assert min(board.health) >= 0
    assert sorted(board.dead) == sorted(
        seat for seat in board.heroes if not board.health[seat] and seat not in board.left
    )
    assert all(board.health[seat] for seat in state.waiting)
    for seat, player in enumerate(state.players):
        without(player.hand, player.draft.picks)
        assert seat in state.waiting or player.draft == Draft()
    cards = Counter(state.deck + state.discards + [pick.spent for pick in state.opening])
    cards.update(card for player in state.players for card in player.hand)
    assert cards == DECK
    return cards


def scramble(state, seat, rng):
    other = state.clone()
    other.chance.seed = rng.getrandbits(64)
    strangers = [player for index, player in enumerate(other.players) if index != seat]
    is_hero = seat in other.board.heroes and seat not in other.board.left
    hidden = [player for player in strangers if not (is_hero and player.shows_hand)]
    offerer = other.players[other.active]
    knows_offer = seat in (other.active, *other.waiting)
    shown = other.offer if knows_offer and seat != other.active else []
    offerer.hand = without(offerer.hand, shown)
    piles = [other.deck, other.discards, *(player.hand for player in hidden)]
    pool = [card for pile in piles for card in pile]
    rng.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]
    offerer.hand += [pick.card for pick in shown]
    if not knows_offer:
        other.offer = [Pick(card) for card in offerer.hand[: len(other.offer)]]
    for player in strangers:
        picks = [Pick(card) for card in player.hand[: rng.randrange(2)]]
        player.draft, player.step = (
            Draft(picks=picks, is_offer=rng.random() < 0.5),
            rng.randrange(9),
        )
        if not is_hero and player is not other.players[other.board.king]:
            player.shows_hand = rng.random() < 0.5
    return other


def reveals(event, viewer, before):
    is_own = event.audience == (viewer,)
    if event.kind == "hand" and is_own and event.cause == "draw":
        return event.model_copy(update={"gained": len(event.gained)})
    # Confirmed picks are turned face up, or handed to the partner of a trade.
    is_dealt_with = event.kind == "hand" and is_own and event.cause in ("fear", "trade")
    return STOP if event.kind in ("clashed", "traded") or is_dealt_with else event


def unlisted_moves(state, seat, rng):
    return [moves.SHOW] if rng.random() < 0.2 else []


SUBJECT = Subject(
    GAME, COMPUTERS, inventory, scramble, reveals=reveals, unlisted_moves=unlisted_moves
)

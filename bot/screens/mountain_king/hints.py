"""Which rules a guided game should explain at this moment."""

from engine.mountain_king.cards import HEALS_PER_REVIVAL, PARTNERS, Card, blocked, count
from engine.mountain_king.state import KingView, Phase


def hints_for(view: KingView) -> list[str]:
    board, seat = view.board, view.seat
    is_king, is_asked = seat == board.king, seat in view.waiting
    is_turn = is_asked and view.phase is Phase.TURN and not view.draft.is_offer
    is_answer = is_asked and view.phase is Phase.ANSWER
    is_laying = is_turn or is_answer
    is_attacked = count(view.opening, Card.ATTACK) > 0
    can_block = bool(blocked([], view.hand, view.opening))
    heals = view.hand.count(Card.HEAL)
    can_revive = heals >= HEALS_PER_REVIVAL or (heals > 0 and Card.BLESSING in view.hand)
    timely = {
        "king-hint-dead": seat in board.dead,
        "king-hint-attacked": is_answer and is_attacked and Card.DEFENCE in view.hand,
        "king-hint-defenceless": is_answer and is_attacked and not can_block,
        "king-hint-answer": is_answer and not is_attacked and Card.ATTACK in view.hand,
        "king-hint-trade": is_asked and (view.phase is Phase.REPLY or view.draft.is_offer),
        "king-hint-discard": is_asked and view.phase is Phase.DISCARD,
        "king-hint-king": is_king and not view.ending,
        "king-hint-hero": not is_king and not view.ending,
        "king-hint-opening": is_turn and bool(view.draft.picks),
        "king-hint-revive": is_laying and not is_king and bool(board.dead) and can_revive,
        "king-hint-rockfall": is_laying and board.rockfall(board.round + 1) > 0,
        "king-hint-heal": is_laying and Card.HEAL in view.hand,
        "king-hint-pairs": is_laying and any(card in PARTNERS for card in view.hand),
        "king-hint-duplicate": is_laying and {Card.DUPLICATE, Card.ATTACK} <= set(view.hand),
        "king-hint-pass": is_turn and board.round > 1,
    }
    return [key for key, is_timely in timely.items() if is_timely]

"""Which rules a game alone should explain now.

A hint goes by the hand and never by the picks, so it stays the same through one choice.
"""

from bot.screens.mountain_king.team import can_revive
from engine.mountain_king.cards import PARTNERS, Card, count
from engine.mountain_king.state import KingView, Phase


def hints_for(view: KingView) -> list[str]:
    board, seat, hand = view.board, view.seat, view.hand
    if seat not in view.waiting or not hand:
        return []
    is_turn = view.is_laying and view.phase is Phase.TURN
    is_answer, is_king = view.phase is Phase.ANSWER, seat == board.king
    is_attacked = count(view.opening, Card.ATTACK) > 0
    can_counter = Card.ATTACK in hand and not count(view.opening, Card.DEFENCE)
    timely = {
        "king-hint-attacked": is_answer and is_attacked and Card.DEFENCE in hand,
        "king-hint-answer": is_answer and can_counter and not board.forbids_killing,
        "king-hint-trade": view.phase is Phase.REPLY or view.draft.is_offer,
        "king-hint-discard": view.phase is Phase.DISCARD,
        "king-hint-king": is_turn and is_king,
        "king-hint-hero": is_turn and not is_king,
        "king-hint-renewal": is_turn and is_king and board.has_fury,
        "king-hint-revive": is_turn and can_revive(view),
        "king-hint-fury": is_turn and board.fury > 0,
        "king-hint-rockfall": is_turn and board.rockfall(board.round + 1) > 0,
        "king-hint-opening": is_turn and {Card.ATTACK, Card.DEFENCE} <= set(hand),
        "king-hint-heal": view.is_laying and Card.HEAL in hand,
        "king-hint-pairs": is_turn and any(card in PARTNERS for card in hand),
        "king-hint-duplicate": is_turn and {Card.DUPLICATE, Card.ATTACK} <= set(hand),
    }
    return [key for key, is_timely in timely.items() if is_timely]

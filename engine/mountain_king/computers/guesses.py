"""What the other hands probably hold, judged by what their owners have and have not laid."""

from collections.abc import Sequence
from math import exp

from engine.game import Seat
from engine.mountain_king.board import HERO_CARDS, Board
from engine.mountain_king.cards import DECK, Card, Lay, count, unblocked
from engine.mountain_king.events import Clashed, KingEvent, RoundBegan
from engine.mountain_king.state import KingView

Guess = dict[Card, float]
"""The expected number of each watched card in one hand."""

WATCHED = (Card.ATTACK, Card.DEFENCE, Card.HEAL, Card.DUPLICATE)
SHARE = {card: copies / sum(DECK.values()) for card, copies in DECK.items()}

HELD_BACK = 0.2
"""The chance that a player holds a card which they did not lay when it was called for."""


def guess_hands(view: KingView, events: Sequence[KingEvent]) -> list[Guess]:
    board = view.board
    guesses = [dict.fromkeys(WATCHED, 0.0) for _ in view.hand_sizes]
    if not events:
        # The game could not be replayed, so nothing is known but the size of each hand.
        for guess, size in zip(guesses, view.hand_sizes, strict=True):
            _draw(guess, size)
        return guesses
    for seat, guess in enumerate(guesses):
        _draw(guess, HERO_CARDS * (len(board.heroes) if seat == board.king else 1))
    round = 1
    for event in events:
        if isinstance(event, RoundBegan) and event.round > 1:
            round = event.round
            for seat, guess in enumerate(guesses):
                if board.renews_hand(seat):
                    guess.update(dict.fromkeys(WATCHED, 0.0))
                _draw(guess, board.cards_drawn(seat))
        elif isinstance(event, Clashed):
            _watch(board, event, guesses, may_kill=round > 1 or not board.has_truce)
    _spend(guesses[view.active], view.opening)
    return [_fit(guess, size) for guess, size in zip(guesses, view.hand_sizes, strict=True)]


def chance_of_any(expected: float) -> float:
    return 1 - exp(-1.15 * expected)


def after_one(expected: float) -> float:
    """What is left in a hand that has just shown one such card."""
    return max(0, expected / chance_of_any(expected) - 1) if expected else 0


def _watch(board: Board, clash: Clashed, guesses: list[Guess], *, may_kill: bool) -> None:
    opener, answerer = guesses[clash.opener], guesses[clash.answerer]
    _spend(opener, clash.opening)
    _spend(answerer, clash.answer)
    if unblocked(clash.opening, clash.answer):
        answerer[Card.DEFENCE] *= HELD_BACK
    if may_kill and not count(clash.opening, Card.DEFENCE) + count(clash.answer, Card.ATTACK):
        answerer[Card.ATTACK] *= HELD_BACK
    health: dict[Seat, int] = {change.seat: change.after for change in clash.changes}
    for seat, after in health.items():
        if seat in (clash.opener, clash.answerer) and 0 < after < board.starting_health(seat):
            guesses[seat][Card.HEAL] *= HELD_BACK


def _draw(guess: Guess, cards: int) -> None:
    for card in WATCHED:
        guess[card] += cards * SHARE[card]


def _spend(guess: Guess, lay: Lay) -> None:
    for pick in lay:
        if (card := pick.spent) in guess:
            guess[card] = after_one(guess[card])


def _fit(guess: Guess, size: int) -> Guess:
    """Shrink a guess that the hand is too small for: discards, Fear and death go unwatched."""
    scale = min(1, 0.8 * size / max(0.01, sum(guess.values())))
    return {card: expected * scale for card, expected in guess.items()}

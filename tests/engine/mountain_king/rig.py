"""A table with known seats and hands, played through the checked `apply`."""

import pytest

from engine.game import IllegalMove, Move, Setup
from engine.mountain_king import GAME
from engine.mountain_king.cards import Card
from tests.engine.subjects import SUBJECTS

A, B, C, K = range(4)
SUBJECT = next(subject for subject in SUBJECTS if subject.game is GAME)


def cards(names):
    return [Card(name) for name in names.split()]


class Table:
    """Heroes play in seat order and the last seat is the king. A hand not given is two Heals.

    `health` is by seat; heroes at 0 died in seat order.
    """

    def __init__(self, hands=(), health=(2, 2, 2, 6), *, active=A, round=2, rules=None):
        king = len(health) - 1
        options = (rules,) if rules else ()
        setup = Setup(players=king + 1, seed=1, options=options, volunteers=(king,))
        state, self.events = GAME.setup(setup)
        board = state.board
        board.heroes, board.health, board.round = list(range(king)), list(health), round
        board.dead = [seat for seat in board.heroes if not health[seat]]
        state.active, state.waiting = active, [active]
        for player in state.players:
            state.deck += player.hand
        for seat, player in enumerate(state.players):
            player.hand = cards(dict(hands).get(seat, "heal heal"))
            for card in player.hand:
                state.deck.remove(card)
        self.state = state

    @property
    def health(self):
        return self.state.board.health

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    def hand(self, seat):
        return " ".join(self.state.players[seat].hand)

    def codes(self, seat):
        return {move.code for move in GAME.legal_moves(self.state, seat)}

    def play(self, seat, script):
        """A card's name adds it; anything else is a move's code."""
        for word in script.split():
            self.state, events = GAME.apply(self.state, seat, _move(word))
            self.events += events
            SUBJECT.inventory(self.state)
        return self

    def refusal(self, seat, word):
        with pytest.raises(IllegalMove) as refused:
            GAME.apply(self.state, seat, _move(word))
        return refused.value.code


def _move(word):
    return Move.parse(f"add.{word}" if word in list(Card) else word)


def clash(opening, answer="", health=(2, 2, 2, 6), *, opener=A, answerer=K, **settings):
    """Both sides hold exactly what they lay, and one spare Heal."""
    hands = {
        seat: " ".join("duplicate" if "." in word else word for word in f"{lay} heal".split())
        for seat, lay in ((opener, opening), (answerer, answer))
    }
    table = Table(hands, health, active=opener, **settings)
    return table.play(opener, f"{opening} open.{answerer}").play(answerer, f"{answer} done")

"""A game with chosen cards, played by move codes."""

import pytest

from engine.game import IllegalMove, Move, Setup, seen_by
from engine.kittens import GAME
from engine.kittens.cards import Card
from engine.kittens.decks.named import named_deck


def cards(names):
    return [Card(name) for name in names.split()]


def card_counts(players, is_party=False, expansion=None):
    return named_deck(("party" * is_party, expansion), players).counts(players)


class Rigged:
    """Seat 0 starts and the seats play in order. Each hand is a string of cards' names."""

    def __init__(self, *hands, deck="taco melon potato kitten kitten", discard="", **changes):
        options = "party" * changes.pop("is_party", False), changes.pop("expansion", "")
        setup = Setup(players=len(hands), seed=changes.pop("seed", 0), options=options)
        rigging = {
            "order": list(range(len(hands))),
            "current": 0,
            "hands": [cards(hand) for hand in hands],
            "deck": cards(deck),
            "discard": cards(discard),
            "is_attacked": changes.get("owed", 1) > 1,
        }
        self.state = GAME.setup(setup)[0].model_copy(update=rigging | changes)
        if self.state.is_face_up and self.state.deck[0] is Card.IMPLODING:
            self.state.shown = {0: Card.IMPLODING}
        self.history = []

    def do(self, seat, code, ticket=None):
        self.state, events = GAME.apply(self.state, seat, Move.parse(code), ticket)
        self.history += events
        return [event for event in events if event.is_news]

    def let_pass(self):
        while self.state.undecided:
            self.do(self.state.undecided[0], "pass")

    def play(self, *codes):
        """The current player's moves, which nobody Nopes."""
        for code in codes:
            self.do(self.state.current, code)
            self.let_pass()

    def refusal(self, seat, code, ticket=None):
        with pytest.raises(IllegalMove) as refused:
            self.do(seat, code, ticket)
        return refused.value.code

    def ticket(self, seat):
        return GAME.prompt_for(self.state, seat).ticket

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def codes(self, seat):
        return [move.code for move in GAME.legal_moves(self.state, seat)]

    def seen(self, seat, kind):
        return [event for event in seen_by(self.history, seat) if event.kind == kind]

    @property
    def asked(self):
        return [prompt.seat for prompt in GAME.prompts(self.state)]

    @property
    def turn(self):
        """Who is to play, and how many turns they owe."""
        return self.state.current, self.state.owed

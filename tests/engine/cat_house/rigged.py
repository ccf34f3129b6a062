"""A game with pieces placed by hand and dice that fall as told."""

from engine.cat_house import GAME
from engine.cat_house.board import END_CARDS
from engine.cat_house.state import Source
from engine.game import LEAVE, TIMEOUT, Move, Setup

X, Y, Z, W = range(4)


class LoadedDice:
    """Stands for the state's Chance, and for each generator that it gives."""

    def __init__(self, dice):
        self.dice = list(dice)

    def next(self):
        return self

    def randint(self, low, high):
        return self.dice.pop(0)


class Rigged:
    """Each cat is a dict of its fields, and `cards` are values. X is to move."""

    def __init__(self, *cats, options="", cards=None, edition=None, **fields):
        setup = Setup(players=len(cats), seed=0, options=tuple(options.split()), edition=edition)
        self.state, _ = GAME.setup(setup)
        self.position, self.cats = self.state.position, self.state.position.cats
        for name, value in {"turn": X, **fields}.items():
            setattr(self.position, name, value)
        for cat, given in zip(self.cats, cats, strict=True):
            for name, value in given.items():
                setattr(cat, name, value)
            cat.ledger = {Source.CELLS: cat.points} if cat.points else {}
        if cards:
            self.state.cards = [END_CARDS.index(value) for value in cards]
        self.events = []

    def play(self, code, *dice, seat=None):
        """Play a move that must use exactly these dice; return the kinds of what came of it."""
        seat, move = self.position.turn if seat is None else seat, Move.parse(code)
        assert move in (TIMEOUT, LEAVE, *GAME.legal_moves(self.state, seat))
        chance, self.state.chance = self.state.chance, LoadedDice(dice)
        events = GAME.advance(self.state, seat, move)
        assert self.state.chance.dice == []
        self.state.chance = chance
        self.events += events
        return [event.kind for event in events if event.kind != "rolled"]

    def send_pair(self, direction, *dice):
        """The cat to move rolls a 1, which plays itself, and the pair goes with these dice."""
        return self.play(f"aim.{direction}", 1, *dice)

    @property
    def offered(self):
        return [move.code for move in GAME.legal_moves(self.state, self.position.turn)]

    @property
    def outcome(self):
        return GAME.outcome(self.state)

"""Finds out which of two moves wins, by playing the same game on from both."""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.arena.match import Match
from engine.game import Move, Seat, Setup, seen_by
from engine.kittens import COMPUTERS, GAME
from engine.kittens.computers.strong import Scored, Strong, choose, sample, table_size
from engine.kittens.computers.weights import ANY, CLASSIC, Weights
from engine.kittens.events import KittensEvent
from engine.kittens.state import State

OPPONENTS = ("sensible", "sensible+hoarder", "sensible+hoarder+easy")
"""Never the trickster: it is there to show whether the tuning carries over to another style."""
TABLE_SIZES = (4, 5, 4, 5, 3, 4, 5, 4, 5, 2, 6)
CURIOSITY = 4.0
"""The temperature at which the other move is picked."""
CLOSE_CALL = 8.0
"""A move that scores this much less than the chosen one is tried half as often as an equal."""

Key = tuple[str, str, str]
"""A weight's size, rule and feature."""


class Difference(NamedTuple):
    """A decision where one move won the game and another lost it: the winner less the loser."""

    seed: int
    score: float
    features: dict[Key, float]


@dataclass
class Playout:
    state: State
    tested: Seat
    line_up: list[str]
    history: list[KittensEvent]
    rng: Random

    def fork(self) -> "Playout":
        state, history, rng = self.state.clone(), list(self.history), copy(self.rng)
        return Playout(state, self.tested, self.line_up, history, rng)

    def make(self, seat: Seat, move: Move) -> None:
        self.history += GAME.advance(self.state, seat, move)

    def next_choice(self) -> bool:
        """Play on until the tested seat has a choice. False once its game is over."""
        while self.tested in GAME.in_play(self.state):
            seat = self.rng.choice(GAME.prompts(self.state)).seat
            move, *others = GAME.legal_moves(self.state, seat)
            if others and seat == self.tested:
                return True
            if others:  # The fixed styles go by public events alone.
                view, seen = GAME.view(self.state, seat), seen_by(self.history, None)
                move = COMPUTERS[self.line_up[seat]](view, seen, self.rng)
            self.make(seat, move)
        return False

    def finish(self, strong: Strong) -> bool:
        """Whether the tested seat wins."""
        while self.next_choice():
            view, seen = GAME.view(self.state, self.tested), seen_by(self.history, self.tested)
            self.make(self.tested, strong(view, seen, self.rng))
        outcome = GAME.outcome(self.state)
        return outcome is not None and self.tested in outcome.winners


def start(layer: str, seed: int) -> Playout:
    players = TABLE_SIZES[seed % len(TABLE_SIZES)]
    match = Match(GAME.key, players, "strong", OPPONENTS[seed // 7 % len(OPPONENTS)])
    options = () if layer == CLASSIC else (layer,)
    state, events = GAME.setup(Setup(players=players, seed=seed, options=options))
    return Playout(state, match.tested_seat(seed), match.line_up(seed), events, Random(seed))


def wins(layer: str, weights: Weights, seed: int) -> bool:
    return start(layer, seed).finish(Strong(weights))


def differences(layer: str, weights: Weights, seed: int) -> list[Difference]:
    """Play a game and, from its decisions, the games that another move would have led to."""
    game, strong, rng = start(layer, seed), Strong(weights), Random(f"tuning:{seed}")
    listed = {rule for table in weights[layer].values() for rule in table}
    branches = []
    while game.next_choice():
        view = GAME.view(game.state, game.tested)
        scored = strong.weigh(view, seen_by(game.history, game.tested))
        chosen = choose(view, scored, game.rng)
        others = [
            each for each in scored if each is not chosen and listed & {*each.rules, *chosen.rules}
        ]
        if others:
            other = sample(others, CURIOSITY, rng)
            if rng.random() < 0.5 ** ((chosen.score - other.score) / CLOSE_CALL):
                branch = game.fork()
                branch.make(game.tested, other.move)
                size = table_size(view) if layer == CLASSIC else ANY
                branches.append((size, chosen, other, branch.finish(strong)))
        game.make(game.tested, chosen.move)
    has_won = game.finish(strong)
    return [
        _difference(seed, size, *((chosen, other) if has_won else (other, chosen)))
        for size, chosen, other, would_win in branches
        if would_win != has_won
    ]


def _difference(seed: int, size: str, winner: Scored, loser: Scored) -> Difference:
    features: dict[Key, float] = defaultdict(float)
    for sign, move in ((1, winner), (-1, loser)):
        for rule in move.rules:
            for name, value in move.features.items():
                features[size, rule, name] += sign * value
    changed = {key: value for key, value in features.items() if value}
    return Difference(seed, winner.score - loser.score, changed)

"""Fits the weights by which the strong computer judges a game of «Горный король» with Fury.

python -m bench.tune_king [--games N]

It prints `WEIGHTS` for engine/mountain_king/computers/fury_outlook.py: a logistic regression of
who won on the position after each turn, in games between sensible computers.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from math import exp, sqrt
from random import Random

from bench.simulate_king import sensible
from engine.game import Setup
from engine.mountain_king import GAME
from engine.mountain_king.board import CARDS_DRAWN
from engine.mountain_king.computers.fury_outlook import FuryOutlook
from engine.mountain_king.state import Phase

Features = dict[str, float]

PASSES = 6
STEP = 0.3


def examples(seed: int) -> Iterator[tuple[Features, bool]]:
    state, _ = GAME.setup(Setup(players=2 + seed % 5, seed=seed, options=("fury",)))
    rng, positions = Random(seed), []
    while state.waiting:
        seat, phase = state.waiting[0], state.phase
        outlook = FuryOutlook(state.board, state.active)
        for move in sensible(state, seat, rng):
            GAME.advance(state, seat, move)
        if phase is not Phase.DISCARD and state.phase in (Phase.TURN, Phase.DISCARD):
            # The king's turn is judged before the draw that follows it.
            end = None if outlook.to_move else -CARDS_DRAWN
            hands = [outlook.known(at, each.hand[:end]) for at, each in enumerate(state.players)]
            positions.append(outlook.features(state.board.health, hands))
    return ((position, state.ending == "heroes_dead") for position in positions)


def fit(data: list[tuple[Features, bool]]) -> Features:
    """AdaGrad on the logistic loss."""
    weights: Features = defaultdict(float)
    squares: Features = defaultdict(lambda: 1e-6)
    rng = Random(0)
    for _ in range(PASSES):
        rng.shuffle(data)
        for features, has_won in data:
            error = has_won - 1 / (1 + exp(-sum(weights[k] * v for k, v in features.items())))
            for name, value in features.items():
                squares[name] += (error * value) ** 2
                weights[name] += STEP * error * value / sqrt(squares[name])
    return weights


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    data = [example for seed in range(parser.parse_args().games) for example in examples(seed)]
    for name, weight in fit(data).items():
        print(f'    "{name}": {weight:.2f},')


if __name__ == "__main__":
    main()

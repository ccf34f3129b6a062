"""Random games per second of one core's CPU time: `python bench/engine_speed.py [game]`."""

import time
from argparse import ArgumentParser
from random import Random
from statistics import median
from typing import Any

from bot.games import GAMES
from engine.game import Game, Setup

PLAYERS = 4
ROUNDS = 5
GAMES_PER_ROUND = 200


def play_at_random(game: Game[Any, Any, Any], seed: int) -> int:
    """Play a whole game and return the number of its moves."""
    rng, moves = Random(seed), 0
    state, _ = game.setup(Setup(players=PLAYERS, seed=seed))
    while prompts := game.prompts(state):
        seat = rng.choice(prompts).seat
        game.advance(state, seat, rng.choice(game.legal_moves(state, seat)))
        moves += 1
    return moves


def measure(game: Game[Any, Any, Any]) -> str:
    rates, moves = [], 0
    for first in range(0, ROUNDS * GAMES_PER_ROUND, GAMES_PER_ROUND):
        start = time.process_time()
        moves += sum(play_at_random(game, first + index) for index in range(GAMES_PER_ROUND))
        rates.append(GAMES_PER_ROUND / (time.process_time() - start))
    return (
        f"{game.key}, {PLAYERS} players: {median(rates):.0f} games a second "
        f"({min(rates):.0f} to {max(rates):.0f} over {ROUNDS} rounds of {GAMES_PER_ROUND}), "
        f"{moves / (ROUNDS * GAMES_PER_ROUND):.0f} moves a game"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="default: each in turn")
    chosen = parser.parse_args().game
    for key in [chosen] if chosen else GAMES:
        print(measure(GAMES[key].game), flush=True)

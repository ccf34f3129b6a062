"""Measures how long a game of kittens is with each deck by name, with the real engine."""

from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from tqdm import tqdm

from engine.game import Setup, seen_by
from engine.kittens import COMPUTERS, GAME
from engine.kittens.decks.named import DECKS
from engine.kittens.events import KittensEvent
from engine.kittens.moves import PASS

FIRST_SEED = 1_000_000
ROW = "{:>7} {:<20} {:>6} {:>6} {:>6} {:>6} {:>8}"


class Length(NamedTuple):
    moves: int
    """Every decision but a pass."""
    turns: int


def play(setup: Setup, style: str) -> Length:
    rng, moves = Random(setup.seed), 0
    history: list[KittensEvent] = []
    state, events = GAME.setup(setup)
    while prompts := GAME.prompts(state):
        history += seen_by(events, None)  # The fixed styles go by public events alone.
        seat = rng.choice(prompts).seat
        move, *others = GAME.legal_moves(state, seat)
        if others:
            move = COMPUTERS[style](GAME.view(state, seat), history, rng)
        moves += move != PASS
        events = GAME.advance(state, seat, move)
    return Length(moves, state.turn)


def report(players: int, style: str, games: int) -> None:
    classic = None
    for options in DECKS:
        seeds = tqdm(range(FIRST_SEED, FIRST_SEED + games), leave=False, disable=None)
        lengths = [play(Setup(players=players, seed=s, options=options), style) for s in seeds]
        moves = [length.moves for length in lengths]
        classic = classic or median(moves)
        figures = (
            median(length.turns for length in lengths),
            median(moves),
            quantiles(moves, n=20)[-1],
        )
        cells = *(f"{figure:.0f}" for figure in figures), f"{median(moves) / classic:.2f}"
        print(ROW.format(players, "+".join(options) or "classic", *cells, max(moves)), flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each row (%(default)s)")
    sizes = range(GAME.min_players, GAME.max_players + 1)
    parser.add_argument("--players", type=int, nargs="+", choices=sizes, default=[2, 4, 6, 10])
    styles = [name for name in COMPUTERS if name != "strong"]
    parser.add_argument("--style", choices=styles, default="sensible")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    print(ROW.format("players", "deck", "turns", "moves", "p95", "ratio", "longest"))
    for size in args.players:
        report(size, args.style, args.games)

"""The strong kittens player against three sensible ones, with another random deck in each game."""

from argparse import ArgumentParser
from dataclasses import replace

from tqdm import tqdm

from bot.arena.command import FIRST_UNTUNED_SEED
from bot.arena.match import Match, Result, play
from bot.arena.report import heading, row
from engine.kittens import COMPUTERS, GAME
from engine.kittens.decks.code import code_of
from tests.engine.kittens.random_decks import random_deck

MATCH = Match(GAME.key, players=4, player="strong", opponent="sensible")


def play_seed(seed: int) -> Result:
    match = replace(MATCH, config=code_of(random_deck(seed, MATCH.players)))
    return play(GAME, COMPUTERS, match, seed)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=FIRST_UNTUNED_SEED, help="the first game's")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(args.seed, args.seed + args.games)
    print(heading(MATCH, seeds))
    print(row(MATCH, [play_seed(seed) for seed in tqdm(seeds, leave=False, disable=None)]))

"""Tunes one file of the strong kittens player's weights, starting from what it holds now.

Every weight that the file lists is tuned, by CMA-ES. The result is then played against the present
weights on fresh seeds, and the file is rewritten only if it wins more.
"""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from cmaes import SepCMA  # type: ignore[import-untyped]
from tqdm import tqdm

from bot.arena.command import FIRST_UNTUNED_SEED
from bot.arena.match import Match, play
from engine.kittens import COMPUTERS, GAME
from engine.kittens.computers import weights
from engine.kittens.computers.strong import Strong
from engine.kittens.computers.weights import CLASSIC, LAYERS, Layer, tuned_weights

OPPONENTS = ("sensible", "sensible+hoarder")
"""Never the trickster: it is there to show whether the tuning carries over to another style."""
TABLE_SIZES = (4, 5, 4, 2, 4, 5, 3)
CHECK_GAMES_PER_TASK = 50


class Trial(NamedTuple):
    name: str
    layer: Layer
    seeds: range


def match_for(name: str, seed: int) -> Match:
    """The table goes by the seed, so that all candidates of a generation meet the same games."""
    options = () if name == CLASSIC else (name,)
    players = TABLE_SIZES[seed % len(TABLE_SIZES)]
    return Match(GAME.key, players, "strong", OPPONENTS[seed // 20 % len(OPPONENTS)], options)


def win_rate(trial: Trial) -> float:
    computers = dict(COMPUTERS)
    computers["strong"] = Strong({**tuned_weights(), trial.name: trial.layer})
    return fmean(
        play(GAME, computers, match_for(trial.name, seed), seed).win for seed in trial.seeds
    )


def flatten(layer: Layer) -> list[float]:
    return [each for rules in layer.values() for rule in rules.values() for each in rule.values()]


def shaped_like(layer: Layer, values: Sequence[float]) -> Layer:
    rest = iter(values)
    return {
        size: {
            name: {feature: round(next(rest), 1) + 0.0 for feature in rule}
            for name, rule in rules.items()
        }
        for size, rules in layer.items()
    }


def as_toml(layer: Layer) -> str:
    return "\n".join(
        f"[{size}.{name}]\n" + "".join(f"{feature} = {each}\n" for feature, each in rule.items())
        for size, rules in layer.items()
        for name, rule in rules.items()
    )


def tune(args: Namespace, pool: Pool) -> Layer:
    present = tuned_weights()[args.layer]
    optimiser = SepCMA(
        np.array(flatten(present)), args.sigma, seed=args.seed, population_size=args.population
    )
    means = []
    games = args.generations * args.population * args.games
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for generation in range(args.generations):
            first = args.seed + generation * args.games
            seeds = range(first, first + args.games)
            points = [optimiser.ask() for _ in range(args.population)]
            trials = [Trial(args.layer, shaped_like(present, p.tolist()), seeds) for p in points]
            rates = []
            for rate in pool.imap(win_rate, trials):
                rates.append(rate)
                bar.update(args.games)
            optimiser.tell([(point, -rate) for point, rate in zip(points, rates, strict=True)])
            means.append(optimiser.mean.copy())
            bar.write(f"generation {generation + 1}: {fmean(rates):.1%}")
    # Wins are noisy, so the mean wanders; the average of its last third lies nearer the best.
    return shaped_like(present, np.mean(means[len(means) * 2 // 3 :], axis=0).tolist())


def check(name: str, layer: Layer, seeds: range, pool: Pool) -> float:
    starts = range(0, len(seeds), CHECK_GAMES_PER_TASK)
    trials = [Trial(name, layer, seeds[at : at + CHECK_GAMES_PER_TASK]) for at in starts]
    rates = tqdm(pool.imap(win_rate, trials), total=len(trials), leave=False, disable=None)
    return fmean(rates, [len(trial.seeds) for trial in trials])


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number from 1")
    return int(text)


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("layer", choices=LAYERS, help="which file of weights to tune")
    add("--generations", type=positive, default=12, help="default: %(default)s")
    add("--population", type=positive, default=40, help="candidates in a generation (%(default)s)")
    add("--games", type=positive, default=70, help="games for each candidate (%(default)s)")
    add("--check", type=positive, default=2000, help="games for the last check (%(default)s)")
    add("--sigma", type=float, default=2.0, help="the first step's size (%(default)s)")
    add("--seed", type=int, default=0, help="the first game's seed (%(default)s)")
    add("--jobs", type=positive, default=os.cpu_count() or 1, help="default: one per core")
    add("--out", type=Path, help="default: the file itself")
    args = parser.parse_args(argv)
    unused = args.seed + args.generations * args.games
    if args.seed < 0 or unused + args.check > FIRST_UNTUNED_SEED:
        parser.error(f"tuning may use only the seeds from 0 to {FIRST_UNTUNED_SEED - 1}")
    if args.population < 4 or not args.sigma > 0:
        parser.error("--population must be at least 4, and --sigma above 0")
    # Ctrl+C reaches every process; only the parent should answer it.
    with Pool(args.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        tuned, seeds = tune(args, pool), range(unused, unused + args.check)
        before = check(args.layer, tuned_weights()[args.layer], seeds, pool)
        after = check(args.layer, tuned, seeds, pool)
    print(f"over {args.check} fresh games: {before:.1%} before, {after:.1%} tuned")
    if after > before:
        out = args.out or Path(weights.__file__).with_name(f"{args.layer}.toml")
        out.write_text(as_toml(tuned), encoding="utf-8")
        print(f"wrote {out}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

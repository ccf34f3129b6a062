"""Tunes one file of the strong kittens player's weights, starting from what it holds now.

Each round plays games, tries other moves at the decisions of the rules that the file names, and
fits those rules' weights to all that was found so far. The result is then played against the
present weights on fresh seeds, and the file is rewritten only if it wins more.
"""

import os
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from tqdm import tqdm

from bench import tune_fitting as fitting
from bench import tune_trials as trials
from bot.arena.command import FIRST_UNTUNED_SEED, GAMES_PER_TASK
from engine.kittens.computers import weights
from engine.kittens.computers.weights import LAYERS, Layer, Weights, tuned_weights

T = TypeVar("T")


def play_all(
    play: Callable[[str, Weights, int], T], name: str, layer: Layer, seeds: range, pool: Pool
) -> list[T]:
    """In the order of the seeds, so that nothing depends on the number of processes."""
    results = pool.imap(
        partial(play, name, {**tuned_weights(), name: layer}), seeds, GAMES_PER_TASK
    )
    return list(tqdm(results, total=len(seeds), unit="game", leave=False, disable=None))


def tune(args: Namespace, pool: Pool) -> Layer:
    layer = present = tuned_weights()[args.layer]
    rules = {rule for table in present.values() for rule in table}
    found: list[trials.Difference] = []
    for first in range(args.seed, args.seed + args.rounds * args.games, args.games):
        seeds = range(first, first + args.games)
        undoing = fitting.changes_between(layer, present)
        for game in play_all(trials.differences, args.layer, layer, seeds, pool):
            found += [fitting.rescored(each, undoing) for each in game]
        layer = fitting.changed(present, fitting.fit(found, rules, args.caution))
        print(f"seeds to {seeds[-1]}: {len(found)} decisions changed who won", flush=True)
    return layer


def as_toml(layer: Layer) -> str:
    def table(rule: dict[str, float]) -> str:
        by_size = sorted(rule, key=lambda name: (name != "always", -abs(rule[name])))
        return "".join(f"{name} = {rule[name]}\n" for name in by_size if rule[name])

    return "\n".join(
        f"[{size}.{name}]\n{table(dict(rule))}"
        for size, rules in layer.items()
        for name, rule in rules.items()
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number from 1")
    return int(text)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("layer", choices=LAYERS, help="which file of weights to tune")
    add("--rounds", type=positive, default=2, help="default: %(default)s")
    add("--games", type=positive, default=4000, help="in each round (%(default)s)")
    add("--check", type=positive, default=2000, help="games for the last check (%(default)s)")
    add("--caution", type=float, default=fitting.CAUTION, help="against change (%(default)s)")
    add("--seed", type=int, default=0, help="the first game's seed (%(default)s)")
    add("--jobs", type=positive, default=os.cpu_count() or 1, help="default: one per core")
    add("--out", type=Path, help="default: the file itself")
    args = parser.parse_args(argv)
    unused = args.seed + args.rounds * args.games
    if args.seed < 0 or unused + args.check > FIRST_UNTUNED_SEED:
        parser.error(f"tuning may use only the seeds from 0 to {FIRST_UNTUNED_SEED - 1}")
    if not args.caution > 0:
        parser.error("--caution must be above 0")
    out = args.out or Path(weights.__file__).with_name(f"{args.layer}.toml")
    if not out.parent.is_dir():
        parser.error(f"there is no folder {out.parent}")
    # Ctrl+C reaches every process; only the parent should answer it.
    with Pool(args.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        tuned, seeds = tune(args, pool), range(unused, unused + args.check)
        before, after = (
            fmean(play_all(trials.wins, args.layer, layer, seeds, pool))
            for layer in (tuned_weights()[args.layer], tuned)
        )
    print(f"over {args.check} fresh games: {before:.1%} before, {after:.1%} tuned")
    if after > before:
        out.write_text(as_toml(tuned), encoding="utf-8")
    print(f"wrote {out}" if after > before else "kept the present weights")


if __name__ == "__main__":
    main()

"""The bot under load: `python -m bench.load [ROW ...]`. docs/performance.md has the method."""

import asyncio
import gc
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from bench.rig.crowd import Crowd, measure, measure_whole_games
from bench.rig.figures import Figures, percentile
from bench.rig.manner import FRIENDS, Manner
from bench.rig.report import Report
from bench.rig.venue import STORES, checkout

PACE = 5
PROMPT_SECONDS = 2
CAPACITY_STEP = 5
TALK_SECONDS = 30


@dataclass
class Bench(Report):
    store: str
    style: str
    tables: int | None
    rate: float | None
    seconds: float | None
    warm_up: float
    release: Path | None

    def crowd(self, tables: int, *, pace: float = PACE, has_limits: bool = False) -> Crowd:
        tables = self.tables or tables
        manner = Manner(style=self.style, pace=tables / self.rate if self.rate else pace)
        return Crowd(tables, manner, self.store, has_limits)

    async def run(self, crowd: Crowd, seconds: float) -> Figures:
        figures = await measure(crowd, self.warm_up, self.seconds or seconds)
        others = {"idle": crowd.idle_tables, f"with {crowd.level} computers": crowd.computer_tables}
        beside = "".join(f" + {count} {kind}" for kind, count in others.items() if count)
        limits = "real" if crowd.has_limits else "lifted"
        self.title(f"{crowd.tables} tables{beside}, {crowd.store}, limits {limits}", figures)
        return figures

    def show_presses(self, figures: Figures) -> None:
        self.show("press handled, p50, ms", 1000 * percentile(figures.handling, 0.5))
        self.show("press handled, p99, ms", 1000 * percentile(figures.handling, 0.99))
        self.show("thumb to answer, p99, ms", 1000 * percentile(figures.answering, 0.99))
        self.show("CPU per move, ms", 1000 * figures.cpu_per_move)


async def busy(bench: Bench) -> None:
    """30 tables at Telegram's limits"""
    figures = await bench.run(bench.crowd(30, has_limits=True), 180)
    bench.show("429s", figures.floods, most=0)
    bench.show('"your move", p95, s', figures.wait(figures.turns, 0.95), most=PROMPT_SECONDS)
    bench.show("Nope prompt, p95, s", figures.wait(figures.windows, 0.95))
    bench.show("group's table behind, p95, s", figures.wait(figures.tables, 0.95), most=5)
    bench.show("sends and edits per move", figures.calls_per_move, most=5)
    bench.show("pictures uploaded per move", figures.uploads / figures.moves.total())
    bench.show("resident at the peak, MB", figures.peak_megabytes, most=150)


async def groups(bench: Bench) -> None:
    """50 tables at Telegram's limits, whose players open their hands in the group"""
    crowd = bench.crowd(50, pace=7, has_limits=True)
    # The pace sets the load, so the people need no time to think.
    manner = replace(
        FRIENDS, people=4, in_group=4, pace=crowd.manner.pace, thinking=FRIENDS.reaction
    )
    figures = await bench.run(replace(crowd, manner=manner), 240)
    bench.show("429s", figures.floods, most=0)
    bench.show("group's table behind, p95, s", figures.wait(figures.tables, 0.95), most=5)
    bench.show("a hand after its press, p95, s", figures.wait(figures.hands, 0.95))
    bench.show("hands that did not come", figures.missed_hands)
    bench.show("sends and edits per move", figures.calls_per_move)
    bench.show("resident at the peak, MB", figures.peak_megabytes, most=150)


async def links(bench: Bench) -> None:
    """30 tables by link at Telegram's limits, with talk"""
    crowd = bench.crowd(30, has_limits=True)
    manner = replace(crowd.manner, chatter=TALK_SECONDS)
    figures = await bench.run(replace(crowd, manner=manner, is_by_link=True), 180)
    bench.show("429s", figures.floods, most=0)
    bench.show('"your move", p95, s', figures.wait(figures.turns, 0.95), most=PROMPT_SECONDS)
    bench.show("Nope prompt, p95, s", figures.wait(figures.windows, 0.95))
    bench.show("a line of talk, p50, s", figures.wait(figures.talk, 0.5))
    bench.show("a line of talk, p95, s", figures.wait(figures.talk, 0.95))
    bench.show("sends and edits per move", figures.calls_per_move)


async def capacity(bench: Bench) -> None:
    """the most tables with no 429 and "your move" within 2 s"""
    crowd, held = bench.crowd(30 + CAPACITY_STEP, has_limits=True), 0
    while True:
        figures = await bench.run(crowd, 120)
        bench.show("429s", figures.floods)
        bench.show('"your move", p95, s', wait := figures.wait(figures.turns, 0.95))
        bench.show("Nope prompt, p95, s", figures.wait(figures.windows, 0.95))
        bench.show("group's table behind, p95, s", figures.wait(figures.tables, 0.95))
        if figures.floods or not wait <= PROMPT_SECONDS:
            break
        held, crowd = crowd.tables, replace(crowd, tables=crowd.tables + CAPACITY_STEP)
    print(f"held at {held} tables" if held else f"did not hold at {crowd.tables} tables")


async def overload(bench: Bench) -> None:
    """300 tables at Telegram's limits"""
    figures = await bench.run(bench.crowd(300, has_limits=True), 420)
    moves = list(figures.moves.values())
    bench.show("429s", figures.floods, most=0)
    bench.show("timeouts", figures.timeouts, most=0)
    bench.show("tables without a move", moves.count(0), most=0)
    bench.show("moves at a table, fewest", min(moves))
    bench.show("moves at a table, median", median(moves))
    bench.show('"your move", p50, s', figures.wait(figures.turns, 0.5))
    bench.show("any prompt, longest, s", figures.wait(figures.turns + figures.windows, 1))
    bench.show("group's table behind, p95, s", figures.wait(figures.tables, 0.95))
    bench.show("resident at the peak, MB", figures.peak_megabytes)


async def cpu(bench: Bench) -> None:
    """CPU per move, with pictures and without, against the release that --release names"""
    crowd = bench.crowd(10, pace=2)
    plain = replace(crowd, manner=replace(crowd.manner, wants_pictures=False))
    runs = {"with pictures": measure_whole_games(crowd), "without": measure_whole_games(plain)}
    if bench.release:
        runs["the release"] = measure_whole_games(crowd, root=bench.release)
    # Side by side, so that whatever else the machine does slows them alike.
    results = dict(zip(runs, await asyncio.gather(*runs.values()), strict=True))
    for name, figures in results.items():
        bench.title(name, figures)
        bench.show_presses(figures)
    if before := results.get("the release"):
        ratio = results["with pictures"].cpu_per_move / before.cpu_per_move
        bench.show("CPU per move with pictures, over the release", ratio)


async def stored(bench: Bench) -> None:
    """10,000 stored tables against 1,000"""
    crowd, runs = bench.crowd(50), []
    for total in (1000, 10_000):
        runs.append(await bench.run(replace(crowd, idle_tables=total - crowd.tables), 60))
        bench.show_presses(runs[-1])
    few, many = runs
    bench.show("CPU per move, many over few", many.cpu_per_move / few.cpu_per_move, most=1.2)
    ratio = percentile(many.handling, 0.5) / percentile(few.handling, 0.5)
    bench.show("press handled at p50, many over few", ratio, most=1.2)


async def computers(bench: Bench) -> None:
    """presses with and without tables of strong computers beside them"""
    # Easy computers hardly think, so their tables show what the calls and pictures alone cost.
    for tables, level in ((0, "easy"), (15, "easy"), (15, "strong")):
        crowd = replace(bench.crowd(50), computer_tables=tables, level=level)
        bench.show_presses(await bench.run(crowd, 60))


ROWS: dict[str, Callable[[Bench], Coroutine[None, None, None]]] = {
    row.__name__: row for row in (busy, groups, links, capacity, overload, cpu, stored, computers)
}


def main() -> int:
    parser = ArgumentParser(
        description=__doc__,
        epilog="Rows: " + "; ".join(f"{name}: {row.__doc__}" for name, row in ROWS.items()),
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help="default: each in turn")
    parser.add_argument("--store", choices=STORES, default=STORES[0])
    parser.add_argument("--style", choices=("sensible", "random"), default="sensible")
    parser.add_argument("--tables", type=int, help="instead of the row's own number")
    parser.add_argument("--rate", type=float, help="moves a second, instead of the row's own")
    parser.add_argument("--seconds", type=float, help="of measuring, instead of the row's own")
    parser.add_argument("--warm-up", type=float, default=15, help="seconds before measuring")
    parser.add_argument("--release", type=checkout, help="the release to compare with")
    args = parser.parse_args()
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"no row {unknown[0]}: choose from {', '.join(ROWS)}")
    bench = Bench(
        args.store, args.style, args.tables, args.rate, args.seconds, args.warm_up, args.release
    )
    # A full collection stops the stand-in for long enough to pass for the bot's slowness.
    gc.set_threshold(700, 10, 10**6)
    for name in args.rows or ROWS:
        print(f"\n{name}: {ROWS[name].__doc__}", flush=True)
        asyncio.run(ROWS[name](bench))
        gc.collect()
    return 1 if bench.excesses else 0


if __name__ == "__main__":
    sys.exit(main())

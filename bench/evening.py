"""An evening of kittens for six, played in private, in the group and both ways at once.

`python -m bench.evening --release PATH`. docs/performance.md has the method.
"""

import asyncio
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from bench.rig.crowd import Crowd, measure, measure_whole_games
from bench.rig.figures import Figures, Nope, total_seconds
from bench.rig.manner import Manner
from bench.rig.report import Report
from bench.rig.venue import STORES, checkout
from tests.harness.process import ROOT

FRIENDS = Manner(
    people=6,
    thinking=(2.5, 6),
    reaction=(1, 2.5),
    answers_every_window=False,
    mischief=0.1,
    chatter=5,
)
IN_GROUP = {"release": 0, "private": 0, "group": 6, "mixed": 3, "blitz": 0}
ROWS = (*IN_GROUP, "crowd")
# The pace sets a crowd's load, so its people need no time to think.
CROWD = replace(FRIENDS, people=4, in_group=4, pace=7, thinking=FRIENDS.reaction)
CROWD_TABLES = 80


def run(row: str, games: int, store: str, release: Path | None) -> Figures:
    if row == "crowd":
        crowd = Crowd(CROWD_TABLES, CROWD, store, has_limits=True)
        return asyncio.run(measure(crowd, warm_up=20, seconds=240))
    crowd = Crowd(games, replace(FRIENDS, in_group=IN_GROUP[row]), store, has_limits=True)
    if row == "blitz":
        crowd = replace(crowd, options=(row,))
    root = release if release and row == "release" else ROOT
    return asyncio.run(measure_whole_games(crowd, root=root))


def describe(report: Report, row: str, rows: dict[str, Figures]) -> None:
    figures, show = rows[row], report.show
    report.title(f"\n{row}", figures)
    show("429s", figures.floods, most=0)
    show("turns that timed out", figures.timeouts, most=0)
    show("sends and edits per move", figures.calls_per_move, most=1.9 if row == "crowd" else None)
    if row != "release":  # Its table's buttons do not say which decision they were drawn for.
        behind, most = figures.wait(figures.tables, 0.95), {"group": 3.5, "crowd": 5}.get(row)
        show("the next decision on the table, p95, s", behind, most=most)
    show("a turn's buttons reach its player, p95, s", figures.wait(figures.turns, 0.95))
    for fate in Nope:
        is_limited = row == "mixed" and fate in (Nope.REFUSED, Nope.UNSEEN)
        show(f"Nopes: {fate}", figures.nopes[fate], most=0 if is_limited else None)
    if row == "crowd":
        return
    games, in_windows = len(figures.games), total_seconds(figures.open_windows)
    seconds, is_blitz = total_seconds(figures.games), row == "blitz"
    show("a game, s", seconds / games, most=240 if is_blitz else None)
    show("a game, moves", figures.moves.total() / games)
    show("a game, Nope windows", len(figures.open_windows) / games)
    show("a game, in Nope windows, s", in_windows / games)
    show("a game, in Nope windows, %", 100 * in_windows / seconds, most=13 if is_blitz else None)
    show("calls to the private chat", figures.sent_to_private, most=0 if row == "group" else None)
    if row == "private" and "release" in rows:
        before = total_seconds(rows["release"].open_windows)
        show("time in Nope windows, over the release's", in_windows / before, most=0.65)
    if row == "group" and "private" in rows:
        ratio = total_seconds(figures.games) / total_seconds(rows["private"].games)
        show("a game's length, over that in private", ratio, most=1.15)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"default: {', '.join(ROWS)}")
    parser.add_argument("--release", type=checkout, help="the release to compare with")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--store", choices=STORES, default=STORES[0])
    args = parser.parse_args()
    names = args.rows or [row for row in ROWS if args.release or row != "release"]
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"no row {unknown[0]}: choose from {', '.join(ROWS)}")
    if "release" in names and not args.release:
        parser.error("the row release needs --release")
    report, rows = Report(), {}
    # Each row has its own bot and stand-in, and nearly all of its time is spent waiting.
    with ProcessPoolExecutor(len(names)) as pool:
        runs = {
            row: pool.submit(run, row, args.games, args.store, args.release)
            for row in ROWS
            if row in names
        }
        for row, result in runs.items():
            rows[row] = result.result()
            describe(report, row, rows)
    return 1 if report.excesses else 0


if __name__ == "__main__":
    sys.exit(main())

"""An evening among friends, played in private, in the group and both ways at once.

`python -m bench.evening [ROW ...]`. docs/performance.md has the method.
"""

import asyncio
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace

from bench.rig.crowd import Crowd, measure_whole_games
from bench.rig.figures import Figures, Nope, total_seconds
from bench.rig.manner import FRIENDS
from bench.rig.report import Report
from bench.rig.venue import STORES


@dataclass(frozen=True)
class Row:
    in_group: int = 0
    people: int = 6
    game: str = "kittens"
    options: tuple[str, ...] = ()
    are_counted: bool = False
    """Whether the stand-in counts ephemeral calls against the group's limit."""
    against: str | None = None
    """The row whose games this one's are compared with."""
    longest: float | None = None
    """A game's length over that row's."""
    hand_seconds: float | None = None


KING = Row(people=4, game="king")
ROWS = {
    "private": Row(),
    "group": Row(in_group=6, against="private", longest=1.25, hand_seconds=1),
    "counted": Row(in_group=6, are_counted=True, against="private", longest=1.55, hand_seconds=5),
    "mixed": Row(in_group=3, against="private"),
    "blitz": Row(options=("blitz",), against="private"),
    "king": KING,
    "king-group": replace(KING, in_group=4, against="king", longest=1.4),
    "king-counted": replace(KING, in_group=4, are_counted=True, against="king", longest=1.4),
}


def run(row: Row, games: int, store: str) -> Figures:
    manner = replace(FRIENDS, people=row.people, in_group=row.in_group)
    crowd = Crowd(
        games, manner, store, has_limits=True, options=row.options, are_counted=row.are_counted
    )
    return asyncio.run(measure_whole_games(crowd, row.game))


def describe(report: Report, name: str, results: dict[str, Figures]) -> None:
    row, figures, show = ROWS[name], results[name], report.show
    report.title(f"\n{name}", figures)
    show("429s", figures.floods, most=None if row.are_counted else 0)
    if row.are_counted:
        show("429s over a second after the first", figures.later_floods, most=0)
    show("turns that timed out", figures.timeouts, most=0)
    show("sends and edits per move", figures.calls_per_move)
    if row.in_group:
        show(
            "a hand after its press, p95, s",
            figures.wait(figures.hands, 0.95),
            most=row.hand_seconds,
        )
        show("hands that did not come", figures.missed_hands, most=0)
        is_all = row.in_group == row.people
        show("calls to the private chat", figures.sent_to_private, most=0 if is_all else None)
    games, seconds = len(figures.games), total_seconds(figures.games)
    show("a game, s", seconds / games, most=240 if name == "blitz" else None)
    show("a game, moves", figures.moves.total() / games)
    if row.against in results:
        ratio = seconds / total_seconds(results[row.against].games)
        show(f"a game's length, over that in the row {row.against}", ratio, most=row.longest)
    if row.game == "kittens":
        share = 100 * total_seconds(figures.open_windows) / seconds
        show("a game, in Nope windows, %", share, most=13 if name == "blitz" else None)
        show("the next decision on the table, p95, s", figures.wait(figures.tables, 0.95))
        for fate in Nope:
            is_limited = name == "mixed" and fate in (Nope.REFUSED, Nope.UNSEEN)
            show(f"Nopes: {fate}", figures.nopes[fate], most=0 if is_limited else None)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"default: {', '.join(ROWS)}")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--store", choices=STORES, default=STORES[0])
    args = parser.parse_args()
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"no row {unknown[0]}: choose from {', '.join(ROWS)}")
    names = [name for name in ROWS if name in args.rows or not args.rows]
    report, results = Report(), {}
    # Each row has its own bot and stand-in, and nearly all of its time is spent waiting.
    with ProcessPoolExecutor(len(names)) as pool:
        runs = {name: pool.submit(run, ROWS[name], args.games, args.store) for name in names}
        for name, result in runs.items():
            results[name] = result.result()
            describe(report, name, results)
    return 1 if report.excesses else 0


if __name__ == "__main__":
    sys.exit(main())

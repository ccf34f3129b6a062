"""Four people play one game at Telegram's real limits: `python -m bench.whole_game GAME`."""

import asyncio
import sys
from argparse import ArgumentParser

from bench.rig.crowd import Crowd, measure_whole_games
from bench.rig.manner import Manner
from bench.rig.report import Report
from bench.rig.venue import STORES
from bot.games import GAMES


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--store", choices=STORES, default=STORES[0])
    parser.add_argument("--think", type=float, default=2, help="mean seconds before each press")
    args = parser.parse_args()
    pause = (args.think / 2, args.think * 3 / 2)
    crowd = Crowd(1, Manner(thinking=pause, reaction=pause), args.store, has_limits=True)
    figures, report = asyncio.run(measure_whole_games(crowd, args.game)), Report()
    report.title(f"{args.game}, {args.store}", figures)
    report.show("moves", figures.moves.total())
    report.show("presses", len(figures.handling))
    report.show("sends and edits per move", figures.calls_per_move)
    report.show("prompts, p95, s", figures.wait(figures.turns + figures.windows, 0.95))
    report.show("turns that timed out", figures.timeouts, most=0)
    report.show("429s", figures.floods, most=0)
    return 1 if report.excesses else 0


if __name__ == "__main__":
    sys.exit(main())

"""The long chaos run. Exits with 1 if a check finds anything."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.chaos.checks import CHECKS
from tests.chaos.run import Plan, run_chaos
from tests.harness.players import CUP

STORES = ["sqlite", "redis"]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--store", choices=STORES, help="both, one after the other, by default")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    plans = [
        Plan(store, args.games, args.kills, args.seed)
        for store in ([args.store] if args.store else STORES)
    ]
    return int(not all([passes(plan) for plan in plans]))  # noqa: C419


def passes(plan):
    folder, began = Path(tempfile.mkdtemp(prefix="kotobot-chaos-")), time.monotonic()

    def on_progress(games, kills):
        if games % 25 == 0:
            print(f"{games} games, {kills} kills, {time.monotonic() - began:.0f} s", flush=True)

    print(plan, flush=True)
    evidence = asyncio.run(run_chaos(plan, folder, on_progress))
    describe(evidence)
    is_sound = True
    for check in CHECKS:
        findings = list(check(evidence))
        print(f"{check.__name__}: {len(findings) or 'nothing'} found", *findings[:10], sep="\n  ")
        is_sound &= not findings
    print(f"{time.monotonic() - began:.0f} s in all")
    if is_sound:
        shutil.rmtree(folder)
    else:
        print(f"The store and the bot's log are kept in {folder}")
    return is_sound


def describe(evidence):
    presses = [press for game in evidence.games for press in game.presses]
    repeated = [
        game
        for game in evidence.games
        if max(Counter(s.chat_id for s in game.sights if s.text.startswith(CUP)).values() or [0])
        > 1
    ]
    figures = {
        "games": Counter(table.game for table in evidence.tables),
        "by link": Counter(table.game for table in evidence.tables if table.is_by_link),
        "endings": Counter(table.ending for table in evidence.tables),
        "closed unfinished and since erased": sum(not game.tables for game in evidence.games),
        "moves": sum(len(table.match.moves) for table in evidence.tables if table.match),
        "presses of moves": len(presses),
        "accepted": sum(press.is_accepted for press in presses),
        "accepted on the group's table": sum(p.is_accepted and p.is_shared for p in presses),
        "accepted in the group's hands": sum(p.is_accepted and p.is_in_group_hand for p in presses),
        "options": Counter(option for table in evidence.tables for option in table.options),
        "games that a rollback hit": sum(game.is_rolled_back for game in evidence.games),
        "messages and answers": sum(len(game.sights) for game in evidence.games),
        "results announced more than once": len(repeated),
        "of them in games that a rollback hit": sum(game.is_rolled_back for game in repeated),
        "faults": evidence.faults,
    }
    for name, figure in figures.items():
        print(f"{name}: {dict(figure.most_common()) if isinstance(figure, Counter) else figure}")


if __name__ == "__main__":
    sys.exit(main())

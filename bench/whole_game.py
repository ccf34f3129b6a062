"""Four people play one game at Telegram's real limits: `python -m bench.whole_game GAME`."""

import asyncio
import sys
from argparse import ArgumentParser

from bench.rig.figures import Figures
from bench.rig.party import Manner, Party
from bench.rig.venue import STORES, open_venue
from bot.games import GAMES

_LAST_EDITS_SECONDS = 8


async def play(game: str, store: str, manner: Manner, seed: int) -> Figures:
    async with open_venue(store, has_limits=True) as venue:
        party = Party(venue, manner, seed)
        async with venue.measuring() as figures:
            result = await party.play(await party.gather(game))
        # A 429 among the last edits counts too.
        await asyncio.sleep(_LAST_EDITS_SECONDS)
    print(f"{result.text}\n")
    return figures


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--store", choices=STORES, default=STORES[0])
    parser.add_argument("--seed", type=int, default=0, help="of the players; the bot deals its own")
    parser.add_argument("--think", type=float, default=2, help="mean seconds before each press")
    args = parser.parse_args()
    manner = Manner(reaction=(args.think / 2, args.think * 3 / 2))
    figures = asyncio.run(play(args.game, args.store, manner, args.seed))
    print(
        f"{args.game}, {args.store}: {figures.seconds / 60:.1f} minutes from /newgame to the cup",
        f"{figures.moves.total()} moves, {len(figures.handling)} presses, "
        f"{figures.refusals} refused, {figures.timeouts} timeouts",
        f"{figures.calls_per_move:.2f} sends and edits per move",
        f"prompts: p95 {figures.wait(figures.turns + figures.windows, 0.95):.2f} s",
        f"the group's table behind: p95 {figures.wait(figures.tables, 0.95):.2f} s, "
        f"longest {figures.wait(figures.tables, 1):.2f} s",
        f"429s: {figures.floods}",
        sep="\n",
    )
    return 1 if figures.floods else 0


if __name__ == "__main__":
    sys.exit(main())

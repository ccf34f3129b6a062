"""Many tables at once."""

import asyncio
import time
from dataclasses import dataclass
from itertools import cycle

from bench.rig.figures import Figures
from bench.rig.party import Manner, Party
from bench.rig.seeding import seat_midgame, store_idle
from bench.rig.venue import open_venue
from bot.games import GAMES
from bot.tables.table import Table

_OPENINGS_PER_SECOND = {True: 4, False: 25}
"""With Telegram's limits and without: about as fast as the first screens can go out."""


@dataclass(frozen=True)
class Crowd:
    tables: int
    manner: Manner
    store: str
    has_limits: bool
    idle_tables: int = 0
    computer_tables: int = 0
    """Of every game in turn, each with one person and three computers; not timed."""
    level: str = "strong"


async def measure(crowd: Crowd, warm_up: float, seconds: float) -> Figures:
    """Open the tables one by one, let them play for a while, and only then start counting."""
    async with (
        open_venue(crowd.store, has_limits=crowd.has_limits) as venue,
        asyncio.TaskGroup() as tasks,
    ):
        playing, began = [], time.monotonic()

        async def open_table(party: Party, game: str) -> Table:
            table = await seat_midgame(venue, party, game)
            playing.append(tasks.create_task(_play_forever(party, table)))
            next_at = began + len(playing) / _OPENINGS_PER_SECOND[crowd.has_limits]
            await asyncio.sleep(next_at - time.monotonic())
            return table

        for number in range(crowd.tables):
            party = Party(venue, crowd.manner, number)
            venue.figures.moves[party.group.id] = 0
            table = await open_table(party, "kittens")
            if number == 0:
                await store_idle(venue, table, crowd.idle_tables)
        untimed = Manner(rivals=crowd.level, is_timed=False)
        for number, game in zip(range(crowd.computer_tables), cycle(GAMES), strict=False):
            await open_table(Party(venue, untimed, -1 - number, people=1), game)
        await asyncio.sleep(warm_up)
        async with venue.measuring() as figures:
            await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
    return figures


async def _play_forever(party: Party, table: Table) -> None:
    while True:
        await party.play(table)
        table = await party.gather(table.game)

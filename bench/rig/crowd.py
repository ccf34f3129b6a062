"""Many tables at once."""

import asyncio
import time
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from bench.rig.figures import Figures
from bench.rig.link_party import LinkParty
from bench.rig.manner import Manner
from bench.rig.party import Party
from bench.rig.seeding import seat_midgame, store_idle
from bench.rig.venue import open_venue
from bot.games import GAMES
from tests.harness.process import ROOT

_OPENINGS_PER_SECOND = {True: 4, False: 25}
"""With Telegram's limits and without: about as fast as the first screens can go out."""
_LAST_EDITS_SECONDS = 8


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
    is_by_link: bool = False
    options: tuple[str, ...] = ()
    """Of the whole games."""
    are_counted: bool = False
    """In the whole games: whether ephemeral calls count against a group's limit."""


async def measure(crowd: Crowd, warm_up: float, seconds: float) -> Figures:
    """Open the tables one by one, let them play for a while, and only then start counting."""
    async with (
        open_venue(crowd.store, has_limits=crowd.has_limits) as venue,
        asyncio.TaskGroup() as tasks,
    ):
        playing: list[asyncio.Task[None]] = []
        began = time.monotonic()

        async def open_table(party: Party, game: str, idle_copies: int = 0) -> None:
            table = await seat_midgame(venue, party, game)
            await store_idle(venue, table, idle_copies)
            playing.append(tasks.create_task(_play_forever(party, game, table.id)))
            next_at = began + len(playing) / _OPENINGS_PER_SECOND[crowd.has_limits]
            await asyncio.sleep(next_at - time.monotonic())

        for number in range(crowd.tables):
            party = (LinkParty if crowd.is_by_link else Party)(venue, crowd.manner, number)
            venue.figures.moves[party.group.id] = 0
            await open_table(party, "kittens", 0 if number else crowd.idle_tables)
        untimed = Manner(people=1, computers=3, rivals=crowd.level, is_timed=False)
        for number, game in zip(range(crowd.computer_tables), cycle(GAMES), strict=False):
            await open_table(Party(venue, untimed, -1 - number), game)
        await asyncio.sleep(warm_up)
        async with venue.measuring() as figures:
            await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
    return figures


async def measure_whole_games(crowd: Crowd, game: str = "kittens", root: Path = ROOT) -> Figures:
    """One game at each table, from the deal to the result, with the same deals in every run.

    Nothing is written to the store, so `root` may be a checkout of an earlier release.
    """
    async with open_venue(
        crowd.store, has_limits=crowd.has_limits, root=root, has_fixed_deals=True
    ) as venue:
        venue.telegram.ephemeral.are_counted = crowd.are_counted
        parties = [Party(venue, crowd.manner, number) for number in range(crowd.tables)]
        await asyncio.gather(*(party.meet_the_bot() for party in parties))
        wish = " ".join([game, *crowd.options])
        lobbies = await asyncio.gather(*(party.gather(wish) for party in parties))
        async with venue.measuring() as figures, asyncio.TaskGroup() as tasks:
            for party, lobby in zip(parties, lobbies, strict=True):
                tasks.create_task(party.play(await party.deal(lobby)))
        # A 429 among the last edits counts too.
        await asyncio.sleep(_LAST_EDITS_SECONDS)
    return figures


async def _play_forever(party: Party, game: str, table_id: str) -> None:
    while True:
        await party.play(table_id)
        table_id = await party.deal(await party.gather(game))

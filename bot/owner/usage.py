"""How much the bot is used, counted on indexes."""

import math
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from bot.metrics import GAMES_FINISHED, GAMES_RUNNING, GROUPS, PEOPLE
from bot.owner.contacts import DAY, midnight
from bot.store.base import Index
from bot.store.records import Record, Records, Transaction
from bot.tables.stats.game_count import TALLY_DAYS, load_tally


@dataclass(frozen=True)
class Counts:
    today: int
    week: int
    """Today and the six days before it."""
    total: int


@dataclass(frozen=True)
class Day:
    date: date
    games: int
    people: int


@dataclass(frozen=True)
class Usage:
    groups: Counts
    people: Counts
    finished: Counts
    running: int
    days: list[Day]
    """Oldest first, up to today."""


class Attendance(Record):
    """How many people came on each of the last days."""

    kind = "attendance"
    id: str
    days: dict[date, int] = {}


async def read_usage(records: Records) -> Usage:
    now = records.clock()
    dates = [_date(now) - timedelta(days=back) for back in reversed(range(TALLY_DAYS))]
    people = await _count(records, Index.PEOPLE, now)
    tally = await records.transact(load_tally)
    came = (await records.transact(_load_attendance)).days | {_date(now): people.today}
    days = [Day(day, tally.days.get(day, 0), came.get(day, 0)) for day in dates]
    return Usage(
        groups=await _count(records, Index.GROUPS, now),
        people=people,
        finished=Counts(days[-1].games, sum(day.games for day in days[-7:]), tally.games),
        running=await records.store.count(Index.PLAYING),
        days=days,
    )


async def note_attendance(records: Records) -> None:
    async def note(tx: Transaction) -> None:
        attendance, today = await _load_attendance(tx), _date(tx.now)
        days = {day: n for day, n in attendance.days.items() if (today - day).days < TALLY_DAYS}
        attendance.days = days | {today: await records.store.count(Index.PEOPLE, -midnight(tx.now))}
        tx.save(attendance)

    await records.transact(note)


async def update_metrics(records: Records) -> None:
    usage = await read_usage(records)
    GAMES_RUNNING.set(usage.running)
    for gauge, counts in (
        (GROUPS, usage.groups),
        (PEOPLE, usage.people),
        (GAMES_FINISHED, usage.finished),
    ):
        for period, count in vars(counts).items():
            gauge.labels(period).set(count)


async def _count(records: Records, index: Index, now: float) -> Counts:
    bounds = (-midnight(now), -midnight(now - 6 * DAY), math.inf)
    return Counts(*[await records.store.count(index, bound) for bound in bounds])


async def _load_attendance(tx: Transaction) -> Attendance:
    return await tx.load_or_new(Attendance, "people")


def _date(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()

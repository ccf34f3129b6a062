"""How many games have been played to a result, in all chats."""

from datetime import UTC, date, datetime

from bot.store.records import Record, Transaction

TALLY_DAYS = 30


class Tally(Record):
    kind = "tally"
    id: str
    games: int = 0
    days: dict[date, int] = {}
    """The last `TALLY_DAYS` days, in UTC."""


async def load_tally(tx: Transaction) -> Tally:
    return await tx.load_or_new(Tally, "games")


async def count_game(tx: Transaction) -> None:
    tally, today = await load_tally(tx), datetime.fromtimestamp(tx.now, UTC).date()
    tally.games += 1
    recent = {day: count for day, count in tally.days.items() if (today - day).days < TALLY_DAYS}
    tally.days = recent | {today: recent.get(today, 0) + 1}
    tx.save(tally)

"""The score of an evening's games, and of a series within it."""

from collections.abc import Collection, Sequence

from bot.screens.result import SERIES_WINS, EveningScore
from bot.store.records import Transaction
from bot.tables.people import EVENING_GAP_SECONDS, Evening, Home, Series, Wins, load_home
from bot.tables.player import Player, given_name
from bot.tables.table import Table
from bot.text.names import distinct

_MOST_KEPT = 20
_SERIES_GAP_SECONDS = 7 * 24 * 3600
"""A series outlasts an evening: at the slow pace, days pass between its games."""


def has_open_series(home: Home, topic: int, now: float) -> bool:
    series = home.series.get(topic)
    return series is not None and series.is_on and now < series.touched_at + _SERIES_GAP_SECONDS


async def switch_series(tx: Transaction, table: Table, *, is_on: bool) -> None:
    home = await load_home(tx, table.home)
    old = home.series.get(table.topic)
    score = old.score if old and tx.now < old.touched_at + _SERIES_GAP_SECONDS else {}
    home.series[table.topic] = Series(is_on=is_on, score=score, touched_at=tx.now)
    table.scoring.is_series = is_on
    tx.save(home)


async def count_evening(tx: Transaction, table: Table, winners: Collection[Player]) -> EveningScore:
    home, topic = await load_home(tx, table.home), table.topic
    if (table.scoring.dealt_at or tx.now) >= home.evening.ended_at + EVENING_GAP_SECONDS:
        home.evening = Evening()
    evening = home.evening
    evening.ended_at, evening.games = tx.now, evening.games + 1
    evening.score = _with_game(evening.score, table.players, winners)
    earlier = home.series.pop(topic, Series(touched_at=tx.now)).score
    series = _with_game(earlier, table.players, winners) if table.scoring.is_series else {}
    if series and all(wins.count < SERIES_WINS for wins in series.values()):
        home.series[topic] = Series(score=series, touched_at=tx.now)
    tx.save(home)
    return EveningScore(evening.games, _shown(table, evening.score), _shown(table, series))


def _with_game(
    score: dict[int, Wins], players: Sequence[Player], winners: Collection[Player]
) -> dict[int, Wins]:
    """Best first."""
    for player in players:
        if player.is_person or player.is_computer:
            wins = score.setdefault(player.id, Wins(name=player.name))
            wins.name, wins.count = player.name, wins.count + (player in winners)
    playing = {player.id for player in players}
    ranked = sorted(score, key=lambda id: (-score[id].count, id not in playing))
    kept = [id for id in ranked if id in playing or score[id].count]
    return {id: score[id] for at, id in enumerate(kept) if at < _MOST_KEPT or id in playing}


def _shown(table: Table, score: dict[int, Wins]) -> list[tuple[str, int]]:
    """Those at the table keep the names that they have there, and computers follow its language."""
    names = {player.id: player.name for player in table.players}
    for id, wins in score.items():
        if id not in names:
            name = wins.name if id > 0 else given_name(id, table.words())
            names[id] = distinct(name, "", names.values())
    return [(names[id], wins.count) for id, wins in score.items()]

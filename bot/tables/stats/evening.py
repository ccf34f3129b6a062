"""The score of an evening's games, and of a series within it."""

from collections.abc import Collection, Sequence

from bot.screens.result import SERIES_WINS, EveningScore
from bot.store.records import Transaction
from bot.tables.people import EVENING_GAP_SECONDS, Evening, Home, Wins, load_home
from bot.tables.player import Player
from bot.tables.table import Table
from bot.text.names import tell_apart

_MOST_KEPT = 20


def has_open_series(home: Home, topic: int, now: float) -> bool:
    return now < home.evening.ended_at + EVENING_GAP_SECONDS and topic in home.evening.series


async def count_evening(tx: Transaction, table: Table, winners: Collection[Player]) -> EveningScore:
    home, topic = await load_home(tx, table.home), table.topic
    if (table.scoring.dealt_at or tx.now) >= home.evening.ended_at + EVENING_GAP_SECONDS:
        home.evening = Evening()
    evening = home.evening
    evening.ended_at, evening.games = tx.now, evening.games + 1
    evening.score = _with_game(evening.score, table.players, winners)
    earlier = evening.series.pop(topic, {})
    series = _with_game(earlier, table.players, winners) if table.scoring.is_series else {}
    if series and all(wins.count < SERIES_WINS for wins in series.values()):
        evening.series[topic] = series
    tx.save(home)
    return EveningScore(evening.games, _shown(evening.score), _shown(series))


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


def _shown(score: dict[int, Wins]) -> list[tuple[str, int]]:
    names = tell_apart([(wins.name, "") for wins in score.values()])
    return [(name, wins.count) for name, wins in zip(names, score.values(), strict=True)]

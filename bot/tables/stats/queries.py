"""What /stats and /top are given. Neither reads more records as a group's history grows."""

import asyncio
from collections.abc import Iterable, Mapping

from bot.games import GAMES
from bot.screens.statistics import Leaders, Nemesis, Record, Score, Stats
from bot.store.records import Transaction
from bot.tables.people import Chat, Person, load_people
from bot.tables.stats.members import (
    GUESSES,
    RATED,
    STREAKS,
    UNRATED,
    Member,
    Standing,
    feat_list,
    in_season,
    load_members,
    month_of,
    ranking,
)
from bot.text.names import as_numbered, tell_apart

_RATED_SHOWN = 10
_OTHERS_SHOWN = 3
MOST_TIED = 10
"""How many may share a record or a season's crown."""


async def own_stats(tx: Transaction, person: Person, group: Chat | None) -> Stats:
    """In a group the figures are that group's, as they are in its results and in its /top."""
    overall = _scores(person.standings)
    if group is None:
        return Stats(overall, person.achievements)
    [member] = await load_members(tx, group.lasting_id, [person.id])
    here = {game: each.enter(group.season) for game, each in member.standings.items()}
    return Stats(overall, person.achievements, _scores(here), await _nemesis(tx, member))


async def leaders(tx: Transaction, group: Chat, game: str) -> Leaders:
    month, feats = month_of(tx.now), GAMES[game].game.feats
    rated, unrated = in_season(RATED, group.season), in_season(UNRATED, group.season)
    lengths = {rated: _RATED_SHOWN, unrated: _OTHERS_SHOWN, month: _OTHERS_SHOWN}
    lengths |= dict.fromkeys([STREAKS, GUESSES, *map(feat_list, feats)], MOST_TIED)
    id = group.lasting_id
    found = await asyncio.gather(
        *(tx.top(Member, ranking(id, game, name), most) for name, most in lengths.items())
    )
    lists = dict(zip(lengths, found, strict=True))
    names = await names_of(tx, (member for members in found for member in members))

    def record(key: str, name: str, least: int = 1) -> list[Record]:
        counts = {each.user_id: each.rankings()[ranking(id, game, name)] for each in lists[name]}
        best = int(max(counts.values(), default=0))
        holders = [names[user_id] for user_id, count in counts.items() if count == best]
        return [Record(key, best, holders)] if best >= least else []

    def scores(name: str) -> list[Score]:
        return [_season_score(each.standings[game], names[each.user_id]) for each in lists[name]]

    monthly = [(names[member.user_id], member.months[game]) for member in lists[month]]
    crowned = [season.champions.get(game, []) for season in group.past_seasons]
    return Leaders(
        rated=scores(rated),
        unrated=scores(unrated),
        monthly=[Score(name, each.games, each.wins) for name, each in monthly if each.wins],
        records=[
            *record("top-streak", STREAKS, least=2),
            *record("top-guesses", GUESSES),
            *(each for feat in feats for each in record(f"{game}-feat-{feat}", feat_list(feat))),
        ],
        champions=[[names.get(each.id, each.name) for each in best] for best in crowned],
    )


async def _nemesis(tx: Transaction, member: Member) -> Nemesis | None:
    """Whoever is furthest ahead of them in their games together."""
    leads = {
        user_id: (each.behind - each.ahead, each.behind)
        for user_id, each in member.rivals.items()
        if each.behind >= each.ahead
    }
    if not leads:
        return None
    [rival] = await load_members(tx, member.home, [max(leads, key=leads.__getitem__)])
    rivalry = member.rivals[rival.user_id]
    name = (await names_of(tx, [member, rival]))[rival.user_id]
    return Nemesis(name, rivalry.behind, rivalry.ahead)


async def names_of(tx: Transaction, members: Iterable[Member]) -> dict[int, str]:
    """What these people are called now, and no two alike.

    Namesakes keep the numbers that they had in their results, the latest result first.
    """
    latest_first = sorted(members, key=lambda member: (-member.played_at, member.user_id))
    last_used = {member.user_id: member.name for member in latest_first}
    people = await load_people(tx, last_used)
    wanted = [as_numbered(each.name or last_used[each.id], last_used[each.id]) for each in people]
    names = tell_apart([(name, each.surname) for name, each in zip(wanted, people, strict=True)])
    return dict(zip(last_used, names, strict=True))


def _season_score(standing: Standing, name: str) -> Score:
    rating = standing.rating.points if standing.rating else None
    return Score(name, standing.season_games, standing.season_wins, rating)


def _scores(standings: Mapping[str, Standing]) -> dict[str, Score]:
    return {game: _score(standings[game], "") for game in GAMES if game in standings}


def _score(standing: Standing, name: str) -> Score:
    return Score(
        name=name,
        games=standing.games,
        wins=standing.wins,
        rating=standing.rating.points if standing.rating else None,
        streak=standing.streak,
        best_streak=standing.best_streak,
        guesses=standing.guesses,
        feats=standing.feats,
    )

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
    load_members,
    month_of,
    ranking,
)
from bot.text.names import tell_apart

_RATED_SHOWN = 10
_OTHERS_SHOWN = 3


async def own_stats(tx: Transaction, person: Person, group: Chat | None) -> Stats:
    """In a group the figures are that group's, as they are in its results and in its /top."""
    overall = _scores(person.standings)
    if group is None:
        return Stats(overall, person.achievements)
    [member] = await load_members(tx, group.lasting_id, [person.id])
    return Stats(
        overall, person.achievements, _scores(member.standings), await _nemesis(tx, member)
    )


async def leaders(tx: Transaction, group: Chat, game: str) -> Leaders:
    month, feats = month_of(tx.now), GAMES[game].game.feats
    lengths = {RATED: _RATED_SHOWN, UNRATED: _OTHERS_SHOWN, month: _OTHERS_SHOWN}
    lengths |= dict.fromkeys([STREAKS, GUESSES, *map(feat_list, feats)], 1)
    id = group.lasting_id
    found = await asyncio.gather(
        *(tx.top(Member, ranking(id, game, name), most) for name, most in lengths.items())
    )
    lists = dict(zip(lengths, found, strict=True))
    names = await _names(tx, (member for members in found for member in members))

    def rows(name: str) -> list[tuple[str, Standing]]:
        return [(names[member.user_id], member.standings[game]) for member in lists[name]]

    records = [Record("top-streak", each.best_streak, name) for name, each in rows(STREAKS)]
    records = [record for record in records if record.count > 1]
    records += [Record("top-guesses", each.guesses, name) for name, each in rows(GUESSES)]
    records += [
        Record(f"{game}-feat-{feat}", each.feats[feat], name)
        for feat in feats
        for name, each in rows(feat_list(feat))
    ]
    monthly = [(names[member.user_id], member.months[game]) for member in lists[month]]
    return Leaders(
        rated=[_score(standing, name) for name, standing in rows(RATED)],
        unrated=[_score(standing, name) for name, standing in rows(UNRATED)],
        monthly=[Score(name, each.games, each.wins) for name, each in monthly if each.wins],
        records=records,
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
    name = (await _names(tx, [member, rival]))[rival.user_id]
    return Nemesis(name, rivalry.behind, rivalry.ahead)


async def _names(tx: Transaction, members: Iterable[Member]) -> dict[int, str]:
    """What these people are called now, and no two alike."""
    last_used = dict(sorted((member.user_id, member.last_name_used) for member in members))
    people = await load_people(tx, last_used)
    names = tell_apart([(each.name or last_used[each.id], each.surname) for each in people])
    return dict(zip(last_used, names, strict=True))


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

"""Crowning a group's champions, and starting its ratings afresh."""

from bot.games import GAMES
from bot.store.records import Transaction
from bot.tables.people import Champion, Chat, Season
from bot.tables.refusal import Refusal
from bot.tables.stats.members import RATED, Member, in_season, ranking
from bot.tables.stats.queries import MOST_TIED, names_of


async def champions(tx: Transaction, group: Chat) -> dict[str, list[Champion]]:
    """By game: all who share its highest rating. Refuses if nobody has one."""
    found = {}
    for game in GAMES:
        rated = ranking(group.lasting_id, game, in_season(RATED, group.season))
        members = await tx.top(Member, rated, MOST_TIED)
        names = await names_of(tx, members)
        best = [
            Champion(id=member.user_id, name=names[member.user_id], points=rating.points)
            for member in members
            if (rating := member.standings[game].rating)
        ]
        if best:
            found[game] = [each for each in best if each.points == best[0].points]
    if not found:
        raise Refusal("refusal-no-champions")
    return found


async def end_season(tx: Transaction, group: Chat) -> Season:
    season = Season(champions=await champions(tx, group))
    group.past_seasons.append(season)
    tx.save(group)
    return season

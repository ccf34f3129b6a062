"""Counts a result: games, wins, streaks, records, ratings, rivalries and achievements."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from openskill.models import PlackettLuce

from bot.screens.result import Award, RatingChange
from bot.store.records import Transaction
from bot.tables.people import Person, load_chat, load_people
from bot.tables.player import Player
from bot.tables.stats.members import (
    FIRST_POINTS,
    Member,
    Month,
    Rating,
    Rivalry,
    Standing,
    load_members,
    month_of,
)
from bot.tables.table import Table
from engine.game import Outcome, Seat

MOST_RIVALS = 30
"""Of how many others a member's record keeps the score. Those met least make room."""
_MODEL = PlackettLuce()


@dataclass(frozen=True)
class _Finish:
    """How the game ended for one person."""

    player: Player
    place: int
    has_won: bool
    feats: Mapping[str, int]


def true_winners(table: Table, outcome: Outcome) -> list[Player]:
    """Without those whose seat a computer finished."""
    winners = (table.players[seat] for seat in outcome.winners)
    return [player for player in winners if player.is_computer or not player.level]


async def count_result(tx: Transaction, table: Table, outcome: Outcome) -> list[RatingChange]:
    """Add the game to each person's own figures and, in a group, to the group's."""
    # A seat that a computer finished comes last, however well the computer did.
    last = max(outcome.places) + 1
    finishes = [
        _Finish(player, last, False, {})
        if player.level
        else _Finish(player, outcome.places[seat], seat in outcome.winners, outcome.feats[seat])
        for seat, player in enumerate(table.players)
        if player.is_person
    ]
    ids = [finish.player.id for finish in finishes]
    people = await load_people(tx, ids)
    _count([person.standings.setdefault(table.game, Standing()) for person in people], finishes)
    for person in people:
        tx.save(person)
    if not table.group:
        return []

    chat = await load_chat(tx, table.group.chat_id)
    members = await load_members(tx, chat.lasting_id, ids)
    standings = [member.standings.setdefault(table.game, Standing()) for member in members]
    before = [standing.rating.points if standing.rating else FIRST_POINTS for standing in standings]
    _count(standings, finishes)
    for person, member in zip(people, members, strict=True):
        person.note_group(chat.id)
        tx.save(member)
    if not _is_rated(finishes):
        return []
    for member, finish in zip(members, finishes, strict=True):
        _count_month(member, table.game, month_of(tx.now), has_won=finish.has_won)
    await _count_rivalries(tx, members, finishes)
    ranked = sorted(zip(finishes, standings, before, strict=True), key=lambda row: row[0].place)
    return [
        RatingChange(finish.player.name, standing.rating.points, standing.rating.points - old)
        for finish, standing, old in ranked
        if standing.rating
    ]


async def count_escape(tx: Transaction, table: Table, user_id: int) -> None:
    """Someone is about to end or spoil a game. If they have already lost it, that loss stands."""
    seat = table.seat_of(user_id)
    if seat is None or not table.is_playing or table.scoring.has_removal:
        return
    if seat in table.rules.contenders(table.dealt.state) and not table.players[seat].level:
        return
    table.scoring.counted_loser = seat
    loser = table.players[seat]
    players = [loser, *(each for each in table.players if each.is_person and each is not loser)]
    finishes = [_Finish(each, 2 if each is loser else 1, False, {}) for each in players]
    ids = [player.id for player in players]
    ledgers: list[Sequence[Person | Member]] = [await load_people(tx, ids)]
    if table.group:
        chat = await load_chat(tx, table.group.chat_id)
        ledgers.append(members := await load_members(tx, chat.lasting_id, ids))
        if _is_rated(finishes):
            _count_month(members[0], table.game, month_of(tx.now), has_won=False)
    for own, *others in ledgers:
        copies = [each.standings.get(table.game, Standing()).model_copy() for each in others]
        _count([own.standings.setdefault(table.game, Standing()), *copies], finishes)
        tx.save(own)


async def award(
    tx: Transaction, table: Table, earned: Mapping[Seat, Collection[str]]
) -> list[Award]:
    """Give people the achievements that they do not have yet."""
    awards = []
    for seat, player in enumerate(table.players):
        if player.is_person and not player.level and earned.get(seat):
            [person] = await load_people(tx, [player.id])
            held = person.achievements.setdefault(table.game, [])
            new = [key for key in table.definition.achievements if key in {*earned[seat]} - {*held}]
            held += new
            awards += [Award(player.name, key) for key in new]
            tx.save(person)
    return awards


async def count_guesses(tx: Transaction, table: Table, names: Mapping[int, str]) -> None:
    if not table.group:
        return
    chat = await load_chat(tx, table.group.chat_id)
    people, members = await load_people(tx, names), await load_members(tx, chat.lasting_id, names)
    for person, member in zip(people, members, strict=True):
        for record in (person, member):
            record.standings.setdefault(table.game, Standing(name=names[person.id])).guesses += 1
            tx.save(record)


def _is_rated(finishes: Sequence[_Finish]) -> bool:
    """Not if only computers were beaten, or beat them."""
    return len({finish.place for finish in finishes}) > 1


def _count(standings: Sequence[Standing], finishes: Sequence[_Finish]) -> None:
    for standing, finish in zip(standings, finishes, strict=True):
        standing.name = finish.player.name
        standing.games += 1
        standing.wins += finish.has_won
        standing.streak = standing.streak + 1 if finish.has_won else 0
        standing.best_streak = max(standing.best_streak, standing.streak)
        for feat, count in finish.feats.items():
            standing.feats[feat] = standing.feats.get(feat, 0) + count
    if _is_rated(finishes):
        known = [standing.rating for standing in standings]
        teams = [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in known]
        rated = _MODEL.rate(teams, ranks=[finish.place for finish in finishes])
        for standing, [new] in zip(standings, rated, strict=True):
            standing.rating = Rating(mu=new.mu, sigma=new.sigma)


def _count_month(member: Member, game: str, name: str, *, has_won: bool) -> None:
    month = member.months.get(game)
    if month is None or month.name != name:
        month = member.months[game] = Month(name=name)
    month.games += 1
    month.wins += has_won


async def _count_rivalries(
    tx: Transaction, members: Sequence[Member], finishes: Sequence[_Finish]
) -> None:
    places = {finish.player.id: finish.place for finish in finishes}
    for one, other in permutations(members, 2):
        if places[one.user_id] < places[other.user_id]:
            one.rivals.setdefault(other.user_id, Rivalry()).ahead += 1
            other.rivals.setdefault(one.user_id, Rivalry()).behind += 1
    for member in members:
        met = {id: each.ahead + each.behind for id, each in member.rivals.items()}
        absent = sorted(met.keys() - places.keys(), key=met.__getitem__)
        for rival in await load_members(tx, member.home, absent[: max(0, len(met) - MOST_RIVALS)]):
            del member.rivals[rival.user_id]
            if rival.rivals.pop(member.user_id, None):
                tx.save(rival)

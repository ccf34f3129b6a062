"""Counts a result: games, wins, streaks, records, ratings, rivalries and achievements."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from bot.screens.result import Award, RatingChange
from bot.store.records import Transaction
from bot.tables.people import Person, load_chat, load_people
from bot.tables.player import Player
from bot.tables.stats.members import (
    Member,
    Month,
    Rating,
    Rivalry,
    Standing,
    load_members,
    month_of,
)
from bot.tables.stats.rating import NEWCOMER, capped, rerate
from bot.tables.table import Table
from engine.game import LEAVE, Outcome, Seat

MOST_RIVALS = 30
"""Of how many others a member's record keeps the score. Those met least make room."""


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
    return [player for player in winners if not player.has_stand_in]


async def count_result(tx: Transaction, table: Table, outcome: Outcome) -> list[RatingChange]:
    """Add the game to each person's statistics. Returns what the winners gained in the group."""
    finishes = _finishes(table, outcome)
    members, before = await _count_everywhere(tx, table, finishes, range(len(finishes)))
    if not members or not _is_rated(finishes):
        return []
    await _count_rivalries(tx, members, finishes)
    after = [_rating(member.standings[table.game]).points for member in members]
    return [
        RatingChange(finish.player.name, new, new - old)
        for finish, old, new in zip(finishes, before, after, strict=True)
        if finish.has_won
    ]


async def count_losses(tx: Transaction, table: Table, culprit: Seat | None) -> None:
    """A game is cut short. Whoever is out has lost it, and so has a player who cuts it short.

    It counts for nobody else, and no rating rises, so nobody can gain by it.
    """
    if not table.dealt.moves:
        return
    playing = [seat for seat in table.contenders if seat != culprit]
    losers = [s for s, each in enumerate(table.players) if each.is_person and s not in playing]
    if not losers:
        return
    # The rules rank those who are out only in an outcome, so the rest leave a copy of the game.
    rules, state = table.rules, table.dealt.state
    while not (outcome := rules.outcome(state)):
        state, _ = rules.apply(state, rules.in_play(state)[0], LEAVE)
    ahead = dict.fromkeys(table.contenders, 0) | dict.fromkeys(playing, -1)
    places = [ahead.get(seat, place) for seat, place in enumerate(outcome.places)]
    finishes = _finishes(table, outcome.model_copy(update={"places": places, "winners": []}))
    counted = [at for at, each in enumerate(finishes) if table.seat_of(each.player.id) in losers]
    await _count_everywhere(tx, table, finishes, counted, may_gain=False)
    table.scoring.losers = losers


async def end_streak(tx: Transaction, table: Table, seat: Seat) -> None:
    ids = [table.players[seat].id]
    members, _ = await _members(tx, table, ids)
    records: list[Person | Member] = [*await load_people(tx, ids), *members]
    for record in records:
        if standing := record.standings.get(table.game):
            standing.streak = 0
            tx.save(record)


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
        member.name = member.name or names[person.id]
        for record in (person, member):
            record.standings.setdefault(table.game, Standing(name=names[person.id])).guesses += 1
            tx.save(record)


def _is_rated(finishes: Sequence[_Finish]) -> bool:
    """Not if only computers were beaten, or beat them."""
    return len({finish.place for finish in finishes}) > 1


def _finishes(table: Table, outcome: Outcome) -> list[_Finish]:
    # A seat that a computer finished comes last, however well the computer did.
    last = max(outcome.places) + 1
    return [
        _Finish(player, last, False, {})
        if player.level
        else _Finish(player, outcome.places[seat], seat in outcome.winners, outcome.feats[seat])
        for seat, player in enumerate(table.players)
        if player.is_person
    ]


async def _members(tx: Transaction, table: Table, ids: list[int]) -> tuple[list[Member], int]:
    """With the group's season. A table without a group has none."""
    if not table.group:
        return [], 0
    chat = await load_chat(tx, table.group.chat_id)
    return await load_members(tx, chat.lasting_id, ids), chat.season


async def _count_everywhere(
    tx: Transaction,
    table: Table,
    finishes: Sequence[_Finish],
    counted: Sequence[int],
    *,
    may_gain: bool = True,
) -> tuple[list[Member], list[int]]:
    """Count the finishes at these indexes, for the people themselves and in the group.

    Returns everyone's records in the group, and the points that they had there before.
    """
    ids = [finish.player.id for finish in finishes]
    people, (members, season) = await load_people(tx, ids), await _members(tx, table, ids)
    own = [person.standings.get(table.game, Standing()) for person in people]
    _count(own, finishes, counted, may_gain=may_gain)
    for at in counted:
        people[at].standings[table.game] = own[at]
        tx.save(people[at])
    if not table.group:
        return [], []
    here = [member.standings.get(table.game, Standing()).enter(season) for member in members]
    before = [_rating(standing).points for standing in here]
    _count(here, finishes, counted, may_gain=may_gain)
    for at in counted:
        member, finish = members[at], finishes[at]
        member.standings[table.game] = here[at]
        member.name, member.played_at = finish.player.name, tx.now
        if _is_rated(finishes):
            _count_month(member, table.game, month_of(tx.now), has_won=finish.has_won)
        people[at].note_group(table.group.chat_id)
        tx.save(member)
    return members, before


def _rating(standing: Standing) -> Rating:
    return standing.rating or NEWCOMER


def _count(
    standings: Sequence[Standing],
    finishes: Sequence[_Finish],
    counted: Sequence[int],
    *,
    may_gain: bool,
) -> None:
    old = [_rating(standing) for standing in standings]
    new = rerate(old, [finish.place for finish in finishes]) if _is_rated(finishes) else None
    for at in counted:
        standing, finish = standings[at], finishes[at]
        standing.name = finish.player.name
        standing.games += 1
        standing.wins += finish.has_won
        standing.streak = standing.streak + 1 if finish.has_won else 0
        standing.best_streak = max(standing.best_streak, standing.streak)
        for feat, count in finish.feats.items():
            standing.feats[feat] = standing.feats.get(feat, 0) + count
        if new:
            standing.rating = new[at] if may_gain else capped(new[at], old[at].points)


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

"""Counts results: games, wins, streaks, records and the rating."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.screens.scores import Score
from bot.store.records import Transaction
from bot.tables.people import Person, Rating, Standing, load_chat
from bot.tables.table import Table
from engine.game import Outcome

_MODEL = PlackettLuce()


async def count_result(tx: Transaction, table: Table, outcome: Outcome) -> None:
    """Add the game to each person's own figures and, in a group, to the group's."""
    seats = [seat for seat, player in enumerate(table.players) if player.is_person]
    players = [table.players[seat] for seat in seats]
    await tx.fetch(*(Person.key_of(player.id) for player in players))
    people = [await tx.load_or_new(Person, player.id) for player in players]
    ledgers = [[person.standings.setdefault(table.game, Standing()) for person in people]]
    if not table.place.is_private:
        chat = await load_chat(tx, table.place.chat_id)
        local = chat.standings.setdefault(table.game, {})
        ledgers.append([local.setdefault(person.id, Standing()) for person in people])
        tx.save(chat)
        for person in people:
            person.note_group(chat.id)
    for person in people:
        tx.save(person)

    # A seat that a computer finished comes last, however well the computer did.
    last = max(outcome.places) + 1
    places = [last if table.players[seat].level else outcome.places[seat] for seat in seats]
    for standings in ledgers:
        _rate(standings, places)
        for standing, seat, player in zip(standings, seats, players, strict=True):
            has_won = seat in outcome.winners and player.level is None
            _count(standing, has_won, {} if player.level else outcome.feats[seat])
            standing.name = player.name


def score_of(standing: Standing) -> Score:
    rating = standing.rating
    # The cautious estimate, scaled so that a newcomer starts from 1000.
    points = round(1000 + 20 * _MODEL.rating(rating.mu, rating.sigma).ordinal()) if rating else None
    return Score(rating=points, **standing.model_dump(exclude={"rating"}))


def _count(standing: Standing, has_won: bool, feats: dict[str, int]) -> None:
    standing.games += 1
    standing.wins += has_won
    standing.streak = standing.streak + 1 if has_won else 0
    standing.best_streak = max(standing.best_streak, standing.streak)
    for feat, count in feats.items():
        standing.feats[feat] = standing.feats.get(feat, 0) + count


def _rate(standings: Sequence[Standing], places: Sequence[int]) -> None:
    if len(set(places)) < 2:
        return  # Only computers were beaten, or beat them.
    known = [standing.rating for standing in standings]
    teams = [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in known]
    for standing, [new] in zip(standings, _MODEL.rate(teams, ranks=list(places)), strict=True):
        standing.rating = Rating(mu=new.mu, sigma=new.sigma)

"""Games that are already under way, so that a short run sees every stage of a game."""

import secrets
from itertools import count

from bench.rig.link_party import LinkParty
from bench.rig.party import Party
from bench.rig.venue import Venue
from bot.settings import Settings
from bot.store.records import Transaction
from bot.tables.by_link.companies import found_company
from bot.tables.lobby import seats
from bot.tables.match import Match
from bot.tables.outbox import Place
from bot.tables.people import Person, Visitor
from bot.tables.table import Table
from bot.tables.timers.clocks import wind_clocks
from bot.tables.timers.timing import timing_for
from bot.text.words import DEFAULT_LANGUAGE
from engine.game import Setup, seen_by

_SETTINGS = Settings.isolated()
_AT_ONCE = 200


async def seat_midgame(venue: Venue, party: Party, game: str) -> Table:
    """Store a table for the party. The bot finds it and sends its screens."""

    async def seat(tx: Transaction) -> Table:
        is_by_link = isinstance(party, LinkParty)
        table = await seats.open_table(
            tx,
            found_company(tx, DEFAULT_LANGUAGE).id if is_by_link else Place(chat_id=party.group.id),
            game=game,
            title=party.group.title,
            bot=venue.telegram.bot.username or "",
            timing=timing_for(_SETTINGS, "ordinary"),
        )
        for person in party.people:
            stored = await tx.load_or_new(Person, person.id)
            stored.is_reachable = person.chat.started = person in party.in_private
            await seats.sit(tx, table, Visitor(person.id, person.first_name, ""))
        for _ in range(party.manner.computers):
            seats.add_computer(tx, table, party.manner.rivals)
        table.match = _midgame(table, party)
        wind_clocks(table, tx.now)
        return table

    return await venue.records.transact(seat)


async def store_idle(venue: Venue, model: Table, tables: int) -> None:
    """Copies of a game at the slow pace, whose clocks run and whose players are not there."""
    model, ids = model.model_copy(deep=True), count(10**9)
    model.timing = timing_for(_SETTINGS, "slow")
    for clock in model.clocks.values():
        clock.is_told = True

    async def store(tx: Transaction, copies: int) -> None:
        wind_clocks(model, tx.now)
        for _ in range(copies):
            players = [player.model_copy(update={"id": next(ids)}) for player in model.players]
            own = {"id": secrets.token_hex(6), "home": Place(chat_id=-next(ids))}
            tx.save(table := model.model_copy(update={**own, "players": players}))
            for player in players:
                tx.save(Person(id=player.id, is_reachable=True, tables=[table.id]))

    for left in range(tables, 0, -_AT_ONCE):
        await venue.records.transact(lambda tx, left=left: store(tx, min(left, _AT_ONCE)))


def _midgame(table: Table, party: Party) -> Match:
    """Plays a whole game and goes back to a random moment of it."""
    rules, rng = table.rules, party.rng
    choose = table.definition.computers[party.manner.style]
    setup = Setup(
        players=len(table.players),
        seed=rng.getrandbits(63),
        options=table.active_options,
        edition=rules.edition,
    )
    (state, events), moves = rules.setup(setup), []
    while prompts := rules.prompts(state):
        seat = prompts[0].seat
        move = choose(
            rules.view(state, seat), seen_by(events[-table.screens.news_kept :], seat), rng
        )
        events += rules.advance(state, seat, move)
        moves.append((seat, move))
    del moves[rng.randrange(len(moves)) :]
    steps = list(rules.replay(setup, moves))
    return Match(
        setup=setup,
        state=steps[-1][0],
        moves=[f"{seat}:{move.code}" for seat, move in moves],
        news=[event for _, news in steps for event in news][-table.screens.news_kept :],
    )

"""Deals a game and applies its moves, with the timers and announcements that follow."""

from collections.abc import Sequence
from typing import Any

from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.match import Match
from bot.tables.player import Presence
from bot.tables.results import finish
from bot.tables.scenes import public_scene
from bot.tables.spectators import with_bets
from bot.tables.table import Table
from bot.tables.timers.clocks import wind_clocks
from bot.text.words import Words
from engine.game import Move, Seat, Setup, Ticket, latest_news, seen_by


def setup_of(table: Table, seed: int = 0) -> Setup:
    """What the table was dealt with or, in the lobby, would be now."""
    if table.match:
        return table.match.setup
    setup = Setup(
        players=len(table.players),
        seed=seed,
        options=table.active_options,
        volunteers=tuple(seat for seat, player in enumerate(table.players) if player.wants_role),
        edition=table.rules.edition,
        config=table.deck.code if table.deck else None,
    )
    return table.rules.pinned(setup, table.active_at)  # As its lobby last showed it.


def deal(tx: Transaction, table: Table, seed: int) -> None:
    setup = setup_of(table, seed)
    state, events = table.rules.setup(setup)
    table.match = Match(setup=setup, state=state, news=latest_news(events, table.screens.news_kept))
    tx.events.append(f"{table.log_name} started {table.game} for {setup.players}")
    table.announce(lambda words: table.screens.opening(public_scene(table, words)))
    _carry_on(tx, table)


async def play(
    tx: Transaction, table: Table, seat: Seat, move: Move, ticket: Ticket | None = None
) -> Sequence[Any]:
    """Anyone's move, a timeout or a leaving. Raises IllegalMove before it changes anything."""
    match, rules = table.dealt, table.rules
    before, is_deserted = match.state, table.is_deserted
    match.state, events = rules.apply(before, seat, move, ticket)
    if ticket is not None:
        table.players[seat].played_at = tx.now
    match.moves.append(f"{seat}:{move.code}")
    match.news = latest_news([*match.news, *events], table.screens.news_kept)
    for told in {told for event in events for told in event.audience or ()}:
        table.players[told].secrets += 1
    if outcome := rules.outcome(match.state):
        await finish(tx, table, outcome)
        return events
    for other, player in enumerate(table.players):
        if player.presence == Presence.AWAY and other not in rules.in_play(match.state):
            player.presence = Presence.GONE  # The computer has played the seat to its end.
    if not is_deserted and (public := seen_by(events, None)):
        is_someone_out = len(rules.contenders(match.state)) < len(rules.contenders(before))
        _announce_moments(table, public, is_someone_out=is_someone_out)
    is_quiet = is_deserted or (not events and _is_unseen_pass(table, before, seat))
    _carry_on(tx, table, is_quiet=is_quiet)
    return events


def _announce_moments(table: Table, events: Sequence[Any], *, is_someone_out: bool) -> None:
    def draw(words: Words) -> list[Screen]:
        moments = table.screens.moments(public_scene(table, words), events)
        if moments and is_someone_out:
            moments[-1] = with_bets(table, moments[-1])
        return moments

    table.announce(draw, is_minor=not is_someone_out)


def _is_unseen_pass(table: Table, before: Any, mover: Seat) -> bool:
    """Who has let a chance go is secret until it is over, so there is nothing to deliver."""
    prompt, clock = table.rules.prompt_for(before, mover), table.clocks.get(mover)
    if table.is_solo or not prompt or not (prompt.is_window or prompt.is_optional):
        return False
    is_still_open = (
        table.rules.prompts(table.dealt.state)[0].ticket.decision == prompt.ticket.decision
    )
    return is_still_open and (clock is None or clock.is_told)


def _carry_on(tx: Transaction, table: Table, *, is_quiet: bool = False) -> None:
    table.active_at = tx.now
    wind_clocks(table, tx.now)
    if is_quiet:
        tx.save(table)
    else:
        table.publish(tx)

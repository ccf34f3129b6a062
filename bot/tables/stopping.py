"""Stopping a game early: for nothing if all who still play agree, and else as a loss."""

from bot.screens.notices import stop_vote_screen
from bot.store.records import Transaction
from bot.tables.closing import STOP_VOTE_KEY, close
from bot.tables.notices import StopVote
from bot.tables.play import play
from bot.tables.refusal import Refusal
from bot.tables.stats.counting import end_streak
from bot.tables.table import Table
from engine.game import LEAVE, Seat

_VOTE_TURNS = 3
"""Consent that was given longer ago was given to another game than the one now on the table."""


def voters(table: Table) -> list[Seat]:
    """The people who have something to lose by a stop."""
    if not table.is_playing or not table.dealt.moves or table.scoring.has_removal:
        return []
    sidelined = table.rules.sidelined(table.dealt.state)
    return [s for s in table.contenders if table.players[s].is_present and s not in sidelined]


def is_voting(table: Table, now: float) -> bool:
    return table.notices.stop_vote is not None and now < table.notices.stop_vote.until


async def propose(tx: Transaction, table: Table, seat: Seat | None, by: str) -> None:
    """Stops the game at once if there is nobody to ask."""
    if seat is not None and voters(table) == [seat]:
        await end_streak(tx, table, seat)  # Or a streak against computers could never end.
    if not is_voting(table, tx.now):
        table.notices.stop_vote = None
    vote = table.notices.stop_vote or StopVote(
        proposer=seat, until=tx.now + _VOTE_TURNS * table.timing.turn
    )
    if seat is not None and seat not in vote.agreed:
        vote.agreed.append(seat)
    waiting = [table.players[each] for each in voters(table) if each not in vote.agreed]
    if not waiting:
        await close(tx, table, "ended", by="" if table.notices.stop_vote else by)
        return
    table.notices.stop_vote = vote
    name = None if vote.proposer is None else table.players[vote.proposer].name
    table.announce(
        lambda words: stop_vote_screen(words, table.id, name, waiting), key=STOP_VOTE_KEY
    )
    table.publish(tx)


async def agree(tx: Transaction, table: Table, seat: Seat | None) -> None:
    _check_voter(table, seat)
    await propose(tx, table, seat, "")


def decline(tx: Transaction, table: Table, seat: Seat | None, name: str) -> None:
    _check_voter(table, seat)
    table.notices.stop_vote = None
    table.say("stop-declined", name=name, is_silent=True, key=STOP_VOTE_KEY)
    table.publish(tx)


async def stop_alone(tx: Transaction, table: Table, seat: Seat | None, by: str) -> None:
    """If giving up decides the game, it ends with its true result."""
    state = table.dealt.state
    if (
        seat is not None
        and seat in table.rules.in_play(state)
        and table.rules.outcome(table.rules.apply(state, seat, LEAVE)[0])
    ):
        await play(tx, table, seat, LEAVE)
    else:
        await close(tx, table, "ended", by=by, culprit=seat)


def _check_voter(table: Table, seat: Seat | None) -> None:
    vote = table.notices.stop_vote
    if seat not in (*voters(table), *(vote.agreed if vote else ())):
        raise Refusal("refusal-not-a-voter")

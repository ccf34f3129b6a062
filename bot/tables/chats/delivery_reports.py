"""What delivery finds out, and what each finding means for a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, assert_never

from bot.store.records import Transaction
from bot.tables.chats import chat_access, reachability
from bot.tables.chats.supergroups import follow_group
from bot.tables.closing import close
from bot.tables.outbox import OutboxEntry, Place
from bot.tables.table import Table, table_at
from bot.tables.timers.clocks import screen_is_out
from engine.game import Seat

LossCause = Literal["muted", "closed", "topic gone", "account gone"]
_MOVES_LOST = "moves-lost"


@dataclass(frozen=True)
class PromptsOut:
    screens: Mapping[Seat, tuple[str, float]]
    """The name of each seat's screen, and since when it has been out."""


@dataclass(frozen=True)
class ChatLost:
    place: Place
    cause: LossCause


@dataclass(frozen=True)
class ChatWritable:
    """A new message has got through to the table's place."""


@dataclass(frozen=True)
class ChatMoved:
    old_id: int
    new_id: int


@dataclass(frozen=True)
class PostedBelow:
    """A message has gone to a place whose open table, if there is one, did not send it."""

    place: Place
    is_answer: bool
    """Someone asked for it, and should get to read it."""


@dataclass(frozen=True)
class MovesLost:
    """The chats have been shown a later game than the store now holds."""


@dataclass(frozen=True)
class CannotShow:
    """Drawing the table's screens fails."""


Fact = PromptsOut | ChatLost | ChatWritable | ChatMoved | PostedBelow | MovesLost | CannotShow


async def learn(tx: Transaction, table: Table | None, fact: Fact) -> None:
    """`table` is the one whose delivery found it out; None for a chat's replies."""
    match fact:
        case ChatLost():
            await _lose(tx, table, fact)
        case ChatMoved():
            await follow_group(tx, fact.old_id, fact.new_id, table)
        case PostedBelow():
            await _make_way(tx, fact)
        case PromptsOut():
            for seat, (screen, since) in fact.screens.items():
                if table and screen_is_out(table, seat, screen, min(since, tx.now)):
                    tx.save(table)
        case ChatWritable():
            if table:
                chat_access.unmute(tx, table)
        case MovesLost():
            if table:
                _admit_loss(tx, table)
        case CannotShow():
            if table:
                await _give_up(tx, table)
        case _:
            assert_never(fact)


async def _lose(tx: Transaction, table: Table | None, loss: ChatLost) -> None:
    place = loss.place
    if place.is_private:
        # First, so that the group does not ask someone who is gone to open the bot.
        if loss.cause == "account gone":
            await reachability.lose_account(tx, place.chat_id)
        await reachability.set_reachable(tx, place.chat_id, is_reachable=False)
        if table and (player := table.player(place.chat_id)):
            await reachability.set_player_reachable(tx, table, player, is_reachable=False)
    if table and table.home == place:
        if loss.cause == "muted" or (place.is_private and loss.cause == "closed"):
            chat_access.mute(tx, table)
        elif not table.ending:
            await close(tx, table, "removed")


async def _make_way(tx: Transaction, fact: PostedBelow) -> None:
    table = await table_at(tx, fact.place)
    if table and fact.is_answer:
        entry = OutboxEntry.new(table.key, tx.now)
        entry.is_covered = True
        tx.save(entry)
    elif table:
        chat_access.bring_down(tx, table)


def _admit_loss(tx: Transaction, table: Table) -> None:
    if table.is_playing:
        tx.events.append(f"table {table.id} has lost moves: the store went back in time")
        table.say(_MOVES_LOST, key=_MOVES_LOST)
    chat_access.post_afresh(tx, table)


async def _give_up(tx: Transaction, table: Table) -> None:
    if not table.ending:
        await close(tx, table, "broken")
    elif table.match:
        # Without its game only its messages are left to deliver, the result among them.
        table.match, table.ending = None, "broken"
        table.publish(tx)
    else:
        table.erase(tx)

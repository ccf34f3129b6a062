"""How the Bot API server treats ephemeral messages, and what tables do about it."""

from bot.screens.frame import open_private_screen
from bot.store.records import Record, Transaction
from bot.tables.table import Table
from bot.tables.timers.clocks import reset_clocks

_ID = "support"


class EphemeralSupport(Record):
    kind = "ephemeral"
    id: str = _ID
    is_off: bool = False
    """The server has shown one to a whole group."""
    counted_until: float = 0
    """Until then they are taken to count against a group's rate limit."""


async def load_support(tx: Transaction) -> EphemeralSupport:
    return await tx.load_or_new(EphemeralSupport, _ID)


def switch_group_hands(tx: Transaction, table: Table, *, is_off: bool) -> None:
    """Without them a game goes on with private hands, and everyone's time starts anew."""
    if table.ending or not table.group or table.are_group_hands_off == is_off:
        return
    table.are_group_hands_off = is_off
    if table.is_playing and table.screens.has_hands:
        reset_clocks(table, tx.now)
        for seat in table.rules.in_play(table.dealt.state):
            if is_off and table.players[seat].is_present:
                _call_to_private(table, seat)
    table.publish(tx)


def _call_to_private(table: Table, seat: int) -> None:
    player = table.players[seat]
    if not player.is_reachable:
        notice = open_private_screen(table.words(), table.bot, player.name, player.id)
        table.announce(lambda _: notice, key=f"unreachable {seat}")
    elif player.plays_in_group:
        table.repost(player.id)

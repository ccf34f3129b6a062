"""The result of a game, and its recap."""

from bot.screens.frame import result_screen
from bot.store.records import Transaction
from bot.tables.closing import close
from bot.tables.refusal import Refusal
from bot.tables.scenes import scene_for
from bot.tables.standings import count_result
from bot.tables.table import Table
from engine.game import Outcome


async def finish(tx: Transaction, table: Table, outcome: Outcome) -> None:
    result = result_screen(
        table.screens.result(scene_for(table, None), outcome),
        table.words(),
        table_id=table.id,
        game=table.game,
        has_recap=table.screens.has_recap,
        is_private=table.place.is_private,
    )
    table.announce(result)
    # In the same commit as the last move, so a result counts exactly once.
    await count_result(tx, table, outcome)
    await close(tx, table, "result")


def show_recap(tx: Transaction, table: Table) -> None:
    if table.ending != "result" or not table.screens.has_recap:
        raise Refusal("refusal-old-button")
    if table.is_recapped:
        raise Refusal("refusal-recapped")
    match = table.dealt
    for page in table.screens.recap(scene_for(table, None), match.setup, match.played()):
        table.announce(page, is_silent=True)
    table.is_recapped = True
    table.publish(tx)

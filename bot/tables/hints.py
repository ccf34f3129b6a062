"""Which hint a player is shown.

It is chosen afresh for every screen, so none outlives its moment. It is used up only by a
decision that was made with it in sight.
"""

from typing import Any

from bot.screens.game import Scene
from bot.tables.table import Table


def hint_for(table: Table, scene: Scene[Any, Any]) -> str | None:
    """The key of the best hint that is true now and that the scene's viewer has not read."""
    seat, screens = scene.view.seat, table.screens
    if seat is None or table.ending or table.is_paused:
        return None
    if seat in table.clocks and table.clocks[seat].is_nudged:
        return None  # The call to hurry takes its room.
    keys = [
        *(screens.hints(scene) if table.is_solo else ()),
        *(screens.tips(scene) if screens.has_tips(table.dealt.setup) else ()),
    ]
    return next((key for key in keys if key not in table.players[seat].seen_tips), None)

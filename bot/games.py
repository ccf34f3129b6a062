"""The registry: the only place outside a game's own folders that names it."""

from typing import Any

from bot.screens import cat_house, kittens, mountain_king
from bot.screens.definition import GameDefinition

_ALL: tuple[GameDefinition[Any, Any], ...] = (
    kittens.DEFINITION,
    cat_house.DEFINITION,
    mountain_king.DEFINITION,
)

GAMES = {definition.game.key: definition for definition in _ALL}
"""By key. The lobby offers the first one first."""

"""The registry: the only place outside a game's own folders that names it."""

from typing import Any

from bot.screens import cat_house, kittens, mountain_king
from bot.screens.game import GameScreens

_ALL: tuple[GameScreens[Any, Any], ...] = (
    kittens.SCREENS,
    cat_house.SCREENS,
    mountain_king.SCREENS,
)

GAMES = {screens.game.key: screens for screens in _ALL}
"""By key. The lobby offers the first one first."""

"""The registry: the only place outside a game's own folders that names it."""

from importlib import import_module
from typing import Any

from bot.screens.game import GameScreens

GAMES: dict[str, GameScreens[Any, Any]] = {}
for _name in ("kittens", "cat_house", "mountain_king"):
    try:
        _screens = import_module(f"bot.screens.{_name}").SCREENS
    except Exception:
        continue
    GAMES[_screens.game.key] = _screens
"""By key. The lobby offers the first one first."""

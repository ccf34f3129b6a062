"""All that the bot knows of one game. `bot/games.py` lists the definitions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.screens.game import GameScreens
from engine.game import Computer, E, Game, Move, Seat, Setup, V

Judge = Callable[[Setup, Sequence[tuple[Seat, Move]]], Mapping[Seat, set[str]]]


@dataclass(frozen=True)
class GameDefinition(Generic[V, E]):
    """docs/adding-a-game.md lists the messages that its locale files must hold."""

    screens: GameScreens[V, E]
    computers: Mapping[str, Computer[V, E]]
    """By name. The lobby seats "easy" and "strong"; the arena plays them all."""
    achievements: tuple[str, ...]
    earned: Judge
    """Which of the achievements each seat earned in a finished game."""
    default_options: tuple[str, ...] = ()
    """What is on in a chat that has never chosen."""
    nudge_seconds: float | None = None
    """When a slow player is called, at the ordinary pace. None is two thirds into the clock."""

    @property
    def game(self) -> Game[Any, V, E]:
        return self.screens.game

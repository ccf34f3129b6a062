"""All that the bot knows of one game. `bot/games.py` lists the definitions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.screens.game import GameScreens
from engine.game import Computer, E, Game, Move, Seat, Setup, V

Judge = Callable[[Setup, Sequence[tuple[Seat, Move]]], Mapping[Seat, set[str]]]


@dataclass(frozen=True)
class GameDefinition(Generic[V, E]):
    """With `key` for the game's key, its locale file holds `key-name`, `key-pitch`,
    `key-spellings` (what /newgame accepts, in lower case, with commas between), `key-rules`,
    `key-option-X`, `key-option-X-about` and `key-option-X-spellings` for each option, `key-role`
    if it has a role, `key-refusal-X` for each refusal, `key-feat-X` (with `$count`) for each feat,
    and `key-achievement-X` and `key-achievement-X-about` for each achievement.
    """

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

"""Seeded matches between computer players: `kotobot arena`."""

from bot.arena.command import add_arguments, run

__all__ = ["add_arguments", "run"]

"""A dealt game as its table stores it."""

from typing import Any

from bot.store.records import StoredModel
from engine.game import Move, Seat, Setup


class Match(StoredModel):
    setup: Setup
    state: Any
    moves: list[str] = []
    """Every move so far, as "seat:code"."""
    news: list[Any] = []

    def played(self) -> list[tuple[Seat, Move]]:
        pairs = (entry.split(":") for entry in self.moves)
        return [(int(seat), Move.parse(code)) for seat, code in pairs]

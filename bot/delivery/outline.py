"""All that delivery keeps of a table once it has drawn its screens."""

from dataclasses import dataclass
from typing import Self

from bot.tables.outbox import Place
from bot.tables.table import Table
from engine.game import Seat


@dataclass(frozen=True)
class Outline:
    id: str
    revision: int
    group: Place | None
    places: list[Place]
    language: str
    chat_ids: set[int]
    """Its places' and its players'."""
    prompts: dict[Seat, str]
    """The clocks that wait, each with the name of the screen that it needs."""
    window_seats: set[Seat]
    """Those of `prompts` that are in a window."""
    is_muted: bool
    is_closed: bool
    expiry: float | None

    @classmethod
    def of(cls, table: Table) -> Self:
        waiting = {seat: clock for seat, clock in table.clocks.items() if not clock.is_told}
        return cls(
            table.id,
            table.revision,
            table.group,
            table.places,
            table.preferences.language,
            chat_ids=table.chat_ids,
            prompts={seat: clock.screen for seat, clock in waiting.items()},
            window_seats={seat for seat, clock in waiting.items() if clock.is_window},
            is_muted=table.is_muted,
            is_closed=table.ending is not None,
            expiry=table.expiry,
        )

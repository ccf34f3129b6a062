"""Tells the timers which records are due, from memory while nothing has been committed."""

import time
from typing import NamedTuple

from bot.store.base import Index, Store

_FRESH_SECONDS = 60
"""Even so the store is asked this often: someone may have changed it by hand."""


class _Answer(NamedTuple):
    changes: int
    asked_at: float
    until: float
    limit: int
    entries: list[tuple[str, float]]


class DueKeys:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._answers: dict[Index, _Answer] = {}

    async def get(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        entries = await self._ask(index, until, limit)
        return [(key, at) for key, at in entries if at <= until][:limit]

    async def _ask(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        changes, last, now = self._store.changes, self._answers.get(index), time.monotonic()
        if last and changes.is_complete and last.changes == changes.count:
            if until <= last.until and limit <= last.limit and now - last.asked_at < _FRESH_SECONDS:
                return last.entries
            # Only a quiet store is asked about the future; a busy one would outdate the answer.
            until += _FRESH_SECONDS
        seen = changes.count
        entries = await self._store.due(index, until, limit)
        self._answers[index] = _Answer(seen, now, until, limit, entries)
        return entries

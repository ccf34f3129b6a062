"""The updates that the bot has not confirmed yet."""

import asyncio
import math
import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice

from .waiting import Signal
from .wire import Json, Refusal

_ONLY_ON_REQUEST = {"chat_member", "message_reaction", "message_reaction_count"}
_LONGEST_POLL = 50
_DAY = 24 * 3600


@dataclass(eq=False)
class Update:
    """Its times are those of `time.monotonic`."""

    id: int
    body: Json
    created_at: float = field(default_factory=time.monotonic)
    handed_out_at: float | None = None
    """When it first left for the bot."""
    confirmed: bool = False

    @property
    def kind(self) -> str:
        return next(iter(self.body), "")

    def hand_out(self) -> Json:
        self.handed_out_at = self.handed_out_at or time.monotonic()
        return {"update_id": self.id, **self.body}


class Updates:
    def __init__(self, activity: Signal) -> None:
        self.pending: OrderedDict[Update, None] = OrderedDict()
        self.allowed: list[str] = []
        self.callback_retention_seconds = 150.0
        self.arrived = Signal()
        self._activity = activity
        self._ids = count(100_001)
        self._poll: object = None
        self._ended_by = ""
        self._last_offset: int | None = None
        self._last_poll_at = 0.0
        self._last_conflict_at = -math.inf

    def new(self, body: Json) -> Update:
        return Update(next(self._ids), body)

    def push(self, body: Json) -> Update:
        """Queue an update, unless the bot has not asked for its kind."""
        update = self.new(body)
        if update.kind in self.allowed if self.allowed else update.kind not in _ONLY_ON_REQUEST:
            self.force(update)
        return update

    def force(self, update: Update) -> None:
        self.pending[update] = None
        self.arrived.fire()

    def confirm(self, update: Update) -> None:
        update.confirmed = True
        self.drop(update)

    def drop(self, *updates: Update) -> None:
        for update in updates:
            self.pending.pop(update, None)
        self._activity.fire()

    def has_expired(self, update: Update) -> bool:
        kept = self.callback_retention_seconds if update.kind == "callback_query" else _DAY
        return time.monotonic() - update.created_at > kept

    def end_poll(self, reason: str) -> None:
        self._poll, self._ended_by = None, reason
        self.arrived.fire()

    async def conflict(self, reason: str) -> Refusal:
        """One that follows another closely is slow in coming."""
        if time.monotonic() - self._last_conflict_at < 3:
            await asyncio.sleep(3)
        else:
            self._last_conflict_at = time.monotonic()
        return Refusal(409, reason)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        now = time.monotonic()
        if offset == self._last_offset:
            # How Telegram slows a bot that asks for the same updates again and again.
            limit = 1 if now - self._last_poll_at < 0.5 else limit
            seconds = max(seconds, 3) if now - self._last_poll_at < 3 else seconds
        self._last_offset, self._last_poll_at = offset, now
        self.end_poll(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        self._poll = this_poll = object()
        if offset < 0:
            self.drop(*list(self.pending)[:offset])
        for update in list(self.pending):
            # A repeated update has an old id, and must go out before an offset can confirm it.
            if update.id < offset and update.handed_out_at:
                self.confirm(update)
            elif self.has_expired(update):
                self.drop(update)
        with suppress(TimeoutError):
            await self.arrived.until(
                lambda: bool(self.pending) or self._poll is not this_poll,
                min(seconds, _LONGEST_POLL),
            )
        if self._poll is not this_poll:
            raise await self.conflict(self._ended_by)
        return [update.hand_out() for update in islice(self.pending, min(max(limit, 1), 100))]

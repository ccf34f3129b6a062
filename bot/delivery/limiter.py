"""Shares out Telegram's three allowances.

A call is charged when its answer comes back, the latest moment at which Telegram can have counted
it, so no delay on the way can squeeze two calls closer than the limits allow.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum
from operator import attrgetter

from bot.settings import Settings

_GROUP_BURST = 3
"""Calls that a quiet group may have in a row; the rest are spread over its minute."""
_RESERVED_SHARE = 0.25
"""The part of the total allowance that refreshes leave free for whatever comes next."""
_MOST_IN_FLIGHT = 64
"""With the limits raised, a backlog must leave connections and CPU for answering presses."""
_IDLE_CHATS = 512


class Urgency(Enum):
    """The value is how many seconds such a call may be kept waiting before it outranks any new one.

    The earliest deadline goes first, so under load everything slows and nothing starves.
    """

    DECISION = 0
    TABLE = 3
    REPLY = 6
    REFRESH = 30


class Claim:
    """A wish to make one call in a chat."""

    def __init__(self, chat_id: int, urgency: Urgency) -> None:
        loop = asyncio.get_running_loop()
        self.chat_id = chat_id
        self.urgency = urgency
        self.since = loop.time()
        self.deadline = self.since + urgency.value
        self.is_spent = True
        """Cleared by a holder that turned out to have nothing to send."""
        self.granted: asyncio.Future[None] = loop.create_future()


@dataclass
class _Chat:
    free_at: float
    spread_to: float
    """The time until which a group's calls so far have used up its minute."""
    is_busy: bool = False


class Limiter:
    def __init__(self, settings: Settings) -> None:
        self._loop = asyncio.get_running_loop()
        self._chat_gap = 1 / settings.limit_chat_per_second
        per_minute = int(settings.limit_group_per_minute)
        burst = min(_GROUP_BURST, per_minute)
        self._group_gap = 60 / (per_minute - burst + 1)
        self._group_credit = (burst - 1) * self._group_gap
        self._total = int(settings.limit_total_per_second)
        self._reserve = int(self._total * _RESERVED_SHARE)
        self._in_flight = 0
        self._recent: deque[float] = deque()
        self._chats: dict[int, _Chat] = {}
        self._most_chats = _IDLE_CHATS
        self._claims: list[Claim] = []
        self._timer: asyncio.Handle | None = None
        self._is_poked = False
        self._is_closed = False
        self.assume_spent()

    def assume_spent(self) -> None:
        """Another process may have been sending until this moment."""
        self._cold_at = self._loop.time()
        for chat in self._chats.values():
            cold = self._cold_chat()
            chat.free_at = max(chat.free_at, cold.free_at)
            chat.spread_to = max(chat.spread_to, cold.spread_to)

    @asynccontextmanager
    async def turn(self, claim: Claim) -> AsyncIterator[None]:
        """Wait until the claim may make its call."""
        self._claims.append(claim)
        self._poke()
        try:
            await claim.granted
            yield
        finally:
            if claim.granted.done() and not claim.granted.cancelled():
                self._charge(claim)
            self._poke()

    def close(self) -> None:
        """Grant no more turns."""
        self._is_closed = True

    @property
    def is_idle(self) -> bool:
        return not self._in_flight

    def urge(self, claim: Claim, urgency: Urgency) -> None:
        if urgency.value < claim.urgency.value:
            claim.urgency, claim.since = urgency, self._loop.time()
            claim.deadline = min(claim.deadline, claim.since + urgency.value)
            self._poke()

    def hold(self, chat_id: int, seconds: float) -> None:
        """Make no call in this chat for a while."""
        chat = self._chat(chat_id)
        chat.free_at = max(chat.free_at, self._loop.time() + seconds)

    def _charge(self, claim: Claim) -> None:
        chat, now = self._chat(claim.chat_id), self._loop.time()
        chat.is_busy = False
        self._in_flight -= 1
        if claim.is_spent:
            self._recent.append(now)
            chat.free_at = max(chat.free_at, now + self._chat_gap)
            chat.spread_to = max(chat.spread_to, now) + self._group_gap

    def _poke(self) -> None:
        if not self._is_poked:
            self._is_poked = True
            self._loop.call_soon(self._grant)

    def _grant(self) -> None:
        self._is_poked = False
        if self._timer:
            self._timer.cancel()
        now = self._loop.time()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        wake_times = [self._recent[0] + 1] if self._recent else []
        if self._has_room(0):
            self._claims.sort(key=attrgetter("deadline"))
            for claim in self._claims:
                chat = self._chat(claim.chat_id)
                if claim.granted.done() or chat.is_busy:
                    continue
                is_spare = claim.urgency is Urgency.REFRESH and claim.deadline > now
                if (ready_at := self._ready_at(claim.chat_id, chat)) > now:
                    wake_times.append(ready_at)
                elif self._has_room(self._reserve if is_spare else 0):
                    chat.is_busy = True
                    self._in_flight += 1
                    claim.granted.set_result(None)
                    if not self._has_room(0):
                        break
            self._claims = [claim for claim in self._claims if not claim.granted.done()]
        if self._claims and wake_times:
            self._timer = self._loop.call_at(min(wake_times), self._poke)
        if len(self._chats) > self._most_chats:
            self._forget_idle_chats(now)

    def _has_room(self, reserve: int) -> bool:
        if self._is_closed:
            return False
        used = self._in_flight + len(self._recent)
        return used + reserve < self._total and self._in_flight < _MOST_IN_FLIGHT

    def _ready_at(self, chat_id: int, chat: _Chat) -> float:
        if chat_id > 0:
            return chat.free_at
        return max(chat.free_at, chat.spread_to - self._group_credit)

    def _chat(self, chat_id: int) -> _Chat:
        return self._chats.get(chat_id) or self._chats.setdefault(chat_id, self._cold_chat())

    def _cold_chat(self) -> _Chat:
        spread_to = self._cold_at + self._group_credit + self._group_gap
        return _Chat(self._cold_at + self._chat_gap, spread_to)

    def _forget_idle_chats(self, now: float) -> None:
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.is_busy or chat.free_at > now or (chat_id < 0 and chat.spread_to > now)
        }
        self._most_chats = 2 * len(self._chats) + _IDLE_CHATS

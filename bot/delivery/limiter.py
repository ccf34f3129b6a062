"""Decides which call goes next, within Telegram's three rate limits.

A call is charged when its answer comes back, the latest moment at which Telegram can have counted
it, so no delay on the way can squeeze two calls closer than the limits allow.
"""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from enum import Enum
from operator import attrgetter

from telegram.error import RetryAfter

from bot.settings import Settings

_GROUP_BURST = 3
"""Calls that a quiet group may have in a row; the rest are spread over its minute."""
_RESERVED_SHARE = 0.25
"""The part of the total allowance that refreshes and replies leave free for what comes next."""
_REPLY_SHARE = 0.1
"""The part that replies have however busy the games are."""
_SPARE_SHARE = 0.4
"""Spare calls are made only while less than this is in use."""
_BUSY_SHARE = 0.6
_SHORTAGE_SECONDS = 2
_REPLY_GIVES_WAY_SECONDS = 20
"""How long a reply leaves a lively group's calls to its game's decisions."""
_MOST_IN_FLIGHT = 64
"""With the limits raised, a backlog must leave connections and CPU for answering presses."""
_IDLE_CHATS = 512
_HELD_SECONDS = 3
"""Telegram sleeps through a short flood wait instead of refusing the call."""


class Urgency(Enum):
    """The value is how many seconds such a call may be kept waiting before it outranks any new one.

    The earliest deadline goes first, so under load everything slows and nothing starves. Replies
    are the exception, since anyone can ask for thousands: they have a share of their own instead.
    """

    HAND = -4
    """In a group, for someone who has just pressed and is looking."""
    DECISION = 0
    TABLE = 3
    REPLY = 6
    REFRESH = 30
    SPARE = math.inf


class Claim:
    """A wish to make one call in a chat."""

    def __init__(self, chat_id: int, urgency: Urgency, *, is_ephemeral: bool = False) -> None:
        loop = asyncio.get_running_loop()
        self.chat_id = chat_id
        self.urgency = urgency
        self.is_ephemeral = is_ephemeral
        self.is_counted = True
        """Against its chat's limits. Settled when it is granted."""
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
    held_until: float = 0
    calls: deque[float] = field(default_factory=deque)
    """A group's calls of the last minute, counted or not."""
    in_flight: int = 0


class Limiter:
    def __init__(self, settings: Settings) -> None:
        self.counts_ephemeral = False
        """Whether ephemeral calls use up a group's limits, which `watching` finds out."""
        self._loop = asyncio.get_running_loop()
        self._chat_gap = 1 / settings.limit_chat_per_second
        self._per_minute = int(settings.limit_group_per_minute)
        self._total = int(settings.limit_total_per_second)
        self._reserve = int(self._total * _RESERVED_SHARE)
        self._in_flight = 0
        self._recent: deque[float] = deque()
        self._chats: dict[int, _Chat] = {}
        self._most_chats = _IDLE_CHATS
        self._claims: list[Claim] = []
        self._recent_replies: deque[float] = deque()
        self._short_at = -math.inf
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

    @contextmanager
    def watching(self, claim: Claim, *, is_upload: bool = False) -> Iterator[None]:
        """Around a call: learn that ephemeral calls count, if nothing else explains a flood wait.

        The calls that are counted never pass a limit, so any excess is that of the ephemeral ones.
        """
        chat, began = self._chat(claim.chat_id), self._loop.time()
        is_over_minute = sum(at > began - 60 for at in chat.calls) >= self._per_minute
        try:
            yield
        except RetryAfter:
            is_after_another = bool(chat.calls) and chat.calls[-1] > began - self._chat_gap
            self.counts_ephemeral |= is_over_minute or is_after_another or chat.in_flight > 1
            raise
        is_held = self._loop.time() > began + _HELD_SECONDS and not is_upload
        self.counts_ephemeral |= is_over_minute and is_held

    def close(self) -> None:
        """Grant no more turns."""
        self._is_closed = True

    @property
    def is_idle(self) -> bool:
        return not self._in_flight

    @property
    def _group_burst(self) -> int:
        """Each call of a burst costs one a minute, which counted hands cannot spare."""
        return min(_GROUP_BURST - self.counts_ephemeral, self._per_minute)

    @property
    def _group_gap(self) -> float:
        return 60 / (self._per_minute - self._group_burst + 1)

    @property
    def _group_credit(self) -> float:
        return (self._group_burst - 1) * self._group_gap

    @property
    def is_short(self) -> bool:
        """Whether decisions have lately had to wait for the total allowance."""
        return self._loop.time() < self._short_at + _SHORTAGE_SECONDS

    @property
    def is_busy(self) -> bool:
        """Whether most of the total allowance is in use."""
        return self._in_flight + len(self._recent) > self._total * _BUSY_SHARE

    def has_room_for_two(self, chat_id: int) -> bool:
        """Whether another call could follow this one without waiting for the group's minute."""
        spread_to = max(self._chat(chat_id).spread_to, self._loop.time()) + self._group_gap
        return chat_id > 0 or spread_to - self._group_credit <= self._loop.time() + self._chat_gap

    def urge(self, claim: Claim, urgency: Urgency) -> None:
        if urgency.value < claim.urgency.value:
            claim.urgency, claim.since = urgency, self._loop.time()
            claim.deadline = min(claim.deadline, claim.since + urgency.value)
            self._poke()

    def hold(self, chat_id: int, seconds: float) -> None:
        """Make no call in this chat for a while."""
        chat = self._chat(chat_id)
        chat.held_until = max(chat.held_until, self._loop.time() + seconds)

    def charge_again(self, chat_id: int) -> None:
        """A call has outlived its turn, so Telegram may have counted it as late as now."""
        self._recent.append(self._loop.time())
        self.hold(chat_id, self._chat_gap)

    def _charge(self, claim: Claim) -> None:
        chat, now = self._chat(claim.chat_id), self._loop.time()
        chat.is_busy &= not claim.is_counted
        chat.in_flight -= 1
        self._in_flight -= 1
        if not claim.is_spent:
            return
        self._recent.append(now)
        if claim.chat_id < 0:
            chat.calls.append(now)
            while chat.calls[0] <= now - 60:
                chat.calls.popleft()
        if claim.is_counted or self.counts_ephemeral:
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
        for times in (self._recent, self._recent_replies):
            while times and times[0] <= now - 1:
                times.popleft()
        wake_times = [times[0] + 1 for times in (self._recent, self._recent_replies) if times]
        self._claims.sort(key=attrgetter("deadline"))
        replies = [claim for claim in self._claims if claim.urgency is Urgency.REPLY]
        others = [claim for claim in self._claims if claim.urgency is not Urgency.REPLY]
        deciding = {claim.chat_id for claim in others if claim.urgency is Urgency.DECISION}
        for claim in replies:
            if len(self._recent_replies) >= max(1, self._total * _REPLY_SHARE):
                break
            patience = (
                _REPLY_GIVES_WAY_SECONDS if claim.chat_id in deciding else claim.urgency.value
            )
            if now >= claim.since + patience and self._try(claim, 0, wake_times):
                self._recent_replies.append(now)
        pressing = [claim for claim in others if not _can_wait(claim, now)]
        leisurely = [claim for claim in others if _can_wait(claim, now)]
        for claim in [*pressing, *replies, *leisurely]:
            if not self._has_room(0):
                break
            self._try(claim, self._reserve_for(claim, now), wake_times)
        self._claims = [claim for claim in self._claims if not claim.granted.done()]
        if not self._has_room(0) and any(c.urgency is Urgency.DECISION for c in self._claims):
            self._short_at = now
        if self._claims and wake_times:
            self._timer = self._loop.call_at(min(wake_times), self._poke)
        if len(self._chats) > self._most_chats:
            self._forget_idle_chats(now)

    def _reserve_for(self, claim: Claim, now: float) -> int:
        """How much of the total allowance the claim must leave unused."""
        if claim.urgency is Urgency.SPARE:
            return self._total - math.ceil(self._total * _SPARE_SHARE)
        return self._reserve if _can_wait(claim, now) or claim.urgency is Urgency.REPLY else 0

    def _try(self, claim: Claim, reserve: int, wake_times: list[float]) -> bool:
        """Grant the claim if there is room and its chat is ready; if it is not, note when."""
        if claim.granted.done() or not self._has_room(reserve):
            return False
        chat, now = self._chat(claim.chat_id), self._loop.time()
        claim.is_counted = self.counts_ephemeral or not claim.is_ephemeral
        ready_at = max(chat.held_until, self._ready_at(claim, chat) if claim.is_counted else 0)
        if claim.is_counted and (chat.in_flight if self.counts_ephemeral else chat.is_busy):
            return False
        if ready_at > now:
            wake_times.append(ready_at)
            return False
        chat.is_busy |= claim.is_counted
        chat.in_flight += 1
        self._in_flight += 1
        claim.granted.set_result(None)
        return True

    def _has_room(self, reserve: int) -> bool:
        if self._is_closed:
            return False
        used = self._in_flight + len(self._recent)
        return used + reserve < self._total and self._in_flight < _MOST_IN_FLIGHT

    def _ready_at(self, claim: Claim, chat: _Chat) -> float:
        if claim.chat_id > 0:
            return chat.free_at
        times = [chat.free_at, chat.spread_to - self._group_credit]
        if claim.urgency is Urgency.REPLY:
            # Until it is overdue, a reply leaves the group one call for its next decision.
            with_one_left = chat.spread_to - self._group_credit + self._group_gap
            times.append(min(with_one_left, claim.deadline))
        if claim.is_ephemeral and claim.urgency in (Urgency.REFRESH, Urgency.SPARE):
            times.append(chat.spread_to)
        if self.counts_ephemeral and chat.calls:
            # Some of them were made before they were known to count.
            times.append(chat.calls[-1] + self._chat_gap)
            if len(chat.calls) >= self._per_minute:
                times.append(chat.calls[-self._per_minute] + 60)
        return max(times)

    def _chat(self, chat_id: int) -> _Chat:
        return self._chats.get(chat_id) or self._chats.setdefault(chat_id, self._cold_chat())

    def _cold_chat(self) -> _Chat:
        spread_to = self._cold_at + self._group_credit + self._group_gap
        return _Chat(self._cold_at + self._chat_gap, spread_to)

    def _forget_idle_chats(self, now: float) -> None:
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.in_flight
            or max(chat.free_at, chat.held_until) > now
            or (chat.calls and chat.calls[-1] + 60 > now)
        }
        self._most_chats = 2 * len(self._chats) + _IDLE_CHATS


def _can_wait(claim: Claim, now: float) -> bool:
    return claim.urgency in (Urgency.REFRESH, Urgency.SPARE) and claim.deadline > now

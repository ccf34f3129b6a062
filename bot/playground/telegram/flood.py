"""Telegram's flood limits, read as strictly as they can be: sliding windows, and no bursts."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from .wire import Refusal


@dataclass(frozen=True)
class Limits:
    group_per_minute: int = 20
    chat_per_second: int = 1
    total_per_second: int = 30
    sleep_seconds: float = 0
    """A wait up to this long is slept through, and shows in `Call.held_seconds`.

    Telegram's is 8. At 0 every breach is a 429, which no test can overlook.
    """


def too_many_requests(seconds: float) -> Refusal:
    wait = math.ceil(seconds)
    return Refusal(429, f"Too Many Requests: retry after {wait}", retry_after=wait)


class FloodControl:
    def __init__(self, limits: Limits | None) -> None:
        self._limits = limits
        self._windows: defaultdict[object, deque[float]] = defaultdict(deque)
        self._banned_until: dict[int | None, float] = {}

    def ban(self, chat_id: int, until: float) -> None:
        self._banned_until[chat_id] = until

    def admit(self, chat_id: int | None, now: float, slept: float = 0) -> float:
        """Count a send or an edit and return 0, or say how long to sleep first, or refuse it.

        Without a chat it counts only against the bot's total.
        """
        wait = self._banned_until.get(chat_id, now) - now
        windows = self._windows_of(chat_id)
        for times, allowed, seconds in windows:
            while times and times[0] <= now - seconds:
                times.popleft()
            if len(times) >= allowed:
                wait = max(wait, times[0] + seconds - now)
        if wait > 0:
            if self._limits and slept + wait <= self._limits.sleep_seconds:
                return wait
            raise too_many_requests(wait)
        for times, _, _ in windows:
            times.append(now)
        return 0

    def _windows_of(self, chat_id: int | None) -> list[tuple[deque[float], int, int]]:
        if (limits := self._limits) is None:
            return []
        windows = [(self._windows["all"], limits.total_per_second, 1)]
        if chat_id:
            windows.append((self._windows["chat", chat_id], limits.chat_per_second, 1))
        if chat_id and chat_id < 0:
            windows.append((self._windows["group", chat_id], limits.group_per_minute, 60))
        return windows

"""Whether presses can reach us just now."""

from collections import deque
from collections.abc import Callable

from telegram.error import TelegramError, TimedOut

from bot.telegram_api.client import Client

_FRESH_SECONDS = 2
_CONFLICTS = 3
"""A restart may overlap with the old process for a poll or two."""
_RIVAL_SECONDS = 120
_BLIP_SECONDS = 3
"""A shorter outage does not restart the clocks, or a flaky network would keep them from ending."""


class Connectivity:
    """Knows since when presses have been able to reach us, so that no clock runs in an outage."""

    def __init__(self, client: Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._clock = clock
        self._since = 0.0
        self._lost_at: dict[str, float] = {}
        self._conflicts: deque[float] = deque(maxlen=_CONFLICTS)

    @property
    def has_rival(self) -> bool:
        """Another copy keeps polling with our token, and takes some of the presses."""
        recent = [at for at in self._conflicts if self._clock() - at < _RIVAL_SECONDS]
        return len(recent) == _CONFLICTS

    def note_conflict(self) -> None:
        self._conflicts.append(self._clock())

    @property
    def lost_seconds(self) -> float:
        return self._clock() - min(self._lost_at.values()) if self._lost_at else 0

    def lose(self, channel: str, error: Exception) -> None:
        # A timeout is noticed only after it has lasted.
        began = self._clock() - (_BLIP_SECONDS if isinstance(error, TimedOut) else 0)
        self._lost_at.setdefault(channel, began)

    def regain(self, channel: str) -> None:
        lost_at = self._lost_at.pop(channel, None)
        if lost_at is not None and self._clock() - lost_at >= _BLIP_SECONDS:
            self._since = self._clock()

    async def since(self) -> float | None:
        """None while they cannot. After a silence it asks Telegram, to be sure."""
        if self._client.silent_seconds > _FRESH_SECONDS:
            try:
                await self._client.get_me()
            except TelegramError as error:
                self.lose("calls", error)
                return None
        self.regain("calls")
        return None if self._lost_at else self._since

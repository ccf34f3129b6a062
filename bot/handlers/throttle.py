"""A rate limit for each person, so that no one can flood the bot."""

import time

_IDLE_KEYS = 1024


class Throttle:
    """Lets each key pass `per_second` times a second, after a burst."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._gap = 1 / per_second
        self._credit = (max(burst, 1) - 1) * self._gap
        self._used_until: dict[int, float] = {}
        self._most_keys = _IDLE_KEYS

    def allows(self, key: int) -> bool:
        now = time.monotonic()
        if len(self._used_until) > self._most_keys:
            self._used_until = {key: at for key, at in self._used_until.items() if at > now}
            self._most_keys = 2 * len(self._used_until) + _IDLE_KEYS
        used_until = max(self._used_until.get(key, now), now)
        if used_until - now > self._credit:
            return False
        self._used_until[key] = used_until + self._gap
        return True

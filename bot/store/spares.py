"""Records that this process has just saved, which their next reader need not parse."""

from bot.store.formats import Record

_MOST = 100
"""More tables than one token can keep lively."""


class Spares:
    """A transaction takes the object away, so all that it does short of a commit is lost."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[bytes, Record]] = {}

    def keep(self, record: Record, data: bytes) -> None:
        self._kept[record.key] = data, record
        if len(self._kept) > _MOST:
            del self._kept[next(iter(self._kept))]

    def take(self, key: str, data: bytes) -> Record | None:
        """Only if the store still holds the very bytes that were saved."""
        saved, record = self._kept.pop(key, (None, None))
        return record if saved == data else None

    def peek(self, key: str) -> Record | None:
        """To be read before the next `await`, and never changed. The store may have a later one."""
        return self._kept[key][1] if key in self._kept else None

"""Finds the first copy of a notice that was sent again because its answer was lost.

Telegram cannot list a chat's messages, but it numbers them in order. So the first copy has one of
the ids that lie between our own.
"""

_MOST_CHATS = 4096
_IDS_KEPT = 8
_MOST_SUSPECTS = 6
"""Each costs a call of the chat's rate limit."""


class SentIds:
    """The ids of the latest messages that this process has sent, by chat."""

    def __init__(self) -> None:
        self._ids: dict[int, tuple[int, ...]] = {}

    def note(self, chat_id: int, message_id: int) -> None:
        self._ids[chat_id] = (*self._ids.pop(chat_id, ()), message_id)[-_IDS_KEPT:]
        if len(self._ids) > _MOST_CHATS:
            del self._ids[next(iter(self._ids))]

    def clear(self) -> None:
        self._ids.clear()

    def latest(self, chat_id: int) -> int | None:
        return max(self._ids.get(chat_id, ()), default=None)

    def unknown_after(self, chat_id: int, message_id: int) -> list[int]:
        """The first few ids between this one and our latest that we have not been told of."""
        known = self._ids.get(chat_id, ())
        if message_id not in known:
            return []
        ids = range(message_id + 1, max(known))[: _IDS_KEPT + _MOST_SUSPECTS]
        return [id for id in ids if id not in known][:_MOST_SUSPECTS]

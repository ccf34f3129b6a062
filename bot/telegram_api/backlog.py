"""Updates that are confirmed to Telegram and not handled yet, kept where no crash loses them.

They lie in the store, or in a file while the store does not work.
"""

import asyncio
import json
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from bot import files
from bot.store.base import Index, StoreError
from bot.store.records import Record, Records, StoredModel, Transaction

logger = logging.getLogger(__name__)

# As long as Telegram itself would have kept each kind.
_PRESS_SECONDS = 150
_MESSAGE_SECONDS = 24 * 3600
_STORE_SECONDS = 1


class WaitingUpdate(StoredModel):
    id: int
    chat_id: int | None
    """The chat in whose order it is taken; None for a press, which waits for nothing."""
    body: str
    """As JSON, which a long backlog rewrites far faster than it would a tree."""
    expires_at: float

    @classmethod
    def of(cls, update: dict[str, Any], now: float) -> Self:
        chat_id: int | None = None
        kept = _PRESS_SECONDS
        match update.get("message") or update.get("my_chat_member"):
            case {"chat": {"id": int(id)}}:
                chat_id, kept = id, _MESSAGE_SECONDS
        body = json.dumps(update, separators=(",", ":"))
        return cls(id=update["update_id"], chat_id=chat_id, body=body, expires_at=now + kept)


class Backlog(Record):
    kind = "backlog"
    id: int
    """The bot's: update ids start again with another bot."""
    updates: list[WaitingUpdate] = []

    def indexes(self) -> Mapping[Index, float]:
        return {Index.EXPIRY: max((update.expires_at for update in self.updates), default=0)}


_UPDATES = TypeAdapter(list[WaitingUpdate])


class BacklogStorage:
    def __init__(self, records: Records, folder: Path, bot_id: int) -> None:
        self._records = records
        self._bot_id = bot_id
        self._file = folder / f"backlog-{bot_id}.json"
        self._ids_in_file: list[int] = []

    async def write_store(
        self, waiting: list[WaitingUpdate], finished: Collection[int]
    ) -> list[WaitingUpdate] | None:
        """Returns what another process has left there, or None if the store does not work."""
        known = {*finished, *(update.id for update in waiting)}

        async def write(tx: Transaction) -> list[WaitingUpdate]:
            backlog = await tx.load_or_new(Backlog, self._bot_id)
            before = [update.id for update in backlog.updates]
            others = [update for update in backlog.updates if update.id not in known]
            backlog.updates = others + waiting
            if before and not backlog.updates:
                tx.erase(backlog.key)
            elif before != [update.id for update in backlog.updates]:
                tx.save(backlog)
            return others

        try:
            async with asyncio.timeout(_STORE_SECONDS):
                return await self._records.transact(write)
        except (StoreError, TimeoutError):
            return None

    def read_file(self) -> list[WaitingUpdate]:
        try:
            return _UPDATES.validate_json(self._file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except (OSError, ValidationError):
            logger.warning("cannot read the waiting updates in %s; going on without", self._file)
            return []

    def write_file(self, waiting: list[WaitingUpdate]) -> bool:
        """All or nothing; says which."""
        ids = [update.id for update in waiting]
        if ids == self._ids_in_file:
            return True
        try:
            files.write_file(self._file, _UPDATES.dump_json(waiting))
        except OSError:
            return False
        self._ids_in_file = ids
        return True

    def remove_file(self) -> None:
        self._ids_in_file = []
        with suppress(OSError):
            self._file.unlink()

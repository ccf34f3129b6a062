"""Paints pictures, and remembers those that Telegram already has."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.delivery.planning import digest_of
from bot.games import GAMES
from bot.screens.screen import Picture

logger = logging.getLogger(__name__)

_MOST_FILE_IDS = 10_000
_SLOW_UPLOAD_SECONDS = 1
T = TypeVar("T")


class PictureError(Exception):
    """The picture cannot be made; the same screen can still go as text."""


class Pictures:
    def __init__(self) -> None:
        self.is_uploading_slow = False
        """Whether the latest picture kept its message waiting."""
        self.painters = {key: game.screens.paint for key, game in GAMES.items()}
        """By `Picture.game`."""
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        """By the picture's digest, the most recently used last."""
        self._painting = asyncio.Lock()

    def needs_upload(self, picture: Picture | None) -> bool:
        return picture is not None and digest_of(picture) not in self._file_ids

    def forget(self, picture: Picture) -> None:
        """Upload it again next time."""
        self._file_ids.pop(digest_of(picture), None)

    async def put(
        self,
        picture: Picture,
        call: Callable[[str | bytes], Awaitable[T]],
        painted: bytes | None = None,
    ) -> T:
        """Make the call with the picture's file id, or else with the painted picture."""
        digest = digest_of(picture)
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            return await call(file_id)
        painted, began = painted or await self.paint(picture), time.monotonic()
        message = await call(painted)
        self.is_uploading_slow = time.monotonic() - began > _SLOW_UPLOAD_SECONDS
        if isinstance(message, dict) and (sizes := message.get("photo")):
            self._file_ids[digest] = sizes[-1]["file_id"]
            if len(self._file_ids) > _MOST_FILE_IDS:
                self._file_ids.popitem(last=False)
        return message

    async def paint(self, picture: Picture) -> bytes:
        # One at a time: each painter at work holds megabytes and takes turns from the loop.
        async with self._painting:
            try:
                return await asyncio.to_thread(self.painters[picture.game], picture)
            except Exception:
                logger.exception("cannot paint %s of %s", picture.name, picture.game)
                raise PictureError from None

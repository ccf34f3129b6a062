"""One screen as one call to Telegram."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
)
from telegram.constants import ParseMode

from bot.delivery.planning import digest_of
from bot.games import GAMES
from bot.screens.screen import Picture, Screen
from bot.tables.outbox import Place
from bot.telegram_api.client import Client

logger = logging.getLogger(__name__)

T = TypeVar("T")

_MOST_FILE_IDS = 10_000
_SLOW_UPLOAD_SECONDS = 1
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class PictureError(Exception):
    """The picture cannot be made; the same screen can still go as text."""


class Sender:
    def __init__(self, client: Client) -> None:
        self.is_uploading_slow = False
        """Whether the latest picture kept its message waiting."""
        self.painters = {key: screens.paint for key, screens in GAMES.items()}
        """By `Picture.game`."""
        self._client = client
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        """By the picture's digest, the most recently used last."""
        self._painting = asyncio.Lock()

    async def send(
        self, place: Place, screen: Screen, *, is_silent: bool = False, painted: bytes | None = None
    ) -> int:
        """Returns the new message's id."""
        client, chat_id, keyboard = self._client, place.chat_id, _keyboard(screen)
        if screen.picture is None:
            message = await client.send_message(
                chat_id,
                screen.text,
                ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                reply_markup=keyboard,
                message_thread_id=place.topic,
                disable_notification=is_silent or None,
            )
            return message.message_id
        sent = await self._with_photo(
            screen.picture,
            painted,
            lambda photo: client.send_photo(
                chat_id,
                photo,
                screen.text,
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
                message_thread_id=place.topic,
                disable_notification=is_silent or None,
            ),
        )
        return sent.message_id

    async def edit(
        self,
        chat_id: int,
        message_id: int,
        screen: Screen,
        *,
        keeps_picture: bool = False,
        painted: bytes | None = None,
    ) -> None:
        client, keyboard = self._client, _keyboard(screen)
        if keeps_picture:
            await client.edit_message_caption(
                chat_id,
                message_id,
                caption=screen.text,
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
            )
        elif screen.picture is None:
            await client.edit_message_text(
                screen.text,
                chat_id,
                message_id,
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                reply_markup=keyboard,
            )
        else:
            await self._with_photo(
                screen.picture,
                painted,
                lambda photo: client.edit_message_media(
                    InputMediaPhoto(photo, screen.text, ParseMode.HTML),
                    chat_id,
                    message_id,
                    reply_markup=keyboard,
                ),
            )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.delete_message(chat_id, message_id)

    def has_uploaded(self, picture: Picture) -> bool:
        return digest_of(picture) in self._file_ids

    def forget(self, picture: Picture) -> None:
        """Upload it again next time."""
        self._file_ids.pop(digest_of(picture), None)

    async def _with_photo(
        self, picture: Picture, painted: bytes | None, call: Callable[[str | bytes], Awaitable[T]]
    ) -> T:
        """Make the call with the picture's file id, or else with the painted picture."""
        digest = digest_of(picture)
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            return await call(file_id)
        painted, began = painted or await self.paint(picture), time.monotonic()
        message = await call(painted)
        self.is_uploading_slow = time.monotonic() - began > _SLOW_UPLOAD_SECONDS
        if isinstance(message, Message) and message.photo:
            self._file_ids[digest] = message.photo[-1].file_id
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


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [
            InlineKeyboardButton(
                each.label, url=each.url, callback_data=each.data, style=each.style
            )
            for each in row
        ]
        for row in screen.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None

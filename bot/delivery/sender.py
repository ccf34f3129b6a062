"""One screen as one call to Telegram."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from telegram import InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from bot.delivery.planning import digest_of
from bot.games import GAMES
from bot.screens.screen import Button, Picture, Screen
from bot.store.records import Json
from bot.tables.outbox import Place
from bot.telegram_api.client import Client

logger = logging.getLogger(__name__)

_MOST_FILE_IDS = 10_000
_SLOW_UPLOAD_SECONDS = 1
_NO_PREVIEW = {"is_disabled": True}


class PictureError(Exception):
    """The picture cannot be made; the same screen can still go as text."""


class Sender:
    def __init__(self, client: Client) -> None:
        self.is_uploading_slow = False
        """Whether the latest picture kept its message waiting."""
        self.painters = {key: game.screens.paint for key, game in GAMES.items()}
        """By `Picture.game`."""
        self._client = client
        # The typed calls make objects of each answer, at an eighth of all our CPU.
        self._request = client.do_api_request
        self._file_ids: OrderedDict[str, str] = OrderedDict()
        """By the picture's digest, the most recently used last."""
        self._painting = asyncio.Lock()

    async def send(
        self, place: Place, screen: Screen, *, is_silent: bool = False, painted: bytes | None = None
    ) -> int:
        """Returns the new message's id."""
        call = {
            "chat_id": place.chat_id,
            "message_thread_id": place.topic,
            "disable_notification": is_silent or None,
            "reply_markup": _keyboard(screen),
        }
        if screen.picture is None:
            message = await self._request("sendMessage", call | _text(screen))
        else:
            message = await self._with_photo(
                screen.picture,
                painted,
                "sendPhoto",
                lambda photo: call | _caption(screen) | {"photo": _file(photo)},
            )
        return int(message["message_id"])

    async def edit(
        self,
        chat_id: int,
        message_id: int,
        screen: Screen,
        *,
        keeps_picture: bool = False,
        painted: bytes | None = None,
    ) -> None:
        call = {"chat_id": chat_id, "message_id": message_id, "reply_markup": _keyboard(screen)}
        if keeps_picture:
            await self._request("editMessageCaption", call | _caption(screen))
        elif screen.picture is None:
            await self._request("editMessageText", call | _text(screen))
        else:
            await self._with_photo(
                screen.picture,
                painted,
                "editMessageMedia",
                lambda photo: call | {"media": InputMediaPhoto(photo, screen.text, ParseMode.HTML)},
            )

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.delete_message(chat_id, message_id)

    def has_uploaded(self, picture: Picture) -> bool:
        return digest_of(picture) in self._file_ids

    def forget(self, picture: Picture) -> None:
        """Upload it again next time."""
        self._file_ids.pop(digest_of(picture), None)

    async def _with_photo(
        self,
        picture: Picture,
        painted: bytes | None,
        method: str,
        call: Callable[[str | bytes], Json],
    ) -> Any:
        """Make the call with the picture's file id, or else with the painted picture."""
        digest = digest_of(picture)
        if file_id := self._file_ids.get(digest):
            self._file_ids.move_to_end(digest)
            return await self._request(method, call(file_id))
        painted, began = painted or await self.paint(picture), time.monotonic()
        message = await self._request(method, call(painted))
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


def _text(screen: Screen) -> Json:
    return {"text": screen.text, "parse_mode": ParseMode.HTML, "link_preview_options": _NO_PREVIEW}


def _caption(screen: Screen) -> Json:
    return {"caption": screen.text, "parse_mode": ParseMode.HTML}


def _file(photo: str | bytes) -> str | InputFile:
    return photo if isinstance(photo, str) else InputFile(photo)


def _keyboard(screen: Screen) -> Json | None:
    rows = [[_button(each) for each in row] for row in screen.buttons]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> Json:
    fields = {"callback_data": button.data, "url": button.url, "style": button.style}
    return {"text": button.label} | {name: value for name, value in fields.items() if value}

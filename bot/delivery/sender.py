"""One screen as one call to Telegram."""

import asyncio
import logging
from typing import Any

from telegram import InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from bot.games import GAMES
from bot.screens.screen import Button, Picture, Screen
from bot.tables.outbox import Place
from bot.telegram_api.client import Client

logger = logging.getLogger(__name__)


class PictureError(Exception):
    """The picture cannot be made; the same screen can still go as text."""


class Sender:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._file_ids: dict[Picture, str] = {}
        self._unsent: dict[Picture, bytes] = {}
        """Reusable pictures that are painted and have no file id yet."""
        self._easel = asyncio.Lock()

    async def send(self, place: Place, screen: Screen, *, is_silent: bool = False) -> int:
        """Returns the new message's id."""
        picture = screen.picture
        photo = await self._photo(picture) if picture else None
        message = await self._client.call(
            "sendPhoto" if picture else "sendMessage",
            chat_id=place.chat_id,
            message_thread_id=place.topic,
            disable_notification=is_silent or None,
            photo=InputFile(photo) if isinstance(photo, bytes) else photo,
            **_content(screen),
        )
        if picture and not picture.spec and message.get("photo"):
            self._file_ids[picture] = message["photo"][-1]["file_id"]
            self._unsent.pop(picture, None)
        return int(message["message_id"])

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, *, keeps_picture: bool = False
    ) -> None:
        content = _content(screen)
        method = "editMessageCaption" if screen.picture else "editMessageText"
        if screen.picture and not keeps_picture:
            photo = await self._photo(screen.picture)
            media = InputMediaPhoto(photo, caption=screen.text, parse_mode=ParseMode.HTML)
            method = "editMessageMedia"
            content = {"media": media, "reply_markup": content["reply_markup"]}
        await self._client.call(method, chat_id=chat_id, message_id=message_id, **content)

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.delete_message(chat_id, message_id)

    def forget(self, picture: Picture) -> None:
        """Upload it again next time."""
        self._file_ids.pop(picture, None)

    async def _photo(self, picture: Picture) -> str | bytes:
        if file_id := self._file_ids.get(picture):
            return file_id
        # One at a time: each painter at work holds megabytes and takes turns from the loop.
        async with self._easel:
            photo = self._file_ids.get(picture) or self._unsent.get(picture)
            if photo is None:
                photo = await _paint(picture)
                if not picture.spec:
                    self._unsent[picture] = photo
            return photo


async def _paint(picture: Picture) -> bytes:
    try:
        return await asyncio.to_thread(GAMES[picture.game].paint, picture)
    except Exception:
        logger.exception("cannot paint %s of %s", picture.name, picture.game)
        raise PictureError from None


def as_text(screen: Screen) -> Screen:
    if screen.picture is None:
        return screen
    return Screen(text=screen.fallback or screen.text, buttons=screen.buttons, alert=screen.alert)


def _content(screen: Screen) -> dict[str, Any]:
    keyboard = [[_button(button) for button in row] for row in screen.buttons]
    content = {
        "parse_mode": ParseMode.HTML,
        "reply_markup": {"inline_keyboard": keyboard} if keyboard else None,
    }
    if screen.picture:
        return content | {"caption": screen.text}
    return content | {"text": screen.text, "link_preview_options": {"is_disabled": True}}


def _button(button: Button) -> dict[str, str]:
    fields = {
        "text": button.label,
        "callback_data": button.data,
        "url": button.url,
        "style": button.style,
    }
    return {name: value for name, value in fields.items() if value is not None}

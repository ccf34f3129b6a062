"""One screen as one call to Telegram."""

import asyncio
import logging
from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Message
from telegram.constants import ParseMode

from bot.games import GAMES
from bot.link.client import Client
from bot.screens.screen import Picture, Screen
from bot.tables.mail import Place

logger = logging.getLogger(__name__)


class PictureError(Exception):
    """The picture cannot be made; the same screen can still go as text."""


class Sender:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._file_ids: dict[Picture, str] = {}

    async def send(self, place: Place, screen: Screen, *, is_silent: bool = False) -> int:
        """Returns the new message's id."""
        common: dict[str, Any] = {
            "chat_id": place.chat_id,
            "message_thread_id": place.topic,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _keyboard(screen),
            "disable_notification": is_silent or None,
        }
        if screen.picture is None:
            message = await self._client.send_message(
                text=screen.text, disable_web_page_preview=True, **common
            )
        else:
            photo = await self._photo(screen.picture)
            message = await self._client.send_photo(photo=photo, caption=screen.text, **common)
            self._remember(screen.picture, message)
        return message.message_id

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, *, keeps_picture: bool = False
    ) -> None:
        common: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "reply_markup": _keyboard(screen),
        }
        if screen.picture is None:
            await self._client.edit_message_text(
                screen.text, parse_mode=ParseMode.HTML, disable_web_page_preview=True, **common
            )
        elif keeps_picture:
            await self._client.edit_message_caption(
                caption=screen.text, parse_mode=ParseMode.HTML, **common
            )
        else:
            photo = await self._photo(screen.picture)
            media = InputMediaPhoto(photo, caption=screen.text, parse_mode=ParseMode.HTML)
            await self._client.edit_message_media(media, **common)

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.delete_message(chat_id, message_id)

    def forget(self, picture: Picture) -> None:
        """Upload it again next time."""
        self._file_ids.pop(picture, None)

    async def _photo(self, picture: Picture) -> str | bytes:
        try:
            known = self._file_ids.get(picture)
            return known or await asyncio.to_thread(GAMES[picture.game].paint, picture)
        except Exception:
            logger.exception("cannot paint %s of %s", picture.name, picture.game)
            raise PictureError from None

    def _remember(self, picture: Picture, message: Message) -> None:
        if not picture.spec and message.photo:
            self._file_ids[picture] = message.photo[-1].file_id


def as_text(screen: Screen) -> Screen:
    if screen.picture is None:
        return screen
    return Screen(text=screen.fallback or screen.text, buttons=screen.buttons, alert=screen.alert)


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    if not screen.buttons:
        return None
    return InlineKeyboardMarkup(
        [
            [
                InlineKeyboardButton(b.label, url=b.url, callback_data=b.data, style=b.style)
                for b in row
            ]
            for row in screen.buttons
        ]
    )

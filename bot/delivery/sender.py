"""Sends or edits one screen, as one call to Telegram."""

from telegram import InputMediaPhoto
from telegram.constants import ParseMode

from bot.delivery import fields
from bot.delivery.pictures import Pictures
from bot.delivery.twins import SentIds
from bot.screens.screen import Screen
from bot.tables.outbox import Place
from bot.telegram_api.client import Client


class Sender:
    def __init__(self, client: Client) -> None:
        self.pictures = Pictures()
        self.sent = SentIds()
        self._client = client
        # The typed calls make objects of each answer, at an eighth of all our CPU.
        self._request = client.do_api_request

    async def send(
        self, place: Place, screen: Screen, *, is_silent: bool = False, painted: bytes | None = None
    ) -> int:
        """Returns the new message's id."""
        call = {
            "chat_id": place.chat_id,
            "message_thread_id": place.topic,
            "disable_notification": is_silent or None,
            "reply_markup": fields.keyboard(screen),
        }
        if screen.picture is None:
            message = await self._request("sendMessage", call | fields.text(screen))
        else:
            message = await self.pictures.put(
                screen.picture,
                lambda photo: self._request("sendPhoto", call | fields.photo(screen, photo)),
                painted,
            )
        self.sent.note(place.chat_id, message["message_id"])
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
        keyboard = fields.keyboard(screen)
        call = {"chat_id": chat_id, "message_id": message_id, "reply_markup": keyboard}
        if keeps_picture:
            await self._request("editMessageCaption", call | fields.caption(screen))
        elif screen.picture is None:
            await self._request("editMessageText", call | fields.text(screen))
        else:
            await self.pictures.put(
                screen.picture,
                lambda photo: self._request(
                    "editMessageMedia",
                    call | {"media": InputMediaPhoto(photo, screen.text, ParseMode.HTML)},
                ),
                painted,
            )

    async def set_buttons(self, chat_id: int, message_id: int, screen: Screen | None) -> None:
        keyboard = fields.keyboard(screen) if screen else None
        call = {"chat_id": chat_id, "message_id": message_id, "reply_markup": keyboard}
        await self._request("editMessageReplyMarkup", call)

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.delete_message(chat_id, message_id)

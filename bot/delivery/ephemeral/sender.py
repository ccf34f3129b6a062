"""The only code that makes ephemeral calls.

A server that does not know them posts the message to the whole group, with no error. So a probe,
which holds no secret, must have come back as ephemeral before anything else is sent.
"""

import logging
import math
import time

from telegram import InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import EndPointNotFound

from bot.delivery import fields
from bot.delivery.pictures import Pictures
from bot.screens.screen import Screen
from bot.store.records import Json
from bot.tables.outbox import EphemeralMessage, GroupPress
from bot.telegram_api.client import Client
from bot.text.words import Words

logger = logging.getLogger(__name__)

_TRUST_SECONDS = 600
"""A server can be replaced during a longer silence without any call failing."""


class Unproven(Exception):
    """Nothing was sent: a probe must go first."""


class Published(Exception):
    """The message went to the whole group, and must be deleted."""

    def __init__(self, message_id: int) -> None:
        self.message_id = message_id


class EphemeralSender:
    def __init__(self, client: Client, pictures: Pictures) -> None:
        self.has_published = False
        """From then on it sends nothing but probes."""
        self._client = client
        self._pictures = pictures
        self._proven_at = -math.inf
        self._proven_after_failures = 0

    @property
    def is_proven(self) -> bool:
        return (
            not self.has_published
            and self._client.failed_calls == self._proven_after_failures
            and time.monotonic() < self._proven_at + _TRUST_SECONDS
        )

    async def probe(self, press: GroupPress, words: Words) -> EphemeralMessage:
        failures = self._client.failed_calls
        text = fields.text(Screen(text=words("ephemeral-probe")))
        sent = self._checked(press, await self._call("sendMessage", _address(press) | text))
        self._proven_after_failures = failures
        return sent

    async def send(self, press: GroupPress, screen: Screen) -> EphemeralMessage:
        def call(content: Json) -> Json:
            # Asked at the last moment, since painting takes time.
            if not self.is_proven:
                raise Unproven
            return _address(press) | content | {"reply_markup": fields.keyboard(screen)}

        if screen.picture is None:
            message = await self._call("sendMessage", call(fields.text(screen)))
        else:
            message = await self._pictures.put(
                screen.picture,
                lambda photo: self._call("sendPhoto", call(fields.photo(screen, photo))),
            )
        return self._checked(press, message)

    async def edit(self, message: EphemeralMessage, screen: Screen, *, keeps_picture: bool) -> None:
        call = _identity(message) | {"reply_markup": fields.keyboard(screen)}
        if keeps_picture:
            await self._call("editEphemeralMessageCaption", call | fields.caption(screen))
        elif screen.picture is None:
            await self._call("editEphemeralMessageText", call | fields.text(screen))
        else:
            await self._pictures.put(
                screen.picture,
                lambda photo: self._call(
                    "editEphemeralMessageMedia",
                    call | {"media": InputMediaPhoto(photo, screen.text, ParseMode.HTML)},
                ),
            )

    async def delete(self, message: EphemeralMessage) -> None:
        await self._call("deleteEphemeralMessage", _identity(message))

    async def _call(self, method: str, call: Json) -> Json:
        try:
            answer: Json = await self._client.do_api_request(method, call)
        except EndPointNotFound:
            self._proven_at = -math.inf
            raise
        return answer

    def _checked(self, press: GroupPress, message: Json) -> EphemeralMessage:
        if message["message_id"] or "ephemeral_message_id" not in message:
            if not self.has_published:
                logger.error(
                    "the Bot API server made an ephemeral message public, so hands are shown only"
                    " in private until the bot restarts; the server needs Bot API 10.3 or later"
                )
            self.has_published = True
            raise Published(message["message_id"])
        self._proven_at = time.monotonic()
        return EphemeralMessage(
            chat_id=press.place.chat_id, user_id=press.user_id, id=message["ephemeral_message_id"]
        )


def _address(press: GroupPress) -> Json:
    return {
        "chat_id": press.place.chat_id,
        "message_thread_id": press.place.topic,
        "ephemeral_message_parameters": {
            "receiver_user_id": press.user_id,
            "callback_query_id": press.query_id,
        },
    }


def _identity(message: EphemeralMessage) -> Json:
    return {
        "chat_id": message.chat_id,
        "receiver_user_id": message.user_id,
        "ephemeral_message_id": message.id,
    }

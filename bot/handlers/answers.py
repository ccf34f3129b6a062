"""Answers presses, and sends the few other calls that do not go through the outbox."""

import asyncio
from collections.abc import Collection

from telegram.error import TelegramError

from bot.delivery.limiter import Claim, Limiter, Urgency
from bot.delivery.sender import Sender
from bot.handlers.menus import publish_chat_menu
from bot.handlers.request import Answer
from bot.handlers.throttle import Throttle
from bot.screens.fit import fits_toast
from bot.screens.screen import Screen
from bot.tables.outbox import Place
from bot.telegram_api.client import Client
from bot.telegram_api.errors import Trouble, pause_after, trouble_of

_ATTEMPTS = 3
_LONGEST_WAIT_SECONDS = 10
_SAY_PAUSE_SECONDS = 20


class Answerer:
    """Works in the background, so that a slow answer holds up no other press."""

    def __init__(self, client: Client, limiter: Limiter, sender: Sender) -> None:
        self._client = client
        self._limiter = limiter
        self._sender = sender
        self._chats = Throttle(1 / _SAY_PAUSE_SECONDS, burst=1)
        self._tasks: set[asyncio.Task[None]] = set()

    def answer(self, query_id: str, answer: Answer) -> None:
        self._keep(asyncio.create_task(self._answer(query_id, answer)))

    def answer_with_popup(self, query_id: str, text: str | None) -> None:
        self.answer(query_id, Answer(text, is_alert=bool(text)))

    def say(self, place: Place, screen: Screen) -> None:
        """A message for when the store does not work. It is not retried."""
        if self._chats.allows(place.chat_id):
            self._keep(asyncio.create_task(self._say(place, screen)))

    def set_menu(self, chat_id: int, language: str, owners: Collection[int]) -> None:
        work = publish_chat_menu(self._client, chat_id, language, owners)
        self._keep(asyncio.create_task(work))

    async def finish(self, seconds: float) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, query_id: str, answer: Answer) -> None:
        # Beside a link, the text says what to do if Telegram will not open it.
        if not (answer.url and await self._send(query_id, Answer(url=answer.url))):
            is_alert = answer.is_alert or not fits_toast(answer.text or "")
            await self._send(query_id, Answer(answer.text, is_alert))

    async def _send(self, query_id: str, answer: Answer) -> bool:
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                return await self._client.answer_callback_query(
                    query_id, answer.text, show_alert=answer.is_alert or None, url=answer.url
                )
            except TelegramError as error:
                pause = pause_after(error, attempt)
                if trouble_of(error) is not Trouble.PASSING or pause > _LONGEST_WAIT_SECONDS:
                    break
                await asyncio.sleep(pause)
        return False

    async def _say(self, place: Place, screen: Screen) -> None:
        async with self._limiter.turn(Claim(place.chat_id, Urgency.REPLY)):
            try:
                await self._sender.send(place, screen)
            except TelegramError as error:
                self._limiter.hold(place.chat_id, pause_after(error, 1))

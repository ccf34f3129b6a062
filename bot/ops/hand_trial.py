"""The last step of `kotobot doctor --chat` in a group: a hand that only its presser should see.

Telegram sends one only in answer to a press. A running bot gets that press and answers it.
Otherwise we look for it among the waiting updates, and leave them all waiting.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, suppress

from telegram import CallbackQuery
from telegram.error import TelegramError

from bot.delivery.ephemeral.sender import EphemeralSender, Published
from bot.delivery.limiter import Claim, Limiter, Urgency
from bot.delivery.sender import Sender
from bot.errors import SetupError
from bot.games import GAMES
from bot.ops.finding import Finding
from bot.screens.actions import Action
from bot.screens.group_table import closable, trial_hand, trial_offer
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import StoreError
from bot.store.lease import is_in_use
from bot.tables.outbox import EphemeralMessage, GroupPress, Place
from bot.telegram_api.client import Client
from bot.text.console import admin_language, admin_words
from bot.text.words import Words

_PRESS_SECONDS = 60
_LOOK_SECONDS = 0.6
"""Asked again within half a second, Telegram gives only the oldest update."""


async def try_hand(settings: Settings, chat_id: int) -> AsyncIterator[Finding]:
    async with Client(settings) as client:
        trial = _Trial(settings, client, Place(chat_id=chat_id))
        try:
            if (await client.get_webhook_info()).url or await _is_running(settings):
                await trial.offer()
                yield Finding("note", admin_words("hand-trial-left"))
            else:
                async for finding in trial.run():
                    yield finding
        except TimeoutError:
            yield Finding("note", admin_words("hand-trial-no-press"))
        except Published as published:
            trial.public_ids.append(published.message_id)
            yield Finding("FAIL", admin_words("hand-trial-published"))
        except TelegramError as error:
            reason = client.last_call.refusal or error.message
            yield Finding("FAIL", admin_words("hand-trial-refused", error=reason))
        finally:
            await trial.clear_up()


async def _is_running(settings: Settings) -> bool:
    """In doubt it is, since asking for updates would disturb a bot that does run."""
    try:
        async with open_store(settings.store_url, settings.data_dir) as store:
            return await is_in_use(store)
    except (StoreError, SetupError):
        return True


class _Trial:
    def __init__(self, settings: Settings, client: Client, place: Place) -> None:
        self.public_ids: list[int] = []
        self._ephemeral: list[EphemeralMessage] = []
        self._client, self._place, self._words = client, place, Words(admin_language())
        self._limiter = Limiter(settings)
        self._sender = Sender(client)
        self._own_sender = EphemeralSender(client, self._sender.pictures)
        self._seen: set[str] = set()

    async def offer(self) -> int:
        async with self._turn():
            return await self._sender.send(self._place, trial_offer(self._words), is_silent=True)

    async def run(self) -> AsyncIterator[Finding]:
        self._seen = {query.id for query in await self._presses()}
        self.public_ids.append(await self.offer())
        yield Finding("note", admin_words("hand-trial-press", seconds=_PRESS_SECONDS))
        query = await self._answered(Action.TRY_HAND)
        press = GroupPress(place=self._place, user_id=query.from_user.id, query_id=query.id)
        hand = trial_hand(GAMES, self._words)
        async with self._turn():
            self._ephemeral.append(await self._own_sender.probe(press, self._words))
        async with self._turn():
            self._ephemeral.append(sent := await self._own_sender.send(press, hand))
        # The button comes by an edit, so a press on it proves that both arrived.
        async with self._turn():
            await self._own_sender.edit(sent, closable(hand, self._words), keeps_picture=True)
        yield Finding("note", admin_words("hand-trial-sent"))
        await self._answered(Action.CLOSE)
        yield Finding("ok", admin_words("hand-trial-passed"))

    async def clear_up(self) -> None:
        for message_id in self.public_ids:
            with suppress(TelegramError):
                await self._sender.delete(self._place.chat_id, message_id)
        for message in self._ephemeral:
            with suppress(TelegramError):
                await self._own_sender.delete(message)

    def _turn(self) -> AbstractAsyncContextManager[None]:
        return self._limiter.turn(Claim(self._place.chat_id, Urgency.TABLE))

    async def _presses(self) -> list[CallbackQuery]:
        queries = (update.callback_query for update in await self._client.get_updates())
        return [q for q in queries if q and q.message and q.message.chat.id == self._place.chat_id]

    async def _answered(self, action: Action) -> CallbackQuery:
        async with asyncio.timeout(_PRESS_SECONDS):
            while True:
                for query in await self._presses():
                    if query.data == action.data() and query.id not in self._seen:
                        await self._client.answer_callback_query(query.id)
                        return query
                await asyncio.sleep(_LOOK_SECONDS)

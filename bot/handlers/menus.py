"""The command menus, and the description that a newcomer sees above Start."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from itertools import count

from telegram import (
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)
from telegram.error import TelegramError

from bot.handlers.routes import GROUP_MENU, PRIVATE_MENU
from bot.owner.jobs import words_for
from bot.store.base import StoreError
from bot.store.records import Records
from bot.telegram_api.client import Client
from bot.telegram_api.errors import Trouble, pause_after, trouble_of
from bot.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

logger = logging.getLogger(__name__)

_CHAT_MENU_ATTEMPTS = 5


async def publish_menus(client: Client, records: Records, owners: Collection[int]) -> None:
    """Keeps trying in the background: games do not depend on it."""
    await _keep_trying(lambda: _publish(client, bool(owners)), count(1))
    for owner in owners:
        with suppress(StoreError):
            words = await records.transact(partial(words_for, chat_id=owner))
            await publish_chat_menu(client, owner, words.language, owners)


async def publish_chat_menu(
    client: Client, chat_id: int, language: str, owners: Collection[int]
) -> None:
    """In the language that the chat has chosen, whatever that of each person's Telegram."""
    names = _private_menu(bool(owners)) if chat_id > 0 else GROUP_MENU
    if chat_id in owners:
        names = ["admin", *PRIVATE_MENU]
    commands = _commands(language, names)
    await _keep_trying(
        lambda: client.set_my_commands(commands, scope=BotCommandScopeChat(chat_id)),
        range(1, _CHAT_MENU_ATTEMPTS + 1),
    )


async def _keep_trying(call: Callable[[], Awaitable[object]], attempts: Iterable[int]) -> None:
    for attempt in attempts:
        try:
            await call()
        except TelegramError as error:
            if attempt == 1:
                logger.warning("cannot set the command menus: %s", error)
            if trouble_of(error) is not Trouble.PASSING:
                return
            await asyncio.sleep(pause_after(error, attempt))
        else:
            return


def _private_menu(has_owner: bool) -> list[str]:
    return [*PRIVATE_MENU, "feedback"] if has_owner else PRIVATE_MENU


def _commands(language: str, names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, Words(language).plain(f"command-{name}")) for name in names]


async def _publish(client: Client, has_owner: bool) -> None:
    for language in LANGUAGES:
        for scope, names in (
            (BotCommandScopeAllGroupChats(), GROUP_MENU),
            (BotCommandScopeAllPrivateChats(), _private_menu(has_owner)),
        ):
            commands = _commands(language, names)
            await client.set_my_commands(commands, scope=scope, language_code=_code(language))
    # A description that the admin gave in BotFather stays.
    if not (await client.get_my_description()).description:
        for language in LANGUAGES:
            await client.set_my_description(Words(language).plain("description"), _code(language))


def _code(language: str) -> str | None:
    return None if language == DEFAULT_LANGUAGE else language

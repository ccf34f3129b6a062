"""The command menus, and the description that a newcomer sees above Start."""

import asyncio
import logging
from itertools import count

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.handlers.routes import GROUP_MENU, PRIVATE_MENU
from bot.screens.words import DEFAULT_LANGUAGE, LANGUAGES, Words
from bot.telegram_api.client import Client
from bot.telegram_api.errors import Trouble, pause_after, trouble_of

logger = logging.getLogger(__name__)


async def publish_menus(client: Client) -> None:
    """Keeps trying in the background: games do not depend on it."""
    for failures in count(1):
        try:
            await _publish(client)
        except TelegramError as error:
            if failures == 1:
                logger.warning("cannot set the command menus: %s", error)
            if trouble_of(error) is not Trouble.PASSING:
                return
            await asyncio.sleep(pause_after(error, failures))
        else:
            return


async def _publish(client: Client) -> None:
    for language in LANGUAGES:
        words = Words(language)
        for scope, names in (
            (BotCommandScopeAllGroupChats(), GROUP_MENU),
            (BotCommandScopeAllPrivateChats(), PRIVATE_MENU),
        ):
            commands = [(name, words.plain(f"command-{name}")) for name in names]
            await client.set_my_commands(commands, scope=scope, language_code=_code(language))
    # A description that the admin gave in BotFather stays.
    if not (await client.get_my_description()).description:
        for language in LANGUAGES:
            await client.set_my_description(Words(language).plain("description"), _code(language))


def _code(language: str) -> str | None:
    return None if language == DEFAULT_LANGUAGE else language

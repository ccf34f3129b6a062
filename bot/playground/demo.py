"""`kotobot play`: the real bot, the stand-in and the page, in one process."""

import asyncio
import errno
import random
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.app import running
from bot.errors import SetupError
from bot.playground.page import serving
from bot.playground.room import Room
from bot.playground.telegram import Limits, Telegram
from bot.settings import Settings
from bot.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

_HOST = "127.0.0.1"
_USUAL_PORT = 8765
# One person plays every seat here, and reads each screen for the first time.
_TURN_SECONDS = 600


class Playground(NamedTuple):
    url: str
    room: Room


async def play(port: int | None) -> None:
    """Serve the playground until cancelled."""
    async with playground(port) as opened:
        notes = [Words(each).plain("playground-ready", url=opened.url) for each in LANGUAGES]
        print(*notes, sep="\n\n", flush=True)
        await asyncio.Event().wait()


@asynccontextmanager
async def playground(
    port: int | None, *, seed: int | None = None, **pace: float
) -> AsyncIterator[Playground]:
    """`seed` fixes the deals, and `pace` overrides the settings' clocks and limits."""
    words, deals = Words(DEFAULT_LANGUAGE), random.Random(seed)
    paced = Settings.isolated(**{"turn_seconds": _TURN_SECONDS} | pace)
    limits = Limits(
        int(paced.limit_group_per_minute),
        int(paced.limit_chat_per_second),
        int(paced.limit_total_per_second),
    )
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(port))
        folder = stack.enter_context(TemporaryDirectory(prefix="kotobot-playground-"))
        telegram = await stack.enter_async_context(
            Telegram(limits=limits, keep_calls=False, bot_name=words.plain("playground-bot"))
        )
        own = {"bot_token": telegram.token, "telegram_api_url": telegram.url, "data_dir": folder}
        settings = Settings.isolated(**paced.model_dump() | own)
        await stack.enter_async_context(running(settings, new_seed=lambda: deals.getrandbits(63)))
        room = Room(telegram, words)
        await stack.enter_async_context(serving(room, listener))
        yield Playground(f"http://{_HOST}:{listener.getsockname()[1]}", room)


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(SetupError):
            return _listen(_USUAL_PORT)
        return _listen(0)
    try:
        return socket.create_server((_HOST, port))
    except (OSError, OverflowError) as error:
        is_busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        problem = "is busy" if is_busy else "cannot be used"
        raise SetupError(f"Port {port} {problem}: choose another with --port.") from None

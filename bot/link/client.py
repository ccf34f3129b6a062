"""The bot's side of the Bot API, and whether it works at the moment."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from telegram import Bot
from telegram.error import InvalidToken, TelegramError, TimedOut

from bot.errors import SetupError
from bot.link.request import AiohttpRequest
from bot.settings import Settings

logger = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
_FRESH_SECONDS = 2
_BLIP_SECONDS = 3
"""A shorter outage does not restart the clocks, or a flaky network would keep them from ending."""
_LONGEST_PAUSE_SECONDS = 5


class Client(Bot):
    """Use with `async with`, which does not call Telegram; `connect` does."""

    __slots__ = ("_http",)

    def __init__(self, settings: Settings) -> None:
        self._http = AiohttpRequest(settings.proxy_url)
        server = settings.telegram_api_url.rstrip("/")
        super().__init__(
            settings.token,
            base_url=f"{server}/bot",
            base_file_url=f"{server}/file/bot",
            request=self._http,
            get_updates_request=self._http,
        )

    async def __aenter__(self) -> "Client":
        await self._http.initialize()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.shutdown()

    @property
    def silent_seconds(self) -> float:
        return time.monotonic() - self._http.answered_at

    async def connect(self) -> None:
        """Learn who we are, waiting for the network as long as it takes."""
        failures = 0
        while True:
            try:
                await self.get_me()
            except InvalidToken:
                raise refused_token() from None
            except TelegramError as error:
                if not failures:
                    logger.warning(
                        "cannot reach Telegram (%s); trying until it answers. "
                        "If it is blocked here, set PROXY_URL",
                        error,
                    )
                failures += 1
                await asyncio.sleep(retry_pause(failures))
            else:
                return

    async def call(self, method: str, **parameters: Any) -> Any:
        """A call whose result stays plain JSON.

        For sends and edits: making a Message of what we wrote costs more than the rest of the call.
        """
        return await self._post(method, parameters)

    async def get_raw_updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Unlike `get_updates`, does not lose a whole batch to one update that it cannot read."""
        call = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        updates: list[dict[str, Any]] = await self._post(
            "getUpdates", call, read_timeout=seconds + self._http.read_timeout
        )
        return updates


class Hearing:
    """Knows since when presses have been able to reach us, so that no clock runs in an outage."""

    def __init__(self, client: Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._clock = clock
        self._since = 0.0
        self._lost_at: dict[str, float] = {}

    @property
    def lost_seconds(self) -> float:
        return self._clock() - min(self._lost_at.values()) if self._lost_at else 0

    def lose(self, channel: str, error: Exception) -> None:
        # A timeout is noticed only after it has lasted.
        began = self._clock() - (_BLIP_SECONDS if isinstance(error, TimedOut) else 0)
        self._lost_at.setdefault(channel, began)

    def regain(self, channel: str) -> None:
        lost_at = self._lost_at.pop(channel, None)
        if lost_at is not None and self._clock() - lost_at >= _BLIP_SECONDS:
            self._since = self._clock()

    async def since(self) -> float | None:
        """None while they cannot. After a silence it asks Telegram, to be sure."""
        if self._client.silent_seconds > _FRESH_SECONDS:
            try:
                await self._client.get_me()
            except TelegramError as error:
                self.lose("calls", error)
                return None
        self.regain("calls")
        return None if self._lost_at else self._since


def refused_token() -> SetupError:
    return SetupError("Telegram refused BOT_TOKEN: copy the token from @BotFather again.")


def retry_pause(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures - 1, 10), _LONGEST_PAUSE_SECONDS)

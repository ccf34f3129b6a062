"""The bot's side of the Bot API."""

import asyncio
import logging
import time
from typing import Any

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.errors import SetupError
from bot.settings import Settings
from bot.telegram_api.errors import pause_after
from bot.telegram_api.request import AiohttpRequest

logger = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")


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
                await asyncio.sleep(pause_after(error, failures))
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


def refused_token() -> SetupError:
    return SetupError("Telegram refused BOT_TOKEN: copy the token from @BotFather again.")

"""The bot's side of the Bot API."""

import asyncio
import logging
import time
import warnings
from email.utils import parsedate_to_datetime
from typing import Any

from telegram import Bot
from telegram.constants import UpdateType
from telegram.error import InvalidToken, TelegramError

from bot.errors import SetupError
from bot.settings import Settings
from bot.telegram_api.advice import why_unreachable
from bot.telegram_api.errors import pause_after
from bot.telegram_api.request import AiohttpRequest, CallResult
from bot.text.console import admin_words

logger = logging.getLogger(__name__)

UPDATE_KINDS = (UpdateType.MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER)


class Client(Bot):
    """Use with `async with`, which does not call Telegram; `connect` does."""

    __slots__ = ("_http", "_settings")

    def __init__(self, settings: Settings) -> None:
        # The library would rather we used its typed calls: see `Sender` and `get_raw_updates`.
        warnings.filterwarnings("ignore", "Please use 'Bot.")
        server = settings.telegram_api_url.rstrip("/")
        self._settings = settings
        self._http = AiohttpRequest(settings.proxy_url, uses_tls=server.lower().startswith("https"))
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

    @property
    def failed_calls(self) -> int:
        """After each, another server may be answering."""
        return self._http.failed_calls

    @property
    def sends_last_minute(self) -> int:
        since = time.monotonic() - 60
        return sum(at > since for at in self._http.sent_at)

    @property
    def last_call(self) -> CallResult:
        """Only of use where calls are made one at a time."""
        return self._http.last_call

    def telegram_time(self) -> float:
        """Telegram's clock, to a second, by which it dates messages. Ours if it has not told."""
        try:
            date = parsedate_to_datetime(self._http.date_header or "")
        except ValueError:
            return time.time()
        return date.timestamp() + self.silent_seconds

    def why_unreachable(self, error: TelegramError) -> str:
        return why_unreachable(error, self._settings)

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
                    advice = self.why_unreachable(error)
                    logger.warning("cannot reach Telegram yet; trying until it answers. %s", advice)
                failures += 1
                await asyncio.sleep(pause_after(error, failures))
            else:
                return

    async def get_raw_updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Unlike `get_updates`, does not lose a whole batch to one update that it cannot read."""
        call = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        updates: list[dict[str, Any]] = await self.do_api_request(
            "getUpdates", call, read_timeout=seconds + self._http.read_timeout
        )
        return updates


def refused_token() -> SetupError:
    return SetupError(admin_words("telegram-refused-token"))

"""Updates by webhook, each confirmed only once it is committed.

The library's own webhook answers as soon as an update is queued, so a crash loses presses.
"""

import asyncio
import hmac
import json
import logging
import time

from aiohttp import web
from telegram import WebhookInfo
from telegram.error import BadRequest, InvalidToken, NetworkError, TelegramError

from bot.errors import SetupError
from bot.settings import Settings
from bot.telegram_api.client import UPDATE_KINDS, Client, refused_token
from bot.telegram_api.connectivity import Connectivity
from bot.telegram_api.errors import pause_after
from bot.telegram_api.inbox import Handle
from bot.text.console import admin_words

logger = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_BODY = 1024 * 1024
_LOOK_SECONDS = 3
_LONGEST_RETRY_SECONDS = 150
"""Telegram tries a failing webhook again at least this often."""


class Webhook:
    """Serve `application` on PORT, and keep `run` going."""

    def __init__(
        self, settings: Settings, client: Client, connectivity: Connectivity, handle: Handle
    ):
        assert settings.webhook_url
        self._url = settings.webhook_url
        self._secret = _secret(settings)
        self._client = client
        self._connectivity = connectivity
        self._handle = handle
        self._has_heard = False
        self._is_failing = False
        self.application = web.Application(client_max_size=LARGEST_BODY)
        # Any path, since a reverse proxy may rewrite it: the secret is what guards the door.
        self.application.router.add_post("/{path:.*}", self._receive)

    async def register(self) -> None:
        """Tell Telegram the address, waiting for the network as long as it takes.

        It stays set when the process stops: other processes may be behind it, and Telegram keeps
        the updates for the next one.
        """
        failures = 0
        while True:
            try:
                await self._client.set_webhook(
                    self._url, allowed_updates=UPDATE_KINDS, secret_token=self._secret
                )
            except InvalidToken:
                raise refused_token() from None
            except BadRequest as error:
                raise SetupError(admin_words("telegram-refused-webhook", error=error)) from None
            except TelegramError as error:
                if not failures:
                    logger.warning("cannot set the webhook (%s); trying until it works", error)
                failures += 1
                await asyncio.sleep(pause_after(error, failures))
            else:
                return

    async def run(self) -> None:
        """Silence tells nothing, so ask Telegram whether its updates get through."""
        while True:
            self._has_heard = False
            await asyncio.sleep(_LOOK_SECONDS)
            try:
                info = await self._client.get_webhook_info()
            except InvalidToken:
                raise refused_token() from None
            except TelegramError as error:
                self._note(error)
                await asyncio.sleep(pause_after(error, failures=1))
                continue
            if info.url != self._url:
                logger.warning(
                    "the webhook was removed or changed, setting it again; "
                    "is a copy of the bot running with another WEBHOOK_URL?"
                )
                await self.register()
            else:
                failure = None if self._has_heard else delivery_failure(info)
                self._note(NetworkError(failure) if failure else None)

    def _note(self, error: TelegramError | None) -> None:
        if error:
            if not self._is_failing:
                logger.warning("updates do not arrive (%s); see `kotobot doctor`", error)
            self._connectivity.lose("updates", error)
        else:
            if self._is_failing:
                logger.info("updates arrive again")
            self._connectivity.regain("updates")
        self._is_failing = error is not None

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError, ConnectionError):
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or type(update.get("update_id")) is not int:
            raise web.HTTPBadRequest
        self._has_heard = True
        if not await self._handle(update):
            raise web.HTTPServiceUnavailable
        return web.Response()


def delivery_failure(info: WebhookInfo) -> str | None:
    """Why updates are waiting at Telegram, if they are. It also remembers errors long mended."""
    if not info.pending_update_count or not info.last_error_date:
        return None
    is_recent = time.time() - info.last_error_date.timestamp() < _LONGEST_RETRY_SECONDS
    return info.last_error_message if is_recent else None


def _secret(settings: Settings) -> str:
    if settings.webhook_secret:
        return settings.webhook_secret.get_secret_value()
    # The same in every process and after every restart, and it does not give the token away.
    return hmac.digest(settings.token.encode(), b"kotobot webhook", "sha256").hex()

"""Delivering updates to a webhook."""

import asyncio
import re
import ssl
import time
from collections import deque
from urllib.parse import urlsplit

import aiohttp

from .updates import Update, Updates
from .waiting import Signal
from .wire import Json, Refusal, present

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_SECRET = re.compile(r"[A-Za-z0-9_-]*")
_LONGEST_PAUSE = 60


class Webhook:
    """Like a self-hosted Bot API server it takes plain HTTP and any port, but only on loopback."""

    def __init__(self, updates: Updates, latency: float, trust: ssl.SSLContext | None) -> None:
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.retry_seconds = 1.0
        """The first retry is immediate; then the pause starts from this and doubles."""
        self._updates = updates
        self._latency = latency
        self._trust = trust
        self._last_error: Json = {}
        self._online = True
        self._reconnected = Signal()
        self._delivery: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str, max_connections: int) -> None:
        if url:
            _check(url, secret)
        await self.stop()
        self.url, self.secret, self._last_error = url, secret, {}
        self.max_connections = min(max(max_connections, 1), 100)
        if url:
            self._updates.end_poll("terminated by setWebhook request")
            self._delivery = asyncio.create_task(self._deliver_all())

    async def stop(self) -> None:
        while delivery := self._delivery:
            delivery.cancel()
            await asyncio.wait([delivery])
            if self._delivery is delivery:
                self._delivery = None

    def set_online(self, online: bool) -> None:
        self._online = online
        self._reconnected.fire()

    def to_json(self) -> Json:
        return present(
            url=self.url,
            has_custom_certificate=False,
            pending_update_count=len(self._updates.pending),
            max_connections=self.max_connections if self.url else None,
            allowed_updates=self._updates.allowed or None,
            **self._last_error,
        )

    async def _deliver_all(self) -> None:
        lanes: dict[object, deque[Update]] = {}
        taken: set[Update] = set()

        async def drain(key: object) -> None:
            while lanes[key]:
                await self._deliver(session, lanes[key][0])
                taken.remove(lanes[key].popleft())
            del lanes[key]

        def fresh() -> list[Update]:
            return [update for update in self._updates.pending if update not in taken]

        connector = aiohttp.TCPConnector(limit=self.max_connections, ssl=self._trust or True)
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        async with (
            aiohttp.ClientSession(
                connector=connector, headers=headers, timeout=aiohttp.ClientTimeout(sock_read=60)
            ) as session,
            asyncio.TaskGroup() as tasks,
        ):
            while True:
                for update in await self._updates.arrived.until(fresh, None):
                    taken.add(update)
                    if (key := _lane(update)) not in lanes:
                        lanes[key] = deque()
                        tasks.create_task(drain(key))
                    lanes[key].append(update)

    async def _deliver(self, session: aiohttp.ClientSession, update: Update) -> None:
        pause = 0.0
        while update in self._updates.pending and not self._updates.has_expired(update):
            await self._reconnected.until(lambda: self._online, None)
            if (error := await self._post(session, update)) is None:
                self._updates.confirm(update)
                return
            self._last_error = {"last_error_date": int(time.time()), "last_error_message": error}
            await asyncio.sleep(pause)
            pause = min(pause * 2 or self.retry_seconds, _LONGEST_PAUSE)
        self._updates.drop(update)

    async def _post(self, session: aiohttp.ClientSession, update: Update) -> str | None:
        """What went wrong, if anything."""
        body = update.hand_out()
        await asyncio.sleep(self._latency / 2)
        try:
            async with session.post(self.url, json=body, allow_redirects=False) as response:
                await response.read()
        except aiohttp.ClientSSLError:
            return "SSL error {certificate verify failed}"
        except aiohttp.ClientConnectorError:
            return "Connection refused"
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection reset by peer"
        await asyncio.sleep(self._latency / 2)
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"


def _check(url: str, secret: str) -> None:
    try:
        address = urlsplit(url)
    except ValueError:
        raise Refusal(400, "invalid webhook URL specified") from None
    if address.scheme not in ("http", "https"):
        raise Refusal(400, "bad webhook: An HTTPS URL must be provided for webhook")
    if address.hostname not in _LOOPBACK:
        raise Refusal(400, "bad webhook: Failed to resolve host: Name or service not known")
    if len(secret) > 256:
        raise Refusal(400, "secret token is too long")
    if not _SECRET.fullmatch(secret):
        raise Refusal(400, "secret token contains unallowed characters")


def _lane(update: Update) -> object:
    """One chat's messages go in order, as do one person's presses; the rest go side by side."""
    match update.body.get(update.kind):
        case {"chat": {"id": int(owner)}} | {"from": {"id": int(owner)}}:
            return update.kind, owner
    return update

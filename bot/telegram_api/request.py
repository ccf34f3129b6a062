"""python-telegram-bot's HTTP layer on aiohttp, which takes a fraction of httpx's CPU per call."""

import os
import time
from typing import Any

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from pydantic_core import to_json
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.metrics import CALLS, LAST_DELIVERY

_CONNECTIONS = 256
_CALL_SECONDS = 5.0
_UPLOAD_SECONDS = 20.0

# Without this, the library warns of its own deprecated attribute whenever it raises RetryAfter.
os.environ["PTB_TIMEDELTA"] = "1"


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy_url: str | None) -> None:
        self.answered_at = 0.0
        """When Telegram last answered properly, by the monotonic clock."""
        self._proxy_url = proxy_url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _CALL_SECONDS

    async def initialize(self) -> None:
        if self._session:
            return
        connector: aiohttp.TCPConnector
        if self._proxy_url:
            # The proxy resolves names: where Telegram is blocked, its name often is too.
            url = self._proxy_url.replace("socks5h://", "socks5://", 1)
            connector = ProxyConnector.from_url(url, rdns=True, limit=_CONNECTIONS)
        else:
            connector = aiohttp.TCPConnector(limit=_CONNECTIONS)
        self._session = aiohttp.ClientSession(
            connector=connector, cookie_jar=aiohttp.DummyCookieJar()
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session, "not initialized"
        seconds = read_timeout if isinstance(read_timeout, int | float) else _CALL_SECONDS
        body: aiohttp.BytesPayload | aiohttp.FormData
        if request_data and request_data.contains_files:
            body, seconds = aiohttp.FormData(request_data.json_parameters), _UPLOAD_SECONDS
            for name, (filename, content, media_type) in request_data.multipart_data.items():
                body.add_field(name, content, filename=filename, content_type=media_type)
        else:
            # Russian text in a form would be three times as long, and slow to encode.
            fields = to_json(request_data.parameters if request_data else {})
            body = aiohttp.BytesPayload(fields, content_type="application/json")
        api_method, status = url.rpartition("/")[2], "failed"
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                timeout=aiohttp.ClientTimeout(total=seconds, ceil_threshold=float("inf")),
                allow_redirects=False,
            ) as response:
                payload = await response.read()
            status = str(response.status)
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except Exception as error:
            raise NetworkError(_reason(error)) from None
        finally:
            CALLS.labels(api_method, status).inc()
        if response.content_type != "application/json" or b'"ok"' not in payload:
            # A gateway's error page says nothing about our call, whatever its status.
            raise NetworkError(f"HTTP {status} with a page that is not the Bot API's")
        if response.status < 500:
            self.answered_at = time.monotonic()
        if response.ok and api_method.startswith(("send", "edit")):
            LAST_DELIVERY.set_to_current_time()
        return response.status, payload


def _reason(error: Exception) -> str:
    """In words of our own: aiohttp's may quote the address, which holds the token."""
    match error:
        case ProxyConnectionError():
            return "no connection to the proxy"
        case ProxyError():
            return f"the proxy says: {error}"
        case aiohttp.ClientSSLError():
            return "no trusted TLS connection"
        case aiohttp.ClientConnectorDNSError():
            return "its name cannot be resolved"
        case OSError(errno=int(code)):
            return os.strerror(code)
    return type(error).__name__

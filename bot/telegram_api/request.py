"""python-telegram-bot's HTTP layer on aiohttp, which takes a fraction of httpx's CPU per call."""

import os
import ssl
import time
from collections import deque
from typing import Any, NamedTuple

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from pydantic_core import from_json, to_json
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.metrics import CALLS, LAST_DELIVERY
from bot.telegram_api.errors import UntrustedCertificate

_CONNECTIONS = 256
_CALL_SECONDS = 5.0
_SEND_SECONDS = 15.0
"""Telegram sleeps through a flood wait of up to 8 s and then sends, whether or not we waited."""
_UPLOAD_SECONDS = 30.0
_SENDS = ("send", "edit")

# Without this, the library warns of its own deprecated attribute whenever it raises RetryAfter.
os.environ["PTB_TIMEDELTA"] = "1"


class CallResult(NamedTuple):
    seconds: float = 0
    refusal: str = ""
    """In Telegram's own words, which the library's errors cut and recase."""


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy_url: str | None, *, uses_tls: bool) -> None:
        self.answered_at = 0.0
        """When Telegram last answered properly, by the monotonic clock."""
        self.date_header: str | None = None
        """Telegram's own clock at that answer."""
        self.sent_at: deque[float] = deque()
        """The sends and edits of the last minute, by the same clock."""
        self.last_call = CallResult()
        self.failed_calls = 0
        """Those to which no Bot API server gave a proper answer."""
        self._proxy_url = proxy_url
        self._uses_tls = uses_tls
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _CALL_SECONDS

    async def initialize(self) -> None:
        if self._session:
            return
        trust = _trust() if self._uses_tls else True
        connector: aiohttp.TCPConnector
        if self._proxy_url:
            # The proxy resolves names: where Telegram is blocked, its name often is too.
            url = self._proxy_url.replace("socks5h://", "socks5://", 1)
            connector = ProxyConnector.from_url(url, rdns=True, limit=_CONNECTIONS, ssl=trust)
        else:
            connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=trust)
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
        api_method, status = url.rpartition("/")[2], "failed"
        is_send = api_method.startswith(_SENDS) and api_method != "sendChatAction"
        seconds = _SEND_SECONDS if is_send else _CALL_SECONDS
        body: aiohttp.BytesPayload | aiohttp.FormData
        if request_data and request_data.contains_files:
            body, seconds = aiohttp.FormData(request_data.json_parameters), _UPLOAD_SECONDS
            for name, (filename, content, media_type) in request_data.multipart_data.items():
                body.add_field(name, content, filename=filename, content_type=media_type)
        else:
            # Russian text in a form would be three times as long, and slow to encode.
            fields = to_json(request_data.parameters if request_data else {})
            body = aiohttp.BytesPayload(fields, content_type="application/json")
        if isinstance(read_timeout, int | float):
            seconds = read_timeout
        began = time.monotonic()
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
            raise _network_error(error) from None
        finally:
            CALLS.labels(api_method, status).inc()
            self.failed_calls += status == "failed" or status.startswith("5")
            self.last_call = CallResult(time.monotonic() - began)
        if response.content_type != "application/json" or b'"ok"' not in payload:
            self.failed_calls += 1
            # A gateway's error page says nothing about our call, whatever its status.
            raise NetworkError(f"HTTP {status} with a page that is not the Bot API's")
        if response.status < 500:
            self.answered_at, self.date_header = time.monotonic(), response.headers.get("Date")
        if response.ok and is_send:
            self._note_send()
        elif not response.ok:
            description = self.parse_json_payload(payload).get("description", "")
            self.last_call = self.last_call._replace(refusal=description)
        return response.status, payload

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            answer: dict[str, Any] = from_json(payload)
        except ValueError:
            # The library's slower parser also takes half a surrogate pair in someone's name.
            return BaseRequest.parse_json_payload(payload)
        return answer

    def _note_send(self) -> None:
        LAST_DELIVERY.set_to_current_time()
        self.sent_at.append(self.answered_at)
        while self.sent_at[0] < self.answered_at - 60:
            self.sent_at.popleft()


def _trust() -> ssl.SSLContext:
    """The system's authorities, which may hold the admin's own, and certifi's: it may have none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _network_error(error: Exception) -> NetworkError:
    # Through a proxy, aiohttp passes a TLS failure on as a plain OSError with a misleading errno.
    match error.__cause__:
        case ssl.SSLCertVerificationError(verify_message=reason):
            return UntrustedCertificate(f"its TLS certificate is not trusted: {reason}")
        case ssl.SSLError():
            return NetworkError("the TLS handshake failed")
    return NetworkError(_reason(error))


def _reason(error: Exception) -> str:
    """In words of our own: aiohttp's may quote the address, which holds the token."""
    match error:
        case ProxyConnectionError():
            return "no connection to the proxy"
        case ProxyError():
            return f"the proxy says: {error}"
        case aiohttp.ClientConnectorDNSError():
            return "its name cannot be resolved"
        case OSError(errno=int(code)):
            return os.strerror(code)
    return type(error).__name__

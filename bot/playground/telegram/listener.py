"""An HTTP port on loopback whose cable can be pulled."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

_HOST = "127.0.0.1"
_LARGEST_BODY = 50 * 2**20


class Listener:
    def __init__(
        self, handle: Callable[[web.BaseRequest], Awaitable[web.Response]], port: int
    ) -> None:
        self._handle = handle
        self._socket = _reserve(port)
        self._port: int = self._socket.getsockname()[1]
        self.url = f"http://{_HOST}:{self._port}"
        self._http = web.Server(self._track, access_log=None, request_factory=_request)
        self._server: asyncio.Server | None = None
        self._handlers: set[asyncio.Task[Any]] = set()

    async def up(self) -> None:
        if self._server is None:
            loop = asyncio.get_running_loop()
            self._server = await loop.create_server(self._http, sock=self._socket, backlog=1024)

    async def down(self) -> None:
        """Cut every connection and refuse new ones."""
        if self._server is None:
            return
        # A connection accepted just now needs two turns of the loop to reach aiohttp.
        asyncio.get_running_loop().remove_reader(self._socket)
        for _ in range(3):
            await asyncio.sleep(0)
        self._server.close()
        self._server = None
        # Bound but not listening: connections are refused, and nobody else gets the port.
        self._socket = _reserve(self._port)
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()
        for handler in self._handlers:
            handler.cancel()
        await asyncio.gather(*self._handlers, asyncio.sleep(0), return_exceptions=True)

    async def close(self) -> None:
        await self.down()
        self._socket.close()

    async def _track(self, request: web.BaseRequest) -> web.Response:
        task = asyncio.current_task()
        assert task is not None
        self._handlers.add(task)
        try:
            return await self._handle(request)
        finally:
            self._handlers.remove(task)


def _reserve(port: int) -> socket.socket:
    reserved = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        reserved.bind((_HOST, port))
    except OSError:
        reserved.close()
        raise
    return reserved


def _request(*parts: Any) -> web.BaseRequest:
    message, payload, protocol, writer, task = parts
    loop = asyncio.get_running_loop()
    return web.BaseRequest(
        message, payload, protocol, writer, task, loop, client_max_size=_LARGEST_BODY
    )

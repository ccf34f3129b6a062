"""The web server of the playground's page."""

import html
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.resources import files
from socket import socket

from aiohttp import web

from bot.playground.room import Room
from bot.playground.visit import Visit
from bot.text.words import DEFAULT_LANGUAGE, LANGUAGES, Words

_STATIC = files("bot.playground") / "static"
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_PLACEHOLDER = re.compile(r"\{\{ ([\w-]+) \}\}")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def _only_this_page(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """Any site can make a browser call loopback, or point its own name there."""
    own = f"http://{request.host}"
    if not _LOCAL_HOST.fullmatch(request.host) or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


def _words(request: web.Request) -> Words:
    language = request.query.get("lang", "")
    return Words(language if language in LANGUAGES else DEFAULT_LANGUAGE)


class _Page:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._visits: dict[Visit, web.WebSocketResponse] = {}
        self._assets = {file.name: file for file in _STATIC.iterdir()}
        room.telegram.on_change(self._refresh)
        room.telegram.on_call(self._refresh)

    async def index(self, request: web.Request) -> web.Response:
        words = _words(request)
        template = self._assets["index.html"].read_text(encoding="utf-8")
        page = _PLACEHOLDER.sub(lambda key: html.escape(words.plain(key[1])), template)
        return web.Response(text=page, content_type="text/html", headers=_HEADERS)

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._assets or not (kind := _TYPES.get(name.rpartition(".")[2])):
            raise web.HTTPNotFound
        body = self._assets[name].read_bytes()
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=_HEADERS)

    async def photo(self, request: web.Request) -> web.Response:
        if (photo := self._room.telegram.photos.get(request.match_info["id"])) is None:
            raise web.HTTPNotFound
        # Browsers tell the real format by the first bytes; the name is a hash of them all.
        headers = _HEADERS | {"Cache-Control": "max-age=86400"}
        return web.Response(body=photo.content, content_type="image/png", headers=headers)

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        websocket = web.WebSocketResponse(compress=False, timeout=1)
        await websocket.prepare(request)
        visit = Visit(self._room, _words(request), websocket)
        self._visits[visit] = websocket
        try:
            await visit.run()
        finally:
            del self._visits[visit]
        return websocket

    async def close(self, _: web.Application) -> None:
        for websocket in list(self._visits.values()):
            await websocket.close()

    def _refresh(self, _: object) -> None:
        for visit in self._visits:
            visit.refresh()


@asynccontextmanager
async def serving(room: Room, listener: socket) -> AsyncIterator[None]:
    page = _Page(room)
    app = web.Application(middlewares=[_only_this_page])
    app.router.add_get("/", page.index)
    app.router.add_get("/live", page.live)
    app.router.add_get("/static/{name}", page.asset)
    app.router.add_get("/photos/{id}", page.photo)
    app.on_shutdown.append(page.close)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()

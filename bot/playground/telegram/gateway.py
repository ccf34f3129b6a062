"""The way of one call: latency, token, faults, flood limits, the method, the log."""

import asyncio
import inspect
import json
import re
import time
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any, NamedTuple

from aiohttp import web

from .calls import Call, decode, read_fields
from .faults import (
    ErrorPage,
    Fault,
    Faults,
    Held,
    LostAnswer,
    NoAnswer,
    Refused,
    ServerError,
    TooManyRequests,
)
from .flood import FloodControl, too_many_requests
from .wire import Json, Refusal
from .world import World

_PATH = re.compile(r"/bot([^/]*)/([^/]*)")
_TOKEN = re.compile(r"\d+:[\w-]+")
# Real parameters that change nothing which the stand-in keeps.
_WITHOUT_EFFECT = {"link_preview_options", "protect_content", "cache_time"}


class _Method(NamedTuple):
    name: str
    run: Callable[..., Any]
    parameters: frozenset[str]


class Gateway:
    def __init__(
        self, world: World, methods: Iterable[object], flood: FloodControl, latency: float
    ) -> None:
        """Each public method of each of `methods` is a method of the Bot API."""
        self.faults = Faults()
        self.listeners: list[Callable[[Call], object]] = []
        self.unknown_parameters: set[tuple[str, str]] = set()
        self.last_call_at = 0.0
        """Polls aside."""
        self._world = world
        self._flood = flood
        self._latency = latency
        self._methods = {
            name.replace("_", ""): _Method(
                re.sub("_(.)", lambda letter: letter[1].upper(), name),
                run,
                frozenset(inspect.signature(run).parameters),
            )
            for group in methods
            for name, run in inspect.getmembers(group, inspect.ismethod)
            if not name.startswith("_")
        }

    async def handle(self, request: web.BaseRequest) -> web.Response:
        call = Call(request.path.rpartition("/")[2])
        try:
            # Read first: a call that has left the bot arrives even if the bot dies meanwhile.
            fields = await read_fields(request)
            await self._travel()
            call.at = time.monotonic()
            method = self._route(request.path)
            call.method, call.params = method.name, decode(fields)
            call.fault = fault = self.faults.choose(call)
            response = await self._respond(method, call, fault)
        except Refusal as refusal:
            call.error = str(refusal)
            response = _json(refusal.to_json(), refusal.status)
        except ConnectionError:
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        call.status = 0 if isinstance(call.fault, NoAnswer) else response.status
        self._record(call)
        if isinstance(call.fault, NoAnswer | LostAnswer):
            await asyncio.sleep(call.fault.seconds)
            if request.transport:
                request.transport.abort()
        await self._travel()
        return response

    async def _travel(self) -> None:
        if self._latency:
            await asyncio.sleep(self._latency / 2)

    def _route(self, path: str) -> _Method:
        if not (parts := _PATH.fullmatch(path)) or not _TOKEN.fullmatch(parts[1]):
            raise Refusal(404, "Not Found")
        if parts[1] != self._world.profile.token:
            raise Refusal(401, "Unauthorized")
        method = self._methods.get(parts[2].lower())
        if method is None or ("Ephemeral" in method.name and self._world.ephemeral.are_unknown):
            raise Refusal(404, "Not Found: method not found")
        return method

    async def _respond(self, method: _Method, call: Call, fault: Fault | None) -> web.Response:
        match fault:
            case TooManyRequests(retry_after):
                if call.paced and call.chat_id:
                    self._flood.ban(call.chat_id, call.at + retry_after)
                raise too_many_requests(retry_after)
            case Held(seconds):
                await self._hold(call, seconds)
            case Refused(description, status):
                # The Bot API makes a 400 of every 403 that is all capitals.
                raise Refusal(400 if description.isupper() else status, description)
            case ServerError(status):
                raise Refusal(status, HTTPStatus(status).phrase)
            case ErrorPage(status):
                page = f"<html><body><h1>{status} {HTTPStatus(status).phrase}</h1></body></html>"
                return web.Response(status=status, text=page, content_type="text/html")
            case NoAnswer():
                return web.Response()
        ephemeral = self._world.ephemeral
        if call.paced and call.chat_id:
            is_free = call.is_ephemeral and not (ephemeral.are_counted or ephemeral.are_unknown)
            chat_id = None if is_free else call.chat_id
            while wait := self._flood.admit(chat_id, time.monotonic(), call.held_seconds):
                await self._hold(call, wait)
        for name in call.params.keys() - method.parameters - _WITHOUT_EFFECT:
            self.unknown_parameters.add((method.name, name))
        result = method.run(**{k: v for k, v in call.params.items() if k in method.parameters})
        if inspect.iscoroutine(result):
            result = await result
        return _json({"ok": True, "result": result}, 200)

    async def _hold(self, call: Call, seconds: float) -> None:
        call.held_seconds += seconds
        self._world.activity.fire()
        await asyncio.sleep(seconds)

    def _record(self, call: Call) -> None:
        if call.method != "getUpdates":
            self.last_call_at = call.at
        for listener in self.listeners:
            listener(call)
        self._world.activity.fire()


def _json(body: Json, status: int) -> web.Response:
    content = json.dumps(body, separators=(",", ":")).encode()
    return web.Response(body=content, status=status, content_type="application/json")

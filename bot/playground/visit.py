"""One open tab: it is sent what its person sees, and sends back what they do."""

import asyncio
from typing import Annotated, Literal

from aiohttp import WSMsgType, web
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter, ValidationError

from bot.playground.room import MOST_PEOPLE, Room
from bot.playground.telegram import Chat, Press
from bot.playground.telegram.links import shared_link, start_payload
from bot.playground.telegram.wire import Json
from bot.text.words import Words

_FRAME_SECONDS = 0.02

ChatName = Literal["group", "private"]


class _Say(BaseModel):
    do: Literal["say"]
    chat: ChatName
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4096)]


class _Press(BaseModel):
    do: Literal["press"]
    chat: ChatName
    message: int
    data: Annotated[str, StringConstraints(min_length=1, max_length=64)]


class _Open(BaseModel):
    do: Literal["open"]
    url: str


class _Start(BaseModel):
    do: Literal["start"]


class _Become(BaseModel):
    do: Literal["become"]
    person: int


class _Invite(BaseModel):
    do: Literal["invite"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]


_Action = _Say | _Press | _Open | _Start | _Become | _Invite
_ACTION: TypeAdapter[_Action] = TypeAdapter(Annotated[_Action, Field(discriminator="do")])


class Visit:
    def __init__(self, room: Room, words: Words, socket: web.WebSocketResponse) -> None:
        self._room = room
        self._words = words
        self._socket = socket
        self._me = next(iter(room.people.values()))
        self._links_awaiting_start: dict[int, str] = {}
        self._tasks = asyncio.TaskGroup()
        self._stale = asyncio.Event()

    def refresh(self) -> None:
        self._stale.set()

    async def run(self) -> None:
        """Until the tab closes."""
        try:
            async with self._tasks:
                self._tasks.create_task(self._keep_fresh())
                async for frame in self._socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._receive(frame.data)
                raise ConnectionResetError  # which cancels the other tasks
        except* ConnectionError:
            pass

    async def _keep_fresh(self) -> None:
        shown = None
        while True:
            self._stale.clear()
            if (state := self._room.seen_by(self._me)) != shown:
                shown = state
                await self._send("state", state)
            await asyncio.sleep(_FRAME_SECONDS)
            await self._stale.wait()

    async def _receive(self, frame: str) -> None:
        try:
            action = _ACTION.validate_json(frame)
        except ValidationError:
            await self._notify("playground-bad-input")
            return
        match action:
            case _Say():
                self._me.say(action.text, self._chat(action.chat))
            case _Press():
                shown = self._room.messages(self._me, self._chat(action.chat))
                message = next((each for each in shown if each.position == action.message), None)
                press = self._me.send_data(message, action.data) if message else None
                self._tasks.create_task(self._show_answer(action, press))
            case _Open():
                await self._open(action.url)
            case _Start() if self._me.id in self._links_awaiting_start:
                self._me.open_link(self._links_awaiting_start.pop(self._me.id))
            case _Start():
                self._me.say("/start")
            case _Become():
                self._me = self._room.people.get(action.person, self._me)
            case _Invite() if len(self._room.people) >= MOST_PEOPLE:
                await self._notify("playground-room-full")
            case _Invite():
                self._me = self._room.invite(action.name, self._words.language)
        self.refresh()

    async def _show_answer(self, action: _Press, press: Press | None) -> None:
        presser = self._me
        if press:
            try:
                answer = await press
            except TimeoutError:
                await self._notify("playground-no-answer")
            else:
                if answer.text:
                    popup = {"chat": action.chat, "text": answer.text, "alert": answer.alert}
                    await self._send("popup", popup)
                if answer.url and presser is self._me:
                    await self._open(answer.url)
        await self._send("answered", action.model_dump())

    async def _open(self, url: str) -> None:
        if shared := shared_link(url):
            await self._send("share", {"url": shared})
            return
        if start_payload(url, self._room.telegram.bot) is None:
            await self._notify("playground-outside-link")
            return
        if self._me.chat.started:
            self._me.open_link(url)
        else:
            self._links_awaiting_start[self._me.id] = url
        await self._send("show", {"chat": "private"})

    def _chat(self, name: ChatName) -> Chat:
        return self._room.group if name == "group" else self._me.chat

    async def _notify(self, key: str) -> None:
        await self._send("popup", {"text": self._words.plain(key), "alert": True})

    async def _send(self, kind: str, body: Json) -> None:
        await self._socket.send_json({"kind": kind, **body})

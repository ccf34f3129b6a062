"""Four friends in a group, who press only buttons that have reached them."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bench.rig.figures import Span
from bench.rig.venue import LATENCY, Venue
from bot.playground.telegram import Answer, Change, Chat, Message, Person
from bot.screens.actions import Action
from bot.screens.frame import CUP
from bot.screens.game import Scene
from bot.screens.screen import Screen
from bot.tables.outbox import Place
from bot.tables.scenes import scene_for
from bot.tables.table import Table, table_at
from engine.game import TIMEOUT, Move, Prompt

NAMES = ("Оля", "Петя", "Маша", "Дима")
_NO_MOVES = {"kittens": ("pass", "give", "hide", "order")}
"""Presses that come on top: in kittens a move is a card played or drawn."""
_MOST_MOVES_BEHIND = 3
_PATIENCE_SECONDS = 15


@dataclass(frozen=True)
class Manner:
    style: str = "sensible"
    """The computer player whose choices they make."""
    pace: float = 0
    """The mean seconds between a table's moves, if its prompts come in time."""
    reaction: tuple[float, float] = (0.3, 1.0)
    """The least and most seconds from seeing a button to pressing it."""
    rivals: str = "strong"
    """The level of the computers in the seats that are left."""
    is_timed: bool = True
    """Whether their moves and waits go into the figures."""


class Party:
    def __init__(self, venue: Venue, manner: Manner, seed: int, people: int = len(NAMES)) -> None:
        # No two tables share a name, which would flatter the bot's caches.
        self.people = [venue.telegram.person(f"{name} {seed}") for name in NAMES[:people]]
        self.group = venue.telegram.group(f"Котики {seed}", *self.people)
        self.rng = Random(seed)
        self.manner = manner
        self._venue = venue
        self._figures = venue.figures if manner.is_timed else replace(venue.figures, began=math.inf)
        self._pressed_at = 0.0
        self._move_due = time.monotonic() + self.rng.uniform(0, manner.pace)
        self._arrived_at: dict[int, float] = {}
        self._editions: list[tuple[str, Span]] = []
        """The latest texts of the group's table, and how long each took to get there."""
        self._shown = ""
        self._news = asyncio.Event()
        for chat in (self.group, *(person.chat for person in self.people)):
            venue.watchers[chat.id] = self._watch

    async def gather(self, game: str) -> Table:
        """From /newgame to the deal."""
        host, *guests = self.people
        said = host.say(f"/newgame {game}", self.group)
        await self.group.wait_for(after=said, within=math.inf)
        for guest in guests:
            await self._click(guest, Action.JOIN, said)
        for _ in NAMES[len(self.people) :]:
            host.say(f"/addbot {self.manner.rivals}", self.group)
        while not (table := await self._table()).match:
            is_awaited = table.is_awaited(table.players[0])
            await self._click(host, Action.JOIN if is_awaited else Action.START, said)
        return table

    async def play(self, table: Table) -> Message:
        """Play the game out and return its result."""
        last = max(self.group.messages, key=lambda message: message.id, default=None)
        deciding: dict[Prompt, asyncio.Task[None]] = {}
        known_moves = len(table.dealt.moves)
        self._pressed_at = self._pressed_at or time.monotonic()
        async with asyncio.TaskGroup() as tasks:
            while True:
                fresh, known_moves = table.dealt.moves[known_moves:], len(table.dealt.moves)
                self._figures.timeouts += sum(move.endswith(TIMEOUT.code) for move in fresh)
                self._expect(table)
                prompts = [] if table.ending else table.rules.prompts(table.dealt.state)
                for outdated in deciding.keys() - prompts:
                    deciding.pop(outdated).cancel()
                for prompt in prompts:
                    is_idle = prompt not in deciding or deciding[prompt].done()
                    if is_idle and not table.players[prompt.seat].level:
                        deciding[prompt] = tasks.create_task(self._decide(table, prompt, tasks))
                if table.ending:
                    break
                with suppress(TimeoutError):
                    async with asyncio.timeout(_PATIENCE_SECONDS):
                        await self._news.wait()
                self._news.clear()
                table = await self._venue.records.load(Table, table.id) or table
        assert table.ending == "result", f"a table was closed: {table.ending}"
        return await self.group.wait_for(CUP, after=last, within=math.inf)

    async def _decide(self, table: Table, prompt: Prompt, tasks: asyncio.TaskGroup) -> None:
        person = next(each for each in self.people if each.id == table.players[prompt.seat].id)
        chat = person.chat if table.screens.has_hands else self.group
        scene = scene_for(table, prompt.seat)
        screen = _screen(table, scene)
        wait = Span(self._pressed_at)
        if self.manner.is_timed:
            (self._figures.windows if prompt.is_window else self._figures.turns).append(wait)
        try:
            message = await _arrival(chat, screen)
            wait.ended = max(wait.began, self._arrived_at[chat.id])
        finally:
            wait.ended = min(wait.ended, time.monotonic())
        move = table.screens.computers[self.manner.style](scene.view, scene.news, self.rng)
        is_move = prompt.ticket.step == 0 and move.verb not in _NO_MOVES.get(table.game, ())
        is_paced = is_move and not prompt.is_window
        await self._react(self._move_due if is_paced else 0)
        if not _data_of(move, screen):
            menus = ["", *table.screens.menus(scene.view)]
            behind = {menu: _screen(table, replace(scene, menu=menu)) for menu in menus}
            menu = next(menu for menu in menus if _data_of(move, behind[menu]))
            screen, data = behind[menu], scene.menu_button("", menu).data
            await asyncio.shield(tasks.create_task(self._press(person, message, data or "")))
            message = await _arrival(chat, screen)
            await self._react()

        async def press() -> None:
            self._pressed_at = time.monotonic()
            answer = await self._press(person, message, _data_of(move, screen))
            if is_move and not answer.alert:
                self._count_move()
            self._news.set()

        # A press that has been made is timed to its answer, even if the decision is overtaken.
        await asyncio.shield(tasks.create_task(press()))

    async def _table(self) -> Table:
        place = Place(chat_id=self.group.id)
        table = await self._venue.records.transact(lambda tx: table_at(tx, place))
        assert table, "the lobby is gone"
        return table

    async def _react(self, not_before: float = 0) -> None:
        pause = self.rng.uniform(*self.manner.reaction)
        await asyncio.sleep(max(pause, not_before - time.monotonic()))

    def _count_move(self) -> None:
        now, pace = time.monotonic(), self.manner.pace
        # A table that has been held up makes up for it, so the load stays what was asked for.
        self._move_due = max(self._move_due, now - _MOST_MOVES_BEHIND * pace)
        self._move_due += pace * self.rng.uniform(0.5, 1.5)
        if self._figures.covers(now):
            self._figures.moves[self.group.id] += 1

    async def _click(self, person: Person, action: Action, after: Message) -> None:
        def data(message: Message) -> str:
            found = (b.data for b in message.buttons if (b.data or "").startswith(f"{action}:"))
            return next(found, None) or ""

        message = await self.group.wait_for(where=data, after=after, within=math.inf)
        await self._react()
        self._pressed_at = time.monotonic()
        if url := (await self._press(person, message, data(message))).url:
            await person.chat.wait_for(after=person.open_link(url), within=math.inf)

    async def _press(self, person: Person, message: Message, data: str) -> Answer:
        press, figures = person.send_data(message, data), self._figures
        answer, update = await press.answered(_PATIENCE_SECONDS), press.update
        if figures.covers(update.created_at) and update.handed_out_at:
            figures.press_times.append(update.created_at)
            figures.handling.append(answer.at - update.handed_out_at - LATENCY)
            figures.answering.append(answer.at - update.created_at)
            figures.refusals += answer.alert
        return answer

    def _expect(self, table: Table) -> None:
        """Note how the group's table should look now."""
        if not self.manner.is_timed:
            return
        text = table.screens.table(scene_for(table, None)).text
        if not self._editions or self._editions[-1][0] != text:
            self._editions.append((text, Span(self._pressed_at)))
            self._figures.tables.append(self._editions[-1][1])
            self._catch_up()

    def _watch(self, change: Change) -> None:
        message = change.message
        if change.kind == "deleted" or not message.sender.is_bot:
            return
        self._arrived_at[message.chat.id] = time.monotonic()
        if message.chat is self.group:
            self._shown = message.html
            self._catch_up()
        if len(self.people) < len(NAMES):
            self._news.set()  # Computers move without a press of ours.

    def _catch_up(self) -> None:
        """An edition that has arrived also tells what the skipped ones before it would have."""
        texts = [text for text, _ in self._editions]
        if self._shown in texts:
            index = texts.index(self._shown)
            for _, wait in self._editions[: index + 1]:
                wait.ended = min(wait.ended, max(wait.began, self._arrived_at[self.group.id]))
            del self._editions[:index]


def _screen(table: Table, scene: Scene[Any, Any]) -> Screen:
    return table.screens.hand(scene) if table.screens.has_hands else table.screens.table(scene)


def _data(screen: Screen) -> list[str | None]:
    return [button.data for row in screen.buttons for button in row]


def _data_of(move: Move, screen: Screen) -> str:
    moves = (data for data in _data(screen) if data and data.startswith(f"{Action.MOVE}:"))
    return next((data for data in moves if data.endswith(f":{move.code}")), "")


async def _arrival(chat: Chat, screen: Screen) -> Message:
    """The message with this screen's buttons, once it is there."""
    wanted = _data(screen)
    return await chat.wait_for(
        where=lambda message: [button.data for button in message.buttons] == wanted, within=math.inf
    )

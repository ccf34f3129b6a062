"""The bot in the test's own process, with a clock that the test can push forward."""

import asyncio
import itertools
import math
import time
from contextlib import suppress

from bot.app import running
from bot.delivery.record import Delivery
from bot.settings import Settings
from bot.store.base import Index
from bot.tables.by_link.companies import last_played, tables_by_link
from bot.tables.outbox import Place
from bot.tables.people import Person
from bot.tables.table import Table, table_at
from tests.harness.wording import words

NAMES = ["Оля", "Петя", "Маша", "Дима", "Женя", "Саша", "Ира", "Лёша", "Катя", "Миша", "Таня"]
NO_LIMITS = {
    "limit_group_per_minute": 6_000_000,
    "limit_chat_per_second": 100_000,
    "limit_total_per_second": 100_000,
    "limit_presses_per_second": 100_000,
    "double_tap_seconds": 0,
}
# Long enough that only `World.advance` makes them run out, however slow the machine is.
SLOW_CLOCKS = {"turn_seconds": 900, "nope_seconds": 300, "computer_seconds": 0}


class World:
    def __init__(self, telegram, *, data_dir, **settings):
        self.telegram = telegram
        self.settings = NO_LIMITS | SLOW_CLOCKS | {"data_dir": data_dir} | settings
        self.seeds = itertools.count(1)
        self.app = None
        self._skipped = self._jumped = 0.0
        self._task = None
        self._committed = asyncio.Event()

    def _notice(self, record):
        if isinstance(record, Delivery) and record.busy_at is None:
            self._committed.set()

    def now(self):
        return time.time() + self._skipped + self._jumped

    def _steady_now(self):
        return time.monotonic() + self._skipped

    async def start(self, **changes):
        self.settings |= changes
        settings = Settings.isolated(
            bot_token=self.telegram.token, telegram_api_url=self.telegram.url, **self.settings
        )
        ready, self._stop = asyncio.Event(), asyncio.Event()

        async def run():
            try:
                async with running(
                    settings,
                    clock=self.now,
                    steady_clock=self._steady_now,
                    new_seed=self.seeds.__next__,
                ) as app:
                    self.app = app
                    app.records.listeners.append(self._notice)
                    ready.set()
                    await self._stop.wait()
            finally:
                ready.set()

        self._task = asyncio.create_task(run())
        await ready.wait()
        await self.settle()

    async def stop(self):
        if self._task:
            task, self._task = self._task, None
            self._stop.set()
            await asyncio.wait([task], timeout=30)
            assert task.done(), "the bot does not stop"
            await task

    async def restart(self, downtime=0, **changes):
        await self.stop()
        self._skipped += downtime
        await self.start(**changes)

    async def settle(self, within=30):
        """Wait until every update is taken, nothing is due and all is delivered."""
        async with asyncio.timeout(within):
            while not await self._is_settled():
                # A commit is what usually ends the wait; asking more often only slows the bot.
                self._committed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.01):
                        await self._committed.wait()

    async def _is_settled(self):
        if self._task.done():
            await self._task
        store = self.app.records.store

        async def is_delivered():
            is_due = await store.due(Index.RETRY, self.now(), 1)
            return not is_due and not await store.due(Index.OUTBOX, math.inf, 1)

        return (
            self.telegram.all_confirmed
            and self.app.inbox.is_empty
            and self.app.lease.is_held
            and await is_delivered()
            and not await store.due(Index.CLOCK, self.now(), 1)
            and await is_delivered()
        )

    def skip(self, seconds):
        self._skipped += seconds

    def jump(self, seconds):
        """Set the wall clock forward or back, while no time passes."""
        self._jumped += seconds

    async def advance(self, seconds):
        self.skip(seconds)
        await self.settle()

    async def say(self, person, text, where=None, **how):
        """Returns the bot's first new message there, if any."""
        said = person.say(text, where, **how)
        await self.settle()
        newer = (message for message in (where or person.chat).bot_messages if message.id > said.id)
        return next(newer, None)

    async def press(self, person, message, button):
        answer = await person.press(message, button)
        await self.settle()
        return answer

    async def click(self, person, where, label):
        """Press the newest button with this label."""
        message = where.find(button=label)
        assert message, f"no button {label} in\n{where}"
        return await self.press(person, message, label)

    async def table(self, where, topic=None):
        """The open table of a chat, as stored."""
        place = Place(chat_id=where.id, topic=topic)

        async def find(tx):
            by_link = await tables_by_link(tx, await tx.load_or_new(Person, where.id))
            return await table_at(tx, place) or last_played(by_link, where.id)

        return await self.app.records.transact(find)

    async def reload(self, table):
        return await self.app.records.load(Table, table.id)

    async def friends(self, count, title="Котики", **kind):
        """A group of people who have all talked to the bot before."""
        people = [self.telegram.person(name) for name in NAMES[:count]]
        for person in people:
            person.say("/start")
        await self.settle()
        return self.telegram.group(title, *people, **kind), people

    async def lobby(self, where, people, game="kittens"):
        await self.say(people[0], f"/newgame {game}", where)
        for person in people[1:]:
            await self.click(person, where, words("button-join"))

    async def game(self, count, game="kittens", *, absent=None, **kind):
        """A group with a game that has just begun."""
        group, people = await self.friends(count, **kind)
        if absent:
            await self.say(people[0], "/settings", group)
            await self.click(people[0], group, absent)
        await self.lobby(group, people, game)
        await self.click(people[0], group, words("button-start"))
        return group, people

"""One chaos run: the bot in its own process, parties at play, and faults."""

import asyncio
import resource
import signal
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from bot.playground.telegram import (
    ErrorPage,
    LostAnswer,
    NoAnswer,
    ServerError,
    Telegram,
    TooManyRequests,
)
from bot.store import open_store
from bot.store.base import Index
from tests.chaos import mishaps
from tests.chaos.evidence import Evidence
from tests.chaos.party import PATIENCE, Party
from tests.harness.process import BotProcess
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.world import NO_LIMITS

# The shorter a game, the more often it comes.
GAMES = ["kittens", "house", *["king", "kittens"] * 4]
CLOCKS = {"turn_seconds": 5, "nope_seconds": 1.5, "computer_seconds": 0.02}
AT_ONCE = 12
CALL_FAULTS = [TooManyRequests(1), ServerError(), ErrorPage(), NoAnswer(0.3), LostAnswer(0.2)]
CALL_FAULT_SHARE = 0.01
MISHAPS_PER_PRESS = 0.02
LEADING = "now sends the messages"


@dataclass(frozen=True)
class Plan:
    store: str
    games: int
    kills: int
    seed: int = 0


async def run_chaos(plan, folder, on_progress=lambda games, kills: None):
    with ExitStack() as stack:
        redis = None
        if plan.store == "redis":
            redis = stack.enter_context(RedisServer(folder, "--appendfsync", "always"))
        async with Telegram(limits=None, keep_calls=False, port=free_port()) as telegram:
            url = redis.url if redis else None
            async with BotProcess(telegram, folder, redis_url=url, **NO_LIMITS, **CLOCKS) as bot:
                return await Chaos(plan, telegram, bot, redis, on_progress).run()


class Chaos:
    def __init__(self, plan, telegram, bot, redis, on_progress):
        self.plan, self.telegram, self.bot, self.redis = plan, telegram, bot, redis
        self.on_progress = on_progress
        self.parties = []
        self.playing = set()
        self.finished = 0
        self.faults = Counter()
        self.is_over = False
        self._party_of = {}
        self._call_rng = self._rng("calls")

    def _rng(self, purpose):
        return Random(f"{self.plan.seed}:{purpose}")

    async def run(self):
        self.telegram.on_change(self._watch)
        rule = self.telegram.fail(self._choose_call_fault, times=None)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._strike_the_machine())
            tasks.create_task(self._strike_the_tables(tasks))
            await asyncio.gather(*(self._host() for _ in range(min(AT_ONCE, self.plan.games))))
            self.is_over = True
        rule.lift()
        assert self.bot.process.returncode is None, f"the bot has stopped:\n{self.bot.log}"
        records = await self._records_at_rest()
        return Evidence.gather(self.parties, records, self.bot.log, self.faults)

    async def _host(self):
        """Games go on until the last kill, so that each one hits some."""
        while len(self.parties) < self.plan.games or self._needs_more_games():
            number = len(self.parties)
            party = Party(self.telegram, GAMES[number % len(GAMES)], self._rng(number))
            # Painting boards would take most of the run's time.
            party.group.forbid_photos(party.game == "house" and number % 100 != 11)
            self.parties.append(party)
            self.playing.add(party)
            await party.play()
            self.playing.remove(party)
            self.finished += 1
            self.on_progress(self.finished, self.faults["kill -9"])

    def _needs_more_games(self):
        return self.faults["kill -9"] < self.plan.kills and len(self.playing) < self.plan.games / 2

    def _watch(self, change):
        message = change.message
        if change.kind == "deleted" or message.sender is not self.telegram.bot:
            return
        if message.chat.id not in self._party_of:
            self._party_of = {id: party for party in self.parties for id in party.chat_ids}
        self._party_of[message.chat.id].see(message)

    def _choose_call_fault(self, call):
        if self._call_rng.random() >= CALL_FAULT_SHARE:
            return None
        fault = self._call_rng.choice(CALL_FAULTS)
        self.faults[type(fault).__name__] += 1
        return fault

    async def _strike_the_tables(self, tasks):
        """In step with the presses, so that a slow machine gives a game no more mishaps."""
        rng, counted = self._rng("tables"), Counter()
        while not self.is_over:
            await asyncio.sleep(0.2)
            for party in [party for party in self.playing if party.is_playing]:
                fresh = len(party.presses) - counted[party]
                counted[party] += fresh
                if rng.random() < fresh * MISHAPS_PER_PRESS and not party.is_cut_off:
                    [mishap] = rng.choices(list(mishaps.WEIGHTS), mishaps.WEIGHTS.values())
                    self.faults[mishap.__name__] += 1
                    tasks.create_task(mishap(party, rng.choice(party.people)))

    async def _strike_the_machine(self):
        rng, plan = self._rng("machine"), self.plan
        others = [self._cut_network, self._fill_disk, self._poll_too, self._terminate]
        others += [self._kill_redis] * 2 if self.redis else []
        await self._until_leading(0)
        while self.faults["kill -9"] < plan.kills:
            await asyncio.sleep(rng.uniform(0.3, 2))
            # Kills are spread over the run, and end a little before the games do.
            if self.faults["kill -9"] / plan.kills > self.finished / plan.games * 1.1:
                continue
            if rng.random() < 0.7:
                await rng.choice(others)(rng.uniform(0.3, 3))
                await asyncio.sleep(rng.uniform(0.3, 2))
            await self._restart(signal.SIGKILL, "kill -9")

    async def _restart(self, how, name):
        self.bot.process.send_signal(how)
        await self._until(lambda: self.bot.process.returncode is not None, "stop")
        status = self.bot.process.returncode
        assert status == (-how if how == signal.SIGKILL else 0), self.bot.log[-2000:]
        self.faults[name] += 1
        before = self.bot.log.count(LEADING)
        await self.bot.start()
        await self._until_leading(before)

    async def _until_leading(self, before):
        await self._until(lambda: self.bot.log.count(LEADING) > before, "start")

    async def _until(self, condition, what):
        for _ in range(PATIENCE * 5):
            if condition():
                return
            await asyncio.sleep(0.2)
        raise TimeoutError(f"the bot does not {what}:\n{self.bot.log[-2000:]}")

    async def _terminate(self, seconds):
        await self._restart(signal.SIGTERM, "SIGTERM")

    async def _cut_network(self, seconds):
        self.faults["network down"] += 1
        await self.telegram.network_down()
        await asyncio.sleep(seconds)
        await self.telegram.network_up()

    async def _poll_too(self, seconds):
        self.faults["second poller"] += 1
        await self.telegram.updates.poll(offset=0, limit=1, seconds=0)

    async def _kill_redis(self, seconds):
        self.faults["Redis killed"] += 1
        self.redis.kill()
        await asyncio.sleep(seconds)
        self.redis.start()

    async def _fill_disk(self, seconds):
        self.faults["store full"] += 1
        if self.redis:
            self.redis.ask("CONFIG SET maxmemory 1")
            await asyncio.sleep(seconds)
            self.redis.ask("CONFIG SET maxmemory 0")
        else:
            pid, size = self.bot.process.pid, len(self.bot.log.encode()) + 50_000
            unlimited = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))
            await asyncio.sleep(seconds)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, unlimited)

    async def _records_at_rest(self):
        """The store's content once all is delivered, or as it is if that never happens."""
        settings = self.bot.settings
        async with open_store(settings["redis_url"], settings["data_dir"]) as store:
            for _ in range(PATIENCE * 5):
                waiting = await store.count(Index.OUTBOX) + await store.count(Index.CLOCK)
                if self.telegram.all_confirmed and not waiting:
                    break
                await asyncio.sleep(0.2)
            return await store.snapshot()

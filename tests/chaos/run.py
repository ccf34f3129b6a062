"""One chaos run: the bot in its own process, parties at play, and faults."""

import asyncio
import math
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from bot.playground.telegram import (
    ErrorPage,
    Held,
    LostAnswer,
    NoAnswer,
    Refused,
    ServerError,
    Telegram,
    TooManyRequests,
)
from bot.store import open_store
from bot.store.base import Index
from tests.chaos import mishaps
from tests.chaos.evidence import Evidence
from tests.chaos.link_party import LinkParty
from tests.chaos.machine import Machine, shiftable_clock
from tests.chaos.party import PATIENCE, Party
from tests.harness.process import BotProcess
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.world import NO_LIMITS

# As /newgame takes them.
GAMES = [
    *("kittens", "house", "king", "kittens imploding", "kittens zombie"),
    *("kittens blitz", "king rockfall", "kittens imploding streaking combos", "kittens weekly"),
    *("king", "kittens zombie party combos"),
]
BY_LINK_EVERY = 4
CLOCKS = {"turn_seconds": 5, "nope_seconds": 1.5, "computer_seconds": 0.02}
AT_ONCE = 12
CALL_FAULTS = {
    TooManyRequests(1): 5,
    ServerError(): 5,
    ErrorPage(): 5,
    NoAnswer(0.3): 5,
    LostAnswer(0.2): 5,
    Refused("SOMETHING_NEW"): 2,
    Refused("something new", 403): 2,
    Held(1.9): 2,
    Held(7): 0.3,
}
CALL_FAULT_SHARE = 0.01
LOST_EPHEMERAL_SHARE = 0.03
MISHAPS_PER_PRESS = 0.02
GAMES_PER_ROLLBACK = 60
"""The games that a rollback hits escape two checks, so it comes seldom."""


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
            settings = NO_LIMITS | CLOCKS | shiftable_clock(folder)
            async with BotProcess(telegram, folder, redis_url=url, **settings) as bot:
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
        self._machine = Machine(telegram, bot, redis, self.faults)
        self._doors = asyncio.Lock()
        """Held while no new party may begin."""
        self._party_of = {}
        self._call_rng = self._rng("calls")

    def _rng(self, purpose):
        return Random(f"{self.plan.seed}:{purpose}")

    async def run(self):
        self.telegram.on_change(self._watch)
        self.telegram.ephemeral.is_lost = self._loses_ephemeral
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
            async with self._doors:
                number = len(self.parties)
            kind = LinkParty if number % BY_LINK_EVERY == BY_LINK_EVERY - 1 else Party
            party = kind(self.telegram, GAMES[number % len(GAMES)], self._rng(number))
            # Painting boards would take most of the run's time.
            if party.group:
                party.group.forbid_photos(party.game == "house" and number % 100 != 12)
            self.parties.append(party)
            self.playing.add(party)
            self._party_of |= dict.fromkeys(party.chat_ids, party)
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
        if message.chat.id not in self._party_of and message.chat.type == "supergroup":
            self._party_of |= {id: party for party in self.parties for id in party.chat_ids}
        if party := self._party_of.get(message.chat.id):
            party.see(message)

    def _choose_call_fault(self, call):
        if self._call_rng.random() >= CALL_FAULT_SHARE:
            return None
        [fault] = self._call_rng.choices(list(CALL_FAULTS), CALL_FAULTS.values())
        if isinstance(fault, Refused) and not call.paced:
            return None
        self.faults[type(fault).__name__] += 1
        return fault

    def _loses_ephemeral(self, message):
        is_lost = self._call_rng.random() < LOST_EPHEMERAL_SHARE
        self.faults["lost ephemeral message"] += is_lost
        return is_lost

    async def _strike_the_tables(self, tasks):
        """In step with the presses, so that a slow machine gives a game no more mishaps."""
        rng, counted = self._rng("tables"), Counter()
        while not self.is_over:
            await asyncio.sleep(0.2)
            for party in [party for party in self.playing if party.is_playing]:
                fresh = len(party.presses) - counted[party]
                counted[party] += fresh
                if rng.random() < fresh * MISHAPS_PER_PRESS and not party.is_cut_off:
                    weights = mishaps.WEIGHTS if party.group else mishaps.WEIGHTS_BY_LINK
                    [mishap] = rng.choices(list(weights), weights.values())
                    self.faults[mishap.__name__] += 1
                    tasks.create_task(mishap(party, rng.choice(party.people)))

    async def _strike_the_machine(self):
        rng, plan, machine = self._rng("machine"), self.plan, self._machine
        await machine.until_leading()
        rollback_due = GAMES_PER_ROLLBACK / 2
        while self.faults["kill -9"] < plan.kills:
            await asyncio.sleep(rng.uniform(0.3, 2))
            if self.redis and self.finished >= rollback_due:
                rollback_due += GAMES_PER_ROLLBACK
                await self._roll_back(rng.uniform(2, 4))
            # Kills are spread over the run, and end a little before the games do.
            if self.faults["kill -9"] / plan.kills > self.finished / plan.games * 1.1:
                continue
            await rng.choice(machine.outages)(rng.uniform(0.3, 3))
            await asyncio.sleep(rng.uniform(0.3, 2))
            await machine.kill()

    async def _roll_back(self, seconds):
        """With every party dealt, since a table that the store never had cannot be checked."""
        async with self._doors:
            while not all(party.is_playing for party in self.playing):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            for party in self.playing:
                party.is_rolled_back = True
            await self._machine.roll_redis_back(seconds)

    async def _records_at_rest(self):
        """The store's content once all is delivered, or as it is if that never happens."""
        settings = self.bot.settings
        async with open_store(settings["redis_url"], settings["data_dir"]) as store:
            for _ in range(PATIENCE * 5):
                due = await store.due(Index.CLOCK, math.inf, 10_000)
                waiting = await store.count(Index.OUTBOX)
                waiting += sum(key.startswith("table:") for key, _ in due)
                if self.telegram.all_confirmed and not waiting:
                    break
                await asyncio.sleep(0.2)
            return await store.snapshot()

"""Two real processes on one Redis, behind nginx, at Telegram's limits."""

import asyncio
import signal
import time
from contextlib import AsyncExitStack
from random import Random

import aiohttp
import pytest

from bot.playground.telegram import Limits, Telegram
from bot.screens.actions import Action, parse_ticket
from bot.store.records import Records
from bot.store.redis import RedisStore
from bot.tables.outbox import Place
from bot.tables.table import table_at
from engine.game import Move
from tests.harness.players import game_buttons
from tests.harness.process import ForkedBot
from tests.harness.redis_server import free_port
from tests.harness.waiting import eventually
from tests.ops.servers import nginx

TABLES = 6
CALLS_PER_SECOND = 11
"""Fewer than the tables want with two hands each. Telegram's 30 would take 16 tables."""
LONGEST_PAUSE = 10
LEADS = "now sends the messages"


def answers(button, table, prompt):
    if not (button.data or "").startswith(Action.MOVE.data("")):
        return False
    _, _, ticket, code = button.data.split(":")
    rules, state, move = table.rules, table.match.state, Move.parse(code)
    is_legal = move in rules.legal_moves(state, prompt.seat)
    return is_legal and rules.accepts(state, prompt, parse_ticket(ticket), move)


class Pair:
    """Two friends who play as fast as their hands arrive, and check each move against the store."""

    def __init__(self, telegram, records, seed):
        self.people = [telegram.person(name) for name in ("Оля", "Петя")]
        self.group = telegram.group("Котики", *self.people)
        self.presses = []
        self.shown_at = 0
        """When the last move was made that has since been seen to take effect."""
        self._records = records
        self._rng = Random(seed)

    async def table(self):
        place = Place(chat_id=self.group.id)
        return await self._records.transact(lambda tx: table_at(tx, place))

    async def begin(self):
        olya, petya = self.people
        for person in self.people:
            person.say("/start")
        await eventually(lambda: olya.chat.bot_messages and petya.chat.bot_messages, within=60)
        for person, command in ((olya, "/newgame kittens"), (petya, "/join"), (olya, "/startgame")):
            person.say(command, self.group)
        await eventually(self._choices, within=60)

    async def play(self):
        made_at = 0
        while True:
            table, person, message, moves = await eventually(self._choices, within=30)
            self.shown_at = made_at
            button = self._rng.choice(moves)
            made_at, press = time.monotonic(), person.press(message, button)
            self.presses.append(press)
            await eventually(lambda press=press: press.update.confirmed)
            after = await self._records.load(type(table), table.id)
            code = button.data.rpartition(":")[2]
            assert after.match.moves == [*table.match.moves, f"{table.seat_of(person.id)}:{code}"]
            if after.ending:
                self.shown_at = float("inf")
                return

    async def _choices(self):
        table = await self.table()
        if not table or not table.match:
            return None
        for prompt in table.rules.prompts(table.match.state):
            person = next(p for p in self.people if p.id == table.players[prompt.seat].id)
            # Not only in the newest: a killed process may leave a message that nobody knows of.
            for message in reversed(person.chat.bot_messages):
                if moves := [each for each in message.buttons if answers(each, table, prompt)]:
                    return table, person, message, moves
        return None


class Cluster:
    def __init__(self, telegram, bots, pairs):
        self.telegram, self.bots, self.pairs = telegram, bots, pairs

    def leader_and_other(self):
        def took_over_at(bot):
            run = bot.log.rpartition("is ready")[2]
            return max((line for line in run.splitlines() if LEADS in line), default="")

        return sorted(self.bots, key=took_over_at, reverse=True)

    async def revive(self, bot):
        starts = bot.log.count("is ready")
        await bot.start()
        await eventually(lambda: bot.log.count("is ready") > starts, within=60)
        # Until it answers it is still loading, which is no part of a takeover.
        async with aiohttp.request("GET", f"http://127.0.0.1:{bot.settings['port']}/"):
            pass

    async def stop(self, bot, how):
        """Returns how long it took until every table had made a new move and seen its effect."""
        assert any(pair.shown_at < float("inf") for pair in self.pairs), "all games are over"
        began = time.monotonic()
        status = await bot.kill(how)
        assert status == (0 if how == signal.SIGTERM else -how)
        await eventually(lambda: all(pair.shown_at > began for pair in self.pairs), within=60)
        return time.monotonic() - began


@pytest.fixture
async def cluster(tmp_path, redis_server, certificate, trust):
    redis_server.ask("FLUSHALL")
    front, ports = free_port(), [free_port(), free_port()]
    settings = {
        "redis_url": redis_server.url,
        "webhook_url": f"https://127.0.0.1:{front}/telegram",
        "turn_seconds": 900,
        "nope_seconds": 300,
        "limit_total_per_second": CALLS_PER_SECOND,
        "double_tap_seconds": 0,  # These players press a new screen at once.
    }
    async with AsyncExitStack() as stack:
        limits = Limits(total_per_second=CALLS_PER_SECOND)
        telegram = await stack.enter_async_context(
            Telegram(limits=limits, webhook_trust=trust, latency=0.03)
        )
        stack.enter_context(nginx(tmp_path, certificate, front, *ports))
        bots = [ForkedBot(telegram, tmp_path, port=port, **settings) for port in ports]
        for bot in bots:
            await stack.enter_async_context(bot)
        for bot in bots:
            await bot.says("is ready", within=60)
        records = Records(await stack.enter_async_context(RedisStore(redis_server.url)))
        pairs = [Pair(telegram, records, seed) for seed in range(TABLES)]
        await asyncio.gather(*(pair.begin() for pair in pairs))
        yield Cluster(telegram, bots, pairs)


async def test_play_goes_on_through_restarts_in_turn_and_the_death_of_either(
    cluster, record_property
):
    telegram, pairs, pauses = cluster.telegram, cluster.pairs, {}
    async with asyncio.TaskGroup() as tasks:
        games = [tasks.create_task(pair.play()) for pair in pairs]

        for name, bot in zip(("first", "second"), cluster.leader_and_other(), strict=True):
            pauses[f"deploy, {name}"] = await cluster.stop(bot, signal.SIGTERM)
            await cluster.revive(bot)
        # Unnoticed: every press is answered, Telegram saw no failure, and no hand is there twice.
        for press in [press for pair in pairs for press in pair.presses]:
            assert not (await press).alert
        assert not any("last_error" in field for field in telegram.webhook.to_json())
        for chat in (person.chat for pair in pairs for person in pair.people):
            await eventually(lambda c=chat: sum(bool(game_buttons(m)) for m in c.bot_messages) <= 1)

        leader, other = cluster.leader_and_other()
        pauses["the other is killed"] = await cluster.stop(other, signal.SIGKILL)
        await cluster.revive(other)
        pauses["the leader is killed"] = await cluster.stop(leader, signal.SIGKILL)
        for game in games:
            game.cancel()

    record_property("seconds until every table had moved again", pauses)
    assert max(pauses.values()) < LONGEST_PAUSE
    # Two that start together both set the webhook, and one of them has to wait.
    assert {call.method for call in telegram.calls if call.status == 429} <= {"setWebhook"}
    assert all(" ERROR " not in bot.log for bot in cluster.bots)

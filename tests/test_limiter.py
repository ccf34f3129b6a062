"""The limiter at Telegram's real limits, in a loop whose clock jumps over every wait."""

import asyncio
import selectors
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from itertools import pairwise
from random import Random

import pytest
from telegram.error import RetryAfter

from bot.delivery.limiter import Claim, Limiter, Urgency
from bot.playground.telegram import Limits, Telegram
from bot.playground.telegram.flood import FloodControl
from bot.settings import Settings
from tests.harness.players import play_until
from tests.harness.rigging import move, rig
from tests.harness.world import World

FOR_GAMES = [Urgency.DECISION, Urgency.TABLE, Urgency.TABLE, Urgency.REFRESH]


class Impatient(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and no timer is set"
        self.now += timeout + 1e-9
        return super().select(0)


def in_no_time(test):
    def new_loop():
        loop = asyncio.SelectorEventLoop(selector := Impatient())
        loop.time = lambda: selector.now
        return loop

    @wraps(test)
    def run(*args, **kwargs):
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(test(*args, **kwargs))

    return run


def now():
    return asyncio.get_running_loop().time()


async def warm_limiter(**limits):
    limiter = Limiter(Settings.isolated(**limits))
    await asyncio.sleep(60)
    return limiter


async def call(limiter, chat_id, urgency=Urgency.DECISION):
    """Returns how long it waited."""
    began = now()
    async with limiter.turn(Claim(chat_id, urgency)):
        return now() - began


@pytest.mark.parametrize(
    ("chats", "seconds", "least"),
    [([1], 20, 17), ([-1], 130, 38), (range(1, 60), 10, 260), (range(-101, 100, 4), 20, 450)],
    ids=["one person", "one group", "many people", "people and groups"],
)
@in_no_time
async def test_a_flood_keeps_inside_the_limits_and_uses_them(chats, seconds, least):
    limiter, telegram, rng = await warm_limiter(), FloodControl(Limits()), Random(1)
    end, made = now() + seconds, []

    async def flood(chat_id):
        while now() < end:
            async with limiter.turn(Claim(chat_id, rng.choice(FOR_GAMES))):
                await asyncio.sleep(rng.expovariate(20))
                telegram.admit(chat_id, now())
                made.append(now())
                await asyncio.sleep(rng.expovariate(20))

    await asyncio.gather(*map(flood, [*chats, *chats]))

    assert sum(at <= end for at in made) >= least


@in_no_time
async def test_a_restart_does_not_spend_a_groups_minute_twice():
    telegram = FloodControl(Limits())
    for _ in range(8):
        limiter = Limiter(Settings.isolated())
        for _ in range(7):
            await call(limiter, -1)
            telegram.admit(-1, now())
    assert now() < 4 * 60


@in_no_time
async def test_a_group_never_goes_dark_after_a_burst():
    limiter = await warm_limiter()
    waits = [await call(limiter, -1) for _ in range(60)]
    assert waits[:3] == pytest.approx([0, 1, 1], abs=0.01)
    assert max(waits) < 3.5


@in_no_time
async def test_the_most_urgent_goes_first():
    limiter = await warm_limiter(limit_total_per_second=1)
    calls = {
        urgency: asyncio.create_task(call(limiter, chat_id, urgency))
        for chat_id, urgency in enumerate(reversed(Urgency), 1)
    }
    assert [await calls[urgency] for urgency in Urgency] == pytest.approx(range(6), abs=0.01)


@in_no_time
async def test_a_refresh_that_becomes_a_decision_overtakes():
    limiter, made = await warm_limiter(limit_total_per_second=1), []
    await call(limiter, 9)
    claims = [Claim(1, Urgency.REPLY), Claim(2, Urgency.REFRESH)]

    async def make(claim):
        async with limiter.turn(claim):
            made.append(claim.chat_id)

    making = asyncio.gather(*map(make, claims))
    await asyncio.sleep(0.5)
    limiter.urge(claims[1], Urgency.DECISION)
    await making

    assert made == [2, 1]


@in_no_time
async def test_refreshes_leave_room_for_a_decision():
    limiter = await warm_limiter()
    refreshes = asyncio.gather(*(call(limiter, n, Urgency.REFRESH) for n in range(2, 200)))
    await asyncio.sleep(2.5)
    assert await call(limiter, 1) < 0.01
    await refreshes


@in_no_time
async def test_endless_decisions_do_not_starve_a_refresh():
    limiter = await warm_limiter()
    refresh = asyncio.create_task(call(limiter, 1, Urgency.REFRESH))

    async def flood(chat_id):
        while not refresh.done():
            await call(limiter, chat_id)

    async with asyncio.timeout(Urgency.REFRESH.value + 10):
        await asyncio.gather(*map(flood, range(2, 100)))
    assert await refresh > Urgency.REFRESH.value


@in_no_time
async def test_a_hold_stops_one_chat_only():
    limiter = await warm_limiter()
    limiter.hold(1, 40)
    waits = await asyncio.gather(*(call(limiter, chat_id) for chat_id in (1, 2, -1)))
    assert waits == pytest.approx([40, 0, 0], abs=0.01)


@in_no_time
async def test_a_hold_outlasts_the_forgetting_of_idle_chats():
    limiter = await warm_limiter(limit_total_per_second=1000)
    limiter.hold(1, 40)
    await asyncio.gather(*(call(limiter, chat_id) for chat_id in range(2, 1000)))
    assert await call(limiter, 1) > 39


@in_no_time
async def test_a_call_that_is_not_made_costs_nothing():
    limiter = await warm_limiter(limit_total_per_second=1)
    async with limiter.turn(claim := Claim(1, Urgency.DECISION)):
        claim.is_spent = False
        abandoned = asyncio.create_task(call(limiter, 2))
        await asyncio.sleep(0.1)
        abandoned.cancel()
    times = [now() for _ in range(3) if await call(limiter, 1) < 1.01]
    assert [b - a for a, b in pairwise([claim.since, *times])] == pytest.approx([0.1, 1, 1], 0.01)


async def test_the_bot_earns_no_429(tmp_path):
    limits = Limits(group_per_minute=1200, chat_per_second=10, total_per_second=25)
    settings = {f"limit_{name}": value for name, value in vars(limits).items() if "_per_" in name}
    async with Telegram(limits=limits) as telegram:
        world = World(telegram, data_dir=tmp_path, **settings)
        await world.start()
        try:
            group, people = await world.game(4)
            await play_until(world, group, people, lambda table: len(table.match.moves) >= 14)
        finally:
            await world.stop()
    statuses = [each.status for each in telegram.calls if each.paced]
    assert len(statuses) > limits.total_per_second
    assert set(statuses) == {200}


@in_no_time
async def test_thousands_of_replies_keep_no_decision_waiting():
    limiter = await warm_limiter()
    replies = asyncio.gather(*(call(limiter, n, Urgency.REPLY) for n in range(100, 700)))
    waits = []
    for _ in range(15):
        await asyncio.sleep(1)
        waits += await asyncio.gather(*(call(limiter, n) for n in range(1, 21)))
    assert not replies.done()
    assert max(waits) < 1.1
    await replies


@in_no_time
async def test_endless_decisions_do_not_starve_replies():
    limiter = await warm_limiter()

    async def flood(chat_id):
        while not reply.done():
            await call(limiter, chat_id)

    reply = asyncio.create_task(call(limiter, 1, Urgency.REPLY))
    await asyncio.gather(*map(flood, range(2, 100)))
    assert await reply < Urgency.REPLY.value + 1.1


@in_no_time
async def test_a_groups_replies_leave_a_call_for_its_decision():
    limiter, waits = await warm_limiter(), []

    async def ask_for_help():
        while True:
            await call(limiter, -1, Urgency.REPLY)

    asking = asyncio.create_task(ask_for_help())
    for _ in range(10):
        await asyncio.sleep(7.3)
        waits.append(await call(limiter, -1))
    asking.cancel()
    assert max(waits) <= 2


@in_no_time
async def test_spare_calls_wait_for_a_quiet_moment():
    limiter, end = await warm_limiter(), now() + 100

    async def play(chat_id):
        while now() < end:
            await call(limiter, chat_id)

    playing = asyncio.gather(*map(play, range(2, 17)))
    await asyncio.sleep(0.5)
    assert await call(limiter, 1, Urgency.SPARE) > 90
    await playing


@pytest.mark.parametrize(("allowance", "is_told"), [(1, False), (1000, True)])
async def test_a_minor_moment_is_left_out_when_calls_are_short(
    telegram, tmp_path, allowance, is_told
):
    world = World(telegram, data_dir=tmp_path)
    await world.start()
    try:
        group, people = await world.game(2)
        first, _ = await rig(world, group, people, ["defuse", ""], top="kitten")
        await world.restart(limit_total_per_second=allowance)
        before = len(group.bot_messages)
        await move(world, first, "draw")
    finally:
        await world.stop()
    assert len(group.bot_messages) - before == is_told


async def ephemeral_call(limiter, urgency=Urgency.HAND, *, error=None, seconds=0):
    began, claim = now(), Claim(-1, urgency, is_ephemeral=True)
    async with limiter.turn(claim):
        waited = now() - began
        with suppress(RetryAfter), limiter.watching(claim):
            await asyncio.sleep(seconds)
            if error:
                raise error
    return waited


@in_no_time
async def test_ephemeral_calls_are_free_until_a_group_proves_otherwise():
    limiter = await warm_limiter()
    waits = [await ephemeral_call(limiter) for _ in range(25)]
    assert max(waits) < 0.01
    assert await call(limiter, -1) < 0.01
    assert not limiter.counts_ephemeral


@pytest.mark.parametrize("sign", [{"error": RetryAfter(timedelta(seconds=5))}, {"seconds": 4}])
@pytest.mark.parametrize(("earlier", "is_learnt"), [(5, False), (20, True)])
@in_no_time
async def test_a_flood_wait_teaches_only_if_ephemeral_calls_explain_it(sign, earlier, is_learnt):
    limiter = await warm_limiter()
    for _ in range(earlier):
        await ephemeral_call(limiter)
        await asyncio.sleep(2)
    await ephemeral_call(limiter, **sign)
    assert limiter.counts_ephemeral is is_learnt


@in_no_time
async def test_counted_ephemeral_calls_share_the_groups_limits_with_its_table():
    limiter, telegram, rng = await warm_limiter(), FloodControl(Limits()), Random(1)
    limiter.counts_ephemeral = True

    async def flood(urgency, is_ephemeral):
        for _ in range(20):
            async with limiter.turn(Claim(-1, urgency, is_ephemeral=is_ephemeral)):
                await asyncio.sleep(rng.expovariate(20))
                telegram.admit(-1, now())

    await asyncio.gather(
        flood(Urgency.HAND, True), flood(Urgency.REFRESH, True), flood(Urgency.DECISION, False)
    )
    assert now() < 60 + 60 * 60 / 19

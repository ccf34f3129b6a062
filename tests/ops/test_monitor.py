import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.ops import monitor
from bot.ops.monitor import STALL_SECONDS
from bot.playground.telegram import ServerError, TooManyRequests
from tests.e2e.support import stop_alone
from tests.harness.players import play_until
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.waiting import eventually
from tests.ops.helpers import direct_webhook, running_world


class Probe:
    def __init__(self, http):
        self.port = free_port()
        self._http = http

    async def get(self, path):
        async with self._http.get(f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, (await response.text()).strip()

    async def says(self, status, text):
        async def check():
            return await self.get("/health") == (status, text)

        await eventually(check)

    async def total(self, name, **labels):
        _, text = await self.get("/metrics")
        samples = [each for kind in text_string_to_metric_families(text) for each in kind.samples]
        return sum(
            each.value
            for each in samples
            if each.name == f"kotobot_{name}" and labels.items() <= each.labels.items()
        )


@pytest.fixture
def probe(http):
    return Probe(http)


@pytest.fixture
async def world(telegram, tmp_path, probe):
    async with running_world(telegram, data_dir=tmp_path, monitor_address=probe.port) as world:
        yield world


async def test_the_metrics_count_what_happened(world, telegram, probe):
    async def counters():
        return [
            await probe.total("moves_total"),
            await probe.total("calls_total", method="sendMessage"),
            await probe.total("calls_total", status="429"),
            await probe.total("delivery_delay_seconds_count"),
        ]

    before = await counters()
    telegram.fail(TooManyRequests(1), "sendMessage")
    group, people = await world.game(2)
    table = await play_until(world, group, people, lambda table: len(table.match.moves) >= 3)

    moves, sends, refusals, delays = (b - a for a, b in zip(before, await counters(), strict=True))
    assert moves == len(table.match.moves)
    assert sends == sum(call.method == "sendMessage" for call in telegram.calls)
    assert refusals == 1
    assert delays >= moves
    assert (await probe.total("tables"), await probe.total("leader")) == (1, 1)
    await stop_alone(world, people[0], group)
    assert await probe.total("tables") == 0


async def test_a_long_outage_of_telegram_is_ill_health_and_a_short_one_is_not(
    world, telegram, probe
):
    await world.advance(10 * STALL_SECONDS)
    await telegram.network_down()
    await eventually(lambda: world.app.connectivity.lost_seconds)
    assert await probe.get("/health") == (200, "ok")
    world.skip(STALL_SECONDS)
    assert await probe.get("/health") == (503, "no connection with Telegram")
    await telegram.network_up()
    telegram.push({})  # Or Telegram holds a repeated poll for 3 seconds.
    await probe.says(200, "ok")


async def test_delivering_nothing_is_ill_health_and_one_stuck_chat_is_not(
    world, telegram, probe, monkeypatch
):
    monkeypatch.setattr(monitor, "STALL_SECONDS", 1)
    olya, petya = telegram.person("Оля"), telegram.person("Петя")
    telegram.fail(ServerError(500), "sendMessage", chat=olya.chat, times=None)
    olya.say("/help")
    await probe.says(503, "no message gets delivered")
    petya.say("/help")
    await probe.says(200, "ok")
    assert not olya.chat.bot_messages


async def test_a_store_that_is_gone_or_full_is_ill_health(telegram, tmp_path, probe):
    with RedisServer(tmp_path) as redis:
        settings = {"redis_url": redis.url, "data_dir": tmp_path, "monitor_address": probe.port}
        async with running_world(telegram, **settings):
            redis.ask("CONFIG SET maxmemory 1")
            await probe.says(503, "the store cannot be written to")
            redis.kill()
            await probe.says(503, "the store does not answer")
            assert (await probe.get("/metrics"))[0] == 200
            redis.start()
            await probe.says(200, "ok")


async def test_the_public_port_shows_neither(telegram, tmp_path, probe, http):
    webhook = direct_webhook()
    async with running_world(telegram, data_dir=tmp_path, monitor_address=probe.port, **webhook):
        for path in ("/health", "/metrics"):
            assert (await probe.get(path))[0] == 200
            async with http.get(f"http://127.0.0.1:{webhook['port']}{path}") as response:
                assert response.status == 405

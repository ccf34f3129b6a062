import logging
import os

import pytest

from bot.event_loop import new_event_loop
from bot.playground.telegram import Telegram
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.world import World

STORES = ["sqlite", "redis"]


def pytest_xdist_auto_num_workers():
    """A third of the tests' time is spent waiting for other processes."""
    return (os.cpu_count() or 1) + 1


def pytest_asyncio_loop_factories():
    """The loop that the `kotobot` command runs on."""
    return {"loop": new_event_loop}


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=STORES)
def store_settings(request, tmp_path):
    """The settings that choose an empty store of each kind."""
    if request.param == "sqlite":
        return {"data_dir": tmp_path / "data"}
    server = request.getfixturevalue("redis_server")
    server.ask("FLUSHALL")
    return {"data_dir": tmp_path / "data", "redis_url": server.url}


@pytest.fixture
async def telegram():
    async with Telegram(limits=None, port=free_port()) as stand_in:
        yield stand_in
        assert not stand_in.unknown_parameters


@pytest.fixture
async def world(telegram, store_settings, caplog, request):
    """The running bot. An error in its log fails the test, unless it is marked `logs_errors`."""
    world = World(telegram, **store_settings)
    await world.start()
    yield world
    await world.stop()
    if not request.node.get_closest_marker("logs_errors"):
        errors = [
            record for record in caplog.get_records("call") if record.levelno >= logging.ERROR
        ]
        assert not errors

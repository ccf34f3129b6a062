import gc
import inspect
import logging
import os
import zlib

import pytest

from bot.playground.telegram import Telegram
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.world import World

STORES = ["sqlite", "redis"]


def pytest_xdist_auto_num_workers():
    """A third of the tests' time is spent waiting for other processes."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Looking for garbage among thousands of collected tests takes a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


def pytest_generate_tests(metafunc):
    """A test runs on both stores if it asks for the store's settings or is marked `both_stores`."""
    if "store_settings" in metafunc.fixturenames:
        is_about_the_store = (
            "store_settings" in inspect.signature(metafunc.function).parameters
            or "world" not in metafunc.fixturenames
            or metafunc.definition.get_closest_marker("both_stores")
        )
        marks = metafunc.definition.iter_markers("parametrize")
        if is_about_the_store and not any("store_settings" in mark.args[0] for mark in marks):
            metafunc.parametrize("store_settings", STORES, indirect=True)


@pytest.fixture
def store_settings(request, tmp_path):
    """The settings that choose an empty store. Where either would do, tests take turns by name."""
    by_name = STORES[zlib.crc32(request.node.name.encode()) % len(STORES)]
    if getattr(request, "param", by_name) == "sqlite":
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

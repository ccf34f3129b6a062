from contextlib import asynccontextmanager

import pytest

from bot.errors import SetupError
from bot.ops.backup_file import read_archive, writing_archive
from bot.ops.store_info import INFO_KEY
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import new_version
from tests.harness.process import ForkedBot
from tests.harness.redis_server import free_port
from tests.harness.world import World


@asynccontextmanager
async def running_world(telegram, **settings):
    world = World(telegram, **settings)
    await world.start()
    try:
        yield world
    finally:
        await world.stop()


async def refusal_to_start(telegram, settings):
    with pytest.raises(SetupError) as refusal:
        await World(telegram, **settings).start()
    return str(refusal.value)


def settings_for(telegram, **values):
    own = {"bot_token": telegram.token, "telegram_api_url": telegram.url}
    return Settings.isolated(**own | values)


async def contents(settings):
    """Every record but the store's own."""
    async with open_store(settings.redis_url, settings.data_dir) as store:
        return sorted(each for each in await store.snapshot() if each.key != INFO_KEY)


async def put(settings, *writes):
    async with open_store(settings.redis_url, settings.data_dir) as store:
        assert await store.commit(writes, new_version())


def write_backup(path, records):
    with writing_archive(path, 1) as archive:
        archive.add(records)
        archive.finish()


def read_backup(path):
    return sorted(each for each in read_archive(path) if each.key != INFO_KEY)


def direct_webhook():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/telegram", "port": port}


async def run_command(telegram, folder, *args, **settings):
    """The exit status and the output of `kotobot`."""
    command = ForkedBot(telegram, folder, *args, **settings)
    return await command.run(), command.log


async def opens_a_lobby(telegram):
    """Shows that updates come in, commits succeed and messages go out."""
    olya = telegram.person("Оля")
    group = telegram.group("Котики", olya)
    olya.say("/newgame kittens", group)
    await group.wait_for(button="Начать", within=30)
    return group, olya

import pytest

from bot.playground.telegram import Telegram

from .client import connect


@pytest.fixture
async def telegram():
    async with Telegram(limits=None) as telegram:
        yield telegram


@pytest.fixture
async def api(telegram):
    async with connect(telegram) as api:
        yield api


@pytest.fixture
def olya(telegram):
    return telegram.person("Оля")


@pytest.fixture
def group(telegram, olya):
    return telegram.group("Котики", olya)

import os

import pytest
import pytest_asyncio

from bot.playground.telegram import Telegram

from .browser import CHROMIUM, chromium
from .client import connect


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("no Chromium on PATH: apt-get install chromium fonts-noto-color-emoji")
    async with chromium() as browser:
        yield browser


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

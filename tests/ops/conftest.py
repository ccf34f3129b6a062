import ssl

import aiohttp
import pytest

from tests.harness.haste import haste, quick_takeover  # noqa: F401
from tests.ops.helpers import settings_for
from tests.ops.servers import make_certificate


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def trust(certificate):
    return ssl.create_default_context(cafile=certificate.chain)


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as session:
        yield session


@pytest.fixture
def settings(telegram, store_settings):
    return settings_for(telegram, **store_settings)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

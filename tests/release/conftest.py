import logging

import pytest

from .upgrade import upgraded


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert [record for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(release, telegram, tmp_path):
    """The bot on the store of the `release` that the test's module or parameters name."""
    async with upgraded(release, telegram, {"data_dir": tmp_path / "data"}) as world:
        yield world

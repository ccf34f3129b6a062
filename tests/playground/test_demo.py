"""The playground's server: whom it lets in, and what it leaves alone."""

import asyncio
import re
import socket
import tempfile

import aiohttp
import pytest

from bot.errors import SetupError
from bot.playground.demo import play, playground
from bot.playground.room import MOST_PEOPLE
from bot.text.words import LANGUAGES, Words


@pytest.fixture
async def opened():
    async with playground(0) as opened:
        yield opened


@pytest.fixture
async def session(opened):
    async with aiohttp.ClientSession(opened.url) as session:
        yield session


async def popup(live):
    while (news := await live.receive_json(timeout=10))["kind"] != "popup":
        pass
    return news["text"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_page_has_all_its_words_and_only_files_of_its_own(session, language):
    async with session.get("/", params={"lang": language}) as response:
        page = await response.text()
    assert f'<html lang="{language}">' in page
    assert "{{" not in page
    for address in set(re.findall(r'(?:src|href)="([^"?]+)"', page)):
        assert address.startswith("/static/")
        async with session.get(address) as response:
            assert response.status == 200


async def test_other_sites_cannot_drive_it(session):
    async with session.get("/", headers={"Host": "rebound.invalid"}) as response:
        assert response.status == 403
    for origin in ("http://other.invalid", "http://127.0.0.1:1", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect("/live", origin=origin)


async def test_bad_input_is_explained_and_the_visit_goes_on(opened, session):
    words = Words("ru")
    async with session.ws_connect("/live", origin=opened.url) as live:
        for frame in ["{", '{"do": "fly"}', '{"do": "invite", "name": " "}']:
            await live.send_str(frame)
            assert await popup(live) == words.plain("playground-bad-input")
        await live.send_json({"do": "open", "url": "t.me/kotobot?startgroup=new"})
        assert await popup(live) == words.plain("playground-outside-link")
        for _ in range(MOST_PEOPLE - len(opened.room.people) + 1):
            await live.send_json({"do": "invite", "name": "Ян"})
        assert await popup(live) == words.plain("playground-room-full")
    assert len(opened.room.people) == MOST_PEOPLE


async def test_real_settings_are_ignored_and_nothing_is_left_behind(
    telegram, tmp_path, monkeypatch
):
    """Every real address leads to `telegram`, which must hear nothing."""
    real = {
        "BOT_TOKEN": telegram.token,
        "TELEGRAM_API_URL": telegram.url,
        "PROXY_URL": telegram.url,
        "WEBHOOK_URL": telegram.url,
        "REDIS_URL": telegram.url.replace("http", "redis"),
        "DATA_DIR": str(tmp_path / "real"),
    }
    (tmp_path / ".env").write_text("".join(f"{name}={value}\n" for name, value in real.items()))
    for name, value in real.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    async with playground(0) as opened:
        await opened.room.group.wait_for(button="")
        assert list(tmp_path.glob("kotobot-playground-*/*"))
        assert opened.room.telegram.webhook.url == ""
    assert telegram.calls == []
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


async def test_a_busy_port_gets_one_plain_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SetupError) as error:
            await asyncio.wait_for(play(port), 10)
    assert str(error.value) == f"Port {port} is busy: choose another with --port."

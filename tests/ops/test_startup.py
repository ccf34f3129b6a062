"""The real command: how it starts, how it refuses to, and what it says."""

import json
import re
import signal
import socket
import tomllib

import pytest

from bot import __version__
from bot.ops.store_info import INFO_KEY, opened
from bot.playground.telegram import ErrorPage, ServerError, Telegram
from bot.store.base import Write
from tests.harness.process import ROOT, ForkedBot
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.world import NO_LIMITS
from tests.ops.helpers import opens_a_lobby, put, run_command, running_world, settings_for

PASSWORD = "correct-horse"


@pytest.mark.parametrize(
    ("settings", "start"),
    [
        ({"bot_token": None}, "BOT_TOKEN is not set: get a token from @BotFather"),
        ({"bot_token": f"1:{PASSWORD}"}, "Telegram refused BOT_TOKEN: copy"),
        ({"turn_seconds": "soon"}, "TURN_SECONDS should be a valid number"),
        ({"redis_url": f"redis://:{PASSWORD}@127.0.0.1:FREE"}, "Cannot use Redis at 127.0.0.1"),
        ({"data_dir": "~nouser/x"}, "DATA_DIR names the home of a user who does not exist"),
        ({"turn_seconds": "0", "language": "ru"}, "TURN_SECONDS: нужно число больше 0."),
        ({"data_dir": "a-file"}, "Cannot use a-file"),
        ({"webhook_url": "http://127.0.0.1:BUSY", "port": "BUSY"}, "Cannot listen on 127.0.0.1:"),
        ({"webhook_url": "https://bot.invalid", "port": "FREE"}, "Telegram refused WEBHOOK_URL"),
    ],
)
async def test_a_bad_start_is_one_plain_line(telegram, tmp_path, settings, start):
    (tmp_path / "a-file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = {"FREE": str(free_port()), "BUSY": str(taken.getsockname()[1])}
        settings = {
            name: value and re.sub("FREE|BUSY", lambda found: ports[found[0]], value)
            for name, value in settings.items()
        }
        status, output = await run_command(telegram, tmp_path, **settings)
    [line] = output.splitlines()
    assert status == 1
    assert line.startswith(start)
    assert PASSWORD not in line


@pytest.mark.parametrize(
    ("command", "info"),
    [
        ((), {"formats": {"table": 99}}),
        ((), {"format": 2, "migrating_to": {"store": 2, "unheard of": 2}}),
        (("doctor",), {"formats": {"chat": 99}}),
        (("backup", "copy"), {"formats": {"chat": 99}}),
    ],
)
async def test_a_store_of_a_later_release_is_refused_untouched(telegram, tmp_path, command, info):
    settings = settings_for(telegram, data_dir=tmp_path)
    records = [Write(INFO_KEY, None, json.dumps(info).encode()), Write("table:a", None, b"{}")]
    await put(settings, *records)

    status, output = await run_command(telegram, tmp_path, *command, data_dir=str(tmp_path))

    assert status == 1
    assert "A newer Kotobot has already converted" in output
    async with opened(settings) as store:
        assert sorted(await store.snapshot()) == records


async def test_a_redis_that_quotes_the_password_does_not_get_it_printed(telegram, tmp_path):
    # It quotes the arguments of a command that it does not know.
    unknown = ("--rename-command", "HELLO", "", "--rename-command", "AUTH", "")
    with RedisServer(tmp_path, *unknown) as redis:
        url = redis.url.replace("//", f"//:{PASSWORD}@")
        status, output = await run_command(telegram, tmp_path, redis_url=url)
    assert status == 1
    assert "<secret>" in output
    assert PASSWORD not in output


async def test_it_starts_from_a_windows_file_names_its_store_and_stops_cleanly(telegram, tmp_path):
    (tmp_path / ".env").write_bytes(
        f'BOT_TOKEN = "{telegram.token}"\r\nREDIS_URL=\r\n'.encode("utf-8-sig")
    )
    (tmp_path / ".env").chmod(0o644)
    async with ForkedBot(telegram, tmp_path, "--or-play", bot_token=None, **NO_LIMITS) as bot:
        await opens_a_lobby(telegram)
        assert await bot.kill(signal.SIGTERM) == 0
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert f"Kotobot {__version__}; games are kept in SQLite at {tmp_path}" in bot.log
    assert bot.log.endswith("stopped\n")


async def test_it_tells_the_package_s_version(telegram, tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert await run_command(telegram, tmp_path, "--version") == (0, f"kotobot {version}\n")


async def test_with_no_token_or_play_opens_the_playground(telegram, tmp_path, http):
    async with ForkedBot(telegram, tmp_path, "--or-play", bot_token=None) as bot:
        await bot.says("http://127.0.0.1:")
        async with http.get(re.search(r"http://127\.0\.0\.1:\d+", bot.log)[0]) as page:
            assert (page.status, page.content_type) == (200, "text/html")
    assert not telegram.calls


async def test_a_debug_log_has_one_line_per_event_and_no_secret(telegram, tmp_path):
    with RedisServer(tmp_path, "--requirepass", PASSWORD) as redis:
        url = redis.url.replace("//", f"//:{PASSWORD}@")
        settings = NO_LIMITS | {"redis_url": url, "log_level": "debug"}
        telegram.fail(ErrorPage(502), "getMe")
        telegram.fail(ServerError(500), "sendMessage")
        async with ForkedBot(telegram, tmp_path, **settings) as bot:
            group, olya = await opens_a_lobby(telegram)
            olya.say("/start")
            await olya.chat.wait_for()
            for command in ("/addbot", "/startgame", "/endgame"):
                olya.say(command, group)
            await bot.says("closed: ended")
            await telegram.network_down()
            await bot.says("cannot get updates")
            token, telegram.profile.token = telegram.token, "1:revoked"
            await telegram.network_up()
            assert await bot.process.wait() == 1

    *events, last = bot.log.splitlines()
    assert last.startswith("Telegram refused BOT_TOKEN")
    assert all(re.match(r"\d{4}-\d\d-\d\d \S+ [A-Z]+ \S+: ", line) for line in events)
    assert f"games are kept in Redis at 127.0.0.1:{redis.port}/0" in bot.log
    assert bot.log.count("started kittens") == 1
    assert token.partition(":")[2] not in bot.log
    assert PASSWORD not in bot.log


async def test_a_stop_in_the_middle_of_a_send_does_not_repeat_it(tmp_path):
    # The message has arrived, and Telegram's answer is still on its way, when the signal comes.
    async with Telegram(limits=None, latency=0.5) as telegram:
        olya = telegram.person("Оля")
        async with ForkedBot(telegram, tmp_path, **NO_LIMITS) as bot:
            olya.say("/help")
            await olya.chat.wait_for(within=30)
            assert await bot.kill(signal.SIGTERM) == 0
        async with running_world(telegram, data_dir=tmp_path / "data"):
            assert len(olya.chat.bot_messages) == 1

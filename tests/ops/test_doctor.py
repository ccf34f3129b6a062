import re

import pytest

from bot.ops.doctor import examine
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.waiting import eventually
from tests.ops.helpers import direct_webhook, run_command, running_world, settings_for


@pytest.fixture
def doctor(telegram, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def doctor(verdict="FAIL", **settings):
        findings = examine(settings_for(telegram, data_dir=tmp_path, **settings))
        return [each.text async for each in findings if each.verdict == verdict]

    return doctor


async def test_a_healthy_bot_passes_and_is_not_disturbed(telegram, tmp_path):
    with RedisServer(tmp_path, "--appendfsync", "always") as redis:
        status, output = await run_command(telegram, tmp_path, "doctor", redis_url=redis.url)
        assert redis.ask("DBSIZE") == ":0\r\n"
    assert status == 0
    *verdicts, temporary = sorted(output.splitlines(), reverse=True)
    assert [line.split()[0] for line in verdicts] == ["ok"] * 7
    assert temporary.startswith("note Backups are on a disk that looks temporary")
    assert {call.method for call in telegram.calls} == {"getMe", "getWebhookInfo"}


async def test_one_failure_hides_no_other(telegram, tmp_path):
    (tmp_path / ".env").write_text("REDIS_TLS_URL=redis://localhost\n")
    dead = f"redis://127.0.0.1:{free_port()}"
    status, output = await run_command(telegram, tmp_path, "doctor", bot_token=None, redis_url=dead)
    assert status == 1
    assert "note REDIS_TLS_URL in .env" in output
    assert "FAIL BOT_TOKEN is not set" in output
    assert "FAIL Cannot use Redis" in output


async def test_the_token_and_the_network(doctor, telegram):
    [refused] = await doctor(bot_token="1:wrong")
    assert "copy the token from @BotFather" in refused
    await telegram.network_down()
    [unreachable] = await doctor()
    assert "set PROXY_URL" in unreachable


async def test_botfathers_switches(doctor, telegram):
    telegram.profile.can_join_groups = telegram.profile.privacy_mode = False
    [groups] = await doctor()
    assert "/setjoingroups" in groups
    privacy, sqlite = await doctor("note")
    assert "/setprivacy" in privacy
    assert "disk" in sqlite


async def test_the_webhook(doctor, telegram, tmp_path):
    webhook = direct_webhook()
    assert "start or restart the bot" in (await doctor("note", **webhook))[0]
    async with running_world(telegram, data_dir=tmp_path, **webhook):
        assert await doctor(**webhook) == []
        assert "will remove it" in (await doctor("note"))[0]
    telegram.person("Оля").say("/help")
    [failure] = await eventually(lambda: doctor(**webhook))
    assert "Connection refused" in failure


async def test_a_careless_redis_is_fixed_by_what_the_doctor_says(doctor, tmp_path):
    careless = ("--appendonly", "no", "--maxmemory", "1gb", "--maxmemory-policy", "allkeys-lru")
    with RedisServer(tmp_path, *careless) as redis:
        redis.ask("ACL SETUSER default -bgsave")
        for trouble in ("save to disk", "will erase games"):
            [failure] = await doctor(redis_url=redis.url)
            assert trouble in failure
            assert redis.ask(failure.split("redis-cli ")[1].removesuffix(" && ")) == "+OK\r\n"
        assert await doctor(redis_url=redis.url) == []


async def test_a_redis_that_is_read_only_or_tells_nothing(doctor, tmp_path):
    with RedisServer(tmp_path) as redis:
        redis.ask("ACL SETUSER default -info -config")
        [failure] = await doctor(redis_url=redis.url)
        assert "If your provider saves the data" in failure
        assert await doctor(redis_url=redis.url, accept_data_loss=True) == []
        redis.ask("ACL SETUSER default -@write")
        [failure] = await doctor(redis_url=redis.url)
        assert "read-only" in failure


async def test_a_full_redis_fails_and_a_lazy_one_gets_a_note(doctor, tmp_path):
    with RedisServer(tmp_path) as redis:
        *_, note = await doctor("note", redis_url=redis.url)
        assert "appendfsync always" in note
        redis.ask("CONFIG SET appendfsync always maxmemory 1")
        [failure] = await doctor(redis_url=redis.url)
        assert "Cannot write" in failure


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL"])
async def test_it_speaks_russian_under_a_russian_locale(telegram, tmp_path, monkeypatch, variable):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv(variable, "ru_RU.UTF-8")
    findings = [each async for each in examine(settings_for(telegram, data_dir=tmp_path))]
    assert len(findings) > 5
    assert all(re.search("[а-я]{4}", finding.text) for finding in findings)


async def test_a_backup_folder_that_cannot_be_made(doctor, tmp_path):
    (tmp_path / "file").touch()
    [failure] = await doctor(backup_dir=tmp_path / "file" / "backups")
    assert "BACKUP_DIR" in failure

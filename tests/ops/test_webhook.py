import asyncio
import json
import socket
import sqlite3
from contextlib import closing

import pytest

from bot.playground.telegram import Telegram
from bot.telegram_api.webhook import LARGEST_BODY, SECRET_HEADER
from tests.e2e.support import quick_win
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.waiting import eventually
from tests.ops.helpers import direct_webhook, opens_a_lobby, running_world
from tests.ops.servers import nginx


@pytest.fixture
async def telegram(trust):
    async with Telegram(limits=None, webhook_trust=trust) as stand_in:
        stand_in.webhook.retry_seconds = 0.1
        yield stand_in
        assert not stand_in.unknown_parameters


def through_nginx():
    front = free_port()
    return front, {"webhook_url": f"https://127.0.0.1:{front}/telegram", "port": free_port()}


def help_command(person):
    sender = person.to_json()
    message = {"message_id": 1, "date": 1, "chat": person.chat.to_json(), "from": sender}
    command = {"text": "/help", "entities": [{"type": "bot_command", "offset": 0, "length": 5}]}
    return json.dumps({"update_id": 1, "message": message | command}).encode()


async def test_a_whole_game_behind_nginx(telegram, tmp_path, certificate, trust, http):
    front, settings = through_nginx()
    with nginx(tmp_path, certificate, front, settings["port"]):
        async with running_world(telegram, data_dir=tmp_path, **settings) as world:
            group, people = await world.game(2)
            assert await quick_win(world, group, people, people[0])
            async with http.post(settings["webhook_url"], json={}, ssl=trust) as forged:
                assert forged.status == 403
    assert not any(call.method == "getUpdates" for call in telegram.calls)


async def test_only_a_well_formed_update_with_the_secret_has_an_effect(
    telegram, tmp_path, http, caplog
):
    settings, olya = direct_webhook(), telegram.person("Оля")
    update = help_command(olya)

    async def post(body, secret="s3cret"):
        headers = {SECRET_HEADER: secret} if secret else {}
        async with http.post(settings["webhook_url"], data=body, headers=headers) as response:
            await world.settle()
            return response.status

    async def endless():
        yield update
        for _ in range(5):
            yield b" " * (LARGEST_BODY // 4)

    async with running_world(
        telegram, data_dir=tmp_path, webhook_secret="s3cret", **settings
    ) as world:
        assert telegram.webhook.secret == "s3cret"
        for secret in (None, "s3cre", "S3CRET", "секрет"):
            assert await post(update, secret) == 403
        for body in (b"", update[:-1], b"\xff", b"[]", b"{}", b'{"update_id":"1"}', b"[" * 10**5):
            assert await post(body) == 400
        assert await post(endless()) == 413
        assert await post(b'{"update_id": 2, "of_a_newer_kind": {}}') == 200
        assert not olya.chat.bot_messages

        assert [await post(update), await post(update)] == [200, 200]
        assert len(olya.chat.bot_messages) == 1
    assert not caplog.records


async def test_an_update_is_confirmed_only_once_it_is_committed(telegram, tmp_path):
    async with running_world(telegram, data_dir=tmp_path, **direct_webhook()) as world:
        group, [olya] = await world.friends(1)
        with closing(sqlite3.connect(tmp_path / "kotobot.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            olya.say("/newgame", group)
            [update] = telegram.updates.pending
            await eventually(lambda: update.handed_out_at)
            await asyncio.sleep(0.2)  # Time for a confirmation that must not come.
            assert not update.confirmed
        await eventually(lambda: update.confirmed)
        assert await world.table(group)


async def test_news_that_cannot_be_committed_is_asked_for_again(telegram, tmp_path):
    with RedisServer(tmp_path, "--appendfsync", "always") as redis:
        async with running_world(
            telegram, data_dir=tmp_path, redis_url=redis.url, **direct_webhook()
        ) as world:
            group, people = await world.friends(1)
            await world.lobby(group, people)
            redis.kill()
            group.remove_bot()
            await eventually(lambda: "503" in str(telegram.webhook.to_json()))
            redis.start()
            await eventually(lambda: telegram.all_confirmed)
            assert await world.table(group) is None


async def test_switching_either_way_needs_no_step_and_loses_no_update(telegram, tmp_path):
    olya, secrets = telegram.person("Оля"), []
    for mode in ({}, direct_webhook(), {}, direct_webhook()):
        said = olya.say("/help")
        async with running_world(telegram, data_dir=tmp_path, **mode):
            assert olya.chat.find(after=said)
            assert telegram.webhook.url == mode.get("webhook_url", "")
            secrets += [telegram.webhook.secret] if mode else []
    assert secrets[0] == secrets[1]
    assert len(secrets[0]) >= 32
    assert telegram.token.partition(":")[2] not in secrets[0]


async def test_a_webhook_that_an_old_polling_copy_removed_is_set_again(telegram, tmp_path):
    async with running_world(telegram, data_dir=tmp_path, **direct_webhook()):
        await telegram.webhook.set("", "", 40)
        assert await opens_a_lobby(telegram)


async def test_nobody_loses_a_turn_while_nginx_is_down(telegram, tmp_path, certificate):
    front, settings = through_nginx()
    async with running_world(telegram, data_dir=tmp_path, **settings) as world:
        with nginx(tmp_path, certificate, front, settings["port"]):
            group, people = await world.game(2)
        people[0].say("/help")
        await eventually(lambda: world.app.connectivity.lost_seconds)
        world.skip(3 * world.settings["turn_seconds"])
        with nginx(tmp_path, certificate, front, settings["port"]):
            await world.settle()
            assert (await world.table(group)).match.moves == []
            await world.advance(world.settings["turn_seconds"] + 1)
            assert (await world.table(group)).match.moves


@pytest.mark.parametrize(("host", "is_open"), [({}, False), ({"webhook_host": "127.0.0.2"}, True)])
async def test_it_listens_only_where_it_is_told_to(telegram, tmp_path, host, is_open):
    settings = direct_webhook()
    async with running_world(telegram, data_dir=tmp_path, **settings, **host):
        with socket.socket() as probe:
            assert (probe.connect_ex(("127.0.0.2", settings["port"])) == 0) == is_open

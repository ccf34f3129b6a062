"""An admin's slips: the wrong token, a deleted folder, a Redis that signs its own certificate."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.ops.backup import backup
from bot.ops.disk import sign_of_short_life
from bot.ops.doctor import examine
from bot.store import open_store
from bot.store.base import StoreError, Write
from bot.store.sqlite import SqliteStore
from tests.faults.support import goes_on, moves_of, on
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.waiting import eventually
from tests.ops.helpers import (
    contents,
    put,
    read_backup,
    refusal_to_start,
    run_command,
    running_world,
    settings_for,
)
from tests.release.pinned import FIRST


async def test_another_bot_gets_the_store_only_on_purpose(telegram, store_settings, tmp_path):
    async with running_world(telegram, **store_settings) as world:
        group, people = await world.game(2)
    first = telegram.bot.username
    telegram.replace_bot("second_bot")
    settings = settings_for(telegram, **store_settings)
    before = await contents(settings)

    refusal = await refusal_to_start(telegram, store_settings)

    assert f"belongs to @{first}" in refusal
    assert "`kotobot hand-over`" in refusal
    assert [each.text async for each in examine(settings) if each.verdict == "FAIL"] == [refusal]
    assert await contents(settings) == before

    status, output = await run_command(telegram, tmp_path, "hand-over", **store_settings)
    assert (status, "now belongs to @second_bot" in output) == (0, True)
    [saved] = settings.backup_folder.glob("before-hand-over-*")
    assert read_backup(saved) == before
    group.add_bot(by=people[0])
    for person in people:
        person.say("/start")
    async with running_world(telegram, **store_settings) as world:
        await goes_on(world, group, people)


@on("sqlite")
async def test_a_store_of_release_1_is_known_by_its_tables(telegram, store_settings, settings):
    await put(settings, *read_backup(FIRST.backup))
    telegram.replace_bot("second_bot")
    assert "hand-over" in await refusal_to_start(telegram, store_settings)
    assert await contents(settings) == read_backup(FIRST.backup)


@on("sqlite")
async def test_a_renewed_token_and_a_new_username_are_the_same_bot(world):
    group, people = await world.game(2)
    await world.stop()
    world.telegram.renew_token()
    world.telegram.rename_bot("renamed_bot")
    await world.start()
    await goes_on(world, group, people)


@pytest.mark.logs_errors
@on("sqlite")
async def test_a_deleted_data_folder_is_written_again(world, settings, tmp_path, caplog):
    group, people = await world.game(2)
    await eventually(world.app.backups.latest)
    shutil.rmtree(settings.data_dir)

    await goes_on(world, group, people)

    assert "was deleted or moved" in caplog.text
    assert "open tables 1" in await backup(settings, tmp_path / "backup")
    moves = await moves_of(world, group)
    await world.restart()
    assert await moves_of(world, group) == moves


async def test_a_file_that_took_the_place_of_the_open_one_is_not_overwritten(tmp_path):
    path = tmp_path / "kotobot.sqlite3"
    async with SqliteStore(path) as store:
        await store.commit([Write("game", None, b"kept")], "v1")
        path.unlink()
        path.write_bytes(b"another")
        for version in ("v2", "v3"):
            with pytest.raises(StoreError, match="the games are in"):
                await store.commit([Write("move", None, b"refused")], version)
    assert path.read_bytes() == b"another"
    [rescued] = tmp_path.glob("rescued-*.sqlite3")
    with closing(sqlite3.connect(rescued)) as database:
        assert database.execute("SELECT key FROM records").fetchall() == [("game",)]


async def test_a_self_signed_redis_needs_the_setting_that_the_error_names(
    telegram, tmp_path, certificate
):
    port = free_port()
    tls = ("--tls-port", str(port), "--tls-auth-clients", "no")
    files = ("--tls-cert-file", certificate.chain, "--tls-key-file", certificate.key)
    with RedisServer(tmp_path, *tls, *files):
        given = {"redis_url": f"rediss://127.0.0.1:{port}", "data_dir": tmp_path}
        refusal = await refusal_to_start(telegram, given)
        trusting = settings_for(telegram, redis_tls_verify=False, **given)
        async with open_store(trusting.store_url, tmp_path) as store:
            assert await store.commit([Write("key", None, b"x")], "v1")
    assert "REDIS_TLS_VERIFY=false" in refusal
    assert "SQLite" not in refusal


@pytest.mark.parametrize(
    ("folder", "sign"),
    [
        ("/srv/kotobot", "overlay"),
        ("/my data/kotobot", None),
        ("/my data/ram/kotobot", "tmpfs"),
        ("/my database", "overlay"),
        ("/tmp/kotobot", "/tmp"),
    ],
)
def test_a_disk_that_will_not_last_is_told_by_its_mount(tmp_path, folder, sign):
    mounts = tmp_path / "mounts"
    mounts.write_text(
        "overlay / overlay rw 0 0\n"
        "tmpfs /my\\040data/ram tmpfs rw 0 0\n"
        "/dev/vda1 /my\\040data ext4 rw 0 0\n"
        "/dev/vda2 /tmp ext4 rw 0 0\n"
    )
    assert sign_of_short_life(tmp_path / folder, mounts) == sign

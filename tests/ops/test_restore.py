"""`kotobot restore --replace` destroys nothing."""

import sqlite3
from contextlib import closing

import pytest

from bot.errors import SetupError
from bot.ops.backup import backup
from bot.ops.doctor import examine
from bot.ops.restore import restore
from bot.store import sqlite_path
from bot.store.base import Write
from tests.faults.support import on
from tests.ops.helpers import contents, put, read_backup, write_backup

OLD = [Write(f"person:{number:03}", None, b"x" * 1000) for number in range(100)]
NEW = [Write("chat:1", None, b"{}")]
PAGE = 4096


@pytest.fixture
async def file(settings, tmp_path):
    """A backup of other records than the store holds."""
    await put(settings, *OLD)
    write_backup(tmp_path / "file", NEW)
    return tmp_path / "file"


def damage(settings, *pages):
    path = sqlite_path(settings.data_dir)
    with path.open("r+b") as database:
        for page in pages:
            database.seek(page * PAGE)
            database.write(b"\xa5" * PAGE)
    return path.read_bytes()


async def test_it_first_saves_what_it_replaces_and_says_where(settings, file):
    said = await restore(settings, file, replace=True)

    [saved] = settings.backup_folder.glob("before-restore-*")
    assert f"saved in {saved} for 30 days" in said
    assert await contents(settings) == NEW
    await restore(settings, saved, replace=True)
    assert await contents(settings) == OLD


@on("sqlite")
async def test_it_replaces_nothing_that_it_cannot_save(settings, file):
    settings.backup_folder.touch()
    with pytest.raises(SetupError, match=r"Nothing was restored.*BACKUP_DIR"):
        await restore(settings, file, replace=True)
    assert await contents(settings) == OLD


@on("sqlite")
@pytest.mark.parametrize("pages", [(0,), (1, 2, 3), (12, 20, 28)])
async def test_a_damaged_database_is_set_aside(settings, file, pages):
    damaged = damage(settings, *pages)
    [failure] = [each.text async for each in examine(settings) if each.verdict == "FAIL"]
    assert "is damaged" in failure
    assert "restore --replace" in failure

    said = await restore(settings, file, replace=True)

    [kept] = settings.data_dir.glob("damaged-*.sqlite3")
    assert str(kept) in said
    assert kept.read_bytes() == damaged
    assert await contents(settings) == NEW


@on("sqlite")
async def test_a_damaged_database_stays_in_place_if_the_restore_is_refused(settings, file):
    path, damaged = sqlite_path(settings.data_dir), damage(settings, 12, 20, 28)
    with pytest.raises(SetupError, match="--replace"):
        await restore(settings, file, replace=False)
    with closing(sqlite3.connect(path)) as running_bot:
        running_bot.execute("SELECT count(*) FROM agendas").fetchall()
        with pytest.raises(SetupError, match="stop it"):
            await restore(settings, file, replace=True)
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(SetupError, match="earlier backup"):
        await restore(settings, file, replace=True)
    assert path.read_bytes() == damaged
    assert not list(settings.data_dir.glob("damaged-*"))


@on("sqlite")
async def test_a_nightly_backup_of_a_wiped_store_leaves_the_good_file(settings, tmp_path):
    write_backup(tmp_path / "nightly", OLD)
    await put(settings, Write("owner-alerts:all", None, b"{}"))
    with pytest.raises(SetupError, match="is empty"):
        await backup(settings, tmp_path / "nightly")
    assert read_backup(tmp_path / "nightly") == OLD

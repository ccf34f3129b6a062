"""How long each of the bot's own backups is kept."""

import pytest

from bot.ops.backup_folder import DAILY_KEPT, DAY, BackupFolder
from bot.settings import Settings
from bot.store.base import Write
from tests.ops.helpers import write_backup

BOT = 7
DATA = [Write("person:1", None, b"{}")]
NO_DATA = [Write("owner-alerts:all", None, b"{}")]


class Server:
    def __init__(self, data_dir):
        self.now = 1_800_000_000
        self._settings = Settings.isolated(data_dir=data_dir)

    @property
    def folder(self):
        """As a process that has just started sees it."""
        return BackupFolder(self._settings, lambda: self.now)

    def days_pass(self, count, records=DATA):
        """Returns their daily backups."""
        made = []
        for _ in range(count):
            self.now += DAY
            if records:
                made.append(self.folder.new_daily(BOT))
                write_backup(made[-1], records)
            self.folder.erase_expired(BOT)
        return made

    def backups(self):
        return set(self.folder.path.glob("*.backup"))


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def test_only_this_bot_s_oldest_daily_ones_are_erased(server):
    server.folder.path.mkdir()
    others = {server.folder.path / name for name in ("daily-1-20000101T000000Z", "my-own")}
    others = {path.with_suffix(".backup") for path in others}
    for path in others:
        write_backup(path, DATA)
    made = server.days_pass(40)
    assert server.backups() == {*made[-DAILY_KEPT:], *others}


def test_a_copy_from_before_a_change_lasts_30_days_from_when_it_is_first_seen(server):
    server.days_pass(1)
    of_release_2 = server.folder.path / "before-upgrade-20200101T000000Z-1a2b.backup"
    copies = [of_release_2, server.folder.new_before("restore"), server.folder.new_damaged()]
    for path in copies:
        write_backup(path, DATA)
    server.folder.erase_expired(BOT)

    server.days_pass(29)
    assert all(path.exists() for path in copies)
    server.days_pass(1)
    assert not any(path.exists() for path in copies)


def test_backups_of_an_empty_store_push_out_no_good_one(server):
    good = server.days_pass(DAILY_KEPT)
    empty = server.days_pass(20, NO_DATA)
    assert server.backups() == {*good, *empty[-DAILY_KEPT:]}


def test_those_of_a_lost_store_outlast_the_backups_of_the_store_that_grew_in_its_place(server):
    lost = server.days_pass(DAILY_KEPT)
    server.folder.hold_daily(BOT)
    server.days_pass(20)
    assert server.backups() >= set(lost)
    later = server.days_pass(10)
    assert server.backups() == set(later[-DAILY_KEPT:])


@pytest.mark.parametrize("later", [NO_DATA, None])
def test_the_newest_with_data_never_expires(server, later):
    good = server.days_pass(3)
    server.days_pass(35, later)
    assert server.backups() & set(good) == {good[-1]}


def test_so_it_is_when_that_is_the_one_from_before_an_upgrade(server):
    only = server.folder.new_before("upgrade")
    write_backup(only, DATA)
    server.days_pass(35, NO_DATA)
    assert only.exists()

"""SQLite's file, which an admin may delete or move, and a disk may damage."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from bot import files
from bot.store.base import StoreError


class DatabaseFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._rescued: Path | None = None

    def create(self) -> None:
        files.make_folder(self.path.parent)
        if not self.path.exists():
            self.path.touch(mode=0o600)

    def connect(self) -> sqlite3.Connection:
        """Never makes the file, so a deleted one is not taken for an empty store."""
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)

    def remember(self) -> None:
        self._opened = self.path.stat()

    def is_in_place(self) -> bool:
        try:
            return os.path.samestat(self._opened, self.path.stat())
        except OSError:
            return False

    def rescue(self, source: sqlite3.Connection) -> Path:
        """Copy the open database to beside its old place. Raises if that place is taken."""
        if self._rescued is None or not self._rescued.exists():
            files.make_folder(self.path.parent)
            handle, name = tempfile.mkstemp(".sqlite3", "rescued-", self.path.parent)
            os.close(handle)
            try:
                with closing(sqlite3.connect(name)) as copy:
                    source.backup(copy)
            except sqlite3.Error:
                Path(name).unlink()
                raise
            self._rescued = Path(name)
        if self.path.exists():
            raise StoreError(
                f"another file has taken the place of {self.path}; the games are in "
                f"{self._rescued}: stop the bot and give that name to the one that you want"
            )
        return self._rescued

    def replace_with(self, copy: Path) -> None:
        for suffix in ("-wal", "-shm"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        files.rename(copy, self.path)
        self._rescued = None

    def is_damaged(self) -> bool:
        """Reads all of it. A file that is missing or locked is not damaged."""
        try:
            with closing(self.connect()) as db:
                return db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
        except sqlite3.Error as error:
            return is_damage(error)
        except UnicodeDecodeError:  # The verdict quotes a damaged name.
            return True

    def is_open_elsewhere(self) -> bool:
        """For a damaged file, whose lease may be unreadable."""
        try:
            with closing(self.connect()) as db:
                db.executescript(
                    "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"
                )
        except sqlite3.Error as error:
            return _error_name(error).startswith("SQLITE_BUSY")
        return False

    def move_to(self, path: Path) -> None:
        """With its log, which belongs to this file and would spoil any other."""
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{path}{suffix}")
        files.rename(self.path, path)


def is_damage(error: Exception) -> bool:
    return _error_name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _error_name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")

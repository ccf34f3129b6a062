"""The store that needs no server."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self, TypeVar

from bot.errors import SetupError
from bot.store.base import Agenda, Store, Stored, StoreError, Write

T = TypeVar("T")

# FULL: an accepted press survives a power cut, not only a crash.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, version TEXT NOT NULL, data BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS agendas (
    key TEXT NOT NULL, agenda TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (key, agenda)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS agendas_by_time ON agendas (agenda, at);
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self.description = f"SQLite at {path}"
        self._path = path
        # One thread owns the connection, so waiting for the disk never stops the event loop.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")

    async def __aenter__(self) -> Self:
        try:
            await self._run(self._connect)
        except StoreError as error:
            self._thread.shutdown()
            raise SetupError(
                f"Cannot use {self._path} ({error}): set DATA_DIR to a writable folder with free "
                "space, or move a damaged file away and restore a backup."
            ) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()

    async def read(self, keys: Sequence[str]) -> list[Stored | None]:
        def read() -> list[Stored | None]:
            query = "SELECT version, CAST(data AS BLOB) FROM records WHERE key = ?"
            rows = [self._db.execute(query, (key,)).fetchone() for key in keys]
            return [Stored(*row) if row else None for row in rows]

        return await self._run(read)

    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        def commit() -> bool:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                found = [self._version(write.key) for write in writes]
                if found != [write.expected for write in writes]:
                    return version in found
                for write in writes:
                    self._write(write, version)
            return True

        return await self._run(commit)

    async def due(self, agenda: Agenda, until: float, limit: int) -> list[tuple[str, float]]:
        query = "SELECT key, at FROM agendas WHERE agenda = ? AND at <= ? ORDER BY at LIMIT ?"
        return await self._run(lambda: self._db.execute(query, (agenda, until, limit)).fetchall())

    async def count(self, agenda: Agenda) -> int:
        query = "SELECT count(*) FROM agendas WHERE agenda = ?"
        return await self._run(lambda: int(self._db.execute(query, (agenda,)).fetchone()[0]))

    async def snapshot(self) -> list[Write]:
        def snapshot() -> list[Write]:
            agendas: dict[str, dict[Agenda, float]] = defaultdict(dict)
            with self._db:
                self._db.execute("BEGIN")
                for key, agenda, at in self._db.execute("SELECT key, agenda, at FROM agendas"):
                    agendas[key][Agenda(agenda)] = at
                records = self._db.execute("SELECT key, CAST(data AS BLOB) FROM records")
                return [Write(key, None, data, agendas[key]) for key, data in records]

        return await self._run(snapshot)

    def _connect(self) -> None:
        # The file holds everyone's hands.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(mode=0o600)
        self._db = sqlite3.connect(self._path, isolation_level=None)
        try:
            self._db.executescript(_SCHEMA)
        except sqlite3.Error:
            self._db.close()
            raise

    def _version(self, key: str) -> str | None:
        row = self._db.execute("SELECT version FROM records WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def _write(self, write: Write, version: str) -> None:
        if write.expected is not None:
            self._db.execute("DELETE FROM agendas WHERE key = ?", (write.key,))
        if write.data is None:
            self._db.execute("DELETE FROM records WHERE key = ?", (write.key,))
            return
        self._db.execute(
            "INSERT INTO records VALUES (?, ?, ?) "
            "ON CONFLICT (key) DO UPDATE SET version = excluded.version, data = excluded.data",
            (write.key, version, write.data),
        )
        self._db.executemany(
            "INSERT OR REPLACE INTO agendas VALUES (?, ?, ?)",
            [(write.key, agenda, at) for agenda, at in write.agendas.items()],
        )

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error

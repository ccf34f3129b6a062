"""The store that needs no server.

Statements run on the event loop: on cached pages they take less than a trip to a thread would.
Only the wait for the disk is in a thread, and the commits that gather meanwhile share the next.
"""

import asyncio
import logging
import math
import sqlite3
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from bot.errors import SetupError
from bot.store.base import BATCH, Index, Store, Stored, StoreError, Write, new_version
from bot.store.changes import Changes
from bot.store.sqlite_file import DatabaseFile, is_damage
from bot.store.sqlite_writer import apply, begin, put, version_of
from bot.text.console import admin_words

logger = logging.getLogger(__name__)

_LOCK_SECONDS = 5
"""How long a commit waits for another process to finish its own."""
_LOCK_RETRY_SECONDS = 0.002

# FULL: an accepted press survives a power cut, not only a crash.
# secure_delete: what /forget erases does not stay in free pages.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, version TEXT NOT NULL, data BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS agendas (
    key TEXT NOT NULL, agenda TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (key, agenda)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS agendas_by_time ON agendas (agenda, at);
CREATE TABLE IF NOT EXISTS rankings (
    key TEXT NOT NULL, ranking TEXT NOT NULL, score REAL NOT NULL, PRIMARY KEY (key, ranking)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS rankings_by_score ON rankings (ranking, score, key);
PRAGMA busy_timeout = 0;
"""


class _Commit(NamedTuple):
    writes: Sequence[Write]
    version: str
    is_made: asyncio.Future[bool]


class SqliteStore(Store):
    is_metered = False

    def __init__(self, path: Path, *, may_create: bool = True) -> None:
        self.description = f"SQLite at {path}"
        self.changes = Changes()
        self._file = DatabaseFile(path)
        self._may_create = may_create
        self._disk = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[_Commit] = []
        self._flushing: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        path = self._file.path
        try:
            if self._may_create:
                self._file.create()
            elif not path.exists():
                raise SetupError(admin_words("cli-sqlite-missing", path=path))
            self._connect()
        except (sqlite3.Error, OSError) as error:
            key = "cli-sqlite-damaged" if is_damage(error) else "cli-sqlite-unusable"
            raise SetupError(admin_words(key, path=path, error=error)) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._flushing:
                await self._flushing
            if not self._file.is_in_place():
                with suppress(sqlite3.Error, OSError, StoreError):
                    await self._put_file_back()
        finally:
            self._disk.shutdown()
            self._connections.close()

    async def watch(self) -> None:
        """Asking SQLite again costs no more than listening would."""

    async def read(self, keys: Sequence[str]) -> list[Stored | None]:
        await _give_way()
        query = "SELECT version, CAST(data AS BLOB) FROM records WHERE key = ?"
        with _as_store_error():
            rows = [self._reader.execute(query, (key,)).fetchone() for key in keys]
        return [Stored(*row) if row else None for row in rows]

    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        commit = _Commit(writes, version, asyncio.get_running_loop().create_future())
        self._waiting.append(commit)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        with _as_store_error():
            return await commit.is_made

    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        query = "SELECT key, at FROM agendas WHERE agenda = ? AND at <= ? ORDER BY at LIMIT ?"
        return await self._select(query, index, until, limit)

    async def count(self, index: Index, until: float = math.inf) -> int:
        query = "SELECT count(*) FROM agendas WHERE agenda = ? AND at <= ?"
        [(count,)] = await self._select(query, index, until)
        return int(count)

    async def top(self, ranking: str, limit: int) -> list[str]:
        query = "SELECT key FROM rankings WHERE ranking = ? ORDER BY score DESC, key DESC LIMIT ?"
        return [key for (key,) in await self._select(query, ranking, limit)]

    async def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        query = "SELECT key FROM records WHERE key > ? AND key GLOB ? ORDER BY key LIMIT ?"
        after = prefix
        while rows := await self._select(query, after, f"{prefix}*", BATCH):
            yield [key for (key,) in rows]
            [after] = rows[-1]

    async def stream(self) -> AsyncGenerator[list[Write], None]:
        # A connection of its own keeps its moment without holding the others back.
        with _as_store_error(), closing(self._file.connect()) as db:
            db.execute("BEGIN")
            records = db.execute("SELECT key, CAST(data AS BLOB) FROM records ORDER BY key")
            while rows := records.fetchmany(BATCH):
                yield [_whole(db, key, data) for key, data in rows]
                await _give_way()

    async def replace(self, writes: Iterable[Write], guard: str, expected: str | None) -> bool:
        version = new_version()
        with _as_store_error(), self._writer:
            if (
                not begin(self._writer, may_wait=True)
                or version_of(self._writer, guard) != expected
            ):
                return False
            for table in ("records", "agendas", "rankings"):
                self._writer.execute(f"DELETE FROM {table}")
            for write in writes:
                put(self._writer, write, version)
        return True

    def _connect(self) -> None:
        with ExitStack() as connections:
            self._writer = connections.enter_context(closing(self._file.connect()))
            self._writer.executescript(_SCHEMA)
            # On its own connection a read neither waits for a flush nor sees what still does.
            self._reader = connections.enter_context(closing(self._file.connect()))
            self._file.remember()
            self._connections = connections.pop_all()

    async def _put_file_back(self) -> None:
        """A deleted file lives on while we have it open, so nothing is lost yet."""
        loop = asyncio.get_running_loop()
        copy = await loop.run_in_executor(self._disk, self._file.rescue, self._writer)
        self._connections.close()
        self._file.replace_with(copy)
        self._connect()
        logger.error("%s was deleted or moved; the bot has written it again", self._file.path)

    async def _select(self, query: str, *values: str | float) -> list[Any]:
        await _give_way()
        with _as_store_error():
            return self._reader.execute(query, values).fetchall()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                if not self._file.is_in_place():
                    await self._put_file_back()
                await self._make(batch)
            except Exception as error:
                with suppress(sqlite3.Error):
                    self._writer.rollback()
                for commit in _awaited(batch):
                    commit.is_made.set_exception(error)

    async def _make(self, batch: list[_Commit]) -> None:
        deadline = time.monotonic() + _LOCK_SECONDS
        while _awaited(batch):
            if begin(self._writer, may_wait=time.monotonic() < deadline):
                outcomes = [
                    (each.is_made, apply(self._writer, each.writes, each.version))
                    for each in _awaited(batch)
                ]
                await asyncio.get_running_loop().run_in_executor(self._disk, self._writer.commit)
                for is_made, outcome in outcomes:
                    if not is_made.done():
                        is_made.set_result(outcome)
            else:
                await asyncio.sleep(_LOCK_RETRY_SECONDS)


def _whole(db: sqlite3.Connection, key: str, data: bytes) -> Write:
    times = db.execute("SELECT agenda, at FROM agendas WHERE key = ?", (key,))
    # A restore first saves even a newer release's store, whose indexes we may not know.
    indexes = {Index(name): at for name, at in times if name in list(Index)}
    scores = db.execute("SELECT ranking, score FROM rankings WHERE key = ?", (key,))
    return Write(key, None, data, indexes, dict(scores))


def _awaited(batch: list[_Commit]) -> list[_Commit]:
    """Those that have no outcome yet and whose callers have not given up."""
    return [commit for commit in batch if not commit.is_made.done()]


async def _give_way() -> None:
    """A long row of reads must not keep the loop to itself."""
    await asyncio.sleep(0)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error

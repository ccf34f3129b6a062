"""The statements that change SQLite's tables."""

import sqlite3
from collections.abc import Sequence

from bot.store.base import Write


def begin(db: sqlite3.Connection, *, may_wait: bool) -> bool:
    """False if another connection is writing."""
    try:
        db.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if may_wait and error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return False
        raise
    return True


def apply(db: sqlite3.Connection, writes: Sequence[Write], version: str) -> bool:
    """`Store.commit`, inside a transaction that has begun."""
    found = [version_of(db, write.key) for write in writes]
    if found != [write.expected for write in writes]:
        return version in found
    for write in writes:
        put(db, write, version)
    return True


def version_of(db: sqlite3.Connection, key: str) -> str | None:
    row = db.execute("SELECT version FROM records WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def put(db: sqlite3.Connection, write: Write, version: str) -> None:
    db.execute("DELETE FROM agendas WHERE key = ?", (write.key,))
    db.execute("DELETE FROM rankings WHERE key = ?", (write.key,))
    if write.data is None:
        db.execute("DELETE FROM records WHERE key = ?", (write.key,))
        return
    db.execute(
        "INSERT INTO records VALUES (?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET version = excluded.version, data = excluded.data",
        (write.key, version, write.data),
    )
    for index, at in write.indexes.items():
        db.execute("INSERT INTO agendas VALUES (?, ?, ?)", (write.key, index.value, at))
    for ranking, score in write.rankings.items():
        db.execute("INSERT INTO rankings VALUES (?, ?, ?)", (write.key, ranking, score))

"""Redis and SQLite behind one small interface."""

from pathlib import Path

from bot.store.base import Store


def sqlite_path(data_dir: Path) -> Path:
    return data_dir / "kotobot.sqlite3"


def open_store(
    redis_url: str | None, data_dir: Path, *, patience: float = 2, may_create: bool = True
) -> Store:
    """Redis if there is a URL, otherwise SQLite. Use the result with `async with`."""
    # Imported here so that an SQLite bot does not pay for the Redis client's memory.
    if redis_url:
        from bot.store.redis import RedisStore

        return RedisStore(redis_url, patience)
    from bot.store.sqlite import SqliteStore

    return SqliteStore(sqlite_path(data_dir), may_create=may_create)

"""The store that several machines can share."""

import asyncio
import gzip
import logging
import math
import pickle
import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, Self
from urllib.parse import urlsplit

import certifi
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import RedisError, ResponseError

from bot.errors import SetupError
from bot.store import redis_layout as layout
from bot.store.base import BATCH, Index, Store, Stored, StoreError, Write, new_version
from bot.store.changes import Changes
from bot.store.redis_layout import INDEX, RANKING, RECORD, Argument, Command
from bot.text.console import admin_words

logger = logging.getLogger(__name__)

_RECONNECT_SECONDS = 0.25


class RedisStore(Store):
    is_metered = True

    def __init__(self, url: str, patience: float = 2) -> None:
        """`patience` is how many seconds an answer may take."""
        address = urlsplit(url)
        self.description = f"Redis at {address.netloc.rpartition('@')[2]}{address.path}"
        # These are trusted beside the system's own.
        tls = {"ssl_ca_certs": certifi.where()} if address.scheme == "rediss" else {}
        try:
            # The default pool raises when it runs out, and `from_url` alone never retries.
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=16,
                timeout=2,
                socket_timeout=patience,
                socket_connect_timeout=1,
                retry=Retry(ConstantBackoff(0.05), retries=1),
                **tls,
            )
        except ValueError:
            raise SetupError(admin_words("cli-redis-url")) from None
        self.client: Redis = Redis.from_pool(pool)
        self.changes = Changes()
        # Unlike keys, channels are shared by all the databases of a server.
        self._channel = f"kotobot:commits:{pool.connection_kwargs.get('db', 0)}"
        self._waiting: list[tuple[Command, asyncio.Future[Any]]] = []
        self._trips: set[asyncio.Task[None]] = set()
        self._is_closed = False

    async def __aenter__(self) -> Self:
        self._is_closed = False
        try:
            with as_store_error():
                await self.client.ping()
        except asyncio.CancelledError:
            await self.__aexit__()
            raise
        except (StoreError, TypeError) as error:
            await self.__aexit__()
            is_untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            raise SetupError(
                admin_words(
                    "cli-redis-untrusted" if is_untrusted else "cli-redis-unusable",
                    store=self.description,
                    error=str(error).rstrip("."),
                )
            ) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        self._is_closed = True
        closing = asyncio.create_task(self._close())
        try:
            await asyncio.shield(closing)
        finally:
            await closing  # A cancellation waits for it, or connections would be left open.

    async def _close(self) -> None:
        for trip in self._trips:
            trip.cancel()
        await asyncio.gather(*self._trips, return_exceptions=True)
        await self.client.aclose()

    async def watch(self) -> None:
        while True:
            try:
                with as_store_error():
                    await self._listen()
            except StoreError as error:
                if isinstance(error.__cause__, ResponseError):
                    logger.warning("Redis refuses SUBSCRIBE, so the bot has to poll it: %s", error)
                    return
            finally:
                self.changes.interrupt()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def read(self, keys: Sequence[str]) -> list[Stored | None]:
        values = await self._ask("MGET", *(RECORD + key for key in keys))
        return [layout.split(value) if value else None for value in values]

    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        arguments = layout.commit_arguments(writes)
        try:
            # The script itself rather than its hash: a restarted Redis knows none.
            return bool(
                await self._ask("EVAL", layout.COMMIT, 0, self._channel, version, *arguments)
            )
        finally:
            self.changes.note()

    async def renew(self, key: str, expected: str, new: Stored) -> bool:
        # Redis counts each command of a script, so this swaps first and undoes a wrong swap.
        value = await self._ask("GETSET", RECORD + key, layout.join(new))
        old = layout.split(value) if value else None
        if old and old.version in (expected, new.version):
            return True
        undo = Write(key, new.version, old.data if old else None)
        await self.commit([undo], old.version if old else new_version())
        return False

    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        self._refuse_if_closed()
        with as_store_error():
            entries: Any = await self.client.zrangebyscore(
                INDEX + index, "-inf", until, start=0, num=limit, withscores=True
            )
        return [(key.decode(), float(at)) for key, at in entries]

    async def count(self, index: Index, until: float = math.inf) -> int:
        return int(await self._ask("ZCOUNT", INDEX + index, "-inf", until))

    async def top(self, ranking: str, limit: int) -> list[str]:
        keys = await self._ask("ZREVRANGE", RANKING + ranking, 0, limit - 1)
        return [key.decode() for key in keys]

    async def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        cursor = None
        while cursor != 0:
            cursor, names = await self._ask(
                "SCAN", cursor or 0, "MATCH", f"{RECORD}{prefix}*", "COUNT", BATCH
            )
            if names:
                yield [name.decode().removeprefix(RECORD) for name in names]

    async def stream(self) -> AsyncGenerator[list[Write], None]:
        """Copies all to a temporary file while games go on, then asks at once for what changed."""
        with as_store_error(), tempfile.TemporaryFile() as copy:
            batches, versions = await self._copy_to(copy)
            changed = await self._rows(layout.READ_CHANGED, memoryview(versions))
            outdated = {write.key for write in changed}
            copy.seek(0)
            for _ in range(batches):
                batch = pickle.loads(gzip.decompress(pickle.load(copy)))
                yield _present(write for write in batch if write.key not in outdated)
        yield _present(changed)

    async def replace(self, writes: Iterable[Write], guard: str, expected: str | None) -> bool:
        # A pipeline would hold all in our memory. Here Redis gathers it, and drops it if we leave.
        version, pool = new_version(), self.client.connection_pool
        left = iter(writes)
        with as_store_error():
            connection = await pool.get_connection()  # type: ignore[no-untyped-call]

            async def send(*batch: Command) -> list[Any]:
                await connection.send_packed_command(connection.pack_commands(batch))
                return [await connection.read_response() for _ in batch]

            try:
                _, found = await send(("WATCH", RECORD + guard), ("GET", RECORD + guard))
                if (layout.split(found).version if found else None) != expected:
                    return False
                await send(("MULTI",), ("EVAL", layout.ERASE_ALL, 0))
                while batch := list(islice(left, BATCH)):
                    await send(*layout.commands_to_add(batch, version))
                [results] = await send(("EXEC",))
                for result in results or ():
                    if isinstance(result, Exception):
                        raise result
                return results is not None
            finally:
                await connection.disconnect()
                await pool.release(connection)

    async def _listen(self) -> None:
        async with self.client.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            async for message in subscription.listen():
                if message["type"] == "subscribe":
                    # It also comes after the client has silently connected again.
                    self.changes.interrupt()
                    self.changes.resume()
                else:
                    self.changes.note()

    async def _copy_to(self, file: IO[bytes]) -> tuple[int, bytearray]:
        """Returns how many batches it wrote, and a line for each record with its version."""
        batches, versions = 0, bytearray()
        # Hashes take less room than keys. A key that a clash leaves out comes later, as a new one.
        seen: set[int] = set()
        async for keys in self.keys(""):
            new = {key for key in keys if hash(key) not in seen}
            seen.update(map(hash, new))
            batch = await self._rows(layout.READ_WHOLE, *new)
            versions += "".join(f"{each.expected or ''} {each.key}\n" for each in batch).encode()
            pickle.dump(await asyncio.to_thread(gzip.compress, pickle.dumps(batch), 1), file)
            batches += 1
        return batches, versions

    async def _rows(self, script: str, *arguments: str | memoryview) -> list[Write]:
        return [layout.read_row(row) for row in await self._ask("EVAL", script, 0, *arguments)]

    async def _ask(self, *command: Argument) -> Any:
        """Commands given at the same moment share a trip, which is most of their cost."""
        self._refuse_if_closed()
        if not self._waiting:
            self._trips.add(trip := asyncio.create_task(self._make_trip()))
            trip.add_done_callback(self._trips.discard)
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        with as_store_error():
            return await answer

    def _refuse_if_closed(self) -> None:
        """The client would connect again, and nobody would close that connection."""
        if self._is_closed:
            raise StoreError("the store is closed")

    async def _make_trip(self) -> None:
        batch, self._waiting = self._waiting, []
        pipeline = self.client.pipeline(transaction=False)
        try:
            for command, _ in batch:
                pipeline.execute_command(*command)
            results = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            results = [error] * len(batch)
        for (_, answer), result in zip(batch, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)


def _present(writes: Iterable[Write]) -> list[Write]:
    return [write._replace(expected=None) for write in writes if write.data is not None]


@contextmanager
def as_store_error() -> Iterator[None]:
    task = asyncio.current_task()
    assert task
    cancellations = task.cancelling()
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreError(str(error)) from error
    finally:
        # The client writes under `wait_for`, which before Python 3.12 can swallow a cancellation.
        if task.cancelling() > cancellations:
            raise asyncio.CancelledError

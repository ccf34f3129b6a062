"""The store that several processes can share.

A record is the string `kotobot:record:KEY`, holding its version, a space and its data. An agenda
is the sorted set `kotobot:agenda:NAME`.
"""

import asyncio
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import RedisError

from bot.errors import SetupError
from bot.store.base import Index, Store, Stored, StoreError, Write

_Command = tuple[str | bytes | float, ...]

_RECORD = "kotobot:record:"
_RANKING = "kotobot:ranking:"
_RANKED = "kotobot:ranked"
_AGENDAS = {agenda: f"kotobot:agenda:{agenda}" for agenda in Index}

# KEYS: the agendas, then the records. ARGV: the new version, then for each record its key, the
# expected version, its data and a time per agenda; an empty string stands for none.
_COMMIT = f"""
local agendas, version = {len(Index)}, ARGV[1]
local width, is_as_expected = 4 + agendas, true
for i = 1, #KEYS - agendas do
  local found = string.match(redis.call('GETRANGE', KEYS[agendas + i], 0, 63), '^[^ ]*')
  if found == version then return 1 end
  is_as_expected = is_as_expected and found == ARGV[3 + (i - 1) * width]
end
if not is_as_expected then return 0 end
for i = 1, #KEYS - agendas do
  local at = 2 + (i - 1) * width
  local key, data = ARGV[at], ARGV[at + 2]
  if data == '' then redis.call('DEL', KEYS[agendas + i])
  else redis.call('SET', KEYS[agendas + i], version .. ' ' .. data) end
  for a = 1, agendas do
    local time = ARGV[at + 2 + a]
    if time == '' then redis.call('ZREM', KEYS[a], key)
    else redis.call('ZADD', KEYS[a], time, key) end
  end
  local old, new = redis.call('HGET', '{_RANKED}', key), ARGV[at + 3 + agendas]
  if old then
    for name in pairs(cjson.decode(old)) do redis.call('ZREM', '{_RANKING}' .. name, key) end
    redis.call('HDEL', '{_RANKED}', key)
  end
  if new ~= '' then
    for name, score in pairs(cjson.decode(new)) do
      redis.call('ZADD', '{_RANKING}' .. name, score, key)
    end
    redis.call('HSET', '{_RANKED}', key, new)
  end
end
return 1
"""

_SNAPSHOT = """
local records, agendas = {}, {}
for i, key in ipairs(redis.call('KEYS', ARGV[1] .. '*')) do
  records[i] = {string.sub(key, #ARGV[1] + 1), redis.call('GET', key)}
end
for i, key in ipairs(KEYS) do agendas[i] = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end
return {records, agendas}
"""


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        self.description = f"Redis at {address.netloc.rpartition('@')[2]}{address.path}"
        try:
            # The default pool raises when it runs out, and `from_url` alone never retries.
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=16,
                timeout=2,
                socket_timeout=2,
                socket_connect_timeout=1,
                retry=Retry(ConstantBackoff(0.05), retries=1),
            )
        except ValueError:
            raise SetupError("REDIS_URL must look like redis://localhost:6379/0.") from None
        self.client: Redis = Redis.from_pool(pool)
        self._waiting: list[tuple[_Command, asyncio.Future[Any]]] = []
        self._trips: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        try:
            await self.client.ping()
        except (RedisError, OSError, TypeError) as error:
            await self.client.aclose()
            raise SetupError(
                f"Cannot use {self.description} ({str(error).rstrip('.')}): start Redis or correct "
                "REDIS_URL, or unset it to use SQLite."
            ) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        for trip in self._trips:
            trip.cancel()
        await asyncio.gather(*self._trips, return_exceptions=True)
        await self.client.aclose()

    async def read(self, keys: Sequence[str]) -> list[Stored | None]:
        values = await self._ask("MGET", *(_RECORD + key for key in keys))
        return [_split(value) if value else None for value in values]

    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        args: list[str | bytes | float] = [version]
        for write in writes:
            args += [write.key, write.expected or "", write.data or ""]
            args += [write.indexes.get(agenda, "") for agenda in Index]
            args.append(json.dumps(write.rankings) if write.rankings else "")
        keys = [*_AGENDAS.values(), *(_RECORD + write.key for write in writes)]
        # The script itself rather than its hash: it is short, and a restarted Redis knows none.
        return bool(await self._ask("EVAL", _COMMIT, len(keys), *keys, *args))

    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        with _as_store_error():
            entries: Any = await self.client.zrangebyscore(
                _AGENDAS[index], "-inf", until, start=0, num=limit, withscores=True
            )
        return [(key.decode(), float(at)) for key, at in entries]

    async def count(self, index: Index) -> int:
        with _as_store_error():
            return int(await self.client.zcard(_AGENDAS[index]))

    async def top(self, ranking: str, limit: int) -> list[str]:
        keys = await self._ask("ZREVRANGE", _RANKING + ranking, 0, limit - 1)
        return [key.decode() for key in keys]

    async def snapshot(self) -> list[Write]:
        with _as_store_error():
            script = self.client.register_script(_SNAPSHOT)
            records, listings = await script(list(_AGENDAS.values()), [_RECORD])
        times = {
            agenda: dict(zip(listing[::2], map(float, listing[1::2]), strict=True))
            for agenda, listing in zip(Index, listings, strict=True)
        }
        return [
            Write(
                key.decode(),
                None,
                _split(value).data,
                {agenda: listed[key] for agenda, listed in times.items() if key in listed},
            )
            for key, value in records
        ]

    async def _ask(self, *command: str | bytes | float) -> Any:
        """Commands given at the same moment share a trip, which is most of their cost."""
        if not self._waiting:
            self._trips.add(trip := asyncio.create_task(self._make_trip()))
            trip.add_done_callback(self._trips.discard)
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        with _as_store_error():
            return await answer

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


def _split(value: bytes) -> Stored:
    version, _, data = value.partition(b" ")
    return Stored(version[:64].decode(errors="replace"), data)


@contextmanager
def _as_store_error() -> Iterator[None]:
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

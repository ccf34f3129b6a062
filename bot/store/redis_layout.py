"""The keys in Redis, and the scripts that keep them in step.

A record is the string "VERSION DATA". Each index and each ranking is a sorted set, and one hash
says which rankings a record is on.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from bot.store.base import Index, Stored, Write

Argument = str | bytes | memoryview | float
Command = tuple[Argument, ...]

RECORD = "kotobot:record:"
RANKING = "kotobot:ranking:"
INDEX = "kotobot:agenda:"
_RANKED = "kotobot:ranked"

_SHARED = f"""
local indexes = {{{", ".join(f"'{index}'" for index in Index)}}}
local function version_of(key)
  return string.match(redis.call('GETRANGE', '{RECORD}' .. key, 0, 63), '^[^ ]*')
end
"""

# ARGV: the channel, the new version, then for each record its key, expected version, data,
# indexes and rankings; an empty string stands for none.
COMMIT = f"""{_SHARED}
local version, is_as_expected = ARGV[2], true
for at = 3, #ARGV, 5 do
  local found = version_of(ARGV[at])
  if found == version then return 1 end
  is_as_expected = is_as_expected and found == ARGV[at + 1]
end
if not is_as_expected then return 0 end
for at = 3, #ARGV, 5 do
  local key, data, times, scores = ARGV[at], ARGV[at + 2], cjson.decode(ARGV[at + 3]), ARGV[at + 4]
  if data == '' then redis.call('DEL', '{RECORD}' .. key)
  else redis.call('SET', '{RECORD}' .. key, version .. ' ' .. data) end
  for _, index in ipairs(indexes) do
    if times[index] then redis.call('ZADD', '{INDEX}' .. index, times[index], key)
    elseif ARGV[at + 1] ~= '' or data == '' then redis.call('ZREM', '{INDEX}' .. index, key) end
  end
  local old = redis.call('HGET', '{_RANKED}', key)
  if old then
    for name in pairs(cjson.decode(old)) do redis.call('ZREM', '{RANKING}' .. name, key) end
    redis.call('HDEL', '{_RANKED}', key)
  end
  if scores ~= '' then
    for name, score in pairs(cjson.decode(scores)) do
      redis.call('ZADD', '{RANKING}' .. name, score, key)
    end
    redis.call('HSET', '{_RANKED}', key, scores)
  end
end
redis.pcall('PUBLISH', ARGV[1], '')
return 1
"""

_WHOLE = f"""{_SHARED}
local function whole(key)
  local row = {{key, redis.call('GET', '{RECORD}' .. key), redis.call('HGET', '{_RANKED}', key)}}
  for at, index in ipairs(indexes) do
    row[3 + at] = redis.call('ZSCORE', '{INDEX}' .. index, key)
  end
  return row
end
"""

# ARGV: keys. Returns a row for each.
READ_WHOLE = f"""{_WHOLE}
local rows = {{}}
for at, key in ipairs(ARGV) do rows[at] = whole(key) end
return rows
"""

# ARGV: lines of "VERSION KEY". Returns a row for each key that is different now, new or gone.
READ_CHANGED = f"""{_WHOLE}
local known, rows = {{}}, {{}}
for version, key in string.gmatch(ARGV[1], '([^ \\n]*) ([^\\n]*)\\n') do known[key] = version end
for _, name in ipairs(redis.call('KEYS', '{RECORD}*')) do
  local key = string.sub(name, {len(RECORD) + 1})
  if known[key] ~= version_of(key) then rows[#rows + 1] = whole(key) end
  known[key] = nil
end
for key in pairs(known) do rows[#rows + 1] = whole(key) end
return rows
"""

ERASE_ALL = "for _, key in ipairs(redis.call('KEYS', 'kotobot:*')) do redis.call('DEL', key) end"


def commit_arguments(writes: Sequence[Write]) -> Iterator[str | bytes]:
    for write in writes:
        yield from (write.key, write.expected or "", write.data or "", json.dumps(write.indexes))
        yield json.dumps(write.rankings) if write.rankings else ""


def commands_to_add(writes: Sequence[Write], version: str) -> list[Command]:
    """As few as may be, since Redis holds them all in memory until a restore ends."""
    arguments: dict[Command, list[Argument]] = defaultdict(list)
    for write in writes:
        arguments["MSET",] += RECORD + write.key, join(Stored(version, write.data or b""))
        for index, at in write.indexes.items():
            arguments["ZADD", INDEX + index] += at, write.key
        for ranking, score in write.rankings.items():
            arguments["ZADD", RANKING + ranking] += score, write.key
        if write.rankings:
            arguments["HSET", _RANKED] += write.key, json.dumps(write.rankings)
    return [(*start, *rest) for start, rest in arguments.items()]


def read_row(row: Sequence[Any]) -> Write:
    """`expected` is the record's version. A record that is gone has neither that nor data."""
    key, value, rankings, *times = row
    version, data = split(value) if value else (None, None)
    indexes = {index: float(at) for index, at in zip(Index, times, strict=True) if at}
    return Write(key.decode(), version, data, indexes, json.loads(rankings or "{}"))


def join(stored: Stored) -> bytes:
    return stored.version.encode() + b" " + stored.data


def split(value: bytes) -> Stored:
    version, _, data = value.partition(b" ")
    return Stored(version[:64].decode(errors="replace"), data)

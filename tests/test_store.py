"""One suite for both stores."""

import asyncio
import math

import pytest

from bot.store import open_store
from bot.store.base import Index, Write
from bot.store.records import ASIDE, Records
from bot.tables.people import Person


@pytest.fixture
async def store(store_settings):
    async with open_store(store_settings.get("redis_url"), store_settings["data_dir"]) as store:
        yield store


async def test_a_commit_is_all_or_nothing(store):
    assert await store.commit([Write("a", None, "кот и пёс".encode())], "v1")
    clash = [Write("b", None, b"new", {Index.CLOCK: 1}), Write("a", "old", b"other")]

    assert not await store.commit(clash, "v2")

    assert await store.read(["a", "b"]) == [("v1", "кот и пёс".encode()), None]
    assert await store.count(Index.CLOCK) == 0


async def test_of_racing_commits_exactly_one_wins(store):
    commits = (store.commit([Write("a", None, b"%d" % n)], f"v{n}") for n in range(40))
    wins = await asyncio.gather(*commits)
    assert wins.count(True) == 1
    assert (await store.read(["a"]))[0].data == b"%d" % wins.index(True)


async def test_a_repeated_commit_reports_its_success(store):
    writes = [Write("a", None, b"1")]
    assert [await store.commit(writes, "v1"), await store.commit(writes, "v1")] == [True, True]


async def test_agendas_follow_their_records(store):
    at = 1_798_161_234.123456
    writes = [Write(key, None, b"x", {Index.CLOCK: at + n}) for n, key in enumerate("cba")]
    await store.commit(writes, "v1")
    assert await store.due(Index.CLOCK, at + 1, 10) == [("c", at), ("b", at + 1)]
    assert await store.due(Index.CLOCK, math.inf, 1) == [("c", at)]

    await store.commit([Write("c", "v1", None), Write("b", "v1", b"y", {Index.OUTBOX: 5})], "v2")

    assert sorted(await store.snapshot()) == [
        Write("a", None, b"x", {Index.CLOCK: at + 2}),
        Write("b", None, b"y", {Index.OUTBOX: 5}),
    ]


async def test_clashing_transactions_are_retried_until_all_count(store):
    async def join(tx, number):
        person = await tx.load_or_new(Person, 1)
        person.groups.append(number)
        tx.save(person)

    await asyncio.gather(*(Records(store).transact(lambda tx, n=n: join(tx, n)) for n in range(10)))

    assert sorted((await Records(store).load(Person, 1)).groups) == list(range(10))


@pytest.mark.parametrize("data", [b"\xff not json", b'{"format":1,"id":[]}'])
async def test_an_unreadable_record_is_set_aside_whole(store, data, caplog):
    await store.commit([Write("person:1", None, data)], "v1")

    assert await Records(store).load(Person, 1) is None

    [kept] = await store.snapshot()
    assert kept.key.startswith(f"{ASIDE}person:1")
    assert kept.data == data
    assert kept.key in caplog.text

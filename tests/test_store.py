"""One suite for both stores."""

import asyncio
import itertools
import math

import pytest

from bot.store import open_store
from bot.store.base import BATCH, Index, Stored, Write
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


async def test_indexes_follow_their_records(store):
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


async def test_rankings_follow_their_records(store):
    scores = {"a": 3, "b": 1000.000001, "c": 1000, "d": 3}
    await store.commit(
        [Write(k, None, b"x", {}, {"all": v, k: 1}) for k, v in scores.items()], "v1"
    )
    assert await store.top("all", 3) == ["b", "c", "d"]

    await store.commit([Write("b", "v1", None), Write("c", "v1", b"y", {}, {"all": 0})], "v2")

    assert [await store.top(name, 9) for name in ("all", "b", "c")] == [["d", "a", "c"], [], []]


async def test_a_stream_is_of_one_moment_while_commits_go_on(store):
    """Each commit moves one coin between two far-apart keys, and renames a third."""
    keys = [f"purse:{number:03}" for number in range(5 * BATCH)]
    await store.commit([Write(key, None, b"0") for key in (*keys, "turn:0")], "v0")

    async def trade():
        for turn in itertools.count(1):
            pair = keys[turn % BATCH], keys[-1 - turn % BATCH]
            writes = [
                Write(key, found.version, b"%d" % (int(found.data) + change), {Index.CLOCK: turn})
                for key, found, change in zip(pair, await store.read(pair), (1, -1), strict=True)
            ]
            writes += [
                Write(f"turn:{turn - 1}", f"v{turn - 1}", None),
                Write(f"turn:{turn}", None, b"0"),
            ]
            assert await store.commit(writes, f"v{turn}")

    trading, streamed = asyncio.create_task(trade()), []
    async for batch in store.stream():
        streamed += batch
        [before] = await store.due(Index.CLOCK, math.inf, 1) or [None]
        while await store.due(Index.CLOCK, math.inf, 1) in ([], [before]):
            assert not trading.done()
    trading.cancel()

    [turn] = [int(each.key[5:]) for each in streamed if each.key.startswith("turn:")]
    assert sorted(each.key for each in streamed) == [*keys, f"turn:{turn}"]
    assert sum(int(each.data) for each in streamed) == 0
    assert sum(abs(int(each.data)) for each in streamed) == 2 * turn
    assert max(each.indexes.get(Index.CLOCK, 0) for each in streamed) == turn


async def test_replacing_is_all_or_nothing(store):
    old, new = Write("old", None, b"1", {Index.CLOCK: 1}), Write("new", None, b"2", {}, {"top": 1})
    await store.commit([old], "v1")

    def failing():
        yield from (new._replace(key=str(number)) for number in range(3 * BATCH))
        raise EOFError

    with pytest.raises(EOFError):
        await store.replace(failing(), "old", "v1")
    assert not await store.replace([new], "old", None)
    assert await store.snapshot() == [old]

    assert await store.replace([new], "old", "v1")
    assert await store.snapshot() == [new]
    assert await store.count(Index.CLOCK) == 0


@pytest.mark.parametrize("present", [[], [Write("lease", None, b"theirs")]])
async def test_a_renewal_that_comes_too_late_changes_nothing(store, present):
    await store.commit(present, "v1")
    before = await store.read(["lease"])
    assert not await store.renew("lease", "v0", Stored("v2", b"ours"))
    assert await store.read(["lease"]) == before

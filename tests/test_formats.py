"""Records that another release wrote."""

import json
import re
from typing import Literal

import pytest

import bot.app  # noqa: F401 (it imports every kind of record)
from bot.store import open_store
from bot.store.base import StoreError, Write
from bot.store.records import Record, Records, StoredModel
from tests.harness.process import ROOT


# With `kind` in a base of its own, these stay out of the bot's own list of kinds.
class Toys:
    kind = "toy"


class Cats:
    kind = "cat"


class Toy(Toys, Record):
    name: str = ""


class Fur(StoredModel):
    colour: Literal["black", "ginger"]


def wrap_colour(raw):
    raw["fur"] = {"colour": raw.pop("colour")}
    return []


def split_off_toy(raw):
    return [Toy(id=raw["id"], name=raw.pop("toy"))]


class Cat(Cats, Record):
    migrations = (wrap_colour, split_off_toy)
    id: int
    fur: Fur


OLD = {"format": 1, "id": 1, "colour": "black", "toy": "mouse"}
NOW = {"format": 3, "id": 1, "fur": {"colour": "black"}}


@pytest.fixture
async def records(store_settings):
    async with open_store(store_settings.get("redis_url"), store_settings["data_dir"]) as store:
        yield Records(store)


async def put(records, raw):
    data = json.dumps(raw, separators=(",", ":")).encode()
    assert await records.store.commit([Write("cat:1", None, data)], "old")


async def stored(records):
    return {each.key: json.loads(each.data) for each in await records.store.snapshot()}


@pytest.mark.parametrize("raw", [OLD, NOW | {"format": 2, "toy": "mouse"}])
async def test_an_old_record_goes_through_each_later_migration(records, raw):
    await put(records, raw)
    await records.load(Cat, 1)
    assert await stored(records) == {"cat:1": NOW, "toy:1": {"format": 1, "id": 1, "name": "mouse"}}


async def test_work_that_missed_a_split_off_record_is_done_again(records):
    await put(records, OLD)

    async def work(tx):
        toy = await tx.load(Toy, 1)
        await tx.load(Cat, 1)
        return toy

    assert (await records.transact(work)).name == "mouse"


async def test_a_record_of_a_later_format_is_not_touched(records):
    await put(records, NOW | {"format": 4})
    with pytest.raises(StoreError, match="newer release"):
        await records.load(Cat, 1)
    assert await stored(records) == {"cat:1": NOW | {"format": 4}}


@pytest.mark.parametrize("raw", [{"format": 1, "id": 1}, NOW | {"fur": 5}, {"format": "3"}, []])
async def test_a_damaged_record_is_set_aside_in_any_format(records, raw):
    await put(records, raw)
    assert await records.load(Cat, 1) is None
    [(key, kept)] = (await stored(records)).items()
    assert key.startswith("aside:cat:1:")
    assert kept == raw


def test_the_docs_give_each_kind_s_format():
    page = (ROOT / "docs/stability.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d+) \| (.*)", page, re.MULTILINE)
    listed = {name: int(number) for number, row in rows for name in re.findall("`(.+?)`", row)}
    assert listed == {
        kind.kind: kind.current_format() for kind in Record.kinds() if kind.migrations
    }


def test_no_two_kinds_share_a_name():
    names = [kind.kind for kind in Record.kinds()]
    assert len(names) == len(set(names))

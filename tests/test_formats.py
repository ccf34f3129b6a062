"""Records that an older or a newer release wrote."""

import dataclasses
import json
import math
from typing import Literal, get_args, get_type_hints

import pytest
from pydantic import BaseModel

import bot.app  # noqa: F401 (it imports every kind of record)
from bot.games import GAMES
from bot.store import open_store
from bot.store.base import Index, Write
from bot.store.records import NewerRecord, Record, Records, StoredModel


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


async def put(records, raw, indexes=None):
    data = json.dumps(raw, separators=(",", ":")).encode()
    assert await records.store.commit([Write("cat:1", None, data, indexes or {})], "old")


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


async def test_unknown_fields_outlast_a_save(records):
    await put(records, NOW | {"lives": 9, "fur": {"colour": "black", "is_long": True}})

    async def dye(tx):
        cat = await tx.load(Cat, 1)
        cat.fur.colour = "ginger"
        tx.save(cat)

    await records.transact(dye)
    [cat] = (await stored(records)).values()
    assert cat == NOW | {"lives": 9, "fur": {"colour": "ginger", "is_long": True}}


@pytest.mark.parametrize("change", [{"format": 4}, {"fur": {"colour": "blue"}}])
async def test_a_newer_record_stays_and_is_kept_from_the_timers(records, change):
    await put(records, NOW | change, {Index.CLOCK: 1})
    others = [Write(key, None, b"{}", {Index.CLOCK: 2}) for key in ("bowl:cat:1", "cat:2")]
    await records.store.commit(others, "other")

    async def feed(tx):
        await tx.fetch("bowl:cat:1", "cat:2")
        await tx.load(Cat, 1)

    with pytest.raises(NewerRecord, match="cat:1"):
        await records.transact(feed)

    assert (await stored(records))["cat:1"] == NOW | change
    assert await records.due(Index.CLOCK, math.inf, 1) == [("cat:2", 2)]


@pytest.mark.parametrize("raw", [{"format": 1, "id": 1}, NOW | {"fur": 5}, {"format": "3"}, []])
async def test_a_damaged_record_is_set_aside_in_any_format(records, raw):
    await put(records, raw)
    assert await records.load(Cat, 1) is None
    [(key, kept)] = (await stored(records)).items()
    assert key.startswith("aside:cat:1:")
    assert kept == raw


def parts_of(annotation, found):
    if isinstance(annotation, type) and annotation not in found:
        if issubclass(annotation, BaseModel):
            found.add(annotation)
            for field in annotation.model_fields.values():
                parts_of(field.annotation, found)
        elif dataclasses.is_dataclass(annotation) or hasattr(annotation, "_fields"):
            found.add(annotation)
            for hint in get_type_hints(annotation).values():
                parts_of(hint, found)
    for argument in get_args(annotation):
        parts_of(argument, found)
    return found


def test_every_stored_model_keeps_the_fields_that_it_does_not_know():
    # A receipt is never saved a second time.
    roots = [kind for kind in Record.kinds() if kind.kind != "receipt"]
    for each in GAMES.values():
        roots += [each.game.state_type, each.game.events_type._type]
    parts = set().union(*(parts_of(root, set()) for root in roots))
    models = [part for part in parts if not issubclass(part, tuple)]  # A tuple has no names.

    assert {"Table", "Player", "Button", "Chance"} <= {model.__name__ for model in models}
    assert not [
        model for model in models if getattr(model, "model_config", {}).get("extra") != "allow"
    ]


def test_no_two_kinds_share_a_name():
    names = [kind.kind for kind in Record.kinds()]
    assert len(names) == len(set(names))

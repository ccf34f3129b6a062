import pytest

from bot.store.base import Write
from bot.tables.table import Table
from tests.harness.players import asked, button_for, live_message, play_until


def on(*stores):
    return pytest.mark.parametrize("store_settings", stores, indirect=True)


def press(person, code, where=None):
    """Press a move without waiting for the bot to come to rest."""
    message = live_message(where or person.chat)
    return person.press(message, button_for(message, code))


async def moves_of(world, group):
    return (await world.table(group)).match.moves


async def mover(world, group, people):
    return asked(await world.table(group), people)[0]


async def goes_on(world, group, people, moves=3):
    """Play a few more moves by the buttons that are on the screens."""
    goal = len(await moves_of(world, group)) + moves
    assert await play_until(world, group, people, lambda table: len(table.match.moves) >= goal)


async def doctor(world, table, change):
    """Change a stored table behind the rules' back."""

    async def work(tx):
        stored = await tx.load(Table, table.id)
        change(stored)
        tx.save(stored)

    await world.app.records.transact(work)


async def overwrite(world, key, change):
    """Change a record's bytes, keeping its place on the indexes. Returns the new bytes."""
    store = world.app.records.store
    [stored] = await store.read([key])
    indexes = next(write.indexes for write in await store.snapshot() if write.key == key)
    data = change(stored.data)
    assert data != stored.data
    assert await store.commit([Write(key, stored.version, data, indexes)], "overwritten")
    return data

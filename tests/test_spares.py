"""A table that is kept in memory between transactions never differs from the stored one."""

from random import Random

import pytest

from bot.games import GAMES
from bot.store.records import Records
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from tests.harness.players import live_message, press_something


async def rename(records, table, title, *, is_refused=False):
    async def work(tx):
        stored = await tx.load(Table, table.id)
        stored.title = title
        tx.save(stored)
        if is_refused:
            raise Refusal("refusal-old-button")

    await records.transact(work)


@pytest.mark.parametrize("game", GAMES)
async def test_the_spare_is_what_parsing_would_give(world, game):
    group, people = await world.game(4, game)
    table, rng, records, compared = await world.table(group), Random(0), world.app.records, 0
    for _ in range(40):
        await press_something(world, group, people, rng)
        if spare := records.spares.peek(table.key):
            [stored] = await records.store.read([table.key])
            assert spare == Table.model_validate_json(stored.data)
            compared += 1
        if not await world.table(group):
            break
    assert compared >= 5


async def test_a_transaction_that_fails_leaves_no_trace_in_the_next(world):
    group, _ = await world.game(2)
    table, records = await world.table(group), world.app.records
    await rename(records, table, "saved")
    assert records.spares.peek(table.key).title == "saved"

    with pytest.raises(Refusal):
        await rename(records, table, "refused", is_refused=True)

    assert (await world.reload(table)).title == "saved"


async def test_another_process_s_commit_outdates_the_spare(world):
    group, _ = await world.game(2)
    table, records = await world.table(group), world.app.records
    await rename(records, table, "ours")

    await rename(Records(records.store), table, "theirs")

    assert (await world.reload(table)).title == "theirs"


async def test_screens_are_not_drawn_from_a_spare_that_is_older_than_their_news(world):
    group, people = await world.game(2)
    table, records = await world.table(group), world.app.records
    old = await world.reload(table)

    async def work(tx):
        stored = await tx.load(Table, table.id)
        stored.title = "Переименованные"
        stored.publish(tx)

    await records.transact(work)
    # As when the answers to two commits cross on their way from Redis.
    records.spares.keep(old, old.model_dump_json().encode())
    await world.settle()

    hands = [message for person in people if (message := live_message(person.chat))]
    assert hands
    assert all("Переименованные" in hand.text for hand in hands)

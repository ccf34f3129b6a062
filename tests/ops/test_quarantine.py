import pytest

from bot.ops.quarantine import list_aside, put_back
from bot.store.base import Index, Write
from bot.store.records import aside_copy
from bot.tables.people import Person
from tests.faults.support import goes_on, moves_of, on
from tests.ops.helpers import put, run_command


async def report(findings):
    return [f"{finding.verdict} {finding.text}" async for finding in findings]


@pytest.mark.logs_errors
async def test_a_table_is_put_back_beside_a_running_bot(world, settings, store_settings, tmp_path):
    group, people = await world.game(2)
    await goes_on(world, group, people, moves=1)
    table, moves = await world.table(group), await moves_of(world, group)
    store = world.app.records.store
    [stored] = await store.read([table.key])
    moved = [Write(table.key, stored.version, None), aside_copy(table.key, stored.data, 1)]
    assert await store.commit(moved, "aside")
    await world.lobby(group, people)

    [refusal] = await report(put_back(settings, [], replace=True))
    assert refusal.startswith(f"FAIL aside:{table.key}:")
    assert "another table is open" in refusal

    await world.say(people[0], "/endgame", group)
    [listed] = await report(list_aside(settings))
    assert listed.startswith(f"ok aside:{table.key}:")
    command = ("aside", "--restore")
    assert (await run_command(world.telegram, tmp_path, *command, **store_settings))[0] == 0

    await world.settle()
    assert await moves_of(world, group) == moves
    await goes_on(world, group, people)
    assert await report(list_aside(settings)) == ["ok No record has been set aside."]


@on("sqlite")
async def test_what_cannot_go_back_says_why_and_stays(world, settings):
    _, [person] = await world.friends(1)
    taken = Person(id=person.id, language="en").as_write(None)
    kept = {
        "aside:chat:-1:a": b"{",
        "aside:chat:-2:a": b'{"format":99}',
        f"aside:{taken.key}:a": taken.data,
    }
    await put(settings, *(Write(key, None, data, {Index.ASIDE: 1}) for key, data in kept.items()))

    damaged, newer, in_the_way = await report(put_back(settings, [], replace=False))
    assert "is damaged" in damaged
    assert "upgrade first" in newer
    assert "--replace" in in_the_way
    assert "no such record" in (await report(put_back(settings, [taken.key], replace=True)))[0]

    await report(put_back(settings, [], replace=True))
    assert (await world.app.records.load(Person, person.id)).language == "en"
    assert await world.app.records.store.count(Index.ASIDE) == 3, "what gave way is kept"

"""Steps that many evenings share."""

import re
from contextlib import asynccontextmanager

from bot.tables.people import Person
from bot.tables.stats.members import Member
from tests.harness.players import result_of
from tests.harness.rigging import move, rig
from tests.harness.wording import words

JOIN, START, AGAIN = (words(f"button-{name}") for name in ("join", "start", "again"))


def names(table):
    return [player.name for player in table.players]


def lobby_of(where):
    return where.find(button=START)


def summary(wins, games):
    return words("stats-games", wins=wins, games=games)


async def choose(world, person, where, panel, label):
    """Press a button that the lobby keeps folded away, and fold it again."""
    await world.click(person, where, words(f"button-panel-{panel}"))
    answer = await world.click(person, where, label)
    if where.find(button=words("button-fold")):
        await world.click(person, where, words("button-fold"))
    return answer


async def set_for_group(world, group, key):
    await world.say(group.owner, "/settings", group)
    return await world.click(group.owner, group, words(key))


async def explode(world, group, people, victim):
    """Those before the victim draw a harmless card each."""
    table = await world.table(group)
    order = await rig(world, group, people, [""] * len(table.players))
    out = {table.players[seat].id for seat in table.match.state.out}
    before = [each for each in order[: order.index(victim)] if each.id not in out]
    await rig(world, group, people, [""] * len(order), top="taco " * len(before) + "kitten")
    for person in (*before, victim):
        await move(world, person, "draw")


async def quick_win(world, group, people, winner):
    """The others explode in the order given. Returns the result."""
    last = group.messages[-1]
    for person in people:
        if person is not winner:
            await explode(world, group, people, person)
    return result_of(group, after=last)


async def rematch(world, group, people):
    for person in people:
        await world.click(person, group, AGAIN)
    assert (await world.table(group)).is_playing


async def kick(world, by, group, name):
    menu = await world.say(by, "/kick", group)
    return await world.press(by, menu, name)


async def stop_alone(world, host, group):
    await world.say(host, "/endgame", group)
    if await world.table(group):
        await world.click(host, group, words("button-stop-alone"))


async def standing(world, person, group=None):
    """In kittens: in all chats, or in one group."""
    records = world.app.records
    kind, id = (Member, Member.id_of(group.id, person.id)) if group else (Person, person.id)
    record = await records.load(kind, id)
    return record.standings.get("kittens") if record else None


async def traces_of(world, person):
    """The keys of the records that hold the person's name or id."""
    pattern = re.compile(rf"{person.first_name}|(?<![\w.-]){person.id}\b")
    stored = await world.app.records.store.snapshot()
    return [each.key for each in stored if pattern.search(f"{each.key} {each.data.decode()}")]


@asynccontextmanager
async def counting_reads(world):
    """Yields a list that gets the keys of each trip to the store for people and chats."""
    store, trips = world.app.records.store, []
    read = store.read

    async def counted(keys):
        wanted = [key for key in keys if key.startswith(("chat:", "member:", "person:"))]
        if wanted:
            trips.append(wanted)
        return await read(keys)

    store.read = counted
    try:
        yield trips
    finally:
        del store.read

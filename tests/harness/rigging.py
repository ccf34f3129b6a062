"""Arranges a stored game of kittens, so that a test reaches the step that it is about."""

from bot.tables.table import Table
from engine.kittens.cards import Card
from tests.harness.players import button_for, live_message


async def rig(world, group, people, hands, top=""):
    """Give hands, from the current player on, and top cards. Returns the people in that order."""
    table = await world.table(group)
    state = table.match.state
    start = state.order.index(state.current)
    order = state.order[start:] + state.order[:start]

    async def work(tx):
        stored = await tx.load(Table, table.id)
        for seat, hand in zip(order, hands, strict=True):
            stored.match.state.hands[seat] = [Card(name) for name in hand.split()]
        stored.match.state.deck[:0] = [Card(name) for name in top.split()]
        stored.publish(tx)

    await world.app.records.transact(work)
    await world.settle()
    by_id = {person.id: person for person in people}
    return [by_id.get(table.players[seat].id) for seat in order]


async def move(world, person, code, where=None):
    """Press a move's button, in the hand or on the table, through its submenu if it is in one."""
    chat = where or person.chat
    message = live_message(chat)
    if not any(b.data and b.data.endswith(f":{code}") for b in message.buttons):
        await world.press(person, message, button_for(message, code.rpartition(".")[0]))
        message = live_message(chat)
    return await world.press(person, message, button_for(message, code))


async def state_of(world, group):
    return (await world.table(group)).match.state


async def seat_of(world, group, person):
    return (await world.table(group)).seat_of(person.id)

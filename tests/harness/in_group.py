"""People who play inside the group, from the table and from hands that only they see."""

from bot.tables.chats.ephemeral_support import load_support
from tests.harness.players import asked, button_for, game_buttons, some_button
from tests.harness.wording import words
from tests.harness.world import NAMES

CARDS, MORE = words("button-cards"), words("button-more")


async def strangers(world, count, game="kittens", **kind):
    """A game that has just begun, among people who have never opened the bot."""
    people = [world.telegram.person(name, started=False) for name in NAMES[:count]]
    group = world.telegram.group("Котики", *people, **kind)
    await world.lobby(group, people, game)
    await world.click(people[0], group, words("button-start"))
    return group, people


async def switch_group_hands_off(world):
    """As after a server has published an ephemeral message."""

    async def work(tx):
        support = await load_support(tx)
        support.is_off = True
        tx.save(support)

    await world.app.records.transact(work)


def table_of(group):
    return group.find(button=MORE)


def hand_of(group, person):
    """Their newest ephemeral message, if they have any."""
    return next(reversed(group.ephemeral.of(person)), None)


async def open_hand(world, group, person):
    await world.click(person, group, CARDS)
    return hand_of(group, person)


async def press_table(world, group, person, code):
    table = table_of(group)
    return await world.press(person, table, button_for(table, code))


async def press_hand(world, group, person, code):
    """Through its submenu if it is in one. They open their hand if they have none."""
    hand = hand_of(group, person) or await open_hand(world, group, person)
    if not any(button.data.endswith(f":{code}") for button in game_buttons(hand)):
        await world.press(person, hand, button_for(hand, code.rpartition(".")[0]))
        hand = hand_of(group, person)
    return await world.press(person, hand, button_for(hand, code))


async def let_pass(world, group, people):
    """Everyone whom the open window waits for lets it go."""
    for person in asked(await world.table(group), people):
        await press_table(world, group, person, "pass")


async def press_something_in_group(world, group, people, rng):
    """One press by someone who is waited for. They open their hand only if it has no buttons."""
    table = await world.table(group)
    person = rng.choice(asked(table, people))
    if table.clocks[table.seat_of(person.id)].is_window:
        return await press_table(world, group, person, rng.choice(["nope", "pass", "pass"]))
    hand = hand_of(group, person)
    if not (hand and game_buttons(hand)):
        hand = await open_hand(world, group, person)
    assert hand and game_buttons(hand), f"nothing to press in\n{group.seen_by(person)}"
    return await world.press(person, hand, some_button(hand, rng))

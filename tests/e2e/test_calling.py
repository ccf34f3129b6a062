"""A person is called where they last moved, and the table comes down to those in the group."""

import pytest

from bot.delivery.planning import REPOST_PAUSE_SECONDS
from bot.delivery.state import OLD_COPY_SECONDS
from tests.faults.support import mover, on
from tests.harness.in_group import press_hand
from tests.harness.players import game_buttons, live_message
from tests.harness.rigging import move, rig
from tests.harness.wording import words

pytestmark = on("sqlite")


def mentions(message, person):
    return f'tg://user?id={person.id}"' in message.html


def new_messages(chat, after):
    return [message for message in chat.bot_messages if message.id > after.id]


async def two_who_draw(world, hands=("", "")):
    group, people = await world.game(2)
    return group, *await rig(world, group, people, hands, top="taco " * 8)


async def test_a_person_changes_places_at_any_move(world):
    group, first, second = await two_who_draw(world)
    await move(world, first, "draw", group)
    await world.advance(REPOST_PAUSE_SECONDS)
    table, hand = live_message(group), first.chat.find()

    await move(world, second, "draw")

    [called] = new_messages(group, table)
    assert mentions(called, first)
    assert called.silent
    assert not [message for message in new_messages(first.chat, hand) if not message.silent]

    assert not (await move(world, first, "draw")).alert
    await world.advance(REPOST_PAUSE_SECONDS)
    hand = first.chat.find()
    await move(world, second, "draw")

    assert not mentions(live_message(group), first)
    assert [message.silent for message in new_messages(first.chat, hand)] == [False]


async def test_a_pass_in_the_group_changes_nobodys_place(world):
    group, first, second = await two_who_draw(world, ["skip", "taco"])
    await move(world, first, "play.skip")
    hand = second.chat.find()

    await move(world, second, "pass", group)

    assert not mentions(live_message(group), second)
    assert [message.silent for message in new_messages(second.chat, hand)] == [False]


async def test_the_table_jumps_once_in_a_while_and_its_old_copy_lingers(world):
    group, first, second = await two_who_draw(world)
    table = live_message(group)
    for person in (first, second, first):
        await move(world, person, "draw", group)
    assert live_message(group).id == table.id

    await world.advance(REPOST_PAUSE_SECONDS)
    assert live_message(group).id == table.id
    await move(world, second, "draw", group)

    assert mentions(live_message(group), first)
    assert live_message(group).id > table.id
    assert group.get(table.id)
    await world.advance(OLD_COPY_SECONDS)
    assert group.get(table.id) is None


async def test_the_table_stays_put_during_a_window_that_concerns_nobody(world):
    group, people = await world.game(3)
    order = first, *_ = await rig(world, group, people, ["peek", "nope", "nope"], top="taco " * 3)
    for person in order:
        await move(world, person, "draw", group)
    await world.say(first, "/help", group)
    await world.advance(REPOST_PAUSE_SECONDS)
    table = live_message(group)

    await press_hand(world, group, first, "play.peek")

    assert live_message(group).id == table.id
    assert live_message(group).text != table.text


async def test_someone_who_blocks_the_bot_is_called_in_the_group(world):
    group, first, second = await two_who_draw(world)
    second.block()
    await world.advance(REPOST_PAUSE_SECONDS)
    table = live_message(group)

    await move(world, first, "draw")

    [called] = new_messages(group, table)
    assert mentions(called, second)
    assert not (await move(world, second, "draw", group)).alert


@pytest.mark.parametrize("pace", ["ordinary", "slow"])
async def test_every_turn_in_the_house_is_signalled_and_only_the_slow_ones_ring(world, pace):
    group, people = await world.friends(3)
    await world.say(people[0], "/settings", group)
    await world.click(people[0], group, words(f"setting-pace-{pace}"))
    await world.lobby(group, people, "house")
    await world.say(people[0], "/startgame", group)
    calls = 0
    while calls < 5:
        await world.advance(REPOST_PAUSE_SECONDS)
        before, board = await mover(world, group, people), live_message(group)
        await world.press(before, board, game_buttons(board)[-1])
        if (person := await mover(world, group, people)) is not before:
            calls += 1
            assert live_message(group).id > board.id
            assert mentions(live_message(group), person)
            assert live_message(group).silent == (pace != "slow")


async def test_a_slow_turn_that_begins_too_soon_is_signalled_a_little_later(world):
    group, people = await world.friends(2)
    await world.say(people[0], "/settings", group)
    await world.click(people[0], group, words("setting-pace-slow"))
    await world.lobby(group, people)
    await world.say(people[0], "/startgame", group)
    first, second = await rig(world, group, people, ["", ""], top="taco " * 3)
    table = live_message(group)
    await move(world, first, "draw", group)
    await move(world, second, "draw", group)
    assert live_message(group).id == table.id

    await world.advance(REPOST_PAUSE_SECONDS)

    [called] = new_messages(group, table)
    assert mentions(called, first)
    assert not called.silent


@pytest.mark.parametrize("command", ["/help", "/rules", "/stats", "/top", "/kick"])
async def test_an_answer_is_left_to_be_read_before_the_table_comes_down(world, command):
    group, first, second = await two_who_draw(world)
    table = live_message(group)
    answer = await world.say(group.owner, command, group)
    await move(world, first, "draw", group)
    await move(world, second, "draw", group)
    assert group.bot_messages[-1].id == answer.id
    assert live_message(group).text != table.text

    await world.advance(REPOST_PAUSE_SECONDS)
    await move(world, first, "draw")

    assert group.bot_messages[-1] == live_message(group)


async def test_an_answer_is_not_pushed_off_by_a_lobby(world):
    group, people = await world.friends(2)
    await world.lobby(group, people[:1])
    answer = await world.say(people[1], "/rules", group)
    await world.click(people[1], group, words("button-join"))
    assert group.bot_messages[-1].id == answer.id

"""Nobody loses a turn to a screen that they never got."""

import asyncio
import logging

import pytest

from bot.playground.telegram import Held, LostAnswer, Refused, ServerError, TooManyRequests
from bot.tables.timers.deadlines import deadline
from bot.tables.timers.timing import HOUR
from tests.faults.support import goes_on, mover, moves_of, on, press
from tests.harness.players import game_buttons, live_message, play_until, result_of
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words

pytestmark = on("sqlite")

WRITES = ("sendMessage", "sendPhoto", "editMessageText", "editMessageCaption", "editMessageMedia")
UNKNOWN = [
    Refused("have no write access to the chat"),
    Refused("PEER_FLOOD"),
    Refused("something that nobody has seen yet", 403),
]


async def is_standing(world, group):
    table = await world.table(group)
    return all(deadline(table, seat) is None for seat in table.clocks)


async def take_a_secret_step(world, game):
    """Returns the group, the person and the button of a step that changes only their hand."""
    group, people = await world.game(3, game)
    if game == "kittens":
        person, *_ = await rig(world, group, people, ["favor", "taco", "taco"])
    else:
        person = await mover(world, group, people)
    buttons = game_buttons(live_message(person.chat))
    return group, person, next(b for b in buttons if ":favor" in b.data or ":add." in b.data)


@pytest.mark.parametrize("game", ["kittens", "king"])
async def test_a_clock_stands_while_the_next_step_is_not_out(world, telegram, game):
    group, person, button = await take_a_secret_step(world, game)
    before, turn = (await world.table(group)).clocks, world.settings["turn_seconds"]
    telegram.fail(TooManyRequests(120), chat=person.chat)

    assert not (await person.press(live_message(person.chat), button)).alert

    await group.wait_for(words("hand-held-up", names=person.first_name, count=1))
    table = await world.table(group)
    assert [clock.decision for clock in table.clocks.values()] == [
        clock.decision for clock in before.values()
    ]
    assert await is_standing(world, group)
    assert table.indexes()["clock"] > world.now() + 2 * turn


async def test_a_clock_that_has_stood_keeps_the_time_already_used(world, telegram):
    group, person, button = await take_a_secret_step(world, "kittens")
    turn = world.settings["turn_seconds"]
    await world.advance(turn / 2)
    failing = telegram.fail(ServerError(), chat=person.chat, times=None)
    await person.press(live_message(person.chat), button)
    await eventually(lambda: failing.struck)
    world.skip(2 * turn)
    failing.lift()
    await world.settle()

    await world.advance(turn * 0.45)
    assert await moves_of(world, group) == []
    await world.advance(turn * 0.1)
    assert (await moves_of(world, group))[0].endswith(":timeout")


@pytest.mark.parametrize("refusal", UNKNOWN, ids=lambda refusal: refusal.description[:10])
async def test_an_unknown_refusal_is_waited_out(world, telegram, refusal, caplog):
    group, people = await world.game(2, "house")
    person, board = await mover(world, group, people), live_message(group)
    failing = telegram.fail(refusal, *WRITES, chat=group, times=None)
    await world.press(person, board, game_buttons(board)[-1])

    for _ in range(12):
        await world.advance(world.settings["turn_seconds"] / 2)

    assert len(await moves_of(world, group)) == 1
    assert await is_standing(world, group)
    assert 12 <= failing.struck <= 3 * 13
    assert sum("was refused" in record.message for record in caplog.records) == 1
    failing.lift()
    await world.advance(60)
    assert live_message(group).photo
    await goes_on(world, group, people, moves=1)


async def test_tries_grow_rarer_and_end_with_the_table(world, telegram):
    group, people = await world.game(2, "house")
    person, board = await mover(world, group, people), live_message(group)
    failing = telegram.fail(Refused("PEER_FLOOD"), "sendMessage", "sendPhoto", times=None)
    telegram.fail(Refused("PEER_FLOOD"), *WRITES, chat=group, times=None)
    await world.press(person, board, game_buttons(board)[-1])
    tries = []
    for _ in range(60):
        before = failing.struck
        await world.advance(1)
        tries.append(failing.struck > before)
    assert sum(tries[:10]) >= 3
    assert sum(tries[30:]) <= 2

    await world.advance(25 * HOUR)
    assert await world.table(group) is None


async def test_a_refused_hand_costs_no_turn_and_the_group_is_told(world, telegram):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip skip skip")
    telegram.fail(Refused("PEER_FLOOD"), *WRITES, chat=second.chat, times=None)
    await move(world, first, "draw")
    for _ in range(4):
        await world.advance(world.settings["turn_seconds"])

    assert len(await moves_of(world, group)) == 1
    assert words("hand-held-up", names=second.first_name, count=1) in live_message(group).text
    assert not (await move(world, second, "draw", group)).alert


async def test_a_result_outlasts_unknown_refusals(world, telegram):
    group, people = await world.game(2)
    loser, _ = await rig(world, group, people, ["", ""], top="kitten")
    failing = telegram.fail(Refused("PEER_FLOOD"), *WRITES, chat=group, times=None)
    await move(world, loser, "draw")
    await world.advance(HOUR)
    await world.restart()
    assert failing.struck > 2
    assert not result_of(group)

    failing.lift()
    await world.advance(HOUR)

    assert result_of(group)


@pytest.mark.logs_errors
async def test_a_prompt_that_telegram_cannot_read_does_not_count_as_out(world, telegram, caplog):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip skip")
    telegram.fail(Refused("can't parse entities"), *WRITES, chat=second.chat, times=None)
    await move(world, first, "draw")
    await world.advance(2 * world.settings["turn_seconds"])
    assert len(await moves_of(world, group)) == 1
    assert sum(record.levelno == logging.ERROR for record in caplog.records) == 1


async def test_those_in_private_are_told_when_the_group_is_what_they_wait_for(world, telegram):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip skip skip")
    await move(world, first, "draw", group)
    telegram.fail(TooManyRequests(HOUR), chat=group)

    await press(second, "draw")

    await second.chat.wait_for(words("hand-group-held-up", names=first.first_name))
    assert await is_standing(world, group)


async def test_a_send_that_telegram_sleeps_on_is_made_once(world, telegram):
    group, [person] = await world.friends(1)
    telegram.fail(Held(5.5), "sendMessage", chat=group)
    await world.say(person, "/newgame", group)
    assert len(group.bot_messages) == 1


@pytest.mark.parametrize("label", ["button-join", "button-start"])
async def test_any_press_sweeps_a_stray_lobby_even_a_refused_one(world, telegram, label):
    group, [person] = await world.friends(1)
    telegram.fail(LostAnswer(0), "sendMessage", chat=group)
    await world.say(person, "/newgame", group)
    stray, lobby = group.bot_messages

    assert (await world.press(person, stray, words(label))).alert

    assert group.bot_messages == [lobby]


async def test_a_press_sweeps_no_message_but_a_copy_of_the_live_one(world):
    group, people = await world.game(2)
    table, opening = live_message(group), group.bot_messages[0]
    await people[0].send_data(opening, game_buttons(table)[0].data)
    await world.click(people[0], group, words("button-cards").partition(" ")[2])
    assert group.get(opening.id)
    assert group.get(table.id)


@pytest.mark.parametrize("jump", [120, 2 * HOUR, 25 * HOUR, 400 * 24 * HOUR])
async def test_a_wall_clock_that_jumps_forward_costs_no_turn(world, jump):
    await world.restart(turn_seconds=90)
    group, _ = await world.game(2)
    world.jump(jump)
    await world.advance(0)

    assert await moves_of(world, group) == []
    await world.advance(91)
    assert len(await moves_of(world, group)) == 1


@pytest.mark.parametrize("is_running", [True, False], ids=["running", "stopped"])
async def test_a_wall_clock_that_goes_back_freezes_no_computer(world, is_running):
    await world.restart(computer_seconds=30)
    group, people = await world.friends(1)
    await world.lobby(group, people, "house")
    await world.say(people[0], "/addbot", group)
    await world.say(people[0], "/startgame", group)
    table = await play_until(world, group, people, lambda table: 1 in table.clocks)
    if not is_running:
        await world.stop()

    world.jump(-HOUR)

    if not is_running:
        await world.start()
    async with asyncio.timeout(30):
        while (await world.reload(table)).active_at > world.now():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await world.advance(31)
    assert len(await moves_of(world, group)) > len(table.match.moves)


async def test_links_follow_a_changed_username(world, telegram):
    group, _ = await world.game(2)
    telegram.rename_bot("new_name_bot")
    await world.restart()
    await group.wait_for(where=lambda m: any("new_name_bot" in (b.url or "") for b in m.buttons))
    assert not any("t.me/kotobot" in (b.url or "") for b in group.bot_messages[-1].buttons)

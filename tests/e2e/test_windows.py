"""A Nope window gives its whole time to those whom it concerns, and half to the rest."""

import pytest

from bot.playground.telegram import ServerError
from bot.screens.kittens.status import time_left
from bot.tables.timers.timing import Timing
from bot.text.words import Words
from tests.faults.support import doctor, on, press
from tests.harness.players import button_for, in_window, live_message
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually

pytestmark = on("sqlite")

WHOLE, SHORT = 300, 150


async def open_window(world, card):
    """A Skip concerns the second player, and a Peek nobody."""
    group, people = await world.game(3)
    order = await rig(world, group, people, [f"{card} taco", "nope", "nope"], top="taco " * 4)
    await move(world, order[0], f"play.{card}")
    return group, *order


async def closes_after(world, group, seconds):
    await world.advance(seconds - 20)
    is_open = in_window(await world.table(group))
    await world.advance(21)
    return is_open and not in_window(await world.table(group))


@pytest.mark.parametrize(("whole", "short"), [(6, 3), (4, 3), (2, 2), (30, 15)])
async def test_the_short_part_is_half_but_not_too_short(store_settings, whole, short):
    assert Timing(turn=90, window=whole, computer=2).short_window == short


async def test_a_window_that_concerns_nobody_lasts_its_short_part(world):
    group, *_ = await open_window(world, "peek")
    assert await closes_after(world, group, SHORT)


async def test_a_window_waits_its_whole_time_for_the_one_concerned(world):
    group, *_ = await open_window(world, "skip")
    assert await closes_after(world, group, WHOLE)


async def test_their_pass_leaves_the_rest_their_short_part(world):
    group, _, second, _ = await open_window(world, "skip")
    await move(world, second, "pass")
    assert await closes_after(world, group, SHORT)


async def test_their_pass_after_the_short_part_closes_it(world):
    group, _, second, _ = await open_window(world, "skip")
    await world.advance(SHORT + 10)
    await move(world, second, "pass")
    assert not in_window(await world.table(group))


async def test_anyone_may_nope_while_it_is_open(world):
    group, _, _, third = await open_window(world, "skip")
    await world.advance(SHORT + 10)
    assert not (await move(world, third, "nope")).alert
    assert len((await world.table(group)).match.state.nopers) == 1


async def test_someone_who_asked_is_waited_for(world):
    group, people = await world.game(3)
    first, _, third = await rig(world, group, people, ["peek", "taco", "taco"])
    table = await world.table(group)
    await doctor(world, table, lambda table: setattr(table.player(third.id), "wants_time", True))
    await move(world, first, "play.peek")
    assert await closes_after(world, group, WHOLE)


async def test_the_slow_pace_has_no_short_part(world):
    group, people = await world.game(3)
    first, *_ = await rig(world, group, people, ["peek", "taco", "taco"])
    table = await world.table(group)
    await doctor(world, table, lambda table: setattr(table.preferences, "pace", "slow"))
    await move(world, first, "play.peek")
    assert await closes_after(world, group, WHOLE)


async def test_a_window_counts_from_when_the_group_can_see_it(world, telegram):
    group, people = await world.game(3)
    first, second, _ = await rig(world, group, people, ["", "peek", "taco"], top="taco")
    await move(world, first, "draw", group)
    failing = telegram.fail(ServerError(), chat=group, times=None)
    await press(second, "play.peek")
    await eventually(lambda: failing.struck > 1)

    world.skip(2 * WHOLE)
    failing.lift()
    await world.settle()

    assert await closes_after(world, group, SHORT)


async def test_the_group_reads_no_seconds_while_nobody_waits_for_it(world):
    group, _, second, _ = await open_window(world, "peek")
    assert time_left(Words("ru"), SHORT) in live_message(second.chat).html
    assert time_left(Words("ru"), SHORT) not in live_message(group).html


@pytest.mark.parametrize("is_in_group", [False, True])
async def test_a_late_pass_gets_no_alert(world, is_in_group):
    group, _, second, _ = await open_window(world, "peek")
    window = live_message(group if is_in_group else second.chat)
    await world.advance(WHOLE)
    moves = (await world.table(group)).match.moves

    answer = await world.press(second, window, button_for(window, "pass"))

    assert (answer.alert, bool(answer.text)) == (False, True)
    assert (await world.table(group)).match.moves == moves

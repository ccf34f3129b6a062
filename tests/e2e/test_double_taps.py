"""A double tap makes one move and raises no dialog, even if the screen changes in between."""

import pytest

from tests.harness.in_group import CARDS, hand_of, open_hand, press_hand, strangers
from tests.harness.players import live_message
from tests.harness.rigging import move, rig
from tests.harness.wording import words

SECONDS = 30
"""Long, so that the two taps fall within it however slow the machine is."""


@pytest.fixture(autouse=True)
async def guarded(world):
    await world.restart(double_tap_seconds=SECONDS)


async def moves_of(world, group):
    return [each.split(":")[1] for each in (await world.table(group)).match.moves]


@pytest.mark.parametrize("where", ["table", "hand in the group", "private hand"])
async def test_someone_who_owes_two_turns_draws_once(world, where):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["attack", ""], top="taco " * 3)
    await move(world, first, "play.attack")
    await world.advance(SECONDS)
    if where == "hand in the group":
        await open_hand(world, group, second)
    feed = {"table": group, "private hand": second.chat}.get(where) or group.seen_by(second)

    answers = [await world.click(second, feed, "Взять") for _ in range(2)]

    assert (await moves_of(world, group)).count("draw") == 1
    assert not any(answer.alert for answer in answers)
    await world.advance(SECONDS)
    await world.click(second, feed, "Взять")
    assert (await moves_of(world, group)).count("draw") == 2


async def test_what_is_drawn_under_the_thumb_is_not_pressed(world):
    group, people = await strangers(world, 2)
    first, _ = await rig(world, group, people, ["defuse", ""], top="kitten")
    await press_hand(world, group, first, "draw")
    hand = hand_of(group, first)

    answer = await world.press(first, hand, hand.keyboard[-1][-1])

    assert not answer.alert
    assert await moves_of(world, group) == ["draw"]
    assert hand_of(group, first).keyboard == hand.keyboard


async def test_a_draw_that_ends_the_turn_is_not_followed_by_a_refusal(world):
    group, people = await strangers(world, 2)
    first, _ = await rig(world, group, people, ["", ""], top="taco")
    await world.click(first, group, "Взять")
    await world.advance(SECONDS * 2)
    assert not (await world.click(first, group, "Взять")).alert

    await world.advance(SECONDS * 2)
    assert (await world.click(first, group, "Взять")).text


async def test_another_button_and_another_person_are_not_held_up(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="taco taco")
    await open_hand(world, group, first)

    for person in (first, second):
        await world.press(person, live_message(group), "Взять")

    assert await moves_of(world, group) == ["draw", "draw"]


async def test_doubled_taps_in_the_lobby_and_on_my_cards_raise_no_dialog(world):
    group, people = await world.friends(2)
    await world.lobby(group, people[:1])

    for label in (words("button-join"), words("button-start"), CARDS):
        message = group.find(button=label)
        answers = [await world.press(people[1], message, label) for _ in range(2)]
        assert not any(answer.alert for answer in answers), label

    assert len(group.ephemeral.of(people[1])) == 1

"""Hands in the group, on a server that publishes, loses, refuses or counts them."""

import pytest

from bot.delivery.ephemeral.findings import COUNTED_SECONDS
from bot.delivery.ephemeral.worker import REQUEST_SECONDS
from bot.playground.telegram import (
    ErrorPage,
    LostAnswer,
    NoAnswer,
    Refused,
    ServerError,
    TooManyRequests,
)
from bot.tables.chats.ephemeral_support import load_support
from tests.harness.in_group import CARDS, hand_of, open_hand, press_hand, strangers, table_of
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words

MELON = words("kittens-card-melon")


@pytest.fixture
async def game(world):
    """The group, the player to move and the other one. Whatever was ever public is checked."""
    group, people = await strangers(world, 2)
    order = await rig(world, group, people, ["melon peek", "melon"], top="taco " * 5)
    public = []
    group.listeners.append(lambda change: public.append(change.message))
    yield group, *order
    for message in (each for each in public if each.chat is group and not each.receiver):
        assert MELON not in message.text
        assert not (message.photo and message.buttons)


async def support(world):
    return await world.app.records.transact(load_support)


async def switched_off(world, group):
    await group.wait_for(words("hands-off"))
    await world.settle()


@pytest.mark.logs_errors
async def test_a_server_that_ignores_the_parameter_gets_no_hand(world, game):
    group, first, _ = game
    world.telegram.ephemeral.are_unknown = True

    answer = await world.click(first, group, CARDS)
    await switched_off(world, group)

    assert answer.alert
    assert MELON in answer.text
    assert not group.find(words("ephemeral-probe"))
    assert words("popup-hands-off") in (await world.click(first, group, CARDS)).text
    assert sum(call.is_ephemeral for call in world.telegram.calls) == 1

    first.open_link(table_of(group).button(words("button-to-private")).url)
    await world.settle()
    assert not (await move(world, first, "draw")).alert

    other = world.telegram.group("Другая", first)
    assert words("hands-off") in (await world.say(first, "/newgame", other)).text


@pytest.mark.logs_errors
async def test_the_owner_is_told_and_a_restart_gives_the_server_another_chance(
    world, game, monkeypatch
):
    monkeypatch.setattr("bot.owner.alert_checks._TICK_SECONDS", 0.02)
    group, first, _ = game
    owner = world.telegram.person("Хозяйка")
    await world.restart(owner_id=str(owner.id), accept_data_loss=True)
    world.telegram.ephemeral.are_unknown = True
    await world.click(first, group, CARDS)
    await switched_off(world, group)
    await owner.chat.wait_for(words("owner-alert-hands"))

    world.telegram.ephemeral.are_unknown = False
    await world.restart()
    await eventually(lambda: words("hands-off") not in table_of(group).text)

    assert await open_hand(world, group, first)


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", [NoAnswer(0), ErrorPage(), ServerError(502)], ids=repr)
async def test_a_server_is_proven_anew_after_a_lost_connection(world, game, fault):
    group, first, second = game
    await open_hand(world, group, first)

    def replace_the_server(call):
        world.telegram.ephemeral.are_unknown = True
        return fault

    world.telegram.fail(replace_the_server, "sendPhoto")
    answer = await world.click(second, group, CARDS)

    assert MELON in answer.text
    await switched_off(world, group)


@pytest.mark.logs_errors
async def test_a_server_is_proven_anew_after_a_long_silence(world, game, monkeypatch):
    group, first, second = game
    await open_hand(world, group, first)
    world.telegram.ephemeral.are_unknown = True
    monkeypatch.setattr("bot.delivery.ephemeral.sender._TRUST_SECONDS", 0)

    assert MELON in (await world.click(second, group, CARDS)).text
    await switched_off(world, group)


@pytest.mark.parametrize("fault", [ServerError(), LostAnswer(0), TooManyRequests(1)], ids=repr)
async def test_a_passing_fault_only_delays_a_hand(world, game, fault):
    group, first, _ = game
    world.telegram.fail(fault, "sendPhoto")

    assert not (await world.click(first, group, CARDS)).text
    assert hand_of(group, first).photo


@pytest.mark.parametrize("fault", [Refused("BOT_NOT_ADMIN"), TooManyRequests(30)], ids=repr)
async def test_a_hand_that_cannot_be_sent_comes_as_a_popup(world, game, fault):
    group, first, _ = game
    world.telegram.fail(lambda call: fault if call.is_ephemeral else None, times=None)

    answer = await world.click(first, group, CARDS)

    assert answer.alert
    assert MELON in answer.text
    assert words("popup-hand-missing") in answer.text


async def test_a_lost_hand_leaves_nobody_stuck(world, game):
    group, first, _ = game
    world.telegram.ephemeral.is_lost = lambda _: True
    assert not await open_hand(world, group, first)

    assert MELON in (await world.click(first, group, CARDS)).text
    first.open_link(table_of(group).button(words("button-to-private")).url)
    await world.settle()

    assert not (await move(world, first, "play.peek")).alert


async def test_a_request_that_waited_out_a_restart_is_dropped(world, game):
    group, first, _ = game
    outage = world.telegram.fail(NoAnswer(), "sendMessage")
    press = first.press(table_of(group), CARDS)
    await world.telegram.until(lambda: outage.struck)

    await world.restart(downtime=REQUEST_SECONDS)

    assert MELON in (await press).text
    assert not hand_of(group, first)


async def test_a_hand_that_cannot_be_edited_goes_rather_than_mislead(world, game):
    group, first, _ = game
    await press_hand(world, group, first, "play.peek")
    edits = "editEphemeralMessageMedia", "editEphemeralMessageCaption"
    world.telegram.fail(Refused("SOMETHING_NEW"), *edits, times=None)

    await world.advance(world.settings["nope_seconds"])

    assert not hand_of(group, first)
    assert "Ты знаешь" in (await open_hand(world, group, first)).text


async def test_that_they_count_is_remembered_for_a_week(world, game):
    group, first, _ = game
    await world.restart(limit_chat_per_second=2)
    world.telegram.fail(TooManyRequests(1), "sendPhoto")
    await open_hand(world, group, first)

    async def is_counted():
        return bool((await support(world)).counted_until)

    await eventually(is_counted)
    await world.restart(downtime=COUNTED_SECONDS - 60)
    assert await is_counted()

    await world.restart(downtime=61)
    await world.say(first, "/help")
    assert not await is_counted()

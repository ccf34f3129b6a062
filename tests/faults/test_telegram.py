"""Telegram, or the way to it, misbehaves."""

import asyncio

import pytest
from prometheus_client import REGISTRY
from telegram.error import BadRequest

from bot.delivery import chat_worker
from bot.playground.telegram import ErrorPage, LostAnswer, NoAnswer, ServerError, TooManyRequests
from bot.tables.timers.timing import HOUR
from bot.telegram_api.errors import Trouble, trouble_of
from tests.faults.support import goes_on, moves_of, on, press
from tests.harness.in_group import switch_group_hands_off
from tests.harness.players import button_for, game_buttons
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words
from tests.harness.world import World

pytestmark = on("sqlite")

TEN_MINUTES = 600


async def two_about_to_draw(world):
    group, people = await world.game(2)
    return group, *await rig(world, group, people, ["", ""], top="skip skip skip")


def calls_in(telegram, chat, since):
    return [call for call in telegram.calls[since:] if call.chat_id == chat.id]


def failed_checks():
    labels = {"method": "getMe", "status": "failed"}
    return REGISTRY.get_sample_value("kotobot_calls_total", labels) or 0


def table_delays():
    labels = {"urgency": "table"}
    return REGISTRY.get_sample_value("kotobot_delivery_delay_seconds_sum", labels) or 0


async def test_a_429_is_waited_out_in_that_chat_alone(world, telegram):
    group, first, second = await two_about_to_draw(world)
    since = len(telegram.calls)
    telegram.fail(TooManyRequests(1), chat=group)
    await move(world, first, "draw")
    refused, retry, *_ = calls_in(telegram, group, since)
    assert (refused.status, retry.status) == (429, 200)
    assert retry.at >= refused.at + 1

    since, hand = len(telegram.calls), first.chat.find()
    telegram.fail(TooManyRequests(HOUR), chat=group)
    await press(second, "draw")
    await first.chat.wait_for(after=hand)
    hand = second.chat.find()
    assert not (await press(first, "draw")).alert
    await second.chat.wait_for(after=hand)
    assert [call.status for call in calls_in(telegram, group, since)] == [429]


def explains_a_hold_up(message):
    return "📡" in message.text


async def test_the_group_is_told_why_it_waits_for_a_banned_chat(world, telegram):
    group, first, second = await two_about_to_draw(world)
    telegram.fail(TooManyRequests(HOUR), chat=second.chat)
    await press(first, "draw")

    table = await group.wait_for(where=explains_a_hold_up)
    assert words("hand-held-up", names=second.first_name, count=1) in table.text
    assert [clock.started_at for clock in (await world.table(group)).clocks.values()] == [None]

    assert not (await press(second, "draw", group)).alert
    await telegram.until(lambda: not group.find(where=explains_a_hold_up))


async def test_the_word_of_a_hold_up_goes_when_the_prompt_is_out(world, telegram, monkeypatch):
    monkeypatch.setattr(chat_worker, "_HOLD_UP_SECONDS", 0.5)
    group, first, second = await two_about_to_draw(world)
    failing = telegram.fail(ServerError(500), chat=second.chat, times=None)
    await press(first, "draw")
    await group.wait_for(where=explains_a_hold_up)
    assert failing.struck > 1

    failing.lift()
    await world.settle()

    assert not group.find(where=explains_a_hold_up)
    assert all(clock.started_at for clock in (await world.table(group)).clocks.values())


@pytest.mark.parametrize(
    "fault",
    [ServerError(500), ErrorPage(502), ErrorPage(404), ErrorPage(200), NoAnswer(0)],
    ids=str,
)
async def test_every_kind_of_call_is_made_again_after_a_failure(world, telegram, fault):
    group, first, second = await two_about_to_draw(world)
    methods = ("getUpdates", "answerCallbackQuery", "sendPhoto", "editMessageText")
    rules = [telegram.fail(fault, method) for method in (*methods, "deleteMessage")]

    assert not (await move(world, first, "draw")).alert

    assert all(rule.struck for rule in rules)
    assert len(second.chat.bot_messages) == len(first.chat.bot_messages)
    assert not (await move(world, second, "draw", group)).alert
    assert len(await moves_of(world, group)) == 2


async def test_a_send_that_arrived_but_timed_out_leaves_a_harmless_twin(world, telegram):
    group, first, second = await two_about_to_draw(world)
    telegram.fail(LostAnswer(0), "sendPhoto", chat=second.chat)
    await move(world, first, "draw")
    twin, hand = [message for message in second.chat.bot_messages if game_buttons(message)]

    accepted = await world.press(second, twin, button_for(twin, "draw"))
    repeated = await world.press(second, hand, button_for(hand, "draw"))

    assert (accepted.alert, repeated.alert) == (False, True)
    assert len(await moves_of(world, group)) == 2
    assert second.chat.get(twin.id) is None


async def test_the_delay_of_a_delivery_counts_all_its_attempts(world, telegram):
    group, first, _ = await two_about_to_draw(world)
    before = table_delays()
    telegram.fail(ServerError(), chat=group, times=2)
    await move(world, first, "draw")
    assert table_delays() - before >= 0.25 + 0.5


async def test_a_clock_waits_for_its_prompt(world, telegram):
    group, first, second = await two_about_to_draw(world)
    failing = telegram.fail(ServerError(), chat=second.chat, times=None)
    await press(first, "draw")
    await eventually(lambda: failing.struck)

    world.skip(2 * world.settings["turn_seconds"])
    failing.lift()
    await world.settle()

    assert len(await moves_of(world, group)) == 1
    await world.advance(world.settings["turn_seconds"] + 1)
    assert (await moves_of(world, group))[1].endswith(":timeout")


async def test_ten_minutes_without_a_network_cost_nobody_a_turn(world, telegram):
    await world.restart(turn_seconds=TEN_MINUTES / 2)
    group, first, _ = await two_about_to_draw(world)
    waiting_group, _, _ = await two_about_to_draw(world)
    await telegram.network_down()
    await eventually(lambda: world.app.connectivity.lost_seconds)
    early = press(first, "draw")

    world.skip(TEN_MINUTES)
    # Only a clock that is due makes the bot ask; twice, so that it has acted on an answer.
    asked = failed_checks()
    await eventually(lambda: failed_checks() >= asked + 2)
    await telegram.network_up()
    await world.settle()

    assert not (await early).alert
    assert len(await moves_of(world, group)) == 1
    await world.advance(TEN_MINUTES * 0.4)
    assert await moves_of(world, waiting_group) == []
    await world.advance(TEN_MINUTES * 0.11)
    assert len(await moves_of(world, waiting_group)) == 1


async def test_a_restart_does_not_wind_a_long_clock_all_the_way_back(world):
    await world.restart(turn_seconds=8 * HOUR)
    group, _, _ = await two_about_to_draw(world)
    await world.advance(7 * HOUR)
    await world.restart(downtime=10)
    await world.advance(HOUR)
    assert len(await moves_of(world, group)) == 1

    await world.restart(downtime=100 * HOUR)
    await world.advance(14 * 60)
    assert len(await moves_of(world, group)) == 1
    await world.advance(2 * 60)
    assert len(await moves_of(world, group)) == 2


async def test_a_link_that_telegram_will_not_open_becomes_a_pop_up(world, telegram):
    await switch_group_hands_off(world)
    group, [host] = await world.friends(1)
    newcomer = telegram.person("Новичок", started=False)
    newcomer.join(group)
    await world.say(host, "/newgame king", group)
    telegram.fail(ServerError(400), "answerCallbackQuery")

    refused = await world.click(newcomer, group, words("button-join"))
    opened = await world.click(newcomer, group, words("button-join"))

    assert refused.text == words("toast-open-bot", bot=telegram.bot.username)
    assert (refused.alert, refused.url) == (True, None)
    assert (opened.text, bool(opened.url)) == ("", True)


async def test_refusals_that_the_stand_in_never_gives_are_understood(store_settings):
    meanings = {
        "TOPIC_DELETED": Trouble.TOPIC_GONE,
        "CHAT_SEND_PHOTOS_FORBIDDEN": Trouble.NO_PICTURES,
        "CHAT_SEND_PLAIN_FORBIDDEN": Trouble.MUTED,
        "CHAT_WRITE_FORBIDDEN": Trouble.MUTED,
        "CHAT_RESTRICTED": Trouble.MUTED,
    }
    assert {text: trouble_of(BadRequest(f"Bad Request: {text}")) for text in meanings} == meanings


async def test_a_bot_that_starts_without_a_network_waits_for_it(world, telegram, caplog):
    group, first, _ = await two_about_to_draw(world)
    await world.stop()
    await telegram.network_down()
    starting = asyncio.create_task(world.start())
    await eventually(lambda: "cannot reach Telegram" in caplog.text)

    world.skip(world.settings["turn_seconds"] + TEN_MINUTES)
    await telegram.network_up()
    await starting

    assert await moves_of(world, group) == []
    assert not (await move(world, first, "draw")).alert


async def test_an_update_that_comes_twice_counts_once(world, telegram):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    people[0].say("/addbot", group)
    command = next(reversed(telegram.updates.pending))
    telegram.repeat(command)
    await world.settle()
    await world.click(people[0], group, words("button-panel-computers"))
    lobby = group.find(button=words("button-add-easy"))
    button = people[0].press(lobby, words("button-add-easy"))
    await world.settle()
    await world.restart(downtime=60)

    telegram.repeat(command)
    telegram.repeat(button.update)
    await world.settle()

    assert len((await world.table(group)).players) == 4


@pytest.mark.logs_errors
async def test_unreadable_updates_do_not_hold_up_their_batch(world, telegram, caplog):
    _, first, _ = await two_about_to_draw(world)
    for body in (
        {"hologram": {"id": 1}},
        {"message": {"chat": 7}},
        {"message": "text"},
        {"callback_query": None},
        {"callback_query": {"id": "1", "message": []}},
        {"my_chat_member": {"new_chat_member": {"status": "ghost"}}},
        {},
    ):
        telegram.push(body)

    assert not (await move(world, first, "draw")).alert
    assert "an update cannot be read and is skipped" in caplog.text


@pytest.mark.logs_errors
async def test_a_second_copy_with_the_same_token_is_named_in_the_log(world, caplog, tmp_path):
    group, first, second = await two_about_to_draw(world)
    copy = World(world.telegram, data_dir=tmp_path / "copy")
    await copy.start()
    await eventually(lambda: "another copy of the bot is running with this token" in caplog.text)
    await copy.stop()
    await goes_on(world, group, [first, second])

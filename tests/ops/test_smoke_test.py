"""`kotobot doctor --chat`."""

import re
from itertools import islice

import pytest
from telegram import User

from bot.games import GAMES
from bot.ops import smoke_test
from bot.ops.smoke_test_samples import samples
from bot.playground.telegram import (
    ErrorPage,
    Held,
    Limits,
    LostAnswer,
    NoAnswer,
    Refused,
    ServerError,
    Telegram,
    TooManyRequests,
)
from bot.text.words import Words
from tests.faults.support import goes_on, on
from tests.harness.world import NO_LIMITS
from tests.ops.helpers import run_command, settings_for

STEPS = ["sendMessage", "editMessageText", "deleteMessage"]


@pytest.fixture
def group(telegram):
    return telegram.group("Котики", telegram.person("Оля"))


@pytest.fixture
def short(monkeypatch):
    """Only the first few screens, which have no pictures."""
    monkeypatch.setattr(smoke_test, "samples", lambda *given: islice(samples(*given), 3))


async def report_on(telegram, chat_id, **settings):
    findings = smoke_test.smoke_test(settings_for(telegram, **NO_LIMITS | settings), chat_id)
    report = {"ok": "", "note": "", "FAIL": ""}
    async for verdict, text in findings:
        report[verdict] += text + "\n"
    return report


@on("sqlite")
async def test_the_command_tries_everything_beside_a_game_and_leaves_nothing(
    world, telegram, tmp_path
):
    group, people = await world.game(2)
    before, calls = group.messages, len(telegram.calls)

    status, log = await run_command(
        telegram, tmp_path, "doctor", "--chat", str(group.id), **world.settings
    )

    assert status == 0, log
    assert group.messages[:-1] == before
    titles = [Words("en").plain(f"{game}-name") for game in GAMES]
    assert all(f"{title}, table" in log and f"{title}, result" in log for title in titles)
    assert all(name in log for name in ("a group's settings", "statistics", "leaderboard"))
    made = telegram.calls[calls:]
    assert {"sendPhoto", "editMessageMedia", "editMessageCaption", *STEPS} <= {
        call.method for call in made
    }
    assert all(call.status == 200 for call in made)
    await world.press(people[0], group.messages[-1], Words("en").plain("button-cards"))
    assert [bool(each.photo) for each in group.ephemeral.of(people[0])] == [True]
    assert group.messages == before
    await goes_on(world, group, people)


def test_screens_are_named_in_russian_under_a_russian_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru_RU.UTF-8")
    bot = User(1, "Котобот", is_bot=True, username="koto_bot")
    names = [sample.name for sample in samples(Words("ru"), bot)]
    assert len(set(names)) == len(names) > 25
    assert not [name for name in names if re.search("[a-z]", name)]


@pytest.mark.usefixtures("short")
async def test_it_keeps_within_the_limits():
    async with Telegram(limits=Limits(chat_per_second=4)) as telegram:
        olya = telegram.person("Оля")
        report = await report_on(telegram, olya.id, limit_chat_per_second=4)
    assert not report["FAIL"]
    assert [call.status for call in telegram.calls if call.paced] == [200] * 6


@pytest.mark.usefixtures("short")
@pytest.mark.parametrize("method", STEPS)
@pytest.mark.parametrize(
    ("fault", "told"),
    [
        (TooManyRequests(1), "Too Many Requests: retry after 1"),
        (ServerError(), "Internal Server Error"),
        (ErrorPage(), "HTTP 502"),
        (NoAnswer(0), "failed after"),
        (LostAnswer(0), "failed after"),
    ],
)
async def test_a_passing_fault_is_told_and_leaves_nothing(telegram, group, method, fault, told):
    chatter = group.owner.say("привет", group)
    group.promote(telegram.bot)
    telegram.fail(fault, method)
    report = await report_on(telegram, group.id)
    assert told in report["note"]
    assert not report["FAIL"]
    assert group.messages == [chatter]


@pytest.mark.usefixtures("short")
async def test_a_held_call_shows_in_the_delays(telegram, group):
    telegram.fail(Held(0.5), "sendMessage")
    report = await report_on(telegram, group.id)
    assert int(re.search(r"sending: .* at most (\d+) ms", report["ok"] + report["note"])[1]) >= 500


@pytest.mark.usefixtures("short")
@pytest.mark.parametrize("method", STEPS)
async def test_a_refusal_is_told_in_telegrams_words(telegram, group, method):
    telegram.fail(Refused("PEER_FLOOD"), method)
    report = await report_on(telegram, group.id)
    assert "Bad Request: PEER_FLOOD" in report["FAIL"]
    is_left = method == "deleteMessage"
    assert len(group.bot_messages) == is_left
    assert ("delete it by hand" in report["FAIL"]) == is_left


async def test_forbidden_pictures_do_not_stop_the_rest(telegram, group):
    group.forbid_photos()
    report = await report_on(telegram, group.id)
    assert "not enough rights to send photos" in report["FAIL"]
    assert Words("en").plain("king-name") in report["ok"]
    assert not group.bot_messages


@pytest.mark.usefixtures("short")
@pytest.mark.parametrize(
    ("mishap", "told"),
    [
        ("remove_bot", "Forbidden: bot was kicked from the group chat"),
        ("mute_bot", "not enough rights to send text messages"),
        ("upgrade", "upgraded to a supergroup"),
    ],
)
async def test_a_closed_chat_is_tried_once(telegram, group, mishap, told):
    getattr(group, mishap)()
    report = await report_on(telegram, group.id)
    assert told in report["FAIL"]
    assert sum(call.paced for call in telegram.calls) == 1


async def test_no_network_is_a_failure(telegram, group):
    await telegram.network_down()
    assert "Cannot reach Telegram" in (await report_on(telegram, group.id))["FAIL"]

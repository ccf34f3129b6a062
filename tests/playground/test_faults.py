"""Flood limits, injected faults and latency."""

import time

import pytest
from telegram.error import BadRequest, Forbidden, InvalidToken, NetworkError, RetryAfter, TimedOut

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
from bot.playground.telegram.flood import FloodControl
from bot.playground.telegram.wire import Refusal

from .client import connect, refused


@pytest.fixture(autouse=True)
def retry_after_as_timedelta(monkeypatch):
    """Without this the library warns at each 429."""
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


def wait_asked(flood, chat_id, now):
    try:
        flood.admit(chat_id, now)
    except Refusal as refusal:
        return refusal.parameters["retry_after"]
    return 0


def test_a_chat_takes_one_call_a_second():
    flood = FloodControl(Limits())
    assert [wait_asked(flood, 1, now) for now in (0.5, 1.25, 1.5, 2.25)] == [0, 1, 0, 1]


def test_a_group_takes_twenty_in_any_minute_and_a_person_more():
    flood = FloodControl(Limits())
    assert not any(wait_asked(flood, chat, now) for now in range(20) for chat in (-1, 1))
    assert (wait_asked(flood, -1, 20), wait_asked(flood, 1, 20)) == (40, 0)
    assert wait_asked(flood, -1, 60) == 0


def test_all_chats_together_take_thirty_a_second():
    flood = FloodControl(Limits())
    assert [wait_asked(flood, chat, 0) for chat in range(1, 32)] == [0] * 30 + [1]


async def test_edits_share_the_allowance_and_deletes_and_reads_do_not():
    async with Telegram(limits=Limits(2, 99, 99)) as telegram, connect(telegram) as api:
        group = telegram.group("Котики", telegram.person("Оля"))
        sent = await api.send_message(group.id, "раз")
        await sent.edit_text("два")
        with pytest.raises(RetryAfter):
            await sent.edit_text("три")
        await api.get_chat(group.id)
        await sent.delete()
        assert [call.status for call in telegram.calls if call.paced] == [200, 200, 429]


async def test_an_injected_429_holds_in_its_chat_alone(telegram, api, group, olya):
    telegram.fail(TooManyRequests(30), "sendMessage", chat=group)
    for _ in range(2):
        await api.send_message(olya.id, "x")
        with pytest.raises(RetryAfter):
            await api.send_message(group.id, "x")
    assert telegram.calls[2].error == "Too Many Requests: retry after 30"


@pytest.mark.parametrize(
    ("fault", "words", "arrives"),
    [
        (ServerError(), "Internal Server Error", False),
        (ErrorPage(), "Bad Gateway", False),
        (NoAnswer(0), "httpx", False),
        (LostAnswer(0), "httpx", True),
    ],
)
async def test_a_fault_strikes_once(telegram, api, group, fault, words, arrives):
    telegram.fail(fault, "sendMessage")
    with refused(words, NetworkError):
        await api.send_message(group.id, "раз")
    await api.send_message(group.id, "два")
    assert [message.text for message in group.messages] == ["раз"] * arrives + ["два"]


async def test_a_function_picks_its_victims_until_lifted(telegram, api, group):
    rule = telegram.fail(
        lambda call: NoAnswer() if "!" in call.params["text"] else None, times=None
    )
    await api.send_message(group.id, "тихо")
    with pytest.raises(TimedOut):
        await api.send_message(group.id, "громко!", read_timeout=0.05)
    await telegram.until(lambda: rule.struck)
    rule.lift()
    await api.send_message(group.id, "ура!")
    assert [message.text for message in group.messages] == ["тихо", "ура!"]


async def test_updates_wait_while_the_network_is_down(telegram, api, olya):
    await telegram.network_down()
    olya.say("ау")
    with refused("ConnectError", NetworkError):
        await api.get_updates()
    await telegram.network_up()
    assert (await api.get_updates())[0].message.text == "ау"


async def test_latency_is_spent_on_both_ways():
    async with Telegram(latency=0.1) as telegram, connect(telegram) as api:
        start = time.monotonic()
        await api.get_me()
        assert start + 0.049 < telegram.calls[-1].at < time.monotonic() - 0.049


async def test_a_held_call_is_carried_out_after_its_caller_has_gone(telegram, api, group):
    telegram.fail(Held(0.3), "sendMessage")
    with pytest.raises(TimedOut):
        await api.send_message(group.id, "раз", read_timeout=0.05)
    await group.wait_for("раз")


def test_a_short_flood_wait_can_be_slept_through_and_a_long_one_is_refused():
    flood = FloodControl(Limits(group_per_minute=2, sleep_seconds=8))
    assert [flood.admit(-1, now) for now in (0, 0.25, 1)] == [0, 0.75, 0]
    assert (wait_asked(flood, -1, 2), flood.admit(-1, 52)) == (58, 8)


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (Refused("have no write access to the chat"), BadRequest),
        (Refused("something new", 403), Forbidden),
        (Refused("PEER_FLOOD", 403), BadRequest),
    ],
)
async def test_a_refusal_comes_in_any_words(telegram, api, group, fault, kind):
    telegram.fail(fault, "sendMessage")
    with refused(fault.description, kind):
        await api.send_message(group.id, "раз")
    assert not group.messages


async def test_a_renewed_token_is_the_same_bot_and_another_bot_is_in_no_chat(telegram, api, group):
    first = await api.get_me()
    telegram.renew_token()
    telegram.rename_bot("kotobot2")
    with pytest.raises(InvalidToken):
        await api.get_me()
    async with connect(telegram) as renewed:
        assert (renewed.id, renewed.username) == (first.id, "kotobot2")
        await renewed.send_message(group.id, "раз")
    async with connect(telegram, telegram.replace_bot("other_bot")) as other:
        assert other.id != first.id
        with refused("chat not found"):
            await other.send_message(group.id, "два")

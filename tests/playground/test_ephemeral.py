"""The stand-in's ephemeral messages, called over HTTP as any bot would."""

import aiohttp
import pytest

from bot.playground.telegram import Limits, Telegram

KEYBOARD = {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]}


class Party:
    def __init__(self, telegram, session):
        self.telegram, self._session = telegram, session
        self.olya, self.petya = telegram.person("Оля", started=False), telegram.person("Петя")
        self.group = telegram.group("Котики", self.olya, self.petya)

    async def call(self, method, **params):
        """The result, or the refusal's words."""
        url = f"{self.telegram.url}/bot{self.telegram.token}/{method}"
        async with self._session.post(url, json={"chat_id": self.group.id} | params) as response:
            body = await response.json()
        return body.get("result") or body["description"]

    async def whisper(self, receiver=None):
        """Answers a press of Оля's."""
        press = self.olya.press(self.group.find("table"), "Go")
        to = {"receiver_user_id": (receiver or self.olya).id, "callback_query_id": press.id}
        return await self.call(
            "sendMessage", text="secret", reply_markup=KEYBOARD, ephemeral_message_parameters=to
        )

    async def change(self, method, sent, **params):
        receiver, number = sent["receiver_user"]["id"], sent["ephemeral_message_id"]
        params = {"receiver_user_id": receiver, "ephemeral_message_id": number} | params
        return await self.call(method, **params)


@pytest.fixture
async def party():
    limits = Limits(group_per_minute=3, chat_per_second=100)
    async with Telegram(limits=limits) as telegram, aiohttp.ClientSession() as session:
        party = Party(telegram, session)
        await party.call("sendMessage", text="table", reply_markup=KEYBOARD)
        yield party


def texts(feed):
    return [message.text for message in feed.messages]


async def test_only_the_presser_sees_it_in_its_place_and_it_takes_no_id(party):
    sent = await party.whisper()
    later = party.petya.say("hello", party.group)
    assert (sent["message_id"], later.id) == (0, 2)
    assert texts(party.group.seen_by(party.olya)) == ["table", "secret", "hello"]
    assert texts(party.group.seen_by(party.petya)) == texts(party.group) == ["table", "hello"]


async def test_a_press_on_it_has_no_message_id(party):
    sent = await party.whisper()
    press = party.olya.press(party.group.seen_by(party.olya).find("secret"), "Go")
    query = press.update.body["callback_query"]
    assert (query["message"], query["chat_instance"]) == (sent, "0")


async def test_it_needs_its_receivers_recent_press(party):
    assert "RECEIVER_ID_INVALID" in await party.whisper(party.petya)
    to = {"receiver_user_id": party.olya.id}
    unasked = await party.call("sendMessage", text="hi", ephemeral_message_parameters=to)
    assert "BOT_NOT_ADMIN" in unasked
    party.telegram.presses.answerable_seconds = 0
    assert "query is too old" in await party.whisper()


async def test_edits_and_deletions(party):
    sent, feed = await party.whisper(), party.group.seen_by(party.olya)
    edit = "editEphemeralMessageText"
    assert await party.change(edit, sent, text="other") is True
    assert not feed.find("other").keyboard
    assert await party.change(edit, sent, text="other") is True
    assert "NOT_FOUND" in await party.change(edit, sent, text="x", receiver_user_id=party.petya.id)
    assert "not found" in await party.call("editMessageText", message_id=0, text="x")
    for _ in range(2):
        assert await party.change("deleteEphemeralMessage", sent) is True
    assert texts(feed) == ["table"]
    assert "MESSAGE_NOT_FOUND" in await party.change(edit, sent, text="x")


@pytest.mark.parametrize(("are_counted", "arrived"), [(False, 4), (True, 2)])
async def test_they_count_against_the_groups_limit_on_demand(party, are_counted, arrived):
    party.telegram.ephemeral.are_counted = are_counted
    for _ in range(4):
        await party.whisper()
    assert len(party.group.ephemeral.of(party.olya)) == arrived


async def test_a_lost_one_looks_sent(party):
    party.telegram.ephemeral.is_lost = lambda _: True
    assert await party.change("editEphemeralMessageText", await party.whisper(), text="x") is True
    assert texts(party.group.seen_by(party.olya)) == ["table"]


async def test_an_older_server_posts_it_to_everyone(party):
    party.telegram.ephemeral.are_unknown = True
    sent = await party.whisper()
    assert sent["message_id"] and "ephemeral_message_id" not in sent
    assert texts(party.group) == ["table", "secret"]
    assert "method not found" in await party.call("deleteEphemeralMessage")

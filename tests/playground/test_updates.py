"""What reaches the bot, by polling and by webhook."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import Conflict

from bot.playground.telegram import Answer

from .client import connect, keyboard, refused


async def texts(api, **options):
    return [update.effective_message.text for update in await api.get_updates(**options)]


async def test_updates_come_again_until_an_offset_confirms_them(telegram, api, olya):
    olya.say("раз")
    olya.say("два")
    (first,) = await api.get_updates(limit=1)
    assert await texts(api) == ["раз"], "a poll that repeats its offset at once gets one update"
    assert await texts(api, offset=first.update_id) == ["раз", "два"]
    assert await texts(api, offset=first.update_id + 1) == ["два"]
    assert not telegram.all_confirmed
    assert await texts(api, offset=first.update_id + 2) == []
    assert telegram.all_confirmed


async def test_a_second_poll_ends_the_first_and_waits_for_news(telegram, api, olya):
    async with connect(telegram) as rival:
        polls = [asyncio.create_task(texts(bot, timeout=30)) for bot in (api, rival)]
        (older,), (newer,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
        with refused("terminated by other getUpdates request", Conflict):
            await older
        olya.say("мяу")
        assert await newer == ["мяу"]


async def test_allowed_updates_persist(api, olya):
    await api.get_updates(allowed_updates=["edited_message"])
    await api.get_updates(offset=1)
    olya.edit(olya.say("раз"), "два")
    assert await texts(api) == ["два"]


async def test_a_repeated_update_keeps_its_id(telegram, api):
    update = telegram.push({"novelty": {}})
    await api.get_updates()
    await api.get_updates(offset=update.id + 1)
    assert update.confirmed
    telegram.repeat(update)
    assert [u.update_id for u in await api.get_updates(offset=update.id + 1)] == [update.id]
    assert await api.get_updates(offset=update.id + 2) == ()


async def test_privacy_mode(telegram, api, olya, group):
    for text in ["болтовня", "см. /help", "/a", "/b@KotoBot x", "/c@other_bot"]:
        olya.say(text, group)
    await api.send_message(group.id, "стол")
    olya.say("ответ", group, reply_to=group.find("стол"))
    group.other_bot_says("я тоже бот")
    olya.say("/d", group)
    olya.say("/e@kotobot", group)
    telegram.profile.privacy_mode = False
    olya.say("всё слышно", group)
    assert await texts(api) == ["/a", "/b@KotoBot x", "ответ", "/e@kotobot", "всё слышно"]


async def test_commands_are_marked_as_entities(api, olya):
    olya.say("😼 /join@kotobot и/или /дом")
    (update,) = await api.get_updates()
    assert list(update.message.parse_entities().values()) == ["/join@kotobot"]


async def test_a_reply_has_a_thread_that_is_no_topic(telegram, api, olya):
    group = telegram.group("Котики", olya, supergroup=True)
    said = olya.say("привет", group)
    olya.say("/join", group, reply_to=said, disguise="anonymous admin")
    (update,) = await api.get_updates()
    assert (update.message.message_thread_id, update.message.is_topic_message) == (said.id, None)
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


@pytest.fixture
async def table(api, group):
    await api.send_message(group.id, "стол", reply_markup=keyboard("draw"))
    return await group.wait_for(button="draw")


async def test_a_press_is_answered_once(api, olya, table):
    press = olya.press(table, "draw")
    (update,) = await api.get_updates()
    query = update.callback_query
    assert (query.data, query.from_user.id, query.message.text) == ("draw", olya.id, "стол")
    with refused("MESSAGE_TOO_LONG"):
        await query.answer("я" * 201)
    with refused("URL_INVALID"):
        await query.answer(url="https://t.me/other_bot?start=x")
    await query.answer("да", show_alert=True, url="t.me/kotobot?start=x")
    assert await press == Answer("да", alert=True, url="t.me/kotobot?start=x")
    assert press.update.created_at < press.update.handed_out_at < press.answer.at
    with refused("query is too old"):
        await query.answer()


async def test_presses_grow_old(telegram, api, olya, table):
    olya.delete(table)
    olya.send_data(table, "invented")
    (update,) = await api.get_updates()
    gone = update.callback_query.message
    assert (gone.message_id, gone.date.timestamp()) == (table.id, 0)
    telegram.presses.answerable_seconds = telegram.updates.callback_retention_seconds = 0
    with refused("query is too old"):
        await update.callback_query.answer()
    olya.say("/hand")
    assert await texts(api) == ["/hand"]


async def test_a_webhook_gets_a_chats_updates_in_order_and_again_after_errors(telegram, api, olya):
    seen, statuses = [], [500, 503, 200, 200]

    async def hook(request):
        assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret"
        seen.append((await request.json())["message"]["text"])
        return web.Response(status=statuses.pop(0))

    telegram.webhook.retry_seconds = 0.01
    olya.say("раз")
    async with RawTestServer(hook) as server:
        await api.set_webhook(str(server.make_url("/hook")), secret_token="s3cret")
        olya.say("два")
        await telegram.until(lambda: telegram.all_confirmed)
        assert seen == ["раз", "раз", "раз", "два"]
        assert "503" in (await api.get_webhook_info()).last_error_message
        with refused("can't use getUpdates method while webhook is active", Conflict):
            await api.get_updates()
        await api.delete_webhook()
    olya.say("три")
    assert await texts(api) == ["три"]


async def test_a_webhook_gets_no_more_connections_than_it_asked_for(telegram, api):
    ports = set()

    async def hook(request):
        ports.add(request.transport.get_extra_info("peername")[1])
        return web.Response()

    async with RawTestServer(hook) as server:
        with refused("secret token contains unallowed characters"):
            await api.set_webhook(str(server.make_url("/")), secret_token="с пробелом")
        await api.set_webhook(str(server.make_url("/")), max_connections=2)
        for number in range(8):
            telegram.person(str(number)).say("/start")
        await telegram.settled(quiet=0.01)
    assert len(ports) == 2

"""Tables opened and closed without end, stale commands, and admins whom Telegram will not name."""

import pytest

from bot.playground.telegram import Refused, ServerError
from bot.tables.lobby.seats import MOST_OPENINGS
from bot.tables.timers.timing import KEEP_UNFINISHED_SECONDS
from tests.e2e.support import START, lobby_of, names
from tests.faults.support import on
from tests.harness.wording import words

pytestmark = on("sqlite")


@pytest.mark.parametrize("closing", ["/endgame", "/leave"])
async def test_opening_and_closing_leaves_one_notice_and_holds_up_nobody(world, telegram, closing):
    group, (pest, friend) = await world.friends(2)
    await world.restart(limit_group_per_minute=240)
    since = len(telegram.calls)

    for command in ("/newgame", closing) * 60:
        pest.say(command, group)
    friend.say("/newgame", group)
    await world.settle()

    assert names(await world.table(group)) == ["Петя"]
    key = "closed-lobby-by" if closing == "/endgame" else "closed-empty-by"
    assert sorted(each.text for each in group.bot_messages if each != lobby_of(group)) == sorted(
        [
            words(key, name="Оля"),
            words("refusal-too-many-openings", most=MOST_OPENINGS),
            words("refusal-no-table", at="@kotobot"),
        ]
    )
    assert sum(call.paced and call.chat_id == group.id for call in telegram.calls[since:]) < 25


async def test_a_notice_of_a_closed_table_takes_the_place_of_the_last(world):
    group, people = await world.friends(3)
    for person in people:
        for command in ("/newgame", "/endgame"):
            await world.say(person, command, group)
    assert [each.text for each in group.bot_messages] == [words("closed-lobby-by", name="Маша")]


async def test_games_opened_and_ended_in_private_do_not_pile_up(world):
    _, (pest,) = await world.friends(1)

    async def tables():
        stored = await world.app.records.store.snapshot()
        return sum(each.key.startswith("table:") for each in stored)

    for command in ("/newgame", "/endgame") * 20:
        pest.say(command)
    await world.settle()

    assert await tables() == MOST_OPENINGS
    await world.advance(KEEP_UNFINISHED_SECONDS + 1)
    while await tables():
        await world.telegram.settled()
    assert (await world.say(pest, "/newgame")).text != words("refusal-too-many-openings", most=5)


async def test_a_command_that_is_hours_old_opens_no_lobby_and_invites_nobody(world):
    group, (olya, regular) = await world.friends(2)
    await world.press(regular, await world.say(olya, "/settings", group), words("button-call-me"))
    before = regular.chat.messages

    for command in ("/newgame", "/join", "/startgame"):
        reply = await world.say(olya, command, group, seconds_ago=3 * 3600)
        assert reply.text == words("refusal-stale", at="@kotobot")

    assert await world.table(group) is None
    assert regular.chat.messages == before
    assert (await world.say(olya, "/newgame", group, seconds_ago=120)).button(START)


@pytest.mark.parametrize("refusal", ["member not found", "CHAT_ADMIN_REQUIRED"])
async def test_a_refused_lookup_makes_nobody_a_stranger_or_no_admin(world, telegram, refusal):
    group, (owner, host, guest) = await world.friends(3)
    await world.say(host, "/newgame", group)
    telegram.fail(Refused(refusal), "getChatMember", times=None)

    await world.say(guest, f"/start join-{(await world.table(group)).id}")
    assert names(await world.table(group)) == ["Петя", "Маша"]
    reply = await world.say(guest, "/endgame", group)
    assert reply.text == words("refusal-host-only", name="Петя")

    silence = telegram.fail(Refused(refusal), "getChatAdministrators", times=None)
    assert (await world.say(owner, "/endgame", group)).text == words("refusal-admins-unknown")
    silence.lift()
    await world.say(owner, "/endgame", group)
    assert await world.table(group) is None


async def test_an_admin_is_asked_to_try_again_when_telegram_fails(world, telegram):
    group, (owner, host) = await world.friends(2)
    await world.say(host, "/newgame", group)
    telegram.fail(ServerError(502), "getChatMember")
    assert (await world.say(owner, "/endgame", group)).text == words("refusal-try-again")

"""/admin, /id and /feedback."""

import aiohttp
import pytest

from bot import __version__
from bot.owner.contacts import DAY, Contact
from bot.owner.screens import OwnerAction
from bot.playground.telegram import ServerError
from tests.e2e.support import quick_win
from tests.faults.support import on
from tests.harness.redis_server import free_port
from tests.harness.wording import words
from tests.owner.support import at_rest, click, say


def counts(key, today, week, total):
    return words(f"owner-report-{key}", today=today, week=week, total=total)


async def test_the_report_counts_today_this_week_and_those_before_the_owner(world, telegram):
    earlier, people = await world.friends(2)
    await world.say(people[0], "/newgame", earlier)
    owner, port = telegram.person("Хозяйка"), free_port()
    await world.restart(owner_id=str(owner.id), monitor_address=port)
    group, people = await world.friends(3)
    await world.say(people[0], "/help", group)
    await world.advance(3 * DAY)
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])
    await world.game(2, "king")

    [report] = await say(world, owner, "/admin")

    assert report.photo
    assert __version__ in report.text
    assert counts("groups", 2, 3, 4) in report.text
    assert counts("people", 5, 8, 10) in report.text
    assert counts("finished", 1, 1, 1) in report.text
    assert words("owner-report-running", count=1) in report.text
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = (await response.text()).splitlines()
    assert 'kotobot_people{period="week"} 8.0' in metrics
    assert 'kotobot_games_finished{period="total"} 1.0' in metrics

    await world.advance(5 * DAY)
    await click(world, owner, "owner-button-refresh")
    assert counts("people", 1, 5, 10) in owner.chat.get(report.id).text


@on("sqlite")
async def test_nobody_else_and_no_group_gets_the_report_or_its_buttons(world, owner, telegram):
    stranger = telegram.person("Гость")
    group = telegram.group("Котики", owner, stranger)
    [refusal] = await say(world, stranger, "/admin")
    [in_group] = await say(world, owner, "/admin@kotobot", group)

    assert refusal.text == words("refusal-unknown-command", at="")
    assert not in_group.photo
    assert not await say(world, owner, "/admin", group)
    for action in OwnerAction:
        for person, message in ((stranger, refusal), (owner, in_group)):
            answer = await person.send_data(message, action.button("", group.id).data)
            assert answer.text == words("refusal-old-button")


async def test_only_an_owner_s_menu_offers_it_in_either_language(world, owner, telegram):
    await telegram.until(lambda: "admin" in telegram.menu(owner, owner.chat))
    stranger = telegram.person("Гость")
    assert "admin" not in telegram.menu(stranger, stranger.chat)
    assert telegram.menu(stranger, stranger.chat).keys() - {"feedback"} < {
        *telegram.menu(owner, owner.chat)
    }

    await say(world, owner, "/settings")
    await world.click(owner, owner.chat, "English")
    await telegram.until(lambda: "backups" in telegram.menu(owner, owner.chat)["admin"])


@on("sqlite")
async def test_without_an_owner_only_id_is_new(world, telegram):
    group, [olya] = await world.friends(1)
    [own] = await say(world, olya, "/id")
    [ours] = await say(world, olya, "/id@kotobot", group)
    assert own.text == words("owner-id-person", id=str(olya.id))
    assert ours.text == words("owner-id-group", id=str(group.id))
    for command in ("/admin", "/feedback привет"):
        [reply] = await say(world, olya, command)
        assert reply.text == words("refusal-unknown-command", at="")
    assert await world.app.records.load(Contact, olya.id) is None


@on("sqlite")
@pytest.mark.parametrize("argument", ["кот", "0", "²", "9" * 5000, "--5"])
async def test_a_bad_number_is_explained(world, owner, argument):
    [reply] = await say(world, owner, f"/admin {argument}"[:4096])
    assert reply.text == words("refusal-admin-id")


@on("sqlite")
async def test_the_longest_feedback_arrives_whole(world, owner, telegram):
    text = "<&>" * 1000
    await world.say(telegram.person("Оля"), f"/feedback {text}")
    await owner.chat.wait_for(text)


async def test_feedback_stays_text_is_limited_and_outlives_a_restart(world, owner, telegram):
    olya = telegram.person("<i>Оля")
    outage = telegram.fail(ServerError(), chat=owner.chat, times=None)
    for number in range(4):
        reply = await world.say(olya, f"/feedback <b>мало</b> & {number}")
    assert reply.text == words("refusal-feedback-often")
    await world.stop()
    outage.lift()
    await world.start()
    await at_rest(world)

    letters = [m for m in owner.chat.bot_messages if words("owner-feedback") in m.text]
    assert [m.text.splitlines()[-1] for m in letters] == [f"<b>мало</b> & {n}" for n in range(3)]
    assert "<i>Оля" in letters[0].text
    await world.advance(3601)
    [reply] = await say(world, olya, "/feedback ещё")
    assert reply.text == words("owner-feedback-thanks")


@on("sqlite")
async def test_forget_erases_the_contact(world, owner):
    _, [olya] = await world.friends(1)
    assert await world.app.records.load(Contact, olya.id)
    await say(world, olya, "/forget")
    await click(world, olya, "button-forget")
    assert await world.app.records.load(Contact, olya.id) is None

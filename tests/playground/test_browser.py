"""The playground as its visitor meets it: the real bot, in a real browser."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.playground.demo import playground
from bot.playground.telegram import Button
from bot.screens.actions import Action
from tests.harness.wording import words

from .browser import ANDROID, DESKTOP, HURRIED, Tab

pytestmark = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=15_000)


@pytest_asyncio.fixture(loop_scope="module")
async def tab(request, browser):
    async with playground(0, seed=1, **HURRIED) as opened:
        tab = await Tab.open(browser, opened.url, **getattr(request, "param", DESKTOP))
        tab.room = opened.room
        yield tab
        await tab.page.close()
    assert tab.errors == []
    assert opened.room.telegram.unknown_parameters == set()


@pytest.mark.parametrize(
    ("game", "chat"),
    [("kittens", "private"), ("kittens", "group"), ("house", "group"), ("king", "private")],
)
async def test_a_whole_game_against_a_computer(tab, game, chat):
    await tab.open_lobby(game, computers=1)
    await tab.button(Action.START).click()
    presses = 0
    while await tab.press_something(chat):
        presses += 1
        assert presses < 2000, "the game does not end"
    assert presses > 0
    await expect(tab.button(Action.AGAIN)).to_be_visible()
    for photo in await tab.group.locator(".photo").all():
        await expect(photo).not_to_have_js_property("naturalWidth", 0)


async def test_a_newcomer_follows_a_deep_link_and_their_name_stays_text(tab):
    name = "<img src=x>"
    await tab.group.get_by_role("button", name="Новая игра").last.click()
    await tab.page.get_by_role("button", name="+ Человек").click()
    await tab.page.get_by_label("Имя").fill(name)
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.locator("#my-name")).to_have_text(name)
    await expect(tab.private.locator(".message")).to_have_count(0)

    await tab.button(Action.JOIN).click()
    await expect(tab.button(Action.JOIN)).not_to_have_attribute("aria-busy", "true")
    await tab.say("<i>привет</i>")
    await expect(tab.group.locator(".mine .text").last).to_contain_text("<i>привет</i>")
    await tab.button(Action.START).click()
    await expect(tab.group.locator(".message:not(.mine)").last).to_contain_text(name)
    await tab.group.get_by_role("button", name=words("button-to-private")).click()
    await tab.page.get_by_role("button", name="Запустить").click()
    await expect(tab.private.locator(".message:not(.mine) .photo")).to_be_visible()
    await expect(tab.page.locator('img[src="x"]')).to_have_count(0)


async def test_popups_badges_scrolling_and_switching_people(tab):
    await tab.say("/newgame")
    await tab.become("Петя")
    await tab.button(Action.JOIN).click()
    await expect(tab.group.locator(".toast")).not_to_be_empty()
    await tab.group.locator(".scroll").evaluate("(chat) => chat.scrollTop = -60")
    await tab.button(Action.START).dispatch_event("click")
    await expect(tab.button(Action.CARDS)).to_be_in_viewport()
    olya = tab.page.locator("#people .chip", has_text="Оля")
    await expect(olya.locator(".badge:not(.mention)")).to_be_visible()
    await tab.become("Маша")
    await tab.button(Action.CARDS).click()
    await expect(tab.page.locator("#alert p")).not_to_be_empty()
    await tab.page.get_by_role("button", name="Понятно").click()
    await tab.become("Оля")
    await expect(olya.locator(".badge:not(.mention)")).to_be_hidden()


async def test_a_mention_marks_the_person_whose_turn_it_is(tab):
    await tab.say("/newgame house")
    await tab.become("Петя")
    await tab.button(Action.JOIN).click()
    await tab.become("Маша")
    marks = tab.page.locator("#people .mention", has_text="@")
    await expect(marks).to_have_count(0)
    await tab.become("Петя")
    # In one go, so that neither player is looking when the table comes.
    await tab.page.evaluate("""() => {
        document.querySelector("#group button[value^='s:']").click();
        [...document.querySelectorAll("#people .chip")].at(2).click();
    }""")
    await expect(tab.button(Action.MOVE)).to_be_visible()
    called = await tab.group.locator(".message").last.locator(".text a").first.inner_text()
    await expect(tab.page.locator("#people .chip", has_text=called)).to_contain_text("@")
    await tab.become(called)
    await expect(marks).to_have_count(0)


async def test_a_deletion_in_a_long_chat_keeps_the_order(tab):
    olya, group = next(iter(tab.room.people.values())), tab.room.group
    lines = [olya.say(f"строка {number}", group) for number in range(70)]
    await expect(tab.group.locator(".text").last).to_contain_text("строка 69")
    olya.delete(lines[30])
    await expect(tab.group.locator(".text").first).to_contain_text("строка 9")
    await expect(tab.group.locator(".text").last).to_contain_text("строка 69")


async def test_an_ephemeral_message_is_shown_to_its_receiver_alone(tab):
    olya = next(iter(tab.room.people.values()))
    for text in ("первое", "второе"):
        tab.room.group.ephemeral.post(olya, text=text)
    await expect(tab.group.locator(".message:has(.only-you) .text")).to_contain_text(
        ["первое", "второе"]
    )
    await tab.become("Петя")
    await expect(tab.group.locator(".only-you")).to_have_count(0)


async def test_a_shared_link_is_opened_by_the_chosen_friend(tab):
    olya, petya, _ = tab.room.people.values()
    link = "https://t.me/share/url?url=https%3A%2F%2Ft.me%2Fkotobot%3Fstart%3Dabc&text=hi"
    olya.chat.post(tab.room.telegram.bot, text="Зови", keyboard=((Button("Другу", url=link),),))
    await tab.private.get_by_role("button", name="Другу").click()
    await tab.page.locator("#friends").get_by_text("Петя").click()
    await expect(tab.page.locator("#my-name")).to_have_text("Петя")
    await tab.room.telegram.until(lambda: "/start abc" in str(petya.chat))


async def test_the_box_suggests_the_bots_commands(tab):
    await tab.group.locator("input").fill("/newg")
    await expect(tab.group.locator(".suggestions b")).to_have_text(["/newgame"])
    await tab.page.keyboard.press("Enter")
    await expect(tab.group.locator(".mine a")).to_have_text("/newgame@kotobot")
    await expect(tab.button(Action.JOIN)).to_be_visible()


async def test_spaces_and_digits_do_not_come_from_the_emoji_font(tab):
    space, digit, letter = await tab.page.evaluate("""() => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(document.body).font;
        return [" ", "0", "Ш"].map((sign) => pen.measureText(sign).width);
    }""")
    assert space < digit < letter


@pytest.mark.parametrize("tab", [ANDROID], indirect=True, ids=["phone"])
async def test_it_fits_a_phone(tab):
    await tab.open_lobby("king", computers=1)
    await tab.button(Action.START).tap()
    await expect(tab.private).to_be_hidden()
    await expect(tab.page.locator("#unread")).to_be_visible()
    for name, chat in [("Личка", tab.private), ("Группа", tab.group)]:
        await tab.page.locator(".tabs").get_by_text(name).tap()
        await expect(chat.locator("form")).to_be_in_viewport(ratio=1)
        room = await chat.locator(".scroll").evaluate("(scroll) => scroll.clientHeight")
        assert room >= 606, "a live message of 600 px, and its margin"
        edges = await chat.locator(".body").evaluate_all(
            "(all) => all.map((body) => body.getBoundingClientRect().right)"
        )
        assert max(edges) <= ANDROID["viewport"]["width"]
    assert (
        await tab.page.evaluate("document.documentElement.scrollWidth")
        == ANDROID["viewport"]["width"]
    )

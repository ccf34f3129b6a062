"""The playground's page in a real Chromium, for the tests and the screenshots."""

import random
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.screens.actions import Action

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
DESKTOP = {"viewport": {"width": 1180, "height": 820}}
ANDROID = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
IPHONE = ANDROID | {"viewport": {"width": 375, "height": 720}, "user_agent": "iPhone"}
HURRIED = {
    "limit_group_per_minute": 60_000,
    "limit_chat_per_second": 1000,
    "limit_total_per_second": 1000,
    "limit_presses_per_second": 1000,
    "double_tap_seconds": 0,
    "computer_seconds": 0,
    "nope_seconds": 0.05,
}

# One step of a player who presses at random, but likes the coloured buttons, which move things on.
_PRESS_SOMETHING = """([chat, prefixes, luck]) => {
    document.querySelector("dialog[open] button")?.click();
    if (document.querySelector("[aria-busy]")) return false;
    const texts = [...document.querySelectorAll("#group .text")];
    if (texts.some((text) => text.textContent.startsWith("🏆"))) return "over";
    const buttons = [...document.querySelectorAll(`#${chat} .row button`)]
        .filter((button) => prefixes.some((prefix) => button.value.startsWith(prefix)))
        .flatMap((button) => Array(button.className ? 6 : 1).fill(button));
    buttons[Math.floor(luck * buttons.length)]?.click();
    return buttons.length > 0 && "pressed";
}"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--no-proxy-server", "--disable-gpu"]
        )
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page):
        self.page = page
        self.group = page.locator("#group")
        self.private = page.locator("#private")
        self.errors = []
        self._random = random.Random(0)
        page.set_default_timeout(15_000)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def open(cls, browser, url, **device):
        tab = cls(await browser.new_page(reduced_motion="reduce", **device))
        await tab.page.goto(url)
        await tab.button(Action.NEW_GAME).wait_for()
        return tab

    def button(self, action):
        """The newest button in the group that does this."""
        return self.group.locator(f'.row button[value^="{action}:"]').last

    async def say(self, text, chat=None):
        box = (chat or self.group).locator("input")
        await box.fill(text)
        await box.press("Enter")

    async def become(self, name):
        await self.page.locator("#people").get_by_text(name).click()
        await self.page.locator("#my-name", has_text=name).wait_for(state="attached")

    async def open_lobby(self, game, computers):
        await self.say(f"/newgame {game}")
        await self.button(Action.START).wait_for()
        for _ in range(computers):
            await self.say("/addbot")

    async def press_something(self, chat):
        """Wait for a move or a menu in this chat and press it. False once the game is over."""
        actions = (Action.MOVE, Action.MENU, Action.SHARED, Action.CARDS)
        prefixes = [f"{action}:" for action in actions]
        step = [chat, prefixes, self._random.random()]
        done = await self.page.wait_for_function(_PRESS_SOMETHING, arg=step, polling=10)
        return await done.json_value() == "pressed"

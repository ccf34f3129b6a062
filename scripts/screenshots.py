"""Takes the screenshots in docs/images from real games: `python -m scripts.screenshots`."""

import asyncio
import io
from contextlib import asynccontextmanager
from pathlib import Path

from PIL import Image

from bot.games import GAMES
from bot.playground.demo import playground
from bot.screens.actions import Action
from tests.playground.browser import ANDROID, HURRIED, Tab, chromium

FOLDER = Path(__file__).parent.parent / "docs" / "images"
DESKTOP = {"viewport": {"width": 900, "height": 800}, "device_scale_factor": 2}
PHONE = ANDROID | {"viewport": {"width": 360, "height": 900}, "device_scale_factor": 2}
PACE = HURRIED | {"nope_seconds": 0.3}
COMPUTERS = 3
GAP = 40


class Visit:
    """One person against robots, in the group."""

    def __init__(self, tab, telegram):
        self.tab, self._telegram = tab, telegram

    async def settle(self):
        await self._telegram.settled(quiet=2, within=60)

    async def press(self, action):
        await self.tab.button(action).click()
        await self.settle()

    async def shoot(self, part):
        page = self.tab.page
        await page.locator("#alert").evaluate("(dialog) => dialog.close()")
        await page.mouse.move(0, 0)
        await page.locator(".scroll").evaluate_all("(all) => all.forEach((s) => s.scrollTop = 0)")
        await page.wait_for_function("() => !document.querySelector('.toast.shown')")
        await page.wait_for_function("() => [...document.images].every((each) => each.complete)")
        return Image.open(io.BytesIO(await page.locator(part).screenshot(animations="disabled")))


@asynccontextmanager
async def lobby(browser, game, device):
    async with playground(0, seed=5, **PACE) as opened:
        visit = Visit(await Tab.open(browser, opened.url, **device), opened.room.telegram)
        await visit.tab.open_lobby(game, COMPUTERS)
        await visit.settle()
        yield visit
        await visit.tab.page.close()


async def playing(browser, game, presses=0):
    async with lobby(browser, game, PHONE) as visit:
        await visit.press(Action.START)
        for _ in range(presses):
            await visit.tab.press_something("group")
            await visit.settle()
        if GAMES[game].screens.has_hands:
            await visit.press(Action.CARDS)
        return await visit.shoot("#group")


def save(name, *shots):
    width, height = shots[0].size
    row = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for number, shot in enumerate(shots):
        row.paste(shot, (number * (width + GAP), 0))
    row.save(FOLDER / f"{name}.webp", quality=80)


async def main():
    async with chromium() as browser:
        async with lobby(browser, "kittens", DESKTOP) as visit:
            save("lobby", await visit.shoot("body"))
        kittens = await playing(browser, "kittens")
        house = await playing(browser, "house", presses=7)
        king = await playing(browser, "king")
        save("games", kittens, house, king)


if __name__ == "__main__":
    asyncio.run(main())

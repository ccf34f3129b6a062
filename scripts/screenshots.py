"""Takes the screenshots in docs/images from real games: `python -m scripts.screenshots`."""

import asyncio
import io
from pathlib import Path

from PIL import Image

from bot.playground.demo import playground
from bot.screens.actions import Action
from tests.playground.browser import HURRIED, Tab, chromium

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SCALE = 1.5
DESKTOP = {"viewport": {"width": 1060, "height": 960}, "device_scale_factor": SCALE}
PHONE = {"width": 390, "height": 900}
WHOLE_BOARD = {"width": 430, "height": 1280}
# Unhurried enough for a Nope window to be seen.
PACE = HURRIED | {"nope_seconds": 1}


async def shoot(tab, name):
    await tab.page.locator("#alert").evaluate("(dialog) => dialog.close()")
    await tab.page.mouse.move(0, 0)
    await tab.page.locator(".scroll").evaluate_all("(all) => all.forEach((s) => s.scrollTop = 0)")
    await tab.page.wait_for_function("() => !document.querySelector('.toast.shown')")
    await tab.page.wait_for_function("() => [...document.images].every((each) => each.complete)")
    png = await tab.page.screenshot(animations="disabled")
    path = FOLDER / f"{name}.webp"
    await asyncio.to_thread(Image.open(io.BytesIO(png)).save, path, quality=80)
    print(f"{path.name}: {path.stat().st_size // 1024} KiB")


async def photograph(browser, game, chat, presses):
    async with playground(0, seed=3, **PACE) as opened:
        telegram = opened.room.telegram
        tab = await Tab.open(browser, opened.url, **DESKTOP)
        await tab.open_lobby(game, computers=2)
        await telegram.settled(quiet=0.5)
        if game == "kittens":
            await shoot(tab, "lobby")
        await tab.button(Action.START).click()
        for _ in range(presses):
            await telegram.settled(quiet=0.3)
            await tab.press_something(chat)
        await telegram.settled(quiet=1.5, within=60)
        if game == "house":
            await tab.page.set_viewport_size(WHOLE_BOARD)
        await shoot(tab, game)
        if game == "kittens":
            await tab.page.set_viewport_size(PHONE)
            await tab.page.emulate_media(color_scheme="dark")
            await tab.page.locator('[data-show="private"]').click()
            await shoot(tab, "phone")
        await tab.page.close()


async def main():
    FOLDER.mkdir(exist_ok=True)
    async with chromium() as browser:
        await photograph(browser, "kittens", "private", presses=4)
        await photograph(browser, "house", "group", presses=8)
        await photograph(browser, "king", "private", presses=8)


if __name__ == "__main__":
    asyncio.run(main())

"""Takes the screenshots in docs/images from real games: `python -m scripts.screenshots`."""

import asyncio
import io
from pathlib import Path

from PIL import Image

from bot.playground.demo import playground
from bot.screens.actions import Action
from tests.playground.browser import ANDROID, HURRIED, Tab, chromium

FOLDER = Path(__file__).parent.parent / "docs" / "images"
DESKTOP = {"viewport": {"width": 900, "height": 800}, "device_scale_factor": 2}
PACE = HURRIED | {"nope_seconds": 0.3}
COMPUTERS = 3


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


async def play_a_little(tab, telegram, chat, presses):
    await tab.button(Action.START).click()
    for _ in range(presses):
        await telegram.settled(quiet=1, within=60)
        await tab.press_something(chat)
    await telegram.settled(quiet=4, within=60)


async def shoot_phone(tab, chat, name):
    await tab.page.set_viewport_size(ANDROID["viewport"])
    await tab.page.locator(f'[data-show="{chat}"]').click()
    await shoot(tab, name)


async def photograph(browser, game, chat, presses):
    async with playground(0, seed=3, **PACE) as opened:
        telegram = opened.room.telegram
        tab = await Tab.open(browser, opened.url, **DESKTOP)
        await tab.open_lobby(game, COMPUTERS)
        await telegram.settled(quiet=1, within=60)
        if game == "kittens":
            await shoot(tab, "lobby")
        await play_a_little(tab, telegram, chat, presses)
        if game == "kittens":
            while not await tab.private.locator('button[value$=":draw"]').count():
                await tab.press_something(chat)
                await telegram.settled(quiet=4, within=60)
            await shoot(tab, game)
            await tab.page.emulate_media(color_scheme="dark")
        await shoot_phone(tab, chat, "phone" if game == "kittens" else game)
        await tab.page.close()


async def main():
    FOLDER.mkdir(exist_ok=True)
    async with chromium() as browser:
        await photograph(browser, "kittens", "private", presses=3)
        await photograph(browser, "house", "group", presses=7)
        await photograph(browser, "king", "private", presses=5)


if __name__ == "__main__":
    asyncio.run(main())

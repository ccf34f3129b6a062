"""Shows a message on an Android of 360 dp and an iPhone of 375 pt, with the playground's styles.

async with phone() as device:
    fit = await device.show(screen, in_group=True, png="table.png")
    assert fit.height <= 600 and not fit.cut
"""

import asyncio
import re
from contextlib import asynccontextmanager
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.games import GAMES
from bot.playground.room import message_json
from bot.playground.telegram import Button, Message, User
from bot.playground.telegram.content import CAPTION_LIMIT, TEXT_LIMIT, read_photo, read_text
from bot.text.words import Words

from .browser import ANDROID, IPHONE, chromium

_STATIC = files("bot.playground") / "static"
_ORIGIN = "http://localhost"
_BOT = User(1, "Kotobot", is_bot=True)

# The page's own markup, without its script and the bars that a real app does not have.
_PREPARE = """async () => {
    const { Chat, IS_IPHONE } = await import("/static/chat.js");
    document.documentElement.classList.toggle("iphone", IS_IPHONE);
    window.chats = { group: new Chat("group"), private: new Chat("private") };
    document.querySelectorAll(".top, .tabs, .shortcuts").forEach((bar) => bar.remove());
    for (const header of document.querySelectorAll(".chat > header")) header.style.display = "flex";
}"""
_SHOW = """([name, messages]) => {
    document.body.dataset.showing = name;
    const chat = chats[name];
    chat.list.replaceChildren();
    chat.draw({ bot: { name: "Kotobot" }, [name]: { id: 1, messages, commands: {} } });
    const last = chat.list.lastElementChild;
    const isCut = (button) => {
        const label = document.createRange();
        label.selectNodeContents(button);
        const padding = 2 * parseFloat(getComputedStyle(button).paddingLeft);
        const room = button.getBoundingClientRect().width - padding;
        return label.getBoundingClientRect().width > room + 0.1;
    };
    const cut = [...last.querySelectorAll(".row button")].filter(isCut);
    return [last.offsetHeight, cut.map((button) => button.textContent)];
}"""


class Fit(NamedTuple):
    """The worse of the two phones."""

    height: int
    """In points, with the picture and the buttons."""
    cut: list[str]
    """The labels that are not whole."""
    flatness: float
    """The picture's width over its height, or 0."""


class Phone:
    def __init__(self):
        self._pages = []
        self._photos = {}

    @classmethod
    async def open(cls, browser):
        device = cls()
        for model in (ANDROID, IPHONE):
            page = await browser.new_page(reduced_motion="reduce", device_scale_factor=2, **model)
            await page.route("**/*", device._serve)
            await page.goto(_ORIGIN)
            await page.evaluate(_PREPARE)
            device._pages.append(page)
        return device

    async def show(self, *shown, in_group=False, png=None):
        """Takes `Screen`s or the stand-in's messages, and measures the last of them.

        A group's messages are narrower and taller, for the sender's face and name.
        """
        sent = [each if isinstance(each, Message) else _as_message(each) for each in shown]
        self._photos |= {each.photo.file_id: each.photo for each in sent if each.photo}
        messages = [message_json(each) | {"id": number} for number, each in enumerate(sent)]
        chat = ["group" if in_group else "private", messages]
        fits = await asyncio.gather(*(page.evaluate(_SHOW, chat) for page in self._pages))
        if png:
            (await self._side_by_side()).save(png)
        heights, cuts = zip(*fits, strict=True)
        photo = sent[-1].photo
        flatness = photo.width / photo.height if photo else 0
        return Fit(max(heights), sorted({label for cut in cuts for label in cut}), flatness)

    async def widths(self, selector):
        """Of a part of the last message, on each phone."""
        parts = (page.locator(f".message {selector}:visible").last for page in self._pages)
        return [round((await part.bounding_box())["width"]) for part in parts]

    async def _side_by_side(self):
        shots = []
        for page in self._pages:
            await page.wait_for_function("[...document.images].every((it) => it.complete)")
            shots.append(Image.open(BytesIO(await page.screenshot())))
        android, iphone = shots
        both = Image.new("RGB", (android.width + 20 + iphone.width, android.height))
        both.paste(android)
        both.paste(iphone, (android.width + 20, 0))
        return both

    async def _serve(self, route):
        folder, _, name = route.request.url.removeprefix(_ORIGIN).rpartition("/")
        if folder == "/photos":
            await route.fulfill(body=self._photos[name].content, content_type="image/png")
        elif folder == "/static":
            await route.fulfill(path=str(_STATIC / name))
        else:
            page = (_STATIC / "index.html").read_text(encoding="utf-8")
            page = re.sub(r"<script.*</script>", "", page)
            page = re.sub(r"\{\{ (.*?) \}\}", lambda key: Words("ru").plain(key[1]), page)
            await route.fulfill(body=page, content_type="text/html")


def _as_message(screen):
    picture = screen.picture
    return Message(
        chat=None,
        id=0,
        sender=_BOT,
        photo=picture and read_photo(GAMES[picture.game].screens.paint(picture), {}),
        keyboard=tuple(tuple(Button(**dict(button)) for button in row) for row in screen.buttons),
        **read_text(screen.text, "html", CAPTION_LIMIT if picture else TEXT_LIMIT, "too long"),
    )


@asynccontextmanager
async def phone():
    async with chromium() as browser:
        yield await Phone.open(browser)

"""The playground gives a message the sizes that Telegram's apps give it."""

import pytest
import pytest_asyncio

from bot.screens.art import Poster
from bot.screens.fit import GROUP, PRIVATE, fits_in_row
from bot.screens.screen import Button, Screen

from .phone import Phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

POSTER = Poster(drawing="posters/win", headline="!").picture("kittens")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def device(browser):
    return await Phone.open(browser)


def with_row(label, count, picture=None):
    row = [Button(label=label, data="-")] * count
    return Screen(text="Кот " * 40, buttons=[row], picture=picture)


@pytest.mark.parametrize(
    ("in_group", "picture", "keyboards", "texts"),
    [
        (True, None, [293, 287], [228, 267]),
        (True, POSTER, [293, 277], [214, 257]),
        (False, None, [345, 324], [280, 304]),
        (False, POSTER, [345, 304], [266, 284]),
    ],
)
async def test_widths_on_android_and_on_an_iphone(device, in_group, picture, keyboards, texts):
    await device.show(with_row("Очень длинная надпись", 2, picture), in_group=in_group)
    assert await device.widths(".keyboard") == keyboards
    assert await device.widths(".text") == [width + 20 for width in texts]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("space", [GROUP, PRIVATE], ids=["group", "private"])
async def test_the_longest_label_that_the_bot_allows_is_whole_and_a_longer_one_is_cut(
    device, space, count
):
    words = "🙈 Подсмотри грядущее, Shuffle, Жёлудь и Шляпа 12 на двоих"
    size = max(size for size in range(len(words)) if fits_in_row(words[:size], count, space))
    for label, is_cut in ((words[:size], False), (words[: size + 4], True)):
        fit = await device.show(with_row(label, count, POSTER), in_group=space is GROUP)
        assert bool(fit.cut) == is_cut

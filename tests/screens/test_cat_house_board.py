"""What the cat house's picture shows."""

from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.screens.cat_house import SCREENS, floor_plan, pictures
from bot.screens.cat_house.canvas import INK, SCALE
from bot.screens.cat_house.floor_plan import at, centre_of
from bot.screens.cat_house.looks import COATS
from bot.screens.fit import FLATTEST_PICTURE
from engine.cat_house.board import CELLS
from tests.engine.cat_house.rigged import Rigged
from tests.screens.test_cat_house import EVERY_VARIANT, table


def painted(game, **looks):
    return Image.open(BytesIO(SCREENS.paint(table(game, **looks).picture)))


def pixels_of(colour, image, centre, half=40):
    x, y = centre
    area = image.crop([n * SCALE for n in (x - half, y - half, x + half, y + half)])
    wanted = ImageColor.getrgb(colour)
    found = area.getcolors(100_000)
    return sum(n for n, rgb in found if max(map(abs, map(int.__sub__, rgb, wanted))) < 30)


def cells_with(colour, image, least):
    return [cell for cell in range(1, CELLS) if pixels_of(colour, image, centre_of(cell)) > least]


def test_the_cells_make_a_ring_with_the_corners_of_the_rules():
    corners = [centre_of(cell) for cell in (0, 11, 16, 27)]
    assert corners == [at(0.5, 0.5), at(11.5, 0.5), at(11.5, 5.5), at(0.5, 5.5)]
    assert len({centre_of(cell) for cell in range(CELLS)}) == CELLS


@pytest.mark.parametrize("cats", [2, 6])
def test_android_does_not_crop_the_board(cats):
    image = painted(Rigged(*[{}] * cats))
    assert image.height / image.width == pytest.approx(pictures.shape(cats), abs=0.01)
    assert image.width / image.height <= FLATTEST_PICTURE


def test_scores_and_names_stay_below_the_house():
    poor, rich = Rigged({"points": 1}, {}), Rigged({"points": 7}, {})
    for other in painted(rich), painted(poor, names=["Кузя", "Петя"]):
        difference = ImageChops.difference(painted(poor), other).convert("L")
        top = difference.point(lambda level: level > 80).getbbox()[1]  # Less is the JPEG's noise.
        assert top >= floor_plan.HEIGHT * SCALE


def test_a_name_that_the_font_lacks_gives_way_to_the_tokens():
    game = Rigged({}, {})
    assert painted(game, names=["Оля", "猫 🐈"]) == painted(game, names=["Оля", "Ромбик"])


def test_each_cat_is_painted_on_its_cell_even_in_a_crowd():
    image = painted(Rigged({"cell": 9}, {"cell": 15}, {"cell": 15}, {"cell": 15}))
    assert [cells_with(coat.colour, image, 150) for coat in COATS[1:4]] == [[15]] * 3
    assert 9 in cells_with(COATS[0].colour, image, 900)


def test_only_the_movers_cell_is_dark():
    assert cells_with(INK, painted(Rigged({"cell": 9}, {"cell": 15}, turn=1)), 1000) == [15]


def test_the_board_shows_the_last_run_with_its_dice_and_whom_it_hit():
    game = Rigged({"cell": 1}, {"cell": 9, "points": 1}, {"cell": 15}, children=(3, 22))
    game.send_pair("cw", 6, 2)
    image, (x, y) = painted(game), floor_plan.MIDDLE
    assert cells_with(pictures.HIT, image, 400) == [9]  # The bowl is red too, but smaller.
    penny, peter = (pixels_of(INK, image, (x + across, y), 26) for across in (-47, 107))
    assert round(penny / peter) == 3
    on_arrow = [
        cell
        for cell in range(1, 11)
        if pixels_of(pictures.PEOPLE["penny"][0], image, floor_plan.inside(cell, 14, 14), 10) > 40
    ]
    assert on_arrow == [*range(3, 10)]


def test_tokens_differ_in_outline_and_not_only_in_colour():
    def outline(seat):
        with Image.open(files("bot.screens.cat_house") / "art" / f"cat{seat}.png") as image:
            return image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))

    for one, other in combinations(map(outline, range(len(COATS))), 2):
        apart = ImageChops.difference(one, other).histogram()[255]
        assert apart / ImageChops.lighter(one, other).histogram()[255] > 0.08


def test_the_busiest_pictures_are_small_and_alike_from_any_thread():
    spread = [{"cell": cell, "skips": 1, "pot": 16} for cell in (7, 15, 19, 21, 25, 30)]
    apart = Rigged(*spread, options=EVERY_VARIANT, children=(1, 22), mama=28)
    apart.play("aim.cw", 6)
    heap = Rigged(*[{"cell": 4, "points": 5000}] * 6, children=(4, 4), mama=4)
    pictures = [table(game).picture for game in (apart, heap)]
    alone = [SCREENS.paint(picture) for picture in pictures]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(SCREENS.paint, pictures * 2)) == alone * 2
    assert max(map(len, alone)) <= 60_000

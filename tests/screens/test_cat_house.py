"""What the cat house's screens say and show."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.playground.telegram.markup import parse_html
from bot.screens.cat_house import SCREENS
from bot.screens.cat_house.canvas import SCALE
from bot.screens.cat_house.floor_plan import at, centre_of
from bot.screens.cat_house.looks import COATS
from bot.screens.cat_house.table import CAPTION_LENGTH
from bot.screens.words import LANGUAGES
from engine.cat_house.board import CELLS
from engine.cat_house.state import Status
from engine.game import Move
from tests.engine.cat_house.rigged import Rigged, X, Y
from tests.screens.transcript import scene_of

AT_HOME = {"cell": 32, "status": Status.HOME}
EVERY_VARIANT = "sleep fight mama lives"
LONG_NAMES = [f"<b>&{seat}".ljust(20, "Ж") for seat in range(6)]


def scene(game, seat=None, **looks):
    return scene_of(SCREENS, game.state, game.events, seat, **looks)


def table(game, **looks):
    return SCREENS.table(scene(game, **looks))


def labels(game):
    """Without the help button."""
    return [button.label for row in table(game).buttons[:-1] for button in row]


def shown(html):
    return parse_html(html)[0]


def test_a_direction_says_whom_the_pair_could_reach():
    game = Rigged({"cell": 5}, {"cell": 10}, {"cell": 11}, {"cell": 17}, {})
    assert labels(game) == ["↻ По часовой 🎯🔶", "↺ Против часовой 🎯🟪"]


def test_a_destination_says_what_it_brings():
    game = Rigged(
        {"cell": 21}, {"cell": 23, "pot": 4}, options=EVERY_VARIANT, children=(10, 25), mama=24
    )
    game.play("aim.cw", 5)
    assert labels(game) == [
        "22 · Гостиная",
        "23 · Кресло 💤1 ⏰🔶",
        "⚔️ 23 · Драка: 🔶 Петя",
        "24 · Гостиная 👩+1",
        "25 · Гостиная 💔−1",
        "26 · Диван +1 ⚠️",
    ]


@pytest.mark.parametrize(
    ("others", "label"),
    [([{}, {}], "+5"), ([AT_HOME, {}], "+3"), ([AT_HOME], "+3 −3"), ([AT_HOME] * 2, "−3")],
)
def test_the_bed_says_what_coming_home_brings(others, label):
    game = Rigged({"cell": 30}, *others)
    game.play("aim.cw", 4)
    assert labels(game)[-1] == f"🛏 Домой! {label}"


def test_destinations_go_two_to_a_row_and_only_safe_rewards_are_green():
    game = Rigged({"cell": 7}, {}, children=(4, 23))
    game.play("aim.cw", 6)
    rows = table(game).buttons[:-1]
    assert [len(row) for row in rows] == [2, 2, 2]
    assert [b.label for row in rows for b in row if b.style == "success"] == ["13 · Купание +1"]


def test_handing_over_keeps_its_row_through_a_turn():
    game = Rigged({"cell": 7}, AT_HOME)
    before = labels(game)[0]
    game.play("aim.cw", 6)
    assert labels(game)[0] == before == "⏩ Доиграть за меня"


def test_skipped_turns_are_told_in_one_line_of_the_same_update():
    game = Rigged({"cell": 9}, {"cell": 13, "skips": 1}, children=(8, 20))
    game.send_pair("cw", 3, 1)
    text = shown(table(game).text)
    assert "🔵 Оля идёт на 10 (Миска): обедает, +1" in text
    assert "⏸ Пропускают ход: 🔶 Петя, 🔵 Оля" in text
    assert "Ходит 🔶 Петя." in text


def test_a_ransom_is_told():
    game = Rigged({"cell": 8, "points": 2, "is_caught": True}, {})
    game.play("pay.cw", 4)
    assert "🔵 Оля откупается от детей: −1" in shown(table(game).text)


def test_the_bed_is_never_called_cell_0():
    game = Rigged({"cell": 8}, {}, options="mama", children=(31, 20), mama=30)
    game.send_pair("cw", 1, 1, 2)
    assert "Пенни бежит на 🛏, 👦 Питер — на 21\n👩 Мама идёт на 🛏" in shown(table(game).text)


def test_a_warning_on_the_sleep_button_alone_is_explained():
    game = Rigged({"cell": 23, "pot": 1}, {}, options="sleep", children=(10, 17))
    game.play("aim.cw", 1)
    assert labels(game) == ["24 · Гостиная", "💤 Спать дальше: 1 → 2 ⚠️"]
    assert "⚠️ — сюда могут добежать дети" in shown(table(game).text)


@pytest.mark.parametrize(("points", "note"), [(0, "отнимать нечего"), (1, "отнято только 1")])
def test_a_card_that_cannot_be_paid_in_full_says_so(points, note):
    home = [AT_HOME | {"order": order} for order in range(2)]
    game = Rigged({"cell": 31, "points": 3 + points}, *home, cards=(-2, 1, 2))
    game.play("aim.cw", 1)
    assert f"ветеринар» ({note})" in shown(SCREENS.result(scene(game), game.outcome).text)


def test_a_cat_that_falls_on_a_special_cell_is_promised_no_point():
    game = Rigged({"cell": 3, "lives": 1}, {}, {}, options="lives")
    game.send_pair("cw", 1, 1)
    assert "+1" not in table(game).text
    [moment] = SCREENS.moments(scene(game), game.events)
    assert "Оля теряет последнюю жизнь" in moment.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worst_caption_fits_and_keeps_scores_news_and_question(language):
    sleeper = {"cell": 23, "points": 1024, "pot": 4096}
    game = Rigged({"cell": 22}, *[sleeper] * 5, options=EVERY_VARIANT, children=(20, 21), mama=23)
    game.play("aim.cw", 1)
    game.play("fight.23.1", 6, 1, 3, 6, *[1] * 7)
    screen = table(game, names=LONG_NAMES, language=language)
    text = shown(screen.text)
    assert len(text) <= CAPTION_LENGTH
    assert all(name in text for name in LONG_NAMES)
    assert "💥 🌸" in text
    assert text.count(LONG_NAMES[game.position.turn]) == 2


def test_the_text_table_places_every_piece():
    game = Rigged({}, {"cell": 10}, {"cell": 10}, options="mama", children=(10, 31), mama=3)
    screen = table(game)
    for piece in ("[🛏 🔵]", "[3 👩]", "Кухня: 8 · 9 · [10 ✨Миска 🔶🍀👧] · 11", "[31 👦]"):
        assert piece in shown(screen.fallback)
    assert screen.fallback.endswith(screen.text)


def test_a_card_shows_nowhere_until_it_is_turned_over():
    lucky, unlucky = (Rigged({"cell": 31}, {}, cards=(value, 1)) for value in (8, -2))
    assert table(lucky) == table(unlucky)
    lucky.send_pair("cw", 1, 1)
    [moment] = SCREENS.moments(scene(lucky), lucky.events)
    assert "Карта +8: «Упала целая курица. Свидетелей нет»" in moment.text


def test_the_result_adds_up_and_explains_a_tie_and_the_floor():
    game = Rigged({"cell": 31, "points": 1}, {"cell": 31, "points": 1}, {"cell": 31})
    game.state.cards = [2, 4, 0]
    game.send_pair("cw", 1, 1)
    game.send_pair("cw", 1, 1)
    game.play("aim.cw", 1)
    text = shown(SCREENS.result(scene(game), game.outcome).text)
    assert text.startswith("Главная кошка в доме — 🍀 Маша!\nСчёт равный")
    assert "1. 🍀 Маша — 8 очков\nпозже всех 0\n🃏 Карта +8" in text
    assert "2. 🔵 Оля — 8 очков\nклетки +1, ранний финиш +5\n🃏 Карта +2" in text
    assert "Меньше нуля" in text


def test_a_sole_destination_is_explained_to_the_presser():
    game = Rigged({"cell": 9}, {})
    game.send_pair("cw", 1, 1)
    toast = SCREENS.toast(scene(game, X), Move.of("aim", "cw"), game.events)
    assert toast == "🎲 Выпало 1. Путь один: Миска"


def test_hints_follow_the_turn():
    game = Rigged({}, {}, options="lives")
    assert SCREENS.hints(scene(game, X)) == ["house-hint-direction", "house-hint-lives"]
    assert SCREENS.hints(scene(game, Y)) == []
    game.play("aim.cw", 4)
    assert SCREENS.hints(scene(game, X))[:2] == ["house-hint-destination", "house-hint-special"]


def test_the_cells_make_a_ring_with_the_corners_of_the_rules():
    corners = [centre_of(cell) for cell in (0, 7, 16, 23)]
    assert corners == [at(0.5, 0.5), at(7.5, 0.5), at(7.5, 9.5), at(0.5, 9.5)]
    assert len({centre_of(cell) for cell in range(CELLS)}) == CELLS


def coats_on(jpeg, cell):
    """The seats whose colour covers a fair patch of the cell."""
    x, y = centre_of(cell)
    area = Image.open(BytesIO(jpeg)).crop([n * SCALE for n in (x - 50, y - 40, x + 50, y + 40)])
    colours = area.getcolors(10_000)

    def patch(coat):
        wanted = ImageColor.getrgb(coat.colour)
        return sum(n for n, rgb in colours if max(map(abs, map(int.__sub__, rgb, wanted))) < 25)

    return [seat for seat, coat in enumerate(COATS[:4]) if patch(coat) > 150]


def test_each_cat_is_painted_on_its_cell_even_in_a_crowd():
    game = Rigged({"cell": 9}, {"cell": 15}, {"cell": 15}, {"cell": 15})
    jpeg = SCREENS.paint(table(game).picture)
    assert [coats_on(jpeg, cell) for cell in (9, 14, 15)] == [[0], [], [1, 2, 3]]


def test_the_busiest_pictures_are_small_and_alike_from_any_thread():
    spread = [{"cell": cell, "skips": 1, "pot": 16} for cell in (7, 15, 19, 21, 25, 30)]
    apart = Rigged(*spread, options=EVERY_VARIANT, children=(1, 22), mama=28)
    apart.play("aim.cw", 6)
    heap = Rigged(*[{"cell": 4, "points": 5000}] * 6, children=(4, 4), mama=4)
    pictures = [table(game).picture for game in (apart, heap)]
    alone = [SCREENS.paint(picture) for picture in pictures]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(SCREENS.paint, pictures * 2)) == alone * 2
    assert max(map(len, alone)) <= 150_000

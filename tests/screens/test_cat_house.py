"""What the cat house's screens say, in positions set up by hand."""

import re
from dataclasses import replace

import pytest

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.cat_house import DEFINITION, SCREENS
from bot.screens.game import FRAME_LENGTH
from bot.text.words import LANGUAGES
from engine.cat_house.board import END_CARDS
from engine.cat_house.state import Source, Status
from engine.game import Move
from tests.engine.cat_house.rigged import Rigged, X, Y
from tests.harness.wording import words
from tests.screens.transcript import scene_of

AT_HOME = {"cell": 32, "status": Status.HOME}
EVERY_VARIANT = "sleep fight mama lives"
LONG_NAMES = [f"<b>&{seat}".ljust(20, "Ж") for seat in range(6)]
OLYA, PETYA, MASHA, DIMA = "🔵\u00a0Оля", "🔶\u00a0Петя", "💚\u00a0Маша", "🟪\u00a0Дима"


def scene(game, seat=None, **looks):
    return scene_of(SCREENS, game.state, game.events, seat, **looks)


def table(game, **looks):
    return SCREENS.table(scene(game, **looks))


def labels(game):
    return [button.label for button in move_buttons(table(game))]


def move_buttons(screen):
    return [
        button
        for row in screen.buttons
        for button in row
        if button.data.split(":")[0] == Action.MOVE
    ]


def shown(html):
    return parse_html(html)[0]


def caption(game):
    return shown(table(game).text)


def moment(game):
    return "".join(shown(screen.text) for screen in SCREENS.moments(scene(game), game.events))


@pytest.mark.parametrize("step", ["direction", "ransom", "destination"])
def test_whoever_must_decide_is_mentioned_and_nobody_else(step):
    game = Rigged({"cell": 8, "points": 2, "is_caught": step == "ransom"}, {})
    if step == "destination":
        game.play("aim.cw", 3)
    screen = SCREENS.table(replace(scene(game), mentions={X: 77, Y: 88}))
    for text in screen.text, screen.fallback:
        assert re.findall(r"tg://user\?id=(\d+)", text) == ["77"]


@pytest.mark.parametrize(
    ("points", "others", "change"),
    [
        (0, [{}, {}], ": +5"),
        (0, [AT_HOME, {}], ": +3"),
        (0, [AT_HOME], ""),
        (7, [AT_HOME] * 2, ": −3"),
        (1, [AT_HOME] * 2, ": −1"),
        (0, [AT_HOME] * 2, ""),
    ],
)
def test_the_bed_says_what_coming_home_brings(points, others, change):
    game = Rigged({"cell": 30, "points": points}, *others)
    game.play("aim.cw", 4)
    assert labels(game)[-1] == words("house-go-home") + change


def test_only_safe_rewards_are_green():
    game = Rigged({"cell": 7}, {}, children=(4, 23))
    game.play("aim.cw", 6)
    green = [b.data for row in table(game).buttons for b in row if b.style == "success"]
    assert [data.split(":")[3] for data in green] == ["go.13"]


def test_handing_over_keeps_its_row_through_a_turn():
    game = Rigged({"cell": 7}, AT_HOME)
    before = labels(game)[0]
    game.play("aim.cw", 6)
    assert labels(game)[0] == before == words("house-button-auto")


def test_a_cat_that_falls_on_a_special_cell_is_promised_no_point():
    game = Rigged({"cell": 3, "lives": 1}, {}, {}, options="lives")
    game.send_pair("cw", 1, 1)
    assert "+1" not in caption(game)
    assert moment(game).startswith(words("house-moment-out", who=OLYA, joke=""))


def numbers(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"[+−]\d+", text)]


def test_a_card_shows_nowhere_until_it_is_turned_over():
    lucky, unlucky = (Rigged({"cell": 31}, {}, cards=(value, 1)) for value in (8, -2))
    assert table(lucky) == table(unlucky)
    lucky.send_pair("cw", 1, 1)
    assert numbers(moment(lucky)) == [5, 8]


def test_a_cards_story_varies_between_games_but_not_within_one():
    game = Rigged({"cell": 31}, {}, cards=(8, 1))
    game.send_pair("cw", 1, 1)
    scenes = [replace(scene(game), game_number=number) for number in range(8)]
    cards = [SCREENS.moments(each, game.events)[0].text.split("\n")[1] for each in scenes]
    assert len(set(cards)) == 8
    assert cards[0] in SCREENS.moments(scenes[0], game.events)[0].text


@pytest.mark.parametrize(("rivals", "is_strike"), [(2, False), (3, True)])
def test_three_rivals_at_one_run_are_a_moment(rivals, is_strike):
    game = Rigged({}, *[{"cell": 8, "points": 1}] * rivals, children=(7, 20))
    game.send_pair("cw", 1, 1)
    strike = words("house-moment-strike", who=OLYA, victims=f"{PETYA}, {MASHA} и {DIMA}", joke="")
    assert moment(game).startswith(strike) if is_strike else not moment(game)


@pytest.mark.parametrize(("pot", "is_big"), [(4, False), (8, True)])
def test_only_a_big_pot_is_a_moment(pot, is_big):
    kept = Rigged({"cell": 23, "pot": pot}, {}, options="sleep", children=(9, 9))
    kept.play("aim.cw", 1)
    kept.play("go.24", 1, 1)
    lost = Rigged({}, {"cell": 23, "pot": pot, "points": 3}, options="sleep", children=(9, 22))
    lost.send_pair("cw", 1, 1)
    assert (f"+{pot}" in moment(kept), f"+{pot}" in moment(lost)) == (is_big, is_big)


def test_the_result_ranks_the_cats_and_explains_a_tie():
    game = Rigged({"cell": 31, "points": 1}, {"cell": 31, "points": 1}, {"cell": 31})
    game.state.cards = [2, 4, 0]
    game.send_pair("cw", 1, 1)
    game.send_pair("cw", 1, 1)
    game.play("aim.cw", 1)
    assert shown(SCREENS.result(scene(game), game.outcome).text).split("\n")[:5] == [
        words("house-result", who=MASHA, count=1),
        words("house-result-later"),
        "",
        words("house-result-cat", place=1, who=MASHA, facts="8 очков"),
        words("house-result-cat", place=2, who=OLYA, facts="8 очков"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_cause_and_achievement_has_its_words(language):
    keys = [f"house-card-{card}" for card in range(len(END_CARDS))]
    keys += [f"house-cause-{source}" for source in (*Source, "lives")]
    keys += [
        f"house-achievement-{a}{tail}" for a in DEFINITION.achievements for tail in ("", "-about")
    ]
    assert all(words(key, language, who="X", points="+1") for key in keys)


def test_the_last_cats_card_is_turned_over_in_the_result():
    game = Rigged({"cell": 31}, AT_HOME, cards=(8, 1))
    game.play("aim.cw", 1)
    result = shown(SCREENS.result(scene(game), game.outcome).text)
    assert any(story in result for story in words("house-card-0").split("\n"))


def test_each_direction_names_whom_it_threatens():
    safe = {"cell": 6, "is_hiding": True, "was_caught": True}
    game = Rigged({"cell": 5}, {"cell": 10}, {"cell": 11}, {"cell": 17}, safe)
    assert labels(game) == ["↻ Под ударом Петя и ты", "↺ Под ударом Дима"]


def test_names_too_long_for_a_button_stand_above_the_question():
    game = Rigged({"cell": 11}, *[{"cell": 8}] * 5)
    assert labels(game) == ["↻ По часовой", "↺ Против"]
    assert "↻ По часовой: под ударом Петя, Маша, Дима, Женя и Саша\n" in caption(game)


def test_a_destination_says_what_is_there_and_what_it_risks():
    game = Rigged({"cell": 7}, {}, options="mama lives", children=(8, 20), mama=9)
    game.play("aim.cw", 4)
    assert labels(game) == [
        "8 · Дети: −1 жизнь",
        "9 · Мама +1 · риск 17%",
        "10 · Миска +1 · риск 83%",
        "11 · Кухня · риск 17%",
    ]


def test_the_risk_of_a_yellow_cell_is_spelt_out():
    game = Rigged({"cell": 8}, {}, children=(7, 20))
    game.play("aim.cw", 2)
    assert "Миска: риск штрафа 17%, пропуска хода 50%." in caption(game)


def test_a_skip_that_is_over_is_not_promised():
    game = Rigged({"cell": 9}, {"cell": 13, "skips": 1}, children=(8, 20))
    game.send_pair("cw", 3, 1)
    assert game.position.turn == Y
    assert "пропустит" not in caption(game)
    assert "Кошка Оля испугалась детей" in caption(game)


def test_a_catch_that_has_been_sat_out_is_told_as_over():
    alone = Rigged({"cell": 8}, AT_HOME, children=(8, 20))
    alone.send_pair("cw", 1, 1)
    assert "Кошка Оля попалась детям и уже пропустила ход" in caption(alone)


def test_the_cat_to_move_still_reads_of_its_fine_of_three_turns_ago():
    game = Rigged({}, {}, {}, {"cell": 10, "points": 5}, children=(9, 20))
    for _ in range(3):
        game.send_pair("cw", 1, 1)
    assert caption(game).startswith("Раньше: 💥 Дети налетели! Дима: −3\n")


def test_the_rest_of_a_fine_is_said_to_become_skips():
    game = Rigged({}, {}, {"cell": 10, "points": 1}, children=(9, 20))
    game.send_pair("cw", 1, 1)
    assert "Маша: −1. Очков не хватило: пропустит 2 хода" in caption(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worst_turn_is_folded_and_its_pop_ups_fit(language):
    sleeper = {"cell": 23, "points": 1024, "pot": 4096}
    game = Rigged({"cell": 22}, *[sleeper] * 5, options=EVERY_VARIANT, children=(20, 21), mama=23)
    game.play("aim.cw", 1)
    game.play("fight.23.1", 6, 1, 3, 6, *[1] * 7)
    public = scene(game, names=LONG_NAMES, language=language)
    html = SCREENS.table(public).text
    assert html.startswith("<blockquote expandable>")
    assert len(shown(html)) <= 1024 - FRAME_LENGTH
    assert all(len(SCREENS.popup(public, name)) <= 200 for name in ("scores", "places"))


def test_the_board_can_be_had_as_text():
    cats = {"points": 7}, {"cell": 10, "skips": 2}, AT_HOME
    game = Rigged(*cats, options="mama", children=(10, 31), mama=3)
    people = ["Пенни: клетка 10.", "Питер: клетка 31.", "Мама: клетка 3."]
    assert SCREENS.popup(scene(game), "scores") == "Оля: 7 очков.\nПетя: 0 очков.\nМаша: 0 очков."
    assert SCREENS.popup(scene(game), "places").split("\n") == [
        "Оля: на кровати.",
        "Петя: клетка 10, пропустит 2 хода.",
        "Маша: дома.",
        *people,
    ]
    for fact in (*people, f"{OLYA}: 7 очков, на кровати.", "10 Миска", caption(game)):
        assert fact in shown(table(game).fallback)


def test_a_press_is_answered_with_the_dice_that_it_threw():
    game = Rigged({"cell": 7}, {})
    game.play("aim.cw", 3)
    assert "3" in SCREENS.toast(scene(game, X), Move.of("aim", "cw"), game.events)
    game.events.clear()
    game.play("go.8", 2, 5)
    toast = SCREENS.toast(scene(game, X), Move.of("go", 8), game.events)
    assert toast == words("house-news-dice", penny=2, peter=5)

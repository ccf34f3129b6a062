"""What the cat house's screens say and show."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.cat_house import DEFINITION, SCREENS
from bot.screens.cat_house.canvas import SCALE
from bot.screens.cat_house.floor_plan import at, centre_of
from bot.screens.cat_house.looks import COATS
from bot.screens.cat_house.naming import mark
from bot.screens.cat_house.news import tell, turns
from bot.screens.game import FRAME_LENGTH
from bot.text.words import LANGUAGES
from engine.cat_house import GAME
from engine.cat_house.board import CELLS, DIE, END_CARDS, HOME
from engine.cat_house.state import Source, Status
from engine.game import Move, Setup
from tests.engine.cat_house.rigged import Rigged, X, Y
from tests.engine.subjects import random_steps
from tests.harness.wording import words
from tests.screens.transcript import scene_of

AT_HOME = {"cell": 32, "status": Status.HOME}
EVERY_VARIANT = "sleep fight mama lives"
LONG_NAMES = [f"<b>&{seat}".ljust(20, "Ж") for seat in range(6)]
OLYA, PETYA, MASHA, DIMA = "🔵\u00a0Оля", "🔶\u00a0Петя", "🍀\u00a0Маша", "🟪\u00a0Дима"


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


def test_the_question_says_whom_the_pair_could_harm():
    safe = {"cell": 6, "is_hiding": True, "was_caught": True}
    game = Rigged({"cell": 5}, {"cell": 10}, {"cell": 11}, {"cell": 17}, safe)
    assert caption(game).endswith(words("house-ask-targets", who="↻ 🔶  ↺ 🟪"))


@pytest.mark.parametrize("step", ["direction", "ransom", "destination"])
def test_whoever_must_decide_is_mentioned_and_nobody_else(step):
    game = Rigged({"cell": 8, "points": 2, "is_caught": step == "ransom"}, {})
    if step == "destination":
        game.play("aim.cw", 3)
    screen = SCREENS.table(replace(scene(game), mentions={X: 77, Y: 88}))
    for text in screen.text, screen.fallback:
        assert re.findall(r"tg://user\?id=(\d+)", text) == ["77"]


def test_a_destination_says_what_it_brings():
    game = Rigged(
        {"cell": 21}, {"cell": 23, "pot": 4}, options=EVERY_VARIANT, children=(10, 25), mama=24
    )
    game.play("aim.cw", 5)
    assert labels(game) == [
        "🐾 22",
        f"23 {words('house-cell-armchair')} 💤 ⏰",
        "⚔️🔶 23",
        "🐾 24 👩+1",
        "🐾 25 💔",
        f"26 {words('house-cell-sofa')} +1 ⚠️",
    ]


def test_a_fight_keeps_the_warning_of_its_cell():
    game = Rigged({"cell": 7}, {"cell": 8}, options="fight")
    game.play("aim.cw", 1)
    assert labels(game) == ["🐾 8 ⚠️", "⚔️🔶 8 ⚠️"]
    assert words("house-ask-fight") in caption(game)


@pytest.mark.parametrize(
    ("points", "others", "change"),
    [
        (0, [{}, {}], " +5"),
        (0, [AT_HOME, {}], " +3"),
        (0, [AT_HOME], ""),
        (7, [AT_HOME] * 2, " −3"),
        (1, [AT_HOME] * 2, " −1"),
        (0, [AT_HOME] * 2, ""),
    ],
)
def test_the_bed_says_what_coming_home_brings(points, others, change):
    game = Rigged({"cell": 30, "points": points}, *others)
    game.play("aim.cw", 4)
    assert labels(game)[-1] == words("house-button-home") + change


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


def test_the_cat_to_move_is_not_among_those_that_skip():
    game = Rigged({"cell": 9}, {"cell": 13, "skips": 1}, children=(8, 20))
    game.send_pair("cw", 3, 1)
    assert words("house-news-skipped", who=OLYA) + "\n" in caption(game)
    assert words("house-ask-after-skip", who=PETYA) in caption(game)


def test_the_cat_to_move_still_reads_of_its_fine_of_three_turns_ago():
    game = Rigged({}, {}, {}, {"cell": 10, "points": 5}, children=(9, 20))
    for _ in range(3):
        game.send_pair("cw", 1, 1)
    assert words("house-news-fined", who=DIMA, skips=0) in caption(game)


def test_a_ransom_is_told():
    game = Rigged({"cell": 8, "points": 2, "is_caught": True}, {})
    game.play("pay.cw", 4)
    assert words("house-news-paid", who=OLYA) in caption(game)


def test_the_rest_of_a_fine_is_said_to_become_skips():
    game = Rigged({}, {}, {"cell": 10, "points": 1}, children=(9, 20))
    game.send_pair("cw", 1, 1)
    assert words("house-news-short", who=MASHA, fine=1, skips=2) in caption(game)


def test_mamas_point_comes_with_her_step_even_if_she_walks_on():
    game = Rigged({}, {"cell": 10, "skips": 1}, {}, options="mama", mama=8, children=(20, 20))
    game.send_pair("cw", 1, 1, 2, 3)
    assert words("house-news-visited", who=PETYA, cell=10) in caption(game)
    assert words("house-news-mama", cell=13) in caption(game)


def test_the_bed_is_named_in_russian_words():
    game = Rigged({"cell": 8}, {}, options="mama", children=(31, 20), mama=30)
    game.send_pair("cw", 1, 1, 2)
    assert "Пенни на кровати, 👦 Питер на 21\n👩 Мама идёт к кровати" in caption(game)


def test_a_warning_on_the_sleep_button_alone_is_explained():
    game = Rigged({"cell": 23, "pot": 1}, {}, options="sleep", children=(10, 17))
    game.play("aim.cw", 1)
    assert labels(game) == ["🐾 24", words("house-button-sleep", pot=1, doubled=2) + " ⚠️"]
    assert words("house-ask-danger") in caption(game)


def test_a_cat_that_falls_on_a_special_cell_is_promised_no_point():
    game = Rigged({"cell": 3, "lives": 1}, {}, {}, options="lives")
    game.send_pair("cw", 1, 1)
    assert "+1" not in caption(game)
    assert moment(game).startswith(words("house-moment-out", who=OLYA, joke=""))


def numbers(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"[+−]\d+", text)]


def random_game(players, seed, options=()):
    setup = Setup(players=players, seed=seed, options=options)
    steps = list(random_steps(GAME, setup, absences=0))
    return setup, [(seat, move) for seat, move, _, _ in steps[1:]], steps


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [(), ("fight",), ("sleep", "fight", "mama"), GAME.options])
def test_the_points_in_the_news_are_the_points_that_changed(options, language):
    for seed in range(4):
        before = [0] * (2 + seed)
        for _, _, state, events in random_game(2 + seed, seed, options)[2]:
            seat = None
            public, told = scene_of(SCREENS, state, events, None, language=language), [0] * 6
            for line in (line for turn in turns(events) for line in tell(public, turn, mark)):
                # A number belongs to the last cat named before it, and a card to its owner's line.
                for found in re.findall(r"[🔵🔶🍀🟪⭐🌸]|[+−]\d+", line.text):
                    if found[0] in "+−":
                        told[seat] += numbers(found)[0]
                    else:
                        seat = [coat.emoji for coat in COATS].index(found)
            after = [cat.points for cat in state.position.cats]
            assert [*map(int.__add__, before, told)] == after
            before = after


@pytest.mark.parametrize("options", [(), GAME.options])
def test_each_destination_gives_the_points_and_the_danger_on_its_button(options):
    for _, _, state, events in random_game(4, 5, options)[2]:
        position = state.position
        for button in move_buttons(SCREENS.table(scene_of(SCREENS, state, events, None))):
            move = Move.parse(button.data.split(":")[3])
            if move.verb not in ("go", "fight"):
                continue
            cell, cat = move.args[0], position.cats[position.turn]
            runs = {
                (c + die * position.direction.sign) % CELLS
                for c in position.children
                for die in DIE
            }
            assert ("⚠️" in button.label) == (cell in runs)
            after, happened = GAME.apply(state, position.turn, move)
            ledger = after.position.cats[position.turn].ledger
            sources = [Source.ARRIVAL, Source.LAST] if cell == HOME else [Source.CELLS]
            gain = sum(ledger.get(source, 0) - cat.ledger.get(source, 0) for source in sources)
            kinds = [event.kind for event in happened]
            gain += "pair_moved" in kinds and "petted" in kinds[: kinds.index("pair_moved")]
            if move.verb == "go" and after.position.cats[position.turn].status is not Status.OUT:
                assert sum(numbers(button.label)) == gain


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_worst_caption_fits_and_keeps_the_news_and_the_question(language):
    sleeper = {"cell": 23, "points": 1024, "pot": 4096}
    game = Rigged({"cell": 22}, *[sleeper] * 5, options=EVERY_VARIANT, children=(20, 21), mama=23)
    game.play("aim.cw", 1)
    game.play("fight.23.1", 6, 1, 3, 6, *[1] * 7)
    text = shown(table(game, names=LONG_NAMES, language=language).text)
    assert len(text) <= 1024 - FRAME_LENGTH
    assert words("house-news-fined", language, who=mark(game.position.turn), skips=1) in text
    assert LONG_NAMES[game.position.turn] in text


def test_the_text_table_places_every_piece_and_gives_the_scores():
    cats = {"points": 7}, {"cell": 10}, {"cell": 10}
    screen = table(Rigged(*cats, options="mama", children=(10, 31), mama=3))
    bowl, score = words("house-cell-bowl"), words("house-score", who=OLYA, points=7)
    for piece in ("[🛏 🔵]", "[3 👩]", f"9 · [10 ✨{bowl} 🔶🍀👧] · 11", "[31 👦]", score):
        assert piece in shown(screen.fallback)
    assert screen.fallback.endswith(screen.text)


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
    assert all(card in SCREENS.table(each).text for card, each in zip(cards, scenes, strict=True))


@pytest.mark.parametrize(("rivals", "is_strike"), [(2, False), (3, True)])
def test_three_rivals_at_one_run_are_a_moment(rivals, is_strike):
    game = Rigged({}, *[{"cell": 8, "points": 1}] * rivals, children=(7, 20))
    game.send_pair("cw", 1, 1)
    strike = words("house-moment-strike", who=OLYA, victims=f"{PETYA}, {MASHA}, {DIMA}", joke="")
    assert moment(game).startswith(strike) if is_strike else not moment(game)


@pytest.mark.parametrize(("pot", "is_big"), [(4, False), (8, True)])
def test_only_a_big_pot_is_a_moment(pot, is_big):
    kept = Rigged({"cell": 23, "pot": pot}, {}, options="sleep", children=(9, 9))
    kept.play("aim.cw", 1)
    kept.play("go.24", 1, 1)
    lost = Rigged({}, {"cell": 23, "pot": pot, "points": 3}, options="sleep", children=(9, 22))
    lost.send_pair("cw", 1, 1)
    assert (f"+{pot}" in moment(kept), f"💤{pot}" in moment(lost)) == (is_big, is_big)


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
        words("house-result-cat", place=1, who=MASHA, points=8) + " · 🃏+8",
        words("house-result-cat", place=2, who=OLYA, points=8) + " · 🃏+2",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_recap_adds_up_and_holds_the_highlight(seed):
    setup, moves, steps = random_game(4, seed, ("sleep", "fight", "mama"))
    state = steps[-1][2]
    public, places = scene_of(SCREENS, state, [], None), GAME.outcome(state).places
    [page] = SCREENS.recap(public, setup, moves)
    accounts = shown(page.text).split("\n\n")[1:5]
    cats = [state.position.cats[seat] for seat in sorted(range(4), key=places.__getitem__)]
    assert [sum(numbers(account)) for account in accounts] == [cat.points for cat in cats]
    for account, cat in zip(accounts, cats, strict=True):
        assert any(story in account for story in words(f"house-card-{cat.card}").split("\n"))
    assert SCREENS.highlight(public, setup, moves) in page.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_cause_and_achievement_has_its_words(language):
    keys = [f"house-card-{card}" for card in range(len(END_CARDS))]
    keys += [f"house-cause-{source}" for source in (*Source, "lives")]
    keys += [
        f"house-achievement-{a}{tail}" for a in DEFINITION.achievements for tail in ("", "-about")
    ]
    assert all(words(key, language, who="X", points="+1") for key in keys)


def test_a_sole_destination_is_explained_to_the_presser():
    game = Rigged({"cell": 9}, {})
    game.send_pair("cw", 1, 1)
    toast = SCREENS.toast(scene(game, X), Move.of("aim", "cw"), game.events)
    assert toast == words("house-toast-sole", roll=1, to=words("house-cell-bowl"))


def test_hints_follow_the_turn():
    game = Rigged({}, {}, options="lives")
    assert SCREENS.hints(scene(game, X)) == ["house-hint-direction", "house-hint-lives"]
    assert SCREENS.hints(scene(game, Y)) == []
    game.play("aim.cw", 4)
    assert SCREENS.hints(scene(game, X))[:2] == ["house-hint-destination", "house-hint-special"]


def test_the_cells_make_a_ring_with_the_corners_of_the_rules():
    corners = [centre_of(cell) for cell in (0, 9, 16, 25)]
    assert corners == [at(0.5, 0.5), at(9.5, 0.5), at(9.5, 7.5), at(0.5, 7.5)]
    assert len({centre_of(cell) for cell in range(CELLS)}) == CELLS


def test_the_board_is_wider_than_tall_and_shows_scores_and_names():
    poor, rich = Rigged({"points": 1}, {}), Rigged({"points": 7}, {})
    screens = table(poor), table(rich), table(poor, names=["Кузя", "猫 🐈"])
    pictures = {SCREENS.paint(screen.picture) for screen in screens}
    assert len(pictures) == 3
    width, height = Image.open(BytesIO(pictures.pop())).size
    assert width > height


def coats_on(jpeg, cell):
    """The seats whose colour covers a fair patch of the cell."""
    x, y = centre_of(cell)
    area = Image.open(BytesIO(jpeg)).crop([n * SCALE for n in (x - 42, y - 34, x + 42, y + 34)])
    colours = area.getcolors(10_000)

    def patch(coat):
        wanted = ImageColor.getrgb(coat.colour)
        return sum(n for n, rgb in colours if max(map(abs, map(int.__sub__, rgb, wanted))) < 25)

    return [seat for seat, coat in enumerate(COATS[:4]) if patch(coat) > 90]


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
    assert max(map(len, alone)) <= 60_000

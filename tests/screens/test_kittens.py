"""What the kittens' screens promise beyond the checks that every game passes."""

from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

from bot.screens.kittens import SCREENS
from bot.screens.kittens.recap import recap
from bot.screens.words import LANGUAGES
from engine.game import Move, Setup
from engine.kittens import GAME
from engine.kittens.cards import Card, card_counts
from engine.kittens.story import Draw, Hiding
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps
from tests.screens.test_every_game import NAMES, check, check_plain
from tests.screens.transcript import scene_of


def scene(game, seat=None, **details):
    return scene_of(SCREENS, game.state, game.history, seat, **details)


def hand(game, seat, **details):
    return SCREENS.hand(scene(game, seat, **details))


def table(game):
    return SCREENS.table(scene(game))


def targets(screen):
    """Row by row, each button's move, submenu or pop-up."""
    return [[(button.data or "url").split(":")[-1] for button in row] for row in screen.buttons]


def every_screen(players, seed):
    """Yield the group's table and each hand, after the deal and after each move."""
    history = []
    for _, _, state, events in random_steps(GAME, Setup(players=players, seed=seed), absences=0):
        history += events
        hands = [SCREENS.hand(scene_of(SCREENS, state, history, seat)) for seat in range(players)]
        yield [SCREENS.table(scene_of(SCREENS, state, history, None)), *hands]


def test_the_table_tells_the_counts_and_reminds_only_on_the_first_turn():
    game = Rigged("attack taco", "taco", "")
    first = table(game).text
    for part in (
        "5 карт, из них <b>2 котёнка",
        "Оля</b> — 2 карты",
        "Петя — 1 карта",
        "ход окончен",
    ):
        assert part in first
    game.play("play.attack")
    assert "Ходит <b>Петя</b> · <b>2 хода подряд</b> · карта ещё не взята" in table(game).text
    assert "ход окончен" not in table(game).text


def test_a_move_takes_one_press_and_two_with_a_choice_of_targets():
    game = Rigged("defuse nope skip favor taco taco melon", "taco", "taco")
    assert targets(hand(game, 0)) == [["play.skip", "favor"], ["pair.taco"], ["draw"], ["discard"]]
    assert targets(hand(game, 0, menu="pair.taco")) == [["pair.taco.1", "pair.taco.2"], [""]]
    assert targets(hand(Rigged("favor", "taco"), 0))[0] == ["favor.1"]
    assert targets(hand(game, 1)) == []


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ("kitten", [["hide.0"]]),
        ("kitten taco", [["hide.0", "hide.1"], ["hide.random"]]),
        ("kitten taco taco", [["hide.0", "hide.1"], ["hide.2", "hide.random"]]),
        ("kitten taco taco taco", [["hide.0", "hide.1"], ["hide.3", "hide.random"], ["places"]]),
    ],
)
def test_the_usual_hiding_places_take_one_press(deck, expected):
    game = Rigged("defuse", "taco", deck=deck)
    game.play("draw")
    assert targets(hand(game, 0)) == expected


def test_the_forecast_counts_the_hiders_own_owed_turns():
    game = Rigged("defuse", "", "", deck="kitten taco taco kitten", owed=2)
    game.play("draw")
    assert "1 — ты, 2 — Петя, 3 — Маша, 4 — ты" in hand(game, 0).text


def test_known_cards_stay_on_the_screen_and_warn_at_the_draw():
    game = Rigged("peek", "skip", deck="taco kitten melon")
    game.play("play.peek", "draw")
    assert "1. 💣 Взрывной котёнок\n2. 🍉 Кошкарбуз" in hand(game, 0).text
    assert "Кошкарбуз" not in hand(game, 1).text + table(game).text
    game.play("play.skip")
    draw = hand(game, 0).buttons[-2][0]
    assert (draw.label, draw.style) == ("💣 Взять котёнка", "danger")


def test_a_stolen_card_is_named_only_to_the_two():
    game = Rigged("taco taco", "melon", "skip")
    game.play("pair.taco.1")
    assert "Ты крадёшь: <b>🍉 Кошкарбуз" in hand(game, 0).text
    assert "Оля крадёт у тебя: <b>🍉 Кошкарбуз" in hand(game, 1).text
    for screen in (hand(game, 2), table(game)):
        assert "Петя → Оля" in screen.text
        assert "Кошкарбуз" not in screen.text


def test_a_gift_is_not_called_a_theft():
    game = Rigged("favor", "melon skip", "skip")
    game.play("favor.1")
    game.do(1, "give.melon")
    assert "Петя отдаёт тебе: <b>🍉 Кошкарбуз" in hand(game, 0).text
    assert "Оля получает от тебя: <b>🍉 Кошкарбуз" in hand(game, 1).text


def test_a_window_tells_its_target_what_they_stand_to_lose():
    game = Rigged("taco taco", "melon", "skip")
    game.do(0, "pair.taco.1")
    assert "У тебя украдут" in hand(game, 1).text
    for screen in (hand(game, 2), table(game)):
        assert "У цели украдут" in screen.text


@pytest.mark.parametrize(("play", "name"), [("play.shuffle", "«Затасуй»"), ("pair.taco.1", "пара")])
def test_the_news_names_what_was_cancelled(play, name):
    game = Rigged("shuffle taco taco", "nope skip")
    game.do(0, play)
    game.do(1, "nope")
    game.do(0, "pass")
    assert f"Отменено: {name}" in table(game).text


def test_a_window_asks_holders_and_others_alike():
    screens = []
    for held in ("nope", "taco"):
        game = Rigged("attack", held)
        game.do(0, "play.attack")
        own = hand(game, 1)
        others = [part for part in own.text.split("\n\n") if "Твои карты" not in part]
        screens.append((others, own.buttons, own.alert, table(game)))
    assert screens[0] == screens[1]
    assert targets(own) == [["nope", "pass"]]


def test_a_pass_changes_no_screen():
    game = Rigged("attack", "nope", "taco")
    game.do(0, "play.attack")
    before = [table(game), *(hand(game, seat) for seat in range(3))]
    game.do(1, "pass")
    assert [table(game), *(hand(game, seat) for seat in range(3))] == before


def test_a_draft_changes_no_screen_but_its_own():
    game = Rigged("taco taco taco", "skip", has_combos=True)
    before = table(game), hand(game, 1)
    game.do(0, "triple.taco.1")
    assert (table(game), hand(game, 1)) == before


def test_only_those_concerned_hear_a_sound():
    game = Rigged("favor skip nope", "nope taco", "taco")

    def ringing():
        return [seat for seat in range(3) if hand(game, seat).alert]

    assert ringing() == [0]
    for seat, code, expected in [
        (0, "favor.1", [1]),
        (1, "nope", [0]),
        (0, "nope", [1]),
        (2, "pass", [1]),
        (1, "pass", [1]),
        (1, "give.taco", [0]),
        (0, "play.skip", []),
        (2, "pass", [1]),
    ]:
        game.do(seat, code)
        assert ringing() == expected, code


def test_draw_never_lies_where_a_windows_button_does():
    places = {"draw": set(), "nope": set(), "pass": set()}
    for screens in every_screen(3, seed=1):
        for index, screen in enumerate(screens):
            keyboard = targets(screen)
            for number, row in enumerate(keyboard):
                for target in places.keys() & row:
                    # A phone may hold either end of a keyboard still while it changes.
                    places[target] |= {(index > 0, number), (index > 0, number - len(keyboard))}
    assert all(places.values())
    assert not places["draw"] & (places["nope"] | places["pass"])
    assert targets(hand(Rigged("", "taco"), 0)) == [["nothing"], ["draw"], ["discard"]]


@pytest.mark.parametrize("players", [4, 10])
def test_a_move_changes_at_most_five_screens_on_average(players):
    changes = [
        sum(old != new for old, new in zip(before, after, strict=True))
        for before, after in pairwise(every_screen(players, seed=2))
    ]
    assert sum(changes) / len(changes) <= 5


def test_at_a_big_table_a_distant_hand_rests_through_draws():
    game = Rigged(*["skip"] * 8)
    before = hand(game, 6)
    game.play("draw", "draw")
    assert hand(game, 6) == before
    assert "Ходит <b>Маша</b>" in hand(game, 3).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_fits(language):
    counts = card_counts(10, is_party=True)
    everything = " ".join(" ".join([card] * n) for card, n in counts.items() if card != Card.KITTEN)
    game = Rigged(
        everything,
        *["taco"] * 9,
        deck="kitten " + "potato " * 55,
        discard=f"kitten {everything}",
        has_combos=True,
    )
    game.state.known[0] = dict(enumerate(game.state.deck[:15]))
    details = {"names": NAMES, "language": language}
    for name in ("cards", "discard"):
        check_plain(SCREENS.popup(scene(game, 0, **details), name))
    for code in ("five", "back", "triple.taco.1", "back", "draw", "hide.55"):
        for menu in ("", *SCREENS.menus(game.view(0))):
            assert check(hand(game, 0, menu=menu, **details))
        game.do(0, code)


def test_pop_ups_show_only_the_pressers_cards():
    game = Rigged("defuse taco taco", "skip", discard="nope")
    assert SCREENS.popup(scene(game, 0), "cards") == "Твои карты (3):\n🧯 Обезвредь\n🌮 Такикот ×2"
    assert "не за этим столом" in SCREENS.popup(scene(game), "cards")
    assert SCREENS.popup(scene(game), "discard") == "В сбросе (1):\n🚫 Неть"


def test_a_toast_names_the_drawn_card():
    game = Rigged("", "")
    events = game.do(0, "draw")
    assert SCREENS.toast(scene(game, 0), Move.of("draw"), events) == "Тебе достаётся: 🌮 Такикот"


def test_hints_come_when_their_rule_matters():
    game = Rigged("defuse peek skip", "taco", deck="kitten taco taco taco taco")
    assert SCREENS.hints(scene(game, 0)) == ["kittens-hint-turn"]
    game.do(0, "play.peek")
    assert SCREENS.hints(scene(game, 1)) == ["kittens-hint-window"]
    game.let_pass()
    assert "kittens-hint-dodge" in SCREENS.hints(scene(game, 0))
    game.play("draw")
    assert SCREENS.hints(scene(game, 0)) == ["kittens-hint-hide"]


def test_the_big_moments_have_small_reusable_pictures():
    game = Rigged("", "", "", deck="kitten kitten")
    opening = SCREENS.opening(scene(game))
    events = game.do(0, "draw")
    (explosion,) = SCREENS.moments(scene(game), events)
    game.do(1, "draw")
    result = SCREENS.result(scene(game), GAME.outcome(game.state))
    assert "Оля взрывается" in explosion.text
    assert result.text.startswith("<b>Побеждает Маша!</b>")
    files = {SCREENS.paint(screen.picture) for screen in (opening, explosion, result)}
    assert [Image.open(BytesIO(file)).format for file in files] == ["JPEG"] * 3
    assert max(map(len, files)) < 120_000
    assert not any(screen.picture.spec for screen in (opening, explosion, result))


def test_the_recap_names_the_hider_the_victim_and_the_silent():
    draws = [
        Draw(1, 0, 0.25, False, [], "defused", Hiding(1, False, False, victim=2)),
        Draw(2, 1, 0.25, False, []),
        Draw(3, 2, 0.5, False, [0, 1], "exploded"),
    ]
    chart, story = recap(scene(Rigged("", "", "")), draws)
    assert Image.open(BytesIO(SCREENS.paint(chart.picture))).format == "PNG"
    assert "Оля прячет его 2-м сверху. Попадается <b>Маша</b>." in story.text
    assert "Оля, Петя всё знают и молчат." in story.text


@pytest.mark.parametrize("kittens", [0, 60])
def test_the_recap_of_the_shortest_and_the_longest_game_fits(kittens):
    hiding = Hiding(30, False, True, victim=1)
    draws = [Draw(n + 1, 0, 1, True, [1, 2, 3], "defused", hiding) for n in range(kittens)]
    pages = recap(scene(Rigged("", ""), names=NAMES), draws)
    assert len(pages) == (2 if kittens else 1)
    for page in pages:
        check(page)

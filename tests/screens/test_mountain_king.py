"""What players of «Горный король» read and press."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.art import Spread
from bot.screens.fit import GROUP_HAND, PRIVATE
from bot.screens.game import CARDS_POPUP_LENGTH
from bot.screens.mountain_king import DEFINITION, SCREENS
from bot.screens.mountain_king.naming import ICONS
from bot.text.words import LANGUAGES
from engine.game import Move, Setup, seen_by
from engine.mountain_king import GAME
from engine.mountain_king.cards import Card
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash
from tests.harness.wording import words
from tests.screens.test_every_game import NAMES, check, check_plain
from tests.screens.transcript import scene_of

OLYA, PETYA, MASHA, DIMA = "Оля", "Петя", "Маша", "Дима"


def scene(table, seat=None, **settings):
    return scene_of(SCREENS, table.state, table.events, seat, **settings)


def shown(html):
    return parse_html(html)[0]


def text(screen):
    return shown(screen.text)


def hand(table, seat, **settings):
    return SCREENS.hand(scene(table, seat, **settings))


def group(table):
    return SCREENS.table(scene(table))


def labels(screen):
    return [[button.label for button in row] for row in screen.buttons]


def name(card):
    return words(f"king-card-{card}")


def painted(screen):
    """For each group of the picture: its cards, a stack as so many, with a star if tagged."""
    return [
        " ".join(
            face.drawing.removeprefix("king/") + "*" * bool(face.tag)
            for face in each.faces
            for _ in range(face.count)
        )
        for each in Spread.model_validate_json(screen.picture.spec).groups
    ]


def press(table, seat, label, menu=""):
    """Press the one button whose label has these words, and return the toast."""
    buttons = [button for row in hand(table, seat, menu=menu).buttons for button in row]
    (code,) = [button.data.split(":")[3] for button in buttons if label in button.label]
    earlier = len(table.events)
    table.play(seat, code)
    events = seen_by(table.events[earlier:], seat)
    return SCREENS.toast(scene(table, seat), Move.parse(code), events)


def moments(table):
    return SCREENS.moments(scene(table), table.events)


def told(table):
    return shown(SCREENS.page(scene(table), "last-clash"))


def test_new_tables_have_fury_and_a_bare_setup_has_the_printed_rules():
    assert DEFINITION.default_options == ("fury",)
    assert GAME.rivals_among(GAME.options) == ["fury", "rockfall"]
    assert not GAME.setup(Setup(players=3, seed=0))[0].board.has_truce


def test_a_clash_is_a_story_and_its_page_has_every_step():
    table = clash("attack copy.attack god vampirism armour", "defence heal", rules="fury")
    story = [
        "Оля бьёт дважды с силой Бога войны. Дима отбивает только 1 удар и теряет 3\xa0❤️. "
        "Ярость усилила удар на 1.",
        "Оля крадёт Вампиризмом 1\xa0❤️.",
        "Дима исцеляется на 1\xa0❤️.",
        "Оля зря тратит Доспехи: к ним нужна Защита.",
    ]
    assert " ".join(story) in shown(group(table).fallback)
    assert told(table).split("\n") == [
        "Последний бой · раунд 2",
        "Оля выкладывает: Атака, Дубликат (Атака), Бог войны, Вампиризм, Доспехи.",
        "Дима отвечает: Защита, Исцеление.",
        "",
        *(f"{number}. {step}" for number, step in enumerate(story[:3], 1)),
        "",
        story[3],
        "",
        "Дима: было 6, стало 4\xa0❤️.",
        "Оля: было 2, стало 3\xa0❤️.",
    ]
    assert text(hand(table, C, menu="last-clash")) == told(table)


def test_a_fear_is_reported_at_once_and_in_the_story():
    table = Table({A: "fear", K: "heal heal heal god"}).play(A, "fear open.3")
    fear = words("king-clash-fear", name=OLYA, other=DIMA, count=3)
    assert fear in text(group(table))
    assert words("king-own-fear", lost="").rstrip(".") in text(hand(table, K, space=GROUP_HAND))
    assert fear in text(group(table.play(K, "done")))


def test_a_king_who_is_killed_first_is_said_not_to_strike():
    table = clash("attack", "attack", (2, 2, 2, 2), opener=K, answerer=A, rules="fury")
    assert f"2. {words('king-clash-forestalled', name=DIMA)}" in told(table)


def test_an_empty_bank_is_explained():
    story = told(clash("blessing heal", health=(1, 0, 2, 19)))
    assert words("king-clash-empty-bank", names=f"{MASHA}, {DIMA} и {PETYA}", count=3) in story


def test_only_the_two_who_trade_see_the_offer():
    table = Table({A: "god attack"})
    before = group(table)
    assert group(table.play(A, "trade god")) == before
    table.play(A, "offer.1")
    assert words("king-status-reply", name=OLYA, other=PETYA, count=1) in text(group(table))
    assert name("god") in text(hand(table, B))
    assert painted(hand(table, B)) == ["god", "heal heal"]
    assert words("king-offering", cards=name("god")) in text(hand(table, A))
    screens = [group(table), hand(table, C), hand(table, K)]
    table.play(B, "heal done")
    for screen in *screens, group(table), hand(table, C), hand(table, K):
        assert name("god") not in f"{screen.text}{screen.fallback}{screen.picture.spec}"
    assert name("god") not in hand(table, C, wants_pictures=False).text


def test_the_table_mentions_whom_it_calls():
    called = SCREENS.table(replace(scene(Table()), mentions={A: 77, B: 88}))
    assert re.findall(r"tg://user\?id=(\d+)", called.text) == ["77"]


def test_a_draft_shows_what_it_would_do_and_can_be_undone():
    table = Table({A: "attack god defence"})
    start = hand(table, A)
    assert press(table, A, name("attack")) == words("king-toast-picked", cards=name("attack"))
    press(table, A, name("god"))
    assert words("king-will-strike", count=1, damage=2) in text(hand(table, A))
    assert words("king-warn-defence") in text(hand(table, A))
    press(table, A, name("defence"))
    assert "⚠️" not in text(hand(table, A))
    assert (hand(table, A).alert, hand(table, A).picture) == (start.alert, start.picture)
    for _ in range(3):
        press(table, A, words("king-button-undo"))
    assert (hand(table, A).text, labels(hand(table, A))) == (start.text, labels(start))


@pytest.mark.parametrize(
    ("enemy", "health", "picks", "rules", "key"),
    [
        ("attack", 2, "heal", None, "heal-if-hit"),
        ("", 2, "heal", None, "not-heal"),
        ("attack", 2, "heal", "fury", "not-heal"),
        ("attack", 1, "defence armour heal", None, "not-heal"),
    ],
)
def test_a_spare_heal_is_good_only_for_a_counter_blow_that_can_be_survived(
    enemy, health, picks, rules, key
):
    table = Table({A: picks, K: enemy}, (health, 2, 2, 6), rules=rules).play(A, picks)
    assert words(f"king-will-{key}") in text(hand(table, A))


@pytest.mark.parametrize(
    ("card", "partners"),
    [
        ("armour", "defence"),
        ("vampirism", "attack"),
        ("blessing", "heal"),
        ("god", "attack"),
        ("hail", "attack attack"),
    ],
)
def test_a_card_without_its_partner_says_so_before_it_is_laid(card, partners):
    table = Table({K: f"{card} {partners}"}, active=K)
    warning = press(table, K, name(card))
    assert warning == words(f"king-warn-{card}")
    assert warning in text(hand(table, K))
    assert warning not in text(hand(table.play(K, partners), K))


@pytest.mark.parametrize(
    ("enemy", "picks", "is_warned"),
    [("heal", "attack", True), ("", "attack", False), ("heal heal", "attack fear", False)],
)
def test_nobody_is_warned_of_an_enemy_with_no_cards(enemy, picks, is_warned):
    table = Table({A: "attack fear", K: enemy}).play(A, picks)
    assert (words("king-warn-no-defence") in text(hand(table, A))) == is_warned


def test_a_hero_is_told_that_hail_is_useless():
    assert press(Table({A: "hail attack attack"}), A, name("hail")) == words("king-warn-one-enemy")


def test_an_attacked_player_is_called_sees_the_stakes_and_blocks_in_one_press():
    table = Table({K: "attack duplicate", A: "defence duplicate"}, active=K)
    assert hand(table, A).alert is None
    table.play(K, "attack copy.attack open.0")
    called = hand(table, A)
    assert called.alert
    assert text(called).startswith(words("king-call-answer", name=DIMA))
    assert words("king-will-death-you") in text(called)
    assert words("king-warn-block", cards=f"{name('defence')}, {name('duplicate')}") in text(called)
    assert painted(called) == ["attack attack*", "defence duplicate"]
    block = words("king-button-block", attacks=2, count=2)
    assert press(table, A, block) == words("king-toast-block")
    assert table.health[A] == 2


def test_the_king_names_his_target_in_a_menu_and_no_late_press_does_it_for_him():
    table = Table({K: "attack"}, (2, 1, 2, 6), active=K)
    for _ in range(2):
        assert hand(table, K).buttons[-1][-1].data.split(":")[0] == Action.MENU
        table.play(K, "undo" if table.state.players[K].draft.picks else "attack")
    assert words("king-ask-pick-first") in text(hand(table, K, menu="target"))
    press(table.play(K, "attack"), K, f"{PETYA} ❤️1", "target")
    assert table.state.waiting == [B]


def test_buttons_keep_their_places_while_cards_are_picked():
    table = Table({K: "attack defence heal heal armour"}, active=K)
    table.play(K, "attack defence heal")
    assert labels(hand(table, K))[:2] == [
        [f"✓ {name('attack')}", f"✓ {name('defence')}"],
        [f"{ICONS[card]} {name(card)}" for card in (Card.HEAL, Card.ARMOUR)],
    ]


def test_a_duplicate_asks_only_when_it_has_a_choice():
    table = Table({A: "attack heal duplicate duplicate"})
    assert hand(table, A).buttons[1][0].data.endswith(":add.duplicate")
    table.play(A, "attack")
    assert name("attack") in press(table, A, name("duplicate"))
    table.play(A, "heal")
    assert "copy" in SCREENS.menus(GAME.view(table.state, A))
    assert labels(hand(table, A, menu="copy"))[0] == [name("attack"), name("heal")]
    assert name("heal") in press(table, A, name("heal"), "copy")


def test_a_card_can_be_learnt_without_spending_it():
    table = Table({B: "armour attack attack"})
    screen = hand(table, B)
    assert screen.is_picture_optional
    assert painted(screen) == ["attack attack armour"]
    assert f"{name('attack')}\xa0×2, {name('armour')}" in text(screen)
    for settings in {"wants_pictures": False}, {"space": GROUP_HAND}:
        assert f"{name('armour')} — {words('king-does-armour')}" in text(hand(table, B, **settings))
    for state in table, Table({B: "armour"}, active=B):
        assert any(words("king-button-cards") in row for row in labels(hand(state, B)))
        assert words("king-about-armour") in text(hand(state, B, menu="cards"))


def test_the_king_is_warned_of_an_answer_that_takes_his_last_attack():
    warning = words("king-warn-last-attack")
    table = Table({K: "attack attack"}, (3, 2, 2, 6)).play(A, "heal open.3")
    assert press(table, K, name("attack")) != warning
    assert warning not in text(hand(table, K))
    table = Table({K: "attack heal"}, (3, 2, 2, 6)).play(A, "heal open.3")
    assert press(table, K, name("attack")) == warning
    assert warning in text(hand(table, K))
    assert warning not in text(
        hand(Table({K: "attack"}, (1, 0, 0, 6)).play(A, "heal open.3").play(K, "attack"), K)
    )


@pytest.mark.parametrize("space", [PRIVATE, GROUP_HAND])
def test_a_hero_sees_what_the_team_needs(space):
    table = Table({A: "blessing heal"}, (3, 0, 1, 6))
    for menu in "", "team":
        screen = text(hand(table, A, space=space, menu=menu))
        assert words("king-team-frail", names=MASHA, count=1) in screen
        assert words("king-team-can-revive", name=PETYA, cards="blessing") in screen
    assert words("king-team-dead", names=PETYA, count=1) in text(hand(table, C, space=space))
    assert "team" not in SCREENS.menus(GAME.view(table.state, K))


def test_one_press_shows_a_hand_to_the_heroes_alone():
    table = Table({B: "god"})
    before = group(table), hand(table, K)
    assert words("king-button-show") not in str(labels(hand(table, B, computer_seats=[A, C])))
    assert press(table, B, words("king-button-show")) == words("king-toast-show")
    assert (group(table), hand(table, K)) == before
    for seat, menu in (A, ""), (C, ""), (C, "team"):
        shown_hand = words("king-team-hand", name=PETYA, cards=name("god"))
        assert shown_hand in text(hand(table, seat, menu=menu))


def test_a_clash_is_a_picture_for_the_group_and_its_two_sides_only():
    table = Table({A: "attack heal", K: "defence god"})
    bystander = hand(table, C).picture
    table.play(A, "attack open.3").play(K, "defence done")
    assert painted(group(table)) == ["attack", "defence"]
    assert hand(table, A).picture == hand(table, K).picture == group(table).picture
    assert hand(table, C).picture == bystander


def test_drawn_cards_are_marked():
    table = Table({A: "god"}, active=K)
    table.state.deck.sort(key=lambda card: card is Card.ARMOUR)
    assert painted(hand(table.play(K, "pass"), A)) == ["armour* armour* god"]


def test_a_computers_clash_stays_while_others_pass_and_on_my_turn():
    table = Table({A: "attack", 4: "attack defence heal god armour"}, (2, 2, 2, 2, 2, 10))
    table.play(A, "attack open.5").play(5, "done")
    for seat in 1, 2, 3:
        table.play(seat, "pass")
    for screen in group(table), hand(table, 3), hand(table, 4, wants_pictures=False):
        assert f"{OLYA} бьёт" in text(screen) or f"{OLYA} и " in text(screen)


def test_a_second_quick_clash_leaves_the_first_on_screen():
    table = Table({A: "attack", B: "armour"})
    table.play(A, "attack open.3").play(K, "done").play(B, "armour open.3").play(K, "done")
    for screen in group(table), hand(table, A), hand(table, C):
        assert re.search(f"{OLYA} [би].*\n{PETYA} зря тратит Доспехи", text(screen))


def test_deaths_revivals_and_great_blows_are_announced_and_scratches_are_not():
    (death,) = moments(clash("heal", "attack", (1, 2, 2, 6)))
    assert text(death).startswith(words("king-moment-death", names=OLYA, count=1, joke=""))
    assert words("king-moment-advice") in text(death)
    (second,) = moments(clash("heal", "attack", (1, 0, 2, 6)))
    assert words("king-moment-advice") not in text(second)
    (revival,) = moments(clash("blessing heal", health=(2, 0, 2, 6)))
    assert text(revival).startswith(words("king-moment-revival", names=PETYA, count=1, joke=""))
    assert PETYA in revival.picture.spec
    (blow,) = moments(clash("attack copy.attack god"))
    assert text(blow).startswith(words("king-moment-blow", names=OLYA, damage=4, joke=""))
    assert moments(clash("attack")) == moments(clash("attack", rules="fury", round=4)) == []


def test_ten_games_end_with_ten_jokes():
    table = clash("attack", health=(2, 0, 2, 1))
    scenes = [replace(scene(table), game_number=number) for number in range(10)]
    assert len({SCREENS.result(each, table.outcome).text for each in scenes}) == 10


def test_the_result_names_the_winners_and_tells_the_last_blow():
    table = clash("attack", health=(2, 0, 2, 1))
    result = text(SCREENS.result(scene(table), table.outcome))
    winners = words("king-winners", names=f"{OLYA}, {PETYA} и {MASHA}", count=3)
    assert result.startswith(f"{words('king-ending-king_dead')}\n{winners}")
    assert f"{OLYA} бьёт, и {DIMA} погибает." in result
    assert group(table).buttons == hand(table, A).buttons == []


@pytest.mark.parametrize(
    ("round", "key", "values"),
    [
        (1, "truce", {}),
        (2, "rockfall", {"when": "later", "round": 4, "damage": 1}),
        (6, "rockfall", {"when": "now", "round": 6, "damage": 2}),
        (9, "rockfall", {"when": "now", "round": 9, "damage": 24}),
    ],
)
def test_the_coming_rockfall_is_announced(round, key, values):
    table = Table(round=round, rules="rockfall")
    for screen in group(table), hand(table, A):
        assert words(f"king-threat-{key}", **values) in text(screen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_achievement_has_its_words(language):
    for each in DEFINITION.achievements:
        assert words(f"king-achievement-{each}", language)
        assert words(f"king-achievement-{each}-about", language)


@pytest.mark.parametrize("game", ["house", "king"])
def test_no_full_stop_follows_a_name_which_may_end_in_one(game):
    for path in (Path(__file__).parents[2] / "locales").glob(f"*/{game}*.ftl"):
        source = path.read_text(encoding="utf-8")
        assert not re.findall(r"\$(?:who|names?|other|king|victims) }(?:</b>)?\.", source), path


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_fits_with_the_longest_names(language):
    every_kind = " ".join(Card)
    hands = {0: every_kind, 5: f"{every_kind} duplicate armour hail vampirism blessing attack heal"}
    table = Table(hands, (5, 2, 2, 2, 2, 10), rules="rockfall")
    everything = every_kind.replace("duplicate", "copy.heal").replace("fear", "")
    table.play(0, f"{everything} open.5").play(5, f"{everything} attack copy.god heal blessing")
    crowded = Table(hands, (2, 2, 2, 2, 2, 10), active=5)
    assert len(SCREENS.cards_popup(scene(crowded, 5, language=language))) <= CARDS_POPUP_LENGTH
    for each in table, crowded:
        assert check(hand(each, 5, names=NAMES, language=language))
    table.play(5, "done")
    assert check(SCREENS.table(scene(table, names=NAMES, language=language)))
    check_plain(SCREENS.popup(scene(table, names=NAMES, language=language), "last-clash"))

"""What players of «Горный король» read and press."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.art import Spread
from bot.screens.mountain_king import DEFINITION, SCREENS
from bot.screens.mountain_king.clashes import net_result
from bot.screens.mountain_king.naming import ICONS
from bot.screens.mountain_king.preview import answer_previews, opening_preview
from bot.text.words import LANGUAGES
from engine.game import Move, Setup, seen_by
from engine.mountain_king import GAME, moves
from engine.mountain_king.cards import Card
from engine.mountain_king.state import Phase
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash
from tests.engine.subjects import random_steps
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


def label(card):
    return f"{ICONS[card]}\N{NO-BREAK SPACE}{name(card)}"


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


@cache
def random_game(players, seed):
    setup = Setup(players=players, seed=seed, options=("rockfall",))
    return setup, list(random_steps(GAME, setup, absences=0))


def test_new_tables_have_rockfall_and_a_bare_setup_has_the_printed_rules():
    assert DEFINITION.default_options == ("rockfall",)
    assert not GAME.setup(Setup(players=3, seed=0))[0].board.has_rockfall


def test_with_room_a_clash_is_told_step_by_step():
    table = clash("attack copy.attack god vampirism hail armour", "defence heal")
    steps = [
        words("king-clash-strike", name=OLYA, count=2, power=2),
        words("king-clash-block", name=DIMA, count=1),
        words("king-loss", name=DIMA, before=6, after=4),
        words("king-gain-vampirism", name=OLYA, before=2, after=3),
        words("king-gain-heal", name=DIMA, before=4, after=5),
        words("king-clash-wasted", cards=label("armour")),
    ]
    told = text(hand(table, C, wants_pictures=False))
    assert "\n".join(steps) in told
    assert words("king-player", icon="👑", name=DIMA, health=5, count=1) in text(group(table))


def test_an_empty_bank_is_explained():
    told = shown(group(clash("blessing heal", health=(1, 0, 2, 19))).fallback)
    assert words("king-gain-short-bank") in told
    assert words("king-gain-empty-bank", name=PETYA) in told


def test_the_group_leads_to_the_private_chat_and_sees_no_secret():
    table = Table({A: "god attack"})
    before = group(table)
    assert before.buttons[0][0].url == "https://t.me/kotobot"
    assert group(table.play(A, "trade god")) == before
    table.play(A, "offer.1")
    assert words("king-status-reply", name=OLYA, other=PETYA, count=1) in text(group(table))
    assert name("god") in text(hand(table, B))
    assert painted(hand(table, B)) == ["god", "heal heal"]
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
    assert press(table, A, name("attack")) == words("king-toast-added", card=label("attack"))
    press(table, A, name("god"))
    assert words("king-will-strike", count=1, damage=2) in text(hand(table, A))
    assert words("king-warn-defence") in text(hand(table, A))
    press(table, A, name("defence"))
    assert "⚠️" not in text(hand(table, A))
    assert (hand(table, A).alert, hand(table, A).picture) == (start.alert, start.picture)
    for _ in range(3):
        press(table, A, words("king-button-undo"))
    assert (hand(table, A).text, labels(hand(table, A))) == (start.text, labels(start))


@pytest.mark.parametrize(("enemy", "key"), [("attack", "heal-if-hit"), ("", "not-heal")])
def test_a_heal_at_full_health_is_good_for_the_counter_blow_if_one_can_come(enemy, key):
    table = Table({K: enemy}).play(A, "heal")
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
    assert words("king-net-death", names=OLYA, count=1) in text(called)
    assert painted(called) == ["attack attack*", "defence duplicate"]
    block = words("king-button-block", attacks=2, count=2)
    assert press(table, A, f"🛡🪞 {block}") == words("king-toast-block")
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
    assert labels(hand(table, A))[1] == [f"🔒 {name('duplicate')}\xa0×2"]
    table.play(A, "attack")
    assert name("attack") in press(table, A, name("duplicate"))
    table.play(A, "heal")
    assert "copy" in SCREENS.menus(GAME.view(table.state, A))
    assert labels(hand(table, A, menu="copy"))[0] == [label("attack"), label("heal")]
    assert name("heal") in press(table, A, name("heal"), "copy")


def test_the_caption_names_the_cards_and_without_pictures_explains_them():
    screen = hand(Table({A: "armour attack attack"}), A)
    assert screen.is_picture_optional
    assert painted(screen) == ["attack attack armour"]
    assert f"{name('attack')}\xa0×2, {name('armour')}" in text(screen)
    plain = hand(Table({A: "armour attack attack"}), A, wants_pictures=False)
    assert f"{label('armour')} — {words('king-does-armour')}" in text(plain)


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
    for screen in group(table), hand(table, 4), hand(table.play(4, "attack"), 4):
        assert re.search(f"{OLYA}.*⚔️", text(screen))


def test_a_second_quick_clash_leaves_the_first_on_screen():
    table = Table({A: "attack", B: "armour"})
    table.play(A, "attack open.3").play(K, "done").play(B, "armour open.3").play(K, "done")
    for screen in group(table), hand(table, A), hand(table, C):
        assert re.search(f"(?s){OLYA}[^\n]*⚔️.*{PETYA}[^\n]*🪖", text(screen))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_previews_and_results_agree_with_the_engine(players):
    checked = set()
    for seed in range(3):
        for _, _, state, _ in random_game(players, seed)[1]:
            for seat in state.waiting[:1]:
                own = scene_of(SCREENS, state, [], seat)
                if state.phase is Phase.ANSWER:
                    checked.add(check_answer(own, state, seat))
                elif state.phase is Phase.TURN and own.view.draft.picks:
                    checked |= set(check_opening(own, state, seat))
    assert checked >= {"answer", "strike", "gain"}


def first_clash(events):
    return next((event for event in events if event.kind == "clashed"), None)


def health_after(state, event):
    return dict(enumerate(state.board.health)) | {each.seat: each.after for each in event.changes}


def check_answer(own, state, seat):
    event = first_clash(GAME.apply(state, seat, moves.DONE)[1])
    result = shown(net_result(own, event.changes))
    assert shown(answer_previews(own, seat)[0]).endswith(result)
    for other, after in health_after(state, event).items():
        gain = after - state.board.health[other]
        phrase = next((part for part in result.split("; ") if own.names[other] in part), None)
        assert (phrase is not None) == bool(gain)
        if gain and after and after != gain:
            assert f"{gain:+}".replace("-", "−") in phrase
    return "answer"


def check_opening(own, state, seat):
    """Against every target that does not answer."""
    said, picks = shown("\n".join(opening_preview(own, seat))), own.view.draft.picks
    gains = []
    for move in (move for move in own.view.moves if move.verb == "open"):
        (target,), (after, events) = move.args, GAME.apply(state, seat, move)
        event = first_clash(events) or first_clash(GAME.apply(after, target, moves.DONE)[1])
        gains.append(health_after(state, event)[seat] - state.board.health[seat])
        for wound in (change for change in event.changes if change.cause == "attack"):
            count, lost = [pick.card for pick in picks].count("attack"), wound.before - wound.after
            if wound.after:
                assert words("king-will-strike", count=count, damage=lost) in said
                yield "strike"
    if gains:
        promised = [int(b) - int(a) for a, b in re.findall(r"(\d+) → (\d+)", said)]
        assert sum(promised) == min(gains)
        yield "gain" if promised else "no gain"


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
    assert moments(clash("attack")) == []


def test_ten_games_end_with_ten_jokes():
    table = clash("attack", health=(2, 0, 2, 1))
    scenes = [replace(scene(table), game_number=number) for number in range(10)]
    assert len({SCREENS.result(each, table.outcome).text for each in scenes}) == 10


def test_the_result_names_the_winners_and_tells_the_last_blow():
    table = clash("attack", health=(2, 0, 2, 1))
    result = text(SCREENS.result(scene(table), table.outcome))
    winners = words("king-winners", names=f"{OLYA}, {PETYA}, {MASHA}", count=3)
    assert result.startswith(f"{words('king-ending-king_dead')}\n{winners}")
    assert words("king-net-death", names=DIMA, count=1) in result
    assert group(table).buttons == hand(table, A).buttons == []


@pytest.mark.parametrize("seed", range(3))
def test_the_recap_shows_every_hand_and_holds_the_highlight(seed):
    setup, steps = random_game(4, seed)
    state, played = steps[-1][2], [(seat, move) for seat, move, _, _ in steps[1:]]
    public = scene_of(SCREENS, state, [], None)
    [page] = SCREENS.recap(public, setup, played)
    listed = text(page).split(words("king-recap-hands"))[1].split("\n")[1:5]
    for seat, line in zip(state.board.order, listed, strict=True):
        assert public.names[seat] in line
        assert {card for card in Card if label(card) in line} == set(state.players[seat].hand)
    assert SCREENS.highlight(public, setup, played) in page.text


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
    table = Table(round=round, rockfall=True)
    for screen in group(table), hand(table, A):
        assert words(f"king-threat-{key}", **values) in text(screen)


def test_hints_come_when_their_rule_matters_and_their_cards_are_held():
    table = Table({A: "attack"})
    assert SCREENS.hints(scene(table, A)) == ["king-hint-hero", "king-hint-pass"]
    for held, hint in ("defence", "king-hint-attacked"), ("heal", "king-hint-defenceless"):
        table = Table({A: "attack", K: held}).play(A, "attack open.3")
        assert SCREENS.hints(scene(table, K))[0] == hint
    for held, can_revive in ("heal heal", False), ("heal blessing", True), ("heal " * 3, True):
        hints = SCREENS.hints(scene(Table({A: held}, (2, 0, 2, 6)), A))
        assert ("king-hint-revive" in hints) == can_revive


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
    table = Table(hands, (5, 2, 2, 2, 2, 10), rockfall=True)
    everything = every_kind.replace("duplicate", "copy.heal").replace("fear", "")
    table.play(0, f"{everything} open.5").play(5, f"{everything} attack copy.god heal blessing")
    crowded = Table(hands, (2, 2, 2, 2, 2, 10), active=5)
    check_plain(SCREENS.popup(scene(crowded, 5, language=language), "cards"))
    for each in table, crowded:
        assert check(hand(each, 5, names=NAMES, language=language))
    table.play(5, "done")
    assert check(SCREENS.table(scene(table, names=NAMES, language=language)))

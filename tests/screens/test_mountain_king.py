"""What players of «Горный король» read and press."""

import pytest

from bot.playground.telegram.markup import parse_html
from bot.screens.mountain_king import SCREENS
from bot.screens.words import LANGUAGES
from engine.game import Move, seen_by
from engine.mountain_king import GAME
from engine.mountain_king.cards import Card
from tests.engine.mountain_king.rig import A, B, C, K, Table, clash
from tests.screens.test_every_game import NAMES, check, check_plain
from tests.screens.transcript import scene_of


def scene(table, seat=None, **settings):
    return scene_of(SCREENS, table.state, table.events, seat, **settings)


def text(screen):
    return parse_html(screen.text)[0]


def hand(table, seat, **settings):
    return SCREENS.hand(scene(table, seat, **settings))


def group(table):
    return SCREENS.table(scene(table))


def labels(screen):
    return [[button.label for button in row] for row in screen.buttons]


def press(table, seat, label, menu=""):
    """Press the one button whose label has these words, and return the toast."""
    buttons = [button for row in hand(table, seat, menu=menu).buttons for button in row]
    (code,) = [button.data.split(":")[3] for button in buttons if label in button.label]
    earlier = len(table.events)
    table.play(seat, code)
    events = seen_by(table.events[earlier:], seat)
    return SCREENS.toast(scene(table, seat), Move.parse(code), events)


def test_the_group_is_told_a_clash_step_by_step():
    table = clash("attack copy.attack god vampirism hail armour", "defence heal")
    assert (
        "Бой: Оля → Дима\n"
        "Оля: ⚔️ Атака, 🪞 Дубликат (Атака), 🔥 Бог войны, 🧛 Вампиризм, 🌪 Град ударов, 🪖 Доспехи\n"
        "Дима: 🛡 Защита, 🧪 Исцеление\n"
        "▸ Оля наносит 2 удара двойной силы\n"
        "▸ Дима отбивает только 1\n"
        "▸ Дима получает урон: 💔 6 → 4\n"
        "▸ Оля пьёт здоровье врага: ❤️ 2 → 3\n"
        "▸ Дима лечится: ❤️ 4 → 5\n"
        "▸ Без пары, впустую: 🪖 Доспехи\n"
    ) in text(group(table))
    assert "👑 Дима — ❤️ 5 · 1 карта" in text(group(table))


def test_an_empty_bank_is_explained():
    told = text(group(clash("blessing heal", health=(1, 0, 2, 19))))
    assert "Благословение всем живым: ❤️ Оля 2 → 3\n▸ Хватило не всем" in told
    assert "Петя остаётся без прибавки: все 24 ❤️ уже разобраны" in told


def test_the_group_leads_to_the_private_chat_and_sees_no_secret():
    table = Table({A: "god attack"})
    before = group(table)
    assert before.buttons[0][0].url == "https://t.me/kotobot"
    assert group(table.play(A, "trade god")) == before
    table.play(A, "offer.1")
    assert "Оля предлагает обмен 1 на 1" in text(group(table))
    assert "Бог войны" in text(hand(table, B))
    table.play(B, "heal done")
    assert "Бог войны" not in text(group(table)) + text(hand(table, C)) + text(hand(table, K))


def test_a_draft_shows_what_it_would_do_and_can_be_undone():
    table = Table({A: "attack god defence"})
    start = hand(table, A)
    assert "Защиту клади сейчас" in text(start)
    assert press(table, A, "Атака") == "Выбрано: ⚔️ Атака"
    press(table, A, "Бог войны")
    assert "Выбрано: ⚔️ Атака, 🔥 Бог войны\n▸ Удар отнимет 2 ❤️" in text(hand(table, A))
    assert "Защиту клади сейчас" in text(hand(table, A))
    press(table, A, "Защита")
    assert "⚠️" not in text(hand(table, A))
    assert hand(table, A).alert == start.alert
    for _ in range(3):
        press(table, A, "Убрать")
    assert (hand(table, A).text, labels(hand(table, A))) == (start.text, labels(start))


@pytest.mark.parametrize(
    ("name", "card", "partners"),
    [
        ("Доспехи", "armour", "defence"),
        ("Вампиризм", "vampirism", "attack"),
        ("Благословение", "blessing", "heal"),
        ("Бог войны", "god", "attack"),
        ("Град ударов", "hail", "attack attack"),
    ],
)
def test_a_card_without_its_partner_says_so_before_it_is_laid(name, card, partners):
    table = Table({K: f"{card} {partners}"}, active=K)
    warning = press(table, K, name)
    assert warning.startswith(f"⚠️ {name}")
    assert warning in text(hand(table, K))
    assert warning not in text(hand(table.play(K, partners), K))


def test_nobody_is_warned_of_an_enemy_with_no_cards():
    assert "Могут ударить" in text(hand(Table({A: "attack"}), A))
    assert "Могут ударить" not in text(hand(Table({A: "attack", K: ""}), A))


def test_a_hero_is_told_that_hail_is_useless():
    assert "соперник у тебя всего один" in press(Table({A: "hail attack attack"}), A, "Град")


def test_an_attacked_player_is_called_sees_the_stakes_and_blocks_in_one_press():
    table = Table({K: "attack duplicate", A: "defence duplicate"}, active=K)
    assert hand(table, A).alert is None
    table.play(K, "attack copy.attack open.0")
    called = hand(table, A)
    assert called.alert
    assert text(called).startswith("⚔️ Дима вызывает тебя на бой!")
    assert "Если не отвечать:\n▸ Дима наносит 2 удара\n▸ Оля погибает" in text(called)
    assert press(table, A, "🛡🪞 Отбить 2 из 2") == "Щит поднят!"
    assert table.health[A] == 2


def test_buttons_keep_their_places_while_cards_are_picked():
    table = Table({K: "attack defence heal heal armour"}, active=K)
    shape = [len(row) for row in hand(table, K).buttons[:-1]]
    table.play(K, "attack defence heal")
    assert [len(row) for row in hand(table, K).buttons[:-1]] == shape
    assert labels(hand(table, K))[:2] == [["✓ Атака", "✓ Защита"], ["🧪 Исцеление", "🪖 Доспехи"]]


def test_a_duplicate_asks_only_when_it_has_a_choice():
    table = Table({A: "attack heal duplicate duplicate"})
    assert labels(hand(table, A))[1] == ["🔒 Дубликат ×2"]
    table.play(A, "attack")
    assert press(table, A, "Дубликат") == "Выбрано: 🪞 Дубликат (Атака)"
    table.play(A, "heal")
    assert SCREENS.menus(GAME.view(table.state, A)) == ["copy"]
    assert labels(hand(table, A, menu="copy")) == [["⚔️ Атака", "🧪 Исцеление"], ["⬅️ Назад"]]
    assert press(table, A, "Исцеление", "copy") == "Выбрано: 🪞 Дубликат (Исцеление)"


def test_deaths_and_revivals_are_announced_and_scratches_are_not():
    def moments(table):
        return [text(screen) for screen in SCREENS.moments(scene(table), table.events)]

    (death,) = moments(clash("heal", "attack", (1, 2, 2, 6)))
    assert death.startswith("💀 Оля погибает")
    assert "можно воскресить" in death
    assert moments(clash("blessing heal", health=(2, 0, 2, 6))) == [
        "🌅 Петя снова в строю! Дима скрипит зубами."
    ]
    assert moments(clash("attack")) == []


def test_the_result_names_the_winners_and_tells_the_last_blow():
    table = clash("attack", health=(2, 0, 2, 1))
    result = text(SCREENS.result(scene(table), table.outcome))
    assert result.startswith("Горный король повержен!\nПобеждают Оля, Петя, Маша")
    assert "Дима погибает" in result
    assert group(table).buttons == hand(table, A).buttons == []


def test_the_coming_rockfall_is_announced():
    def threat(round):
        return text(group(Table(round=round, rockfall=True)))

    assert "В первом раунде убивать нельзя" in threat(1)
    assert "В конце 4-го раунда обвал: всем −1" in threat(2)
    assert "В конце этого раунда обвал: всем −2" in threat(6)
    assert "не выживет никто" in threat(9)


def test_hints_come_when_their_rule_matters():
    table = Table({A: "attack"})
    assert SCREENS.hints(scene(table, A)) == ["king-hint-hero", "king-hint-pass"]
    table.play(A, "attack open.3")
    assert SCREENS.hints(scene(table, K))[0] == "king-hint-attacked"
    assert "king-hint-revive" in SCREENS.hints(scene(Table(health=(2, 0, 2, 6)), A))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_fits_with_the_longest_names(language):
    every_kind = " ".join(Card)
    hands = {0: every_kind, 5: f"{every_kind} duplicate armour hail vampirism blessing attack heal"}
    table = Table(hands, (5, 2, 2, 2, 2, 10), rockfall=True)
    everything = every_kind.replace("duplicate", "copy.heal").replace("fear", "")
    table.play(0, f"{everything} open.5").play(5, f"{everything} attack copy.god heal blessing")
    crowded = Table(hands, (2, 2, 2, 2, 2, 10), active=5)
    check_plain(SCREENS.popup(scene(crowded, 5, language=language), "cards"))
    for shown in table, crowded:
        assert check(hand(shown, 5, names=NAMES, language=language))
    table.play(5, "done")
    assert check(SCREENS.table(scene(table, names=NAMES, language=language)))

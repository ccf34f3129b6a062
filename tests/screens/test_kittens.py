"""Worked examples of the kittens' table and hands."""

import pytest

from bot.screens.fit import GROUP_HAND
from bot.screens.kittens import SCREENS
from bot.screens.kittens.naming import ICONS, card_label, card_name
from bot.text.words import LANGUAGES, Words
from engine.game import Move, Setup
from engine.kittens.cards import CARDS, CATS, Card
from engine.kittens.moves import PASS
from tests.engine.kittens.rigged import Rigged, card_counts
from tests.harness.wording import words
from tests.screens.kittens_play import (
    SETUPS,
    hand,
    labels,
    random_game,
    scene,
    spaced,
    table,
    targets,
    text,
)
from tests.screens.test_every_game import NAMES, check, check_plain
from tests.screens.transcript import scene_of

RUSSIAN = Words("ru")
MELON = card_name(RUSSIAN, Card.MELON)


def test_the_table_tells_the_counts_and_reminds_only_on_the_first_turn():
    game = Rigged("attack taco", "taco", "")
    first = text(table(game))
    assert words("kittens-deck", cards=5, kittens=2) in first
    assert words("kittens-risk", risk=40) in first
    assert words("kittens-seat", name="Оля", cards=2) in first
    assert words("kittens-first-turn") in first
    game.play("play.attack")
    assert text(table(game)).endswith(words("kittens-turn", name="Петя", owed=2))


def test_the_table_mentions_whom_it_calls():
    game = Rigged("favor", "taco")
    assert "tg://user?id=77" in table(game, mentions={0: 77}).text
    game.play("favor.1")
    assert "tg://user?id=88" in table(game, mentions={1: 88}).text
    game = Rigged("attack", "taco")
    game.do(0, "play.attack")
    assert "tg://user?id=88" in table(game, mentions={1: 88}).text


def test_a_move_takes_one_press_and_two_with_a_choice_of_targets():
    game = Rigged("defuse nope skip favor taco taco melon", "taco", "taco")
    assert targets(hand(game, 0))[:2] == [["play.skip", "favor"], ["pair.taco"]]
    assert targets(hand(game, 0, menu="pair.taco")) == [["pair.taco.1", "pair.taco.2"], [""]]
    assert targets(hand(Rigged("favor", "taco"), 0))[0] == ["favor.1"]
    assert targets(hand(game, 1)) == []


def test_no_single_press_spends_two_defuses():
    game = Rigged("defuse defuse skip", "taco", has_combos=True)
    assert targets(hand(game, 0)) == [["play.skip", "combos"], ["draw"], ["help", "overview"]]
    assert targets(hand(game, 0, menu="combos"))[0] == ["pair.defuse"]
    asked = hand(game, 0, menu="pair.defuse")
    assert targets(asked)[0] == ["pair.defuse.1"]
    cards = f"{words('kittens-card-defuse')}\xa0×2"
    assert text(asked).endswith(words("kittens-ask-target", verb="pair", cards=cards))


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


def test_the_hand_is_a_picture_that_changes_only_with_its_cards():
    game = Rigged("skip taco", "taco taco melon", "skip")
    before = hand(game, 1)
    assert before.is_picture_optional
    assert words("kittens-hand-names", cards="Кошкарбуз, Такикот\xa0×2") in text(before)
    game.play("play.skip")
    assert hand(game, 1).picture == before.picture
    game.play("draw")
    assert hand(game, 1).picture != before.picture


def test_known_cards_stay_on_the_screen_and_warn_at_the_draw():
    game = Rigged("peek", "skip", deck="taco kitten melon")
    game.play("play.peek", "draw")
    known = f"1. {card_label(RUSSIAN, Card.KITTEN)}, 2. {words('kittens-card-melon')}"
    assert spaced(words("kittens-known", cards=known)) in spaced(text(hand(game, 0)))
    assert words("kittens-card-melon") not in hand(game, 1).text + table(game).text
    game.play("play.skip")
    draw = hand(game, 0).buttons[-2][0]
    assert (draw.label, draw.style) == (words("kittens-button-draw-kitten"), "danger")


@pytest.mark.parametrize("how", ["theft", "gift"])
def test_a_card_that_changes_hands_is_named_only_to_the_two(how):
    game = Rigged("favor taco taco", "melon", "skip")
    game.play("pair.taco.1" if how == "theft" else "favor.1")
    if how == "gift":
        game.do(1, "give.melon")
    assert words("kittens-news-you-gained", name="Петя", card=MELON) in text(hand(game, 0))
    assert words("kittens-news-you-lost", name="Оля", card=MELON) in text(hand(game, 1))
    for screen in (hand(game, 2), table(game)):
        assert words(f"kittens-news-{how}", giver="Петя", taker="Оля") in text(screen)
        assert words("kittens-card-melon") not in screen.text


def test_a_stolen_card_stays_on_its_owners_screen_until_their_own_draw():
    game = Rigged("taco taco", *["skip peek"] * 5, "melon", deck="taco " * 9, is_party=True)
    game.play("pair.taco.6")
    for _ in range(6):
        assert MELON in hand(game, 6).text
        assert MELON in hand(game, 6, space=GROUP_HAND).text
        assert MELON in SCREENS.cards_popup(scene(game, 6))
        game.play(*(["play.peek", "play.skip"] if game.state.current else ["draw"]))
    game.play("draw")
    assert MELON not in hand(game, 6).text + hand(game, 6, space=GROUP_HAND).text


def test_combinations_tell_how_they_ended():
    game = Rigged(
        "taco " * 4 + "skip peek beard potato", "attack", discard="melon", has_combos=True
    )
    game.play("triple.taco.1", "want.nope")
    assert words("kittens-news-not-held", card=words("kittens-card-nope")) in text(table(game))
    game.play("five", "want.melon")
    assert words("kittens-news-salvaged", who="", name="Оля", card=MELON) in text(table(game))


def test_the_end_follows_the_explosion_that_led_to_it():
    game = Rigged("", "", deck="kitten")
    game.play("draw")
    for screen in (table(game), hand(game, 0)):
        *_, explosion, over = text(screen).splitlines()
        assert explosion.startswith("💥")
        assert over == words("kittens-over", name="Петя")


def test_a_window_tells_its_target_what_they_stand_to_lose():
    game = Rigged("taco taco", "melon", "skip")
    game.do(0, "pair.taco.1")
    assert words("kittens-stake-pair", who="you", name="") in text(hand(game, 1))
    for screen in (hand(game, 2), table(game)):
        assert words("kittens-stake-pair", who="other", name="Петя") in text(screen)


def test_a_window_tells_each_the_time_that_is_theirs():
    game = Rigged("attack", "taco", "taco")
    game.do(0, "play.attack")
    timing = {"window_seconds": 8, "short_window_seconds": 4, "awaited": [1]}
    for seat, seconds in ((1, 8), (2, 4)):
        time = words("kittens-window-time", time=words("duration-seconds", count=seconds))
        assert text(hand(game, seat, **timing)).endswith(time)
    whole, short = (words("duration-seconds", count=seconds) for seconds in (8, 4))
    question = words("kittens-window-ask", names="Петя", count=1)
    both = words("kittens-window-times", time=whole, short=short)
    assert text(table(game, **timing)).endswith(f"{question} {both}")
    assert text(table(game, window_seconds=0)).endswith(question)


@pytest.mark.parametrize(("play", "effect"), [("play.shuffle", "shuffle"), ("pair.taco.1", "pair")])
def test_the_news_names_what_was_cancelled(play, effect):
    game = Rigged("shuffle taco taco", "nope skip")
    game.do(0, play)
    game.do(1, "nope")
    game.do(0, "pass")
    card = words("kittens-card-shuffle")
    assert words("kittens-news-cancelled", effect=effect, card=card) in text(table(game))


def test_a_window_asks_holders_and_others_alike():
    screens = []
    for held in ("nope", "taco"):
        game = Rigged("attack", held)
        game.do(0, "play.attack")
        own = hand(game, 1)
        lines = text(own).splitlines()
        others = [line for line in lines if not line.startswith(words("kittens-hand-title"))]
        screens.append((others, own.buttons, own.alert, table(game)))
    assert screens[0] == screens[1]
    assert targets(own) == [["nope", "pass"]]


def test_a_pass_changes_no_screen():
    game = Rigged("attack", "nope", "taco")
    game.do(0, "play.attack")

    def screens():
        in_group = [hand(game, seat, space=GROUP_HAND) for seat in range(3)]
        return [table(game), *in_group, *(hand(game, seat) for seat in range(3))]

    before = screens()
    game.do(1, "pass")
    assert screens() == before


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


def test_in_private_draw_never_lies_where_a_windows_button_does():
    places = {"draw": set(), "nope": set(), "pass": set()}
    for game in random_game(SETUPS[0]):
        for seat in game.asked:
            keyboard = targets(hand(game, seat))
            for number, row in enumerate(keyboard):
                for target in places.keys() & row:
                    # A phone may hold either end of a keyboard still while it changes.
                    places[target] |= {number, number - len(keyboard)}
    assert all(places.values())
    assert not places["draw"] & (places["nope"] | places["pass"])
    assert targets(hand(Rigged("", "taco"), 0)) == [["help"], ["draw"], ["overview"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_fits(language):
    counts = card_counts(10, is_party=True, expansion="zombie")
    everything = " ".join(" ".join([card] * n) for card, n in counts.items() if card != Card.KITTEN)
    game = Rigged(
        everything,
        *["taco"] * 9,
        deck="kitten " + "potato " * 55,
        discard=f"kitten {everything}",
        has_combos=True,
        expansion="zombie",
    )
    game.state.known[0] = dict(enumerate(game.state.deck[:6]))
    details = {"names": NAMES, "language": language}
    check_plain(SCREENS.cards_popup(scene(game, 0, **details)))
    for code in ("five", "back", "triple.taco.1", "back", "draw", "hide.55"):
        for menu in ("", *SCREENS.menus(game.view(0))[::5]):
            assert check(hand(game, 0, menu=menu, **details))
        game.do(0, code)


def test_a_toast_names_the_drawn_card():
    game = Rigged("", "", deck="melon kitten")
    events = game.do(0, "draw")
    toast = SCREENS.toast(scene(game, 0), Move.of("draw"), events)
    assert toast == words("kittens-toast-got", card=MELON)
    assert SCREENS.is_refusal_quiet(PASS)


def test_hints_come_when_their_rule_matters():
    game = Rigged("defuse peek skip", "taco", deck="kitten taco taco taco taco taco")
    assert SCREENS.hints(scene(game, 0)) == ["kittens-hint-turn"]
    game.do(0, "play.peek")
    assert SCREENS.hints(scene(game, 1)) == ["kittens-hint-pass"]
    game.let_pass()
    assert SCREENS.hints(scene(game, 0)) == ["kittens-hint-dodge-skip"]
    game.play("draw")
    assert SCREENS.hints(scene(game, 0)) == ["kittens-hint-hide"]


def test_a_full_table_names_everyone_who_must_feed_the_dead():
    game = Rigged("feed", *["taco"] * 9, expansion="zombie", is_party=True, out=[1], dead=[1])
    game.play("play.feed.1")
    names = [f"Александра {seat}" for seat in range(10)]
    told = text(SCREENS.table(scene_of(SCREENS, game.state, game.history, None, names=names)))
    assert all(name in told for name in names[2:])


def test_the_future_is_altered_card_by_card():
    game = Rigged("alter", "", is_party=True)
    game.play("play.alter")
    assert targets(hand(game, 0)) == [["order.0", "order.1"], ["order.2"], ["order.0.1.2"]]
    second = hand(game, 0, menu="order.1")
    assert words("kittens-altered-so-far", cards=MELON) in text(second)
    assert targets(second) == [["order.1.0.2", "order.1.2.0"], ["", "order.1.0.2"]]
    assert words("kittens-card-potato") in second.buttons[0][1].label


@pytest.mark.parametrize(("owed", "names"), [(1, "Петя Маша"), (2, "ты Петя"), (3, "ты ты")])
def test_the_top_hiding_places_name_who_would_draw_them(owed, names):
    game = Rigged("defuse", "", "", deck="kitten taco taco kitten", owed=owed)
    game.play("draw")
    assert labels(hand(game, 0))[:2] == [
        words("kittens-button-place", above=above, name=name)
        for above, name in enumerate(names.split())
    ]


@pytest.mark.parametrize("space", [{}, {"space": GROUP_HAND}])
def test_help_explains_every_held_card_and_has_no_button_that_spends_one(space):
    game = Rigged("defuse nope attack skip peek shuffle favor taco melon", "taco")
    assert "help" in str(targets(hand(game, 0, **space)))
    pages, menu = {}, "help"
    while menu not in pages:
        pages[menu] = page = hand(game, 0, menu=menu, **space)
        assert all(button.data.startswith("u:") for row in page.buttons for button in row)
        menu = targets(page)[0][-1] or "help"
    told = " ".join(map(text, pages.values()))
    for card in set(game.state.hands[0]):
        assert (
            card_name(RUSSIAN, card) if card in CATS else words(f"kittens-about-{card}")
        ) in told


def test_a_clone_names_what_it_would_repeat_and_the_discards_keep_their_order():
    game = Rigged("clone", "", discard="taco taco nope peek skip attack", expansion="zombie")
    attack, skip, peek, nope, taco = (
        card_name(RUSSIAN, card) for card in ("attack", "skip", "peek", "nope", "taco")
    )
    assert words("kittens-button-clone", card=attack) in labels(hand(game, 0))[0]
    discards = SCREENS.more(scene(game))
    assert f"{attack}, {skip}, {peek}, {nope}." in discards
    assert discards.endswith(f"{taco}\xa0×2.")
    assert discards in hand(game, 0, menu="overview").text


def test_the_rules_are_short_and_about_this_deck_alone():
    def rules_of(*options):
        return SCREENS.rules(RUSSIAN, Setup(players=3, seed=0, options=options))

    classic, zombie = SCREENS.rules(RUSSIAN), rules_of("zombie")
    assert len(classic.split()) < 140
    for rules, expansion in ((classic, None), (zombie, "zombie")):
        named = {card for card in Card if card_name(RUSSIAN, card) in rules}
        assert named == set(card_counts(3, False, expansion)) - {Card.KITTEN}
    assert words("kittens-rules-combos") in rules_of("combos")
    assert words("kittens-rules-concerned") in rules_of("blitz")
    assert words("kittens-rules-combos") not in classic


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_its_words(language):
    words = Words(language)
    for card in Card:
        assert card_name(words, card)
        assert words.has(f"kittens-face-{card}")
        assert card in CATS or card_name(words, card) in words(f"kittens-about-{card}")
        if action := CARDS[card].action:
            assert words.has(f"kittens-stake-{action.effect}")
    assert len({ICONS[card] for card in Card}) == len(Card)


def test_the_pop_up_shows_only_the_pressers_cards_and_what_they_know():
    game = Rigged("melon peek", "skip", deck="taco kitten")
    game.play("play.peek")
    known, held = SCREENS.cards_popup(scene(game, 0)).splitlines()
    assert words("kittens-card-kitten") in known
    assert held == words("kittens-hand-names", cards=MELON)
    assert SCREENS.cards_popup(scene(game)) == words("kittens-popup-bystander")


def test_a_card_beyond_the_classic_deck_has_a_tip():
    game = Rigged("defuse taco reverse", "skip", expansion="imploding")
    assert SCREENS.tips(scene(game, 0)) == ["kittens-about-reverse"]
    assert SCREENS.tips(scene(game, 1)) == []
    game.state.deck[0] = Card.FERAL
    game.play("draw")
    assert SCREENS.tips(scene(game, 0)) == ["kittens-about-feral", "kittens-about-reverse"]

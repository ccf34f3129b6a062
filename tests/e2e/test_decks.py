"""A company chooses a deck of kittens, changes it, saves it and takes it to another chat."""

import re

import pytest

from bot.screens.actions import Action
from engine.kittens.cards import Card
from engine.kittens.decks.code import code_of
from engine.kittens.decks.named import named_deck
from engine.kittens.decks.weekly import week_at, weekly_deck
from engine.kittens.recipe import Nopers, Recipe
from tests.e2e.support import JOIN, START, lobby_of, quick_win, rematch, stop_alone, traces_of
from tests.harness.links import link_lobby
from tests.harness.wording import words

CLASSIC = named_deck((), 2)
SMALL = Recipe(cards={Card.SKIP: 6, Card.TACO: 6}, hand=5)
"""Just enough for two."""
BACK = words("kittens-deck-back")
EDITOR = words("button-panel-options"), words("kittens-deck-own")
SHELF = *EDITOR, words("kittens-deck-shelf")


def _readings(label):
    """Whole, without its emoji, and without a card's count."""
    return label, label[2:], label.partition("\u00a0×")[0]


async def tap(world, person, where, *labels):
    """On the lobby, by whole labels. Returns the last answer."""
    for label in labels:
        lobby = lobby_of(where)
        found = [each for each in lobby.buttons if label in _readings(each.label)]
        assert found, f"no {label} in\n{lobby}"
        answer = await world.press(person, lobby, found[0])
    return answer


async def dealt(world, person, where):
    await world.click(person, where, START)
    return (await world.table(where)).match.state.recipe


@pytest.mark.parametrize("name", ["blitz", "streaking", "zombie", "imploding", "weekly"])
async def test_a_deck_is_chosen_by_name(world, name):
    group, people = await world.friends(2)
    await world.lobby(group, people, "kittens weekly" if name == "blitz" else "kittens blitz")
    await tap(world, people[1], group, words("button-panel-options"), words(f"kittens-deck-{name}"))
    await tap(world, people[1], group, words("button-fold"))
    week = week_at(world.now())
    twist = words(f"kittens-weekly-{weekly_deck(week).twist}-twist")
    about = twist if name == "weekly" else words(f"kittens-option-{name}-about")
    assert about in lobby_of(group).text
    assert await dealt(world, people[0], group) == named_deck([name], 2, week)


async def test_streaking_mixes_with_imploding_and_classic_clears_both(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame kittens zombie combos", group)
    decks = [words(f"kittens-deck-{name}") for name in ("streaking", "imploding", "classic")]
    await tap(world, olya, group, words("button-panel-options"), *decks[:2])
    assert (await world.table(group)).options == ["combos", "streaking", "imploding"]
    await tap(world, olya, group, decks[2])
    assert (await world.table(group)).options == ["combos"]


async def test_anyone_seated_edits_the_deck_and_the_lobby_sums_it_up(world):
    group, (olya, petya, masha) = await world.friends(3)
    await world.lobby(group, [olya, petya])
    attack, favor = words("kittens-card-attack"), words("kittens-card-favor")
    await tap(world, petya, group, *EDITOR, words("kittens-group-attacks"), attack)
    assert lobby_of(group).photo
    assert words("kittens-about-attack") in lobby_of(group).text
    assert (await tap(world, masha, group, "9")).text == words("refusal-sit-first")
    await tap(world, petya, group, "9", BACK, words("kittens-group-tricks"), favor, "0", BACK)
    await tap(world, olya, group, words("kittens-group-rules"), words("kittens-rule-hand"), "4")
    await tap(world, olya, group, words("kittens-rule-spares"), "0")
    await tap(world, olya, group, words("kittens-rule-stacking"), "Нет")
    await tap(world, olya, group, words("kittens-rule-nopers"), "Кого касается")
    await tap(world, olya, group, BACK, BACK, words("button-fold"))

    text = lobby_of(group).text
    assert words("kittens-deck-count", card=attack, count=9) in text
    assert words("kittens-deck-without", cards=favor) in text
    for rule, value in {"hand": 4, "spares": 0, "nopers": 1, "stacking": 0}.items():
        assert words(f"kittens-rule-{rule}-is", value=value) in text
    assert await dealt(world, olya, group) == CLASSIC.with_cards(
        {Card.ATTACK: 9, Card.FAVOR: 0}
    ).changed(hand=4, spare_defuses=0, nopers=Nopers.CONCERNED, attacks_stack=False)


async def test_a_change_beyond_a_limit_is_refused_and_changes_nothing(world):
    group, (olya,) = await world.friends(1)
    cards = dict.fromkeys([*Card][5:15], 15) | {Card.STREAKING: 1, Card.NOPE: 14}
    await world.say(olya, f"/newgame kittens {code_of(Recipe(cards=cards))}", group)
    before, lobby = await world.table(group), lobby_of(group)
    for args, why in {
        ("set", "taco", 1): words("refusal-deck-too-large", most=150),
        ("set", "zombie", 1): words("refusal-deck-streaking-zombie"),
        ("set", "imploding", 2): words("refusal-old-button"),
        ("set", "hand", 0): words("refusal-old-button"),
        ("set", "kitten", 1): words("refusal-old-button"),
        ("open", "nowhere"): words("refusal-old-button"),
        ("use", "K1ZZZZZZ"): words("refusal-deck-code"),
    }.items():
        answer = await olya.send_data(lobby, Action.DECK.data(before.id, *args))
        assert answer.text == why
    assert await world.table(group) == before


@pytest.mark.parametrize(
    ("fix", "hand"),
    [(words("kittens-deck-add-cards", cards=6), 5), (words("kittens-deck-deal-fewer", hand=3), 3)],
)
async def test_a_deck_that_is_too_small_says_so_and_offers_the_fix(world, fix, hand):
    group, people = await world.friends(3)
    await world.lobby(group, people[:2], f"kittens {code_of(SMALL)}")
    assert not group.find(button=fix)
    await world.click(people[2], group, JOIN)
    assert words("kittens-deck-lacks", players=3, cards=6) in lobby_of(group).text
    refusal = await world.click(people[0], group, START)
    assert refusal.text == words("refusal-deck-lacks", players=3, cards=6)
    await tap(world, people[2], group, fix)
    assert (await dealt(world, people[0], group)).hand == hand


async def test_a_game_alone_waits_in_its_lobby_for_the_fix(world):
    olya = world.telegram.person("Оля")
    await world.say(olya, f"/newgame {code_of(SMALL).lower()} combos")
    await tap(world, olya, olya.chat, words("kittens-deck-add-cards", cards=6))
    assert (await dealt(world, olya, olya.chat)).cards == {Card.SKIP: 9, Card.TACO: 9}
    assert (await world.table(olya.chat)).match.state.has_combos


async def test_the_deck_stays_for_the_rematch_and_the_next_lobby_and_earns_nothing(world):
    group, people = await world.friends(2)
    await world.lobby(group, people, f"kittens {code_of(SMALL)}")
    await world.click(people[0], group, START)
    assert (await world.table(group)).match.setup.is_homemade
    await quick_win(world, group, people, people[0])
    await rematch(world, group, people)
    assert (await world.table(group)).match.state.recipe == SMALL
    await stop_alone(world, people[0], group)
    await world.say(people[1], "/savedeck Вчерашняя", group)
    await world.say(people[0], "/newgame", group)
    assert (await world.table(group)).deck.code == code_of(SMALL)
    await world.say(people[0], "/newgame kittens классика", group)
    assert (await world.table(group)).deck is None
    await tap(world, people[0], group, *SHELF, "Вчерашняя")
    assert (await world.table(group)).deck.code == code_of(SMALL)


async def test_the_shown_command_brings_the_deck_to_another_chat(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame kittens imploding combos", group)
    await tap(world, olya, group, *SHELF)
    [command] = re.findall("/newgame .*", lobby_of(group).text)
    other = world.telegram.group("Другие", olya, petya)
    await world.say(petya, command, other)
    await world.click(olya, other, JOIN)
    assert await dealt(world, olya, other) == named_deck(["imploding"], 2)
    assert (await world.table(other)).match.state.has_combos


async def test_a_bad_code_gets_a_clear_message_and_opens_nothing(world):
    group, (olya,) = await world.friends(1)
    code = code_of(CLASSIC)
    for wish, key in {
        code[:-1]: "refusal-deck-code",
        code[2:]: "refusal-deck-code",
        "K1" + "7" * 3000: "refusal-deck-code",
        f"{code} zombie": "refusal-two-decks",
        f"{code} {code_of(SMALL)}": "refusal-two-decks",
    }.items():
        assert (await world.say(olya, f"/newgame kittens {wish}", group)).text == words(key)
    assert await world.table(group) is None


async def test_a_chat_keeps_five_decks_and_a_deleted_one_leaves_its_code(world):
    group, (olya,) = await world.friends(1)
    codes = [code_of(CLASSIC.changed(hand=hand)) for hand in range(1, 7)]
    for number, code in enumerate(codes):
        await world.say(olya, f"/newgame kittens {code}", group)
        await world.say(olya, f"/savedeck <b>&{number}", group)
    assert group.find(words("refusal-shelf-full", most=5))
    await world.restart()
    await tap(world, olya, group, *SHELF, words("kittens-deck-delete"), "<b>&0")
    assert group.find(words("deck-deleted", name="<b>&0", wish=f"kittens {codes[0]}"))
    await tap(world, olya, group, words("kittens-deck-save"))
    assert group.find(button=words("deck-numbered", number=1))
    await tap(world, olya, group, "<b>&3", BACK, words("button-fold"))
    assert words("lobby-named-deck", name="<b>&3") in lobby_of(group).text
    assert (await world.table(group)).deck.code == codes[3]


async def test_a_deck_that_takes_a_name_leaves_the_old_ones_code(world):
    group, (olya,) = await world.friends(1)
    codes = [code_of(CLASSIC.changed(hand=hand)) for hand in (1, 2)]
    for name, code in zip(("Наша", "наша"), codes, strict=True):
        await world.say(olya, f"/newgame kittens {code}", group)
        await world.say(olya, f"/savedeck {name}", group)
    assert group.find(words("deck-replaced", name="Наша", wish=f"kittens {codes[0]}"))


async def test_a_name_is_needed_and_has_a_limit(world):
    group, (olya,) = await world.friends(1)
    reply = await world.say(olya, "/savedeck Наша", group)
    assert reply.text == words("refusal-no-deck", at="@kotobot")
    await world.say(olya, "/newgame", group)
    for name in ("", "\u200b", "Ж" * 21):
        reply = await world.say(olya, f"/savedeck {name}", group)
        assert reply.text == words("refusal-deck-name", at="@kotobot", most=20)


async def test_an_unsaved_deck_comes_back_after_a_slip(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, f"/newgame kittens {code_of(SMALL)}", group)
    await tap(world, olya, group, words("button-panel-options"), words("kittens-deck-blitz"))
    assert (await world.table(group)).deck is None
    await tap(world, olya, group, *SHELF[1:], words("kittens-deck-unsaved"))
    table = await world.table(group)
    assert (table.deck.code, table.options) == (code_of(SMALL), [])


async def test_by_link_each_person_has_their_own_decks_until_they_are_forgotten(world):
    (olya, petya), _ = await link_lobby(world, 2, f"kittens {code_of(SMALL)}")
    await world.say(petya, "/savedeck Петина")
    await tap(world, olya, olya.chat, *SHELF)
    assert not olya.chat.find(button="Петина")
    await world.say(petya, "/leave")
    await world.say(petya, "/invite kittens")
    await tap(world, petya, petya.chat, *SHELF, "Петина")
    assert (await world.table(petya.chat)).deck.code == code_of(SMALL)
    await world.say(petya, "/forget")
    await world.click(petya, petya.chat, words("button-forget"))
    assert await traces_of(world, petya) == []


async def test_the_editor_leaves_one_lobby_in_the_chat_and_rings_nobody(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    first = lobby_of(group)
    await tap(world, olya, group, *SHELF, BACK, BACK, words("button-fold"))
    [lobby] = [message for message in group.bot_messages if message.id >= first.id]
    assert (lobby.text, lobby.photo, lobby.silent) == (first.text, None, True)


async def test_a_lobby_by_link_keeps_its_link_while_the_deck_is_short(world):
    (olya, *_), link = await link_lobby(world, 3, f"kittens {code_of(SMALL)}")
    text = lobby_of(olya.chat).text
    assert (link in text, words("kittens-deck-lacks", players=3, cards=6) in text) == (True, True)


async def test_someone_who_wants_no_pictures_edits_in_words(world):
    (olya,), _ = await link_lobby(world, 1)
    await world.say(olya, "/settings")
    await world.click(olya, olya.chat, words("setting-own-pictures"))
    await tap(world, olya, olya.chat, *EDITOR, words("kittens-group-attacks"))
    assert olya.chat.find(button=words("kittens-card-attack")).photo is None


async def test_the_rules_are_those_of_the_deck_even_while_it_is_short(world):
    group, people = await world.friends(3)
    await world.lobby(group, people, f"kittens {code_of(SMALL)}")
    page = await world.say(people[0], "/rules", group)
    assert words("kittens-about-skip") in page.text
    assert words("kittens-about-attack") not in page.text

"""Playing inside the group, from hands that only their owners see."""

from random import Random

import pytest

from bot.playground.telegram import ServerError
from bot.screens.actions import Action
from bot.tables.group_hands import ASKING_AGAIN_SECONDS
from engine.kittens.cards import Card
from tests.e2e.support import kick
from tests.harness.in_group import (
    CARDS,
    MORE,
    hand_of,
    let_pass,
    open_hand,
    press_hand,
    press_something_in_group,
    press_table,
    strangers,
    table_of,
)
from tests.harness.players import button_for, game_buttons, result_of
from tests.harness.rigging import move, rig, seat_of, state_of
from tests.harness.wording import words

MELON, KNOWS = words("kittens-card-melon"), "Ты знаешь"


async def dealt(world, *hands, top="melon " * 5, **kind):
    group, people = await strangers(world, len(hands), **kind)
    return group, *await rig(world, group, people, hands, top=top)


def paced_since(world, start):
    return [call.method for call in world.telegram.calls[start:] if call.paced]


def links(message):
    return [entity["url"] for entity in message.entities if entity["type"] == "text_link"]


@pytest.mark.parametrize("game", ["kittens streaking", "king"])
async def test_people_who_never_opened_the_bot_play_to_a_result(world, game):
    group, people = await strangers(world, 2, game)
    rng = Random(1)

    while await world.table(group):
        assert len(table_of(group).buttons) <= 6
        assert all(len(group.ephemeral.of(person)) <= 1 for person in people)
        await press_something_in_group(world, group, people, rng)

    assert result_of(group)
    assert not any(person.chat.bot_messages or group.ephemeral.of(person) for person in people)
    assert {call.status for call in world.telegram.calls if call.chat_id == group.id} == {200}


async def test_looking_and_drawing_is_two_taps_and_nobody_else_sees_the_cards(world):
    group, first, second = await dealt(world, "skip taco", "")
    public = str(group)

    hand = await open_hand(world, group, first)

    assert hand.photo
    assert words("hand-in-group", url="") in hand.text
    assert str(group) == str(group.seen_by(second)) == public
    assert MELON in (await world.press(first, hand, "Взять")).text
    assert not group.ephemeral.of(first)
    assert MELON not in str(group)


async def test_peeking_reading_and_drawing_is_three_taps(world):
    group, first, second = await dealt(world, "peek", "")
    hand = await open_hand(world, group, first)

    await world.press(first, hand, words("kittens-card-peek"))
    await world.advance(world.settings["nope_seconds"])

    read = hand_of(group, first)
    assert read.ephemeral_id == hand.ephemeral_id
    assert KNOWS in read.text
    assert MELON in read.text
    assert MELON not in str(group.seen_by(second))
    assert MELON in (await world.press(first, read, "Взять")).text


async def test_a_secret_reaches_a_hand_that_is_open_out_of_turn(world):
    group, first, second = await dealt(world, "taco taco", "skip", top="")
    before = await open_hand(world, group, second)

    await press_hand(world, group, first, f"pair.taco.{await seat_of(world, group, second)}")
    await press_table(world, group, second, "pass")

    assert words("kittens-hand-empty") in hand_of(group, second).text
    assert hand_of(group, second).ephemeral_id == before.ephemeral_id


async def test_looking_at_cards_and_their_guide_shows_nobody_anything(world):
    group, first, second = await dealt(world, "attack", "skip")
    clocks, start = (await world.table(group)).clocks, len(world.telegram.calls)

    for person, card in ((first, "attack"), (second, "skip")):
        await press_hand(world, group, person, "help")
        assert words(f"kittens-card-{card}") in hand_of(group, person).text

    assert all(call.is_ephemeral for call in world.telegram.calls[start:] if call.paced)
    assert (await world.table(group)).clocks == clocks
    assert not (await world.table(group)).match.moves


async def test_a_turn_costs_one_ephemeral_call(world):
    group, first, second = await dealt(world, "skip", "skip")
    await press_hand(world, group, first, "draw")
    start = len(world.telegram.calls)

    await press_hand(world, group, second, "draw")

    assert paced_since(world, start) == ["sendPhoto", "editMessageText"]


async def test_an_open_hand_outlives_a_restart(world):
    group, first, _ = await dealt(world, "skip", "")
    await open_hand(world, group, first)
    await world.restart()

    await press_hand(world, group, first, "draw")

    assert not group.ephemeral.of(first)


async def test_a_hand_in_a_topic_stays_there(world):
    people = [world.telegram.person(name, started=False) for name in ("Оля", "Петя")]
    group = world.telegram.group("Котики", *people, forum=True)
    topic = group.topic("Игры")
    await world.lobby(topic, people)
    await world.click(people[0], topic, words("button-start"))

    await world.click(people[0], topic, CARDS)

    assert hand_of(group, people[0]).topic_id == topic.id


async def test_where_photos_are_forbidden_the_hand_is_text(world):
    group, first, _ = await dealt(world, "melon", "")
    group.forbid_photos()

    hand = await open_hand(world, group, first)

    assert MELON in hand.text
    assert not hand.photo


async def test_an_onlooker_gets_no_hand(world):
    group, *_ = await dealt(world, "", "")
    onlooker = world.telegram.person("Гость")
    onlooker.join(group)

    assert (await world.click(onlooker, group, CARDS)).alert
    assert not hand_of(group, onlooker)


async def test_asking_again_brings_the_cards_in_a_popup_unless_the_hand_was_pressed(world):
    group, first, _ = await dealt(world, "melon", "")
    await open_hand(world, group, first)

    again = await world.click(first, group, CARDS)
    assert again.alert
    assert MELON in again.text
    assert words("popup-hand-missing") in again.text

    await press_hand(world, group, first, "help")
    assert not (await world.click(first, group, CARDS)).text
    await world.advance(ASKING_AGAIN_SECONDS)
    assert not (await world.click(first, group, CARDS)).text
    assert len(group.ephemeral.of(first)) == 1


async def test_a_player_goes_to_the_private_chat_and_back(world):
    group, first, second = await dealt(world, "", "", supergroup=True)
    to_private = table_of(group).button(words("button-to-private")).url
    assert links(await open_hand(world, group, first)) == [to_private]

    first.open_link(to_private)
    await world.settle()
    private = first.chat.find(where=game_buttons)
    assert [url for url in links(private) if url.startswith("https://t.me/c/")]
    await move(world, first, "draw")
    await press_table(world, group, second, "draw")
    assert not first.chat.bot_messages[-1].silent

    await press_hand(world, group, first, "draw")
    last = first.chat.bot_messages[-1]
    await press_table(world, group, second, "draw")
    assert all(each.silent for each in first.chat.bot_messages if each.id > last.id)
    assert len((await world.table(group)).match.moves) == 4


async def test_the_rules_are_read_in_the_group_and_closed(world):
    group, first, _ = await dealt(world, "", "")
    public, own = str(group), group.seen_by(first)

    await world.click(first, group, MORE)
    await world.click(first, own, words("button-rules"))

    [page] = group.ephemeral.of(first)
    assert words("kittens-card-defuse") in page.text
    await world.press(first, page, words("button-close"))
    assert str(own) == public


async def test_a_page_that_is_left_open_goes_with_the_next_hand_or_the_game(world):
    group, first, second = await dealt(world, "", "", top="kitten")
    for person in (first, first, second):
        await world.click(person, group, MORE)

    hand = await open_hand(world, group, first)
    assert group.ephemeral.of(first) == [hand]
    await press_hand(world, group, first, "draw")

    assert result_of(group)
    assert not group.ephemeral.of(second)


async def test_a_window_comes_down_below_the_chatter_and_its_clock_waits_for_it(world):
    group, first, victim, _ = await dealt(world, "attack", "nope", "")
    await open_hand(world, group, first)
    for line in range(8):
        last = victim.say(f"болтовня {line}", group)
    outage = world.telegram.fail(ServerError(), "sendMessage", chat=group, times=None)
    hand = hand_of(group, first)
    await first.press(hand, button_for(hand, "play.attack"))

    world.skip(world.settings["nope_seconds"] + 1)
    await world.telegram.until(lambda: outage.struck > 1)
    outage.lift()
    table = await group.wait_for(button="Неть", after=last)

    assert f'tg://user?id={victim.id}"' in table.html
    assert not (await world.press(victim, table, "Неть")).alert
    assert Card.NOPE in (await state_of(world, group)).discard


async def test_a_window_can_be_answered_with_no_hand_at_all(world):
    group, first, second = await dealt(world, "attack", "taco")
    await press_hand(world, group, first, "play.attack")
    world.telegram.ephemeral.is_lost = lambda _: True

    await let_pass(world, group, [first, second])

    assert MELON in (await press_table(world, group, second, "draw")).text


async def test_an_old_popup_shows_a_removed_player_no_cards(world):
    group, people = await world.game(3)
    await rig(world, group, people, ["melon"] * 3)
    host, removed, _ = people
    data = Action.POPUP.data((await world.table(group)).id, "cards")
    assert MELON in (await removed.send_data(removed.chat.find(), data)).text

    await kick(world, host, group, removed.first_name)

    assert MELON not in (await removed.send_data(removed.chat.find(), data)).text

"""Who sees what, and which presses count, in a chat."""

from tests.harness.in_group import hand_of, open_hand, strangers
from tests.harness.players import button_for, game_buttons, live_message, play_out, result_of
from tests.harness.rigging import move, rig, seat_of, state_of
from tests.harness.wording import words

MELON, TACO = words("kittens-card-melon"), words("kittens-card-taco")
HAND = words("kittens-hand-title")


def everything_sent_to(world, chat):
    return " ".join(str(call.params) for call in world.telegram.calls if call.chat_id == chat.id)


async def test_the_first_table_explains_itself(world):
    group, _ = await world.game(4)
    text = live_message(group).text
    assert words("kittens-deck", cards=23, kittens=3) in text
    assert words("kittens-risk", risk=13) in text
    assert text.count(words("kittens-seat", name="", cards=8)) == 4
    assert words("kittens-first-turn") in text


async def test_a_turn_arrives_as_a_new_message_and_the_old_one_goes(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["skip", "skip"], top="taco")
    waiting = second.chat.find(HAND)

    answer = await move(world, first, "draw", group)

    assert TACO in answer.text
    turn = live_message(second.chat)
    assert turn.id > waiting.id
    assert not turn.silent
    assert second.chat.get(waiting.id) is None
    assert TACO not in everything_sent_to(world, group)


async def test_wrong_presses_change_nothing_and_say_why(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["attack", "nope"], top="taco taco taco")
    bystander = world.telegram.person("Гость")
    bystander.join(group)
    table, before = live_message(group), await state_of(world, group)
    draw = button_for(table, "draw")

    refusals = [await world.press(person, table, draw) for person in (second, bystander)]

    assert refusals[0].text == words("kittens-refusal-not-your-turn")
    assert refusals[1].text == words("kittens-popup-bystander")
    assert await state_of(world, group) == before
    await move(world, first, "play.attack")
    await move(world, second, "pass")
    hand = live_message(second.chat)
    doubled = [second.press(hand, button_for(hand, "draw")) for _ in range(2)]
    assert [(await press).alert for press in doubled] == [False, True]
    state = await state_of(world, group)
    assert (state.owed, len(state.deck)) == (1, len(before.deck) - 1)


async def test_a_window_does_not_tell_who_holds_a_nope(world):
    group, people = await world.game(3)
    first, holder, other = await rig(world, group, people, ["peek", "nope", "taco"])
    await move(world, first, "play.peek")
    prompts = [live_message(person.chat) for person in (holder, other)]
    assert prompts[0].keyboard == prompts[1].keyboard
    assert len(game_buttons(prompts[0])) == 2

    calls = len(everything_sent_to(world, group))
    assert (await move(world, other, "nope")).alert
    await move(world, other, "pass")
    assert len(everything_sent_to(world, group)) == calls
    await world.advance(140)
    assert (await state_of(world, group)).phase == "window"
    await world.advance(20)
    assert (await state_of(world, group)).phase == "turn"
    assert all(player.timeouts == 0 for player in (await world.table(group)).players)


async def test_of_two_nopes_at_once_the_second_is_kept(world):
    group, people = await world.game(3)
    first, second, third = await rig(world, group, people, ["attack taco", "nope", "nope"])
    await move(world, first, "play.attack")
    table, hand = live_message(group), live_message(third.chat)

    presses = [
        second.press(table, button_for(table, "nope")),
        third.press(hand, button_for(hand, "nope")),
    ]

    answers = [await press for press in presses]
    assert [answer.alert for answer in answers] == [False, True]
    assert answers[1].text == words("kittens-refusal-nope-beaten")
    assert (await state_of(world, group)).hands[await seat_of(world, group, third)] == ["nope"]


async def test_a_peek_is_private_and_stays_on_screen(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["peek", ""], top="taco rainbow melon")
    world.telegram.calls.clear()
    await move(world, first, "play.peek")
    assert f"3.\u00a0{MELON}" in live_message(first.chat).text

    await move(world, first, "draw")

    assert f"2.\u00a0{MELON}" in first.chat.find(HAND).text
    for chat in (group, second.chat):
        assert MELON not in everything_sent_to(world, chat)


async def test_a_given_or_stolen_card_is_known_to_two(world):
    group, people = await world.game(3)
    hands = ["favor taco taco", "melon melon", "beard"]
    first, second, third = await rig(world, group, people, hands)
    target = await seat_of(world, group, second)
    world.telegram.calls.clear()
    for play in ("favor", "pair.taco"):
        await move(world, first, f"{play}.{target}")
        await move(world, second, "pass")
        await move(world, third, "pass", group)
        if play == "favor":
            await move(world, second, "give.melon")

    assert f"{MELON}\xa0×2" in live_message(first.chat).text
    assert MELON not in everything_sent_to(world, third.chat)
    assert "melon" not in everything_sent_to(world, third.chat)
    assert everything_sent_to(world, group)
    assert MELON not in everything_sent_to(world, group)


async def test_a_submenu_has_a_way_back(world):
    group, people = await world.game(3)
    first, *_ = await rig(world, group, people, ["favor", "taco", "taco"])
    hand = live_message(first.chat)
    await world.click(first, first.chat, words("kittens-card-favor"))
    targets = live_message(first.chat).keyboard
    assert not (await world.press(first, hand, words("kittens-card-favor"))).alert
    assert live_message(first.chat).keyboard == targets
    await world.click(first, first.chat, words("kittens-button-back"))
    assert live_message(first.chat).keyboard == hand.keyboard


async def test_a_kitten_goes_back_anywhere_in_secret(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["defuse", "taco"], top="kitten")
    await move(world, first, "draw")
    size = len((await state_of(world, group)).deck)
    quick = {button.data.split(":")[3] for button in game_buttons(live_message(first.chat))}
    assert {"hide.0", "hide.1", f"hide.{size}", "hide.random"} < quick

    hand = live_message(first.chat)
    await world.press(first, hand, game_buttons(hand)[-1])
    await move(world, first, "hide.16")

    assert (await state_of(world, group)).deck[16] == "kitten"
    place = words("kittens-place", under=16)
    assert place in first.chat.find(words("kittens-hand-empty")).text
    for chat in (group, second.chat):
        assert place not in everything_sent_to(world, chat)


async def test_an_explosion_gets_a_picture_above_the_table(world):
    group, people = await world.game(3)
    first, second, third = await rig(world, group, people, ["", "", ""], top="kitten kitten")
    await move(world, first, "draw")
    boom = group.bot_messages[-2]
    assert boom.photo
    assert first.first_name in boom.text
    assert live_message(group).id > boom.id
    await move(world, second, "draw")
    assert third.first_name in result_of(group).text.splitlines()[0]


async def test_how_it_really_was_is_told_once_and_only_afterwards(world):
    group, people = await world.game(2)
    table = await world.table(group)
    assert (await people[0].send_data(live_message(group), f"r:{table.id}")).alert
    result = await play_out(world, group, people)
    assert group.bot_messages[-1] == result

    await world.click(people[0], group, words("button-recap"))

    pages = [message for message in group.bot_messages if message.id > result.id]
    assert any(page.photo for page in pages)
    again = await world.click(people[1], group, words("button-recap"))
    assert again.text == words("refusal-recapped")
    assert group.bot_messages[-1] == pages[-1]


async def test_a_card_is_explained_in_the_group_and_stays_in_the_hand(world):
    group, people = await strangers(world, 2)
    _, second = await rig(world, group, people, ["taco", "attack"])
    before = await state_of(world, group)
    hand = await open_hand(world, group, second)
    await world.press(second, hand, button_for(hand, "help"))
    assert words("kittens-about-attack") in hand_of(group, second).text
    assert await state_of(world, group) == before

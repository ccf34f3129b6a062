"""Kittens played from the group's table alone, by people who never opened the bot."""

from collections import Counter
from random import Random

import pytest

from engine.kittens import GAME
from engine.kittens.cards import Card
from engine.kittens.moves import DRAW, PASS
from tests.harness.players import live_message, result_of
from tests.harness.rigging import rig, seat_of, state_of
from tests.harness.wording import words
from tests.harness.world import NAMES
from tests.screens.group_play import presses_for, shared_buttons

pytestmark = pytest.mark.parametrize("store_settings", ["sqlite"], indirect=True)


async def strangers(world, count, *options):
    people = [world.telegram.person(name) for name in NAMES[:count]]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, " ".join(["kittens", *options]))
    await world.click(people[0], group, words("button-start"))
    return group, people


async def press(world, group, person, *codes):
    for code in codes:
        table = live_message(group)
        answer = await world.press(person, table, shared_buttons(table.buttons)[code])
    return answer


async def let_pass(world, group, people):
    table = await world.table(group)
    for seat in table.match.state.undecided:
        await press(world, group, _person(table, people, seat), "pass")


def _person(table, people, seat):
    return next(person for person in people if person.id == table.players[seat].id)


def _calls_since(world, start):
    ignored = ("getUpdates", "answerCallbackQuery")
    return [call for call in world.telegram.calls[start:] if call.method not in ignored]


def choose(view, made, rng):
    """Each kind of move twice, as soon as it can be made; after that only what must be done."""

    def rank(move):
        is_idle = move in (DRAW, PASS)
        return 1 if is_idle else 0 if made[kind(move)] < 2 else 2

    return min(rng.sample(view.moves, len(view.moves)), key=rank)


def kind(move):
    return move.args[0] if move.verb == "play" else move.verb


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("combos", "attack favor pair triple five aim want give order hide nope"),
        ("imploding", "reverse targeted aim bottom order hide"),
        ("zombie", "clairvoyance clone dig feed horde superskip revive hide"),
    ],
)
async def test_six_who_never_opened_the_bot_play_to_a_result(world, option, expected):
    group, people = await strangers(world, 6, option)
    rng, made = Random(1), Counter()

    while table := await world.table(group):
        seat = GAME.prompts(table.match.state)[0].seat
        view = GAME.view(table.match.state, seat)
        move = choose(view, made, rng)
        answer = await press(world, group, _person(table, people, seat), *presses_for(view, move))
        assert not answer.alert, (move, answer.text)
        made[kind(move)] += 1

    assert result_of(group)
    assert set(expected.split()) <= set(made)
    assert not any(person.chat.bot_messages for person in people)
    assert {call.status for call in _calls_since(world, 0) if call.chat_id == group.id} == {200}


async def test_secret_steps_and_refusals_cost_no_call_and_move_no_clock(world):
    group, people = await strangers(world, 3, "combos")
    hands = ["defuse taco taco taco", "melon", "skip"]
    first, second, third = await rig(world, group, people, hands, top="kitten")

    async def unnoticed(person, *codes):
        start, clocks = len(world.telegram.calls), (await world.table(group)).clocks
        answer = await press(world, group, person, *codes)
        assert _calls_since(world, start) == []
        assert (await world.table(group)).clocks == clocks
        return answer

    await unnoticed(first, "card.attack", "cards", "nope", "pass")
    await unnoticed(second, "card.skip", "draw", "combine.open")
    await press(world, group, first, "combine.open")
    await unnoticed(first, "pick.nope", "pick.taco", "lay", "pick.taco", "pick.taco")
    await press(world, group, first, "lay", f"aim.{await seat_of(world, group, second)}")
    await press(world, group, first, "want.melon")
    await unnoticed(third, "nope")
    await let_pass(world, group, people)
    assert words("kittens-card-melon") in (await unnoticed(second, "cards")).text
    await press(world, group, first, "draw")
    await unnoticed(first, "step.5", "step.5", "step.-1")
    answer = await press(world, group, first, "here")

    assert answer.text == words("kittens-toast-hid", under=13)
    assert (await state_of(world, group)).deck[13] is Card.KITTEN
    assert words("kittens-place", under=13) not in str(group)


async def test_a_draw_answers_with_its_card_and_a_doubled_press_counts_once(world):
    group, people = await strangers(world, 2)
    first, _ = await rig(world, group, people, ["shuffle peek peek", ""], top="melon")
    table = live_message(group)
    buttons = shared_buttons(table.buttons)

    for _ in range(2):
        await world.press(first, table, buttons["card.peek"])
    answer = await world.press(first, table, buttons["draw"])

    assert words("kittens-card-melon") in answer.text
    hand = (await state_of(world, group)).hands[await seat_of(world, group, first)]
    assert hand == [Card.SHUFFLE, Card.PEEK, Card.MELON]
    assert words("kittens-card-melon") not in str(group)


async def test_cards_laid_in_the_group_can_be_aimed_in_private(world):
    group, people = await world.game(3)
    first, second, _ = await rig(world, group, people, ["favor", "taco", "melon"])
    target = await seat_of(world, group, second)

    await press(world, group, first, "card.favor")
    await world.click(first, first.chat, second.first_name)

    assert (await state_of(world, group)).play.target == target


async def test_my_cards_explains_a_new_card_once(world):
    group, people = await strangers(world, 2, "imploding")
    first, _ = await rig(world, group, people, ["reverse taco", ""])

    answers = [await press(world, group, first, "cards") for _ in range(2)]

    assert [words("kittens-about-reverse") in answer.text for answer in answers] == [True, False]
    assert all(words("kittens-card-reverse") in answer.text for answer in answers)

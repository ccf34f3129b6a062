"""What a lost answer or a refused deletion would leave in a chat."""

import pytest

from bot.playground.telegram import LostAnswer, NoAnswer, Refused
from tests.e2e.support import START, quick_win
from tests.harness.players import CUP
from tests.harness.wording import words


@pytest.mark.parametrize("fault", [LostAnswer(0), NoAnswer(0)], ids=["arrived", "never sent"])
async def test_a_result_that_is_sent_again_stands_once_and_peoples_words_stay(
    world, telegram, fault
):
    group, people = await world.game(2)
    group.promote(telegram.bot)
    said = []

    def strike(call):
        if said or not call.params.get("caption", call.params.get("text", "")).startswith(CUP):
            return None
        said.append(people[1].say("Ну вот", group))
        return fault

    telegram.fail(strike, "sendPhoto", "sendMessage", chat=group, times=None)
    await quick_win(world, group, people, people[0])

    assert sum(message.text.startswith(CUP) for message in group.bot_messages) == 1
    assert group.get(said[0].id)
    assert sum(words("button-again") in str(message) for message in group.bot_messages) == 1


async def test_a_message_too_old_to_delete_loses_its_buttons(world, telegram):
    group, (olya,) = await world.friends(1)
    old = await world.say(olya, "/newgame", group)
    telegram.fail(Refused("message can't be deleted"), "deleteMessage")

    new = await world.say(olya, "/table", group)

    assert not group.get(old.id).buttons
    assert new.button(START)

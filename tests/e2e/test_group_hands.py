"""Playing inside the group, from hands that only their owners see."""

from random import Random

import pytest

from tests.harness.in_group import press_something_in_group, strangers
from tests.harness.players import result_of


@pytest.mark.parametrize("game", ["king"])
async def test_people_who_never_opened_the_bot_play_to_a_result(world, game):
    group, people = await strangers(world, 3, game)
    rng = Random(1)

    while await world.table(group):
        await press_something_in_group(world, group, people, rng)

    assert result_of(group)
    assert not any(person.chat.bot_messages for person in people)
    assert not any(group.ephemeral.of(person) for person in people)
    assert {call.status for call in world.telegram.calls if call.chat_id == group.id} == {200}

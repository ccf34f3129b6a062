"""The pauses between tries in a chat that refuses a closed table's result."""

import pytest

from bot.delivery.record import ChatRecord
from bot.delivery.state import DeliveryState
from bot.screens.screen import Screen
from bot.tables.outbox import OutgoingMessage, Place

DAY = 24 * 3600


def refuse(state, now):
    """Returns the time of the next try."""
    state.put_off(state.next_call(now), now, first_pause=1)
    return state.wake_time(now)


@pytest.fixture
def state():
    state = DeliveryState(ChatRecord())
    state.home, state.is_closed = Place(chat_id=-1), True
    state.enqueue(OutgoingMessage(place=state.home, screen=Screen(text="🏆")), 0, is_reply=False)
    return state


def test_a_day_of_refusals_takes_few_tries(state):
    now = 0
    for _ in range(30):
        now = refuse(state, now)
    assert now > DAY


def test_a_jump_of_the_clock_is_not_taken_for_a_day_of_refusals(state):
    refuse(state, 0)
    assert refuse(state, refuse(state, DAY)) < DAY + 120

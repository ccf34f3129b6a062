"""People who play by pressing, at random, the buttons that they were sent."""

import re
from random import Random

from bot.screens.actions import Action

CUP = "🏆"
_WAY_FORWARD = re.compile(r":(draw|hide\.0|add\.attack|open\.\d|done|pass)$")
_IDLE_SHARE = 0.25


def game_buttons(message):
    return [
        button
        for button in message.buttons
        if button.data and button.data.split(":")[0] in (Action.MOVE, Action.MENU, Action.SHARED)
    ]


def live_message(chat):
    """The newest message with moves on it."""
    return chat.find(where=game_buttons)


def result_of(chat, after=None):
    return chat.find(where=lambda message: message.text.startswith(CUP), after=after)


def button_for(message, code):
    return next(button for button in game_buttons(message) if button.data.endswith(f":{code}"))


def asked(table, people):
    """Those whom the game waits for."""
    ids = [table.players[seat].id for seat in table.clocks if not table.players[seat].level]
    return [person for person in people if person.id in ids]


def some_button(message, rng):
    """Mostly one that brings the end nearer, since aimless play takes thousands of presses."""
    buttons = game_buttons(message)
    if rng.random() < _IDLE_SHARE:
        return rng.choice(buttons)
    ready = [each for each in buttons if each.style == "success"]
    return rng.choice(ready or [b for b in buttons if _WAY_FORWARD.search(b.data)] or buttons)


async def press_something(world, where, people, rng):
    """One press by someone who is waited for, in private where they have a hand."""
    table = await world.table(where)
    person = rng.choice(asked(table, people))
    message = live_message(person.chat if table.screens.has_hands else where)
    assert message, f"{person.first_name} has nothing to press:\n{person.chat}\n{where}"
    return await world.press(person, message, some_button(message, rng))


async def play_until(world, where, people, is_enough, seed=0):
    """Returns the table, or None if the game ended first."""
    rng = Random(seed)
    for _ in range(5000):
        table = await world.table(where)
        if table is None or is_enough(table):
            return table
        await press_something(world, where, people, rng)
    raise AssertionError(f"the game does not end:\n{where}")


async def play_out(world, where, people, seed=0):
    last = where.messages[-1]
    await play_until(world, where, people, lambda table: False, seed)
    result = result_of(where, after=last)
    assert result, f"no result in\n{where}"
    return result


def in_window(table):
    return any(clock.is_window for clock in table.clocks.values())

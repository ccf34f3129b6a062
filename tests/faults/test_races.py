"""Things that happen at the same moment."""

from itertools import permutations

import pytest

from bot.games import GAMES
from engine.kittens.cards import Card
from engine.kittens.state import Phase
from tests.faults.support import moves_of, on
from tests.harness.players import button_for, live_message
from tests.harness.rigging import move, rig, state_of
from tests.harness.wording import words


@pytest.mark.parametrize("game", ["kittens", "king"])
async def test_one_person_too_many_joins_at_once(world, game):
    seats = GAMES[game].game.max_players
    group, (host, *guests) = await world.friends(seats + 1)
    lobby = await world.say(host, f"/newgame {game}", group)

    # A command and a button take different locks, so their commits really collide.
    presses = [guest.press(lobby, words("button-join")) for guest in guests[::2]]
    for guest in guests[1::2]:
        guest.say("/join", group)
    await world.settle()

    seated = [player.id for player in (await world.table(group)).players]
    assert len(set(seated)) == len(seated) == seats
    [late] = [guest for guest in guests if guest.id not in seated]
    answers = dict(zip(guests[::2], [(await each).text for each in presses], strict=True))
    refusal = answers.pop(late, None) or group.find(words("refusal-full")).text
    assert refusal == words("refusal-full")
    assert set(answers.values()) == {words("toast-seated", game=words(f"{game}-name"))}


async def open_window(world):
    """An Attack that two rivals may answer. Returns the group and a way to do each thing."""
    group, people = await world.game(3)
    actor, *rivals = await rig(world, group, people, ["attack", "nope", "nope"])
    await move(world, actor, "play.attack")
    table = await world.table(group)

    def nope(person, hand):
        return lambda: person.press(hand, button_for(hand, "nope"))

    deeds = {table.seat_of(each.id): nope(each, live_message(each.chat)) for each in rivals}
    return group, [*deeds.items(), (None, lambda: world.skip(world.settings["nope_seconds"] + 1))]


async def accepted_nopes(world, group, presses):
    """Whoever was told yes has laid a Nope, and whoever was told no still holds theirs."""
    accepted = [seat for seat, press in presses.items() if not (await press).alert]
    state, moves = await state_of(world, group), await moves_of(world, group)
    assert [entry for entry in moves if entry.endswith("nope")] == [f"{s}:nope" for s in accepted]
    assert all((Card.NOPE in state.hands[seat]) == (seat not in accepted) for seat in presses)
    assert len(accepted) <= 1, "the second Nope was aimed at the Attack, not at the first"
    if state.phase is Phase.WINDOW:
        await world.advance(world.settings["nope_seconds"] + 1)
    assert (await state_of(world, group)).is_attacked == (not accepted)
    return accepted


ORDERS = list(permutations(range(3)))


@on("sqlite")
@pytest.mark.parametrize("order", ORDERS, ids=str)
async def test_two_nopes_and_the_deadline_one_after_another(world, order):
    group, deeds = await open_window(world)
    presses = {}
    for seat, deed in (deeds[index] for index in order):
        presses[seat] = deed()
        await world.settle()
    del presses[None]

    first = deeds[order[0]][0]
    assert await accepted_nopes(world, group, presses) == ([] if first is None else [first])


@on("redis")
@pytest.mark.parametrize("order", ORDERS, ids=str)
async def test_two_nopes_and_the_deadline_together(world, order):
    group, deeds = await open_window(world)
    presses = {seat: deed() for seat, deed in (deeds[index] for index in order)}
    del presses[None]
    await world.settle()
    await accepted_nopes(world, group, presses)


async def test_a_double_press_in_the_hand_and_on_the_table_draws_once(world):
    group, people = await world.game(2)
    actor, _ = await rig(world, group, people, ["", ""], top="skip skip")
    messages = [live_message(actor.chat), live_message(group)] * 2
    presses = [actor.press(message, button_for(message, "draw")) for message in messages]
    await world.settle()
    assert sorted([(await each).alert for each in presses]) == [False, True, True, True]
    assert len(await moves_of(world, group)) == 1

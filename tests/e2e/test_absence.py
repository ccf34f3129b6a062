"""Clocks, leaving and being removed."""

import pytest

from bot.playground.telegram import ServerError
from bot.tables.timers.deadlines import nudge_time
from tests.e2e.support import START, explode, lobby_of, stop_alone
from tests.faults.support import press
from tests.harness.players import (
    asked,
    button_for,
    game_buttons,
    live_message,
    play_until,
    result_of,
)
from tests.harness.rigging import move, rig, seat_of, state_of
from tests.harness.wording import words

OUT, RETURN, WHOM = words("setting-absent-out"), words("button-return"), words("kick-whom")
TURN = 900


async def reach_step(world, step, absent=OUT):
    """Four play kittens, and the first aims at the second. Returns them in that order."""
    group, people = await world.game(4, absent=absent)
    hands = ["favor defuse taco", "nope melon", "beard", "beard"]
    first, second, *rest = await rig(world, group, people, hands, top="kitten" * (step == "hide"))
    if step == "hide":
        await move(world, first, "draw")
    elif step != "turn":
        await move(world, first, f"favor.{await seat_of(world, group, second)}")
    if step == "give":
        for person in (second, *rest):
            await move(world, person, "pass")
    assert (await state_of(world, group)).phase == step
    return group, people, [first, second, *rest]


async def kick(world, group, people, person):
    """By the group's owner, who may remove anyone else; the owner is removed by an admin."""
    by = people[0]
    if person is by:
        by = people[1]
        group.promote(by)
    await world.say(by, "/kick", group)
    await world.press(by, group.find(WHOM), person.first_name)


@pytest.mark.parametrize(
    ("how", "store_settings"), [("leave", "redis"), ("kick", "sqlite")], indirect=["store_settings"]
)
@pytest.mark.parametrize("step", ["turn", "window", "give", "hide"])
@pytest.mark.parametrize("party", [0, 1, 2], ids=["mover", "target", "onlooker"])
async def test_anyone_can_go_at_any_step(world, step, party, how):
    group, people, order = await reach_step(world, step)
    person, before = order[party], await state_of(world, group)
    seat = await seat_of(world, group, person)

    await (
        world.say(person, "/leave", group) if how == "leave" else kick(world, group, people, person)
    )

    table = await world.table(group)
    state = table.match.state
    is_dropped = party == 0 or (party == 1 and step in ("window", "give"))
    assert (state.out, state.phase) == ([seat], "turn" if is_dropped else step)
    assert len(state.deck) == len(before.deck) + (step == "hide" and party == 0)
    notice = group.find("🚪", where=lambda message: not message.buttons)
    assert person.first_name in notice.text
    assert not group.find(WHOM)
    assert not live_message(person.chat)
    assert all(live_message(other.chat) for other in asked(table, people))
    assert all(clock.started_at for clock in table.clocks.values())


@pytest.mark.parametrize(
    ("step", "then", "sizes"),
    [
        ("turn", "turn", [4, 2]),
        ("window", "give", [2, 2]),
        ("give", "turn", [3, 1]),
        ("hide", "turn", [2, 2]),
    ],
)
async def test_a_timeout_plays_the_default_at_any_step(world, step, then, sizes):
    group, _, order = await reach_step(world, step)
    await world.advance(TURN)
    table = await world.table(group)
    state = table.match.state
    assert state.phase == then
    assert [len(state.hands[table.seat_of(person.id)]) for person in order[:2]] == sizes
    assert sum(player.timeouts for player in table.players) == (step != "window")


async def test_a_nudge_comes_first_and_three_timeouts_in_a_row_are_out(world):
    group, people = await world.game(3, absent=OUT)
    sleeper, *others = await rig(world, group, people, ["", "", ""], top="taco " * 20)
    await world.advance(TURN * 0.7)
    assert f"tg://user?id={sleeper.id}" in live_message(group).html
    assert not live_message(group).silent
    assert words("nudge-hand") in live_message(sleeper.chat).text

    for turn in ("timeout", "timeout", "press", "timeout", "timeout"):
        await (move(world, sleeper, "draw") if turn == "press" else world.advance(TURN))
        assert "⏰" not in live_message(group).text
        for other in others:
            await move(world, other, "draw")
    assert (await state_of(world, group)).out == []
    await world.advance(TURN)

    assert (await state_of(world, group)).out == [await seat_of(world, group, sleeper)]
    assert group.find(words("departed-silent", name=sleeper.first_name))


async def test_the_board_game_mentions_a_slow_player_after_15_seconds(world):
    await world.restart(turn_seconds=90)
    group, people = await world.game(2, "house")
    [slow] = asked(await world.table(group), people)
    table = await world.table(group)
    [seat] = table.clocks
    assert nudge_time(table, seat) == pytest.approx(table.clocks[seat].started_at + 15, abs=0.01)
    await world.advance(15)
    assert f"tg://user?id={slow.id}" in live_message(group).html


async def test_a_window_starts_only_when_all_its_prompts_are_out(world):
    group, people = await world.game(3)
    first, second, third = await rig(world, group, people, ["peek", "nope", "nope"])
    fault = world.telegram.fail(ServerError(500), chat=third.chat, times=None)
    await press(first, "play.peek")
    await second.chat.wait_for(
        where=lambda message: any(b.data.endswith(":nope") for b in game_buttons(message))
    )
    assert [clock.started_at for clock in (await world.table(group)).clocks.values()] == [None] * 2

    world.skip(TURN)
    fault.lift()
    await world.settle()

    assert not (await move(world, third, "nope")).alert


@pytest.mark.parametrize("game", ["house", "king"])
async def test_the_other_games_go_on_without_a_leaver(world, game):
    group, people = await world.game(4, game, absent=OUT)
    table = await play_until(world, group, people, lambda table: len(table.match.moves) >= 3)
    king = table.match.state.board.king if game == "king" else None
    leaver = next(p for p in asked(table, people) + people if table.seat_of(p.id) != king)
    await world.say(leaver, "/leave", group)
    table = await world.table(group)
    assert table.seat_of(leaver.id) not in table.rules.in_play(table.match.state)

    while await world.table(group):
        await world.advance(TURN)

    assert result_of(group)


async def test_only_the_host_and_admins_end_a_game(world):
    group, (owner, host, heir, guest) = await world.friends(4)
    await world.lobby(group, [host, heir, guest])
    await world.click(host, group, START)
    for command in ("/endgame", "/kick"):
        assert (
            words("refusal-host-only", name="Петя") in (await world.say(heir, command, group)).text
        )
    await world.say(owner, "/kick", group)
    assert (await world.press(guest, group.find(WHOM), "Петя")).alert
    await world.press(owner, group.find(WHOM), words("button-cancel"))
    await world.say(host, "/leave", group)

    await stop_alone(world, heir, group)
    await world.advance(3)

    assert group.find(words("closed-ended-by", name="Маша"))
    assert not result_of(group)
    assert not any(live_message(chat) for chat in (group, heir.chat, guest.chat))


async def test_a_computer_keeps_a_leavers_seat_until_they_return(world):
    group, people = await world.game(3)
    first, second, _ = await rig(world, group, people, ["", "", ""], top="taco " * 9)
    old_hand = live_message(first.chat)
    await world.say(first, "/leave", group)
    assert asked(await world.table(group), people) == [second]
    assert f"{first.first_name}\u00a0🤖" in live_message(group).text
    assert (
        words("refusal-away")
        == (await world.press(first, old_hand, button_for(old_hand, "draw"))).text
    )
    assert words("refusal-not-yours") == (await stranger_press(world, group, RETURN)).text

    await world.click(first, first.chat, RETURN)

    assert words("kittens-card-taco") in first.chat.find(words("hand-title", title="Котики")).text
    assert group.find(words("came-back", name=first.first_name))
    assert not group.find(button=RETURN)
    assert "🤖" not in live_message(group).text


async def stranger_press(world, group, label):
    stranger = world.telegram.person("Гость")
    stranger.join(group)
    return await world.click(stranger, group, label)


async def test_someone_who_keeps_timing_out_is_replaced(world):
    group, people = await world.game(2)
    sleeper, other = await rig(world, group, people, ["", ""], top="taco melon beard potato " * 3)
    for _ in range(3):
        await world.advance(TURN)
        await move(world, other, "draw")
    assert words("departed-replaced") in group.find(sleeper.first_name, button=RETURN).text
    await world.say(sleeper, "/join", group)
    assert not any(player.level for player in (await world.table(group)).players)


async def test_someone_kicked_cannot_return(world):
    group, people = await world.game(3)
    await kick(world, group, people, people[2])
    assert (await world.table(group)).players[2].level
    assert words("refusal-barred") == (await world.say(people[2], "/join", group)).text
    assert not group.find(button=RETURN)


@pytest.mark.parametrize("game", ["kittens", "kittens zombie"])
async def test_a_host_who_is_out_or_dead_hands_the_game_on(world, game):
    group, (_, *people) = await world.friends(4)
    host, heir, _ = people
    await world.lobby(group, people, game)
    await world.click(host, group, START)
    await explode(world, group, people, host)

    await stop_alone(world, heir, group)

    assert await world.table(group) is None


async def test_the_menu_of_kick_goes_with_its_table_and_anyone_can_close_it(world):
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya])
    await world.press(petya, await world.say(olya, "/kick", group), words("button-cancel"))
    assert not group.find(WHOM)
    for command in ("/kick", "/kick"):
        await world.say(olya, command, group)
    assert sum(WHOM in message.text for message in group.bot_messages) == 1

    await world.say(olya, "/endgame", group)

    assert not group.find(WHOM)
    assert not lobby_of(group)

"""What players and admins do to a game's chats."""

import pytest

from bot.delivery.state import OLD_COPY_SECONDS
from bot.playground.telegram import NoAnswer
from bot.tables.player import Presence
from bot.tables.timers.timing import HOUR
from tests.e2e.support import stop_alone
from tests.faults.support import goes_on, mover, moves_of, on, press
from tests.harness.in_group import switch_group_hands_off
from tests.harness.players import game_buttons, live_message, result_of
from tests.harness.rigging import move, rig
from tests.harness.wording import words

pytestmark = on("sqlite")


async def drawing_game(world, count=2, **how):
    group, people = await world.game(count, **how)
    return group, await rig(world, group, people, [""] * count, top="skip " * 8)


async def player_of(world, group, person):
    return (await world.table(group)).player(person.id)


@pytest.mark.parametrize("is_reported", [True, False])
async def test_a_block_is_told_to_the_group_and_start_brings_the_hand_back(world, is_reported):
    await switch_group_hands_off(world)
    group, people = await world.game(3, "king")
    person = await mover(world, group, people)
    hand = live_message(person.chat)
    person.block()
    if not is_reported:
        world.telegram.updates.drop(*world.telegram.updates.pending)
        person.say("/hand", group)
    await world.settle()

    notice = words("player-unreachable", name=person.first_name)
    assert sum(message.text == notice for message in group.bot_messages) == 1
    await world.advance(world.settings["turn_seconds"] + 1)
    assert (await moves_of(world, group))[0].endswith(":timeout")
    assert (await world.say(person, "/start")).id > hand.id
    assert not group.find(notice)
    await goes_on(world, group, people)


@pytest.mark.parametrize("game", ["kittens", "house"])
async def test_a_game_against_computers_goes_on_after_a_block(world, game):
    _, [person] = await world.friends(1)
    await world.say(person, f"/newgame {game}")
    person.block()
    await world.advance(world.settings["turn_seconds"] * 7)

    await world.say(person, "/start")

    await goes_on(world, person.chat, [person], moves=1)


async def test_a_deleted_hand_comes_back_with_the_next_news_or_the_nudge(world):
    group, (first, second, third) = await drawing_game(world, 3)
    third.delete(third.chat.find(group.title))
    await move(world, first, "draw")
    assert third.chat.find(group.title)

    second.delete(live_message(second.chat))
    await world.advance(world.settings["turn_seconds"] * 0.7)
    assert not (await move(world, second, "draw")).alert


async def test_a_computer_takes_the_seat_of_someone_who_leaves_the_group(world):
    group, (first, second, third) = await drawing_game(world, 3)
    first.leave(group)
    await world.settle()

    assert group.find(words("departed-left", name=first.first_name))
    assert (await player_of(world, group, first)).level
    assert await mover(world, group, [first, second, third]) is second


async def test_the_leaver_is_out_where_the_settings_say_so(world):
    group, (first, second) = await drawing_game(world, absent=words("setting-absent-out"))
    first.leave(group)
    await world.settle()
    assert second.first_name in result_of(group).text


async def test_a_deleted_account_loses_its_seat_to_a_computer(world):
    group, (first, second, third) = await drawing_game(world, 3)
    name = second.first_name
    second.delete_account()
    await move(world, first, "draw")

    assert group.find(words("departed-vanished", name=name))
    assert not group.find(words("player-unreachable", name=name))
    assert (await player_of(world, group, second)).presence == Presence.GONE
    assert await mover(world, group, [first, second, third]) is third


@pytest.mark.parametrize("has_begun", [False, True])
async def test_the_next_player_becomes_the_host(world, has_begun):
    group, (host, heir, last) = await world.friends(3)
    await world.lobby(group, [host, heir, last])
    if has_begun:
        await world.say(host, "/startgame", group)
    host.leave(group)

    refusal = await world.say(last, "/endgame", group)
    assert group.find(words("refusal-host-only", name=heir.first_name)), refusal
    await stop_alone(world, heir, group)
    assert group.find(
        words("closed-ended-by" if has_begun else "closed-lobby-by", name=heir.first_name)
    )


async def test_a_deleted_table_is_posted_again(world):
    group, (first, second) = await drawing_game(world)
    group.owner.delete(live_message(group))
    await move(world, first, "draw")
    assert not (await move(world, second, "draw", group)).alert


async def test_a_deleted_board_comes_back_though_nobody_can_press(world):
    group, people = await world.game(2, "house")
    group.owner.delete(live_message(group))
    await world.advance(world.settings["turn_seconds"] / 5)
    assert await moves_of(world, group) == []
    await goes_on(world, group, people, moves=1)


async def test_a_muted_group_plays_on_in_private_and_gets_its_result_later(world):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip kitten")
    group.mute_bot()
    await world.settle()
    assert all(person.chat.find(words("hand-group-muted")) for person in people)
    await move(world, first, "draw")
    await move(world, second, "draw")
    assert not result_of(group)

    group.mute_bot(False)
    await world.advance(10)

    assert first.first_name in result_of(group).text


async def test_a_muted_board_game_pauses_and_says_why(world):
    group, people = await world.game(2, "house")
    person, board = await mover(world, group, people), live_message(group)
    group.mute_bot()
    await world.settle()

    answer = await world.press(person, board, game_buttons(board)[-1])
    assert answer.text == words("paused-muted")
    assert all(each.chat.find(words("paused-muted")) for each in people)
    await world.advance(HOUR)
    assert await moves_of(world, group) == []
    group.bot_muted = False  # As when the whole group's permissions change: no update tells of it.
    await world.advance(61)
    assert live_message(group).id > board.id
    assert live_message(group).photo
    await goes_on(world, group, people, moves=1)


async def test_a_game_that_stays_muted_for_a_day_is_closed(world):
    group, people = await world.game(2, "house")
    group.mute_bot()
    await world.settle()
    await world.advance(25 * HOUR)
    assert await world.table(group) is None
    assert all(person.chat.find(words("closed-abandoned")) for person in people)


async def game_in_a_topic(world):
    forum, people = await world.friends(2, forum=True)
    topic = forum.topic("Игры")
    await world.lobby(topic, people)
    await world.say(people[0], "/startgame", topic)
    return forum, topic, people


async def test_a_closed_topic_plays_on_in_private_until_it_is_reopened(world):
    forum, topic, people = await game_in_a_topic(world)
    old_table = live_message(topic)
    topic.close()
    await world.advance(world.settings["turn_seconds"] * 0.7)
    assert all(person.chat.find(words("hand-group-muted")) for person in people)
    await world.advance(world.settings["turn_seconds"] * 0.4)
    assert (await world.table(forum, topic.id)).match.moves

    topic.reopen()
    await world.settle()

    assert live_message(topic).id > old_table.id
    assert not any(person.chat.find(words("hand-group-muted")) for person in people)
    assert forum.bot_messages == topic.bot_messages


async def test_a_deleted_topic_closes_its_game(world):
    forum, topic, people = await game_in_a_topic(world)
    topic.delete()
    await world.advance(world.settings["turn_seconds"] * 0.7)
    assert all(person.chat.find(words("closed-removed")) for person in people)
    assert not forum.bot_messages


@pytest.mark.parametrize("is_reported", [True, False])
async def test_a_removed_bot_closes_the_game_and_tells_the_players(world, is_reported):
    group, people = await drawing_game(world)
    group.remove_bot()
    if not is_reported:
        world.telegram.updates.drop(*world.telegram.updates.pending)
    await move(world, people[0], "draw")

    assert all(person.chat.find(words("closed-removed")) for person in people)
    assert not any(live_message(person.chat) for person in people)
    group.add_bot()
    assert await world.say(people[0], "/newgame", group)
    assert (await world.table(group)).is_lobby


@pytest.mark.parametrize("is_reported", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(world, is_reported):
    group, people = await world.game(2)
    first, second = await rig(world, group, people, ["", ""], top="skip kitten")
    supergroup = group.upgrade()
    if not is_reported:
        world.telegram.updates.drop(*world.telegram.updates.pending)
    await move(world, first, "draw")

    await move(world, second, "draw", supergroup)

    assert first.first_name in result_of(supergroup).text
    assert first.first_name in (await world.say(first, "/top", supergroup)).text


async def test_a_result_follows_its_group_into_a_supergroup(world):
    group, people = await world.game(2)
    loser, _ = await rig(world, group, people, ["", ""], top="kitten")
    failing = world.telegram.fail(NoAnswer(0), chat=group, times=None)
    await press(loser, "draw")
    supergroup = group.upgrade()
    failing.lift()
    await world.settle()
    assert result_of(supergroup)


async def test_a_board_game_goes_on_as_text_where_pictures_are_forbidden(world):
    group, people = await world.game(2, "house")
    group.forbid_photos()
    await goes_on(world, group, people)
    assert live_message(group).photo is None
    await world.say(people[0], "/table", group)
    await world.advance(OLD_COPY_SECONDS)
    assert [message.photo for message in group.bot_messages if game_buttons(message)] == [None]

    group.forbid_photos(False)
    await world.say(people[0], "/table", group)
    assert live_message(group).photo

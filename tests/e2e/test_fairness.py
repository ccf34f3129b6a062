"""Situations that a random evening seldom reaches. The rules themselves are in `evenings`."""

import re
from random import Random

import pytest

from bot.tables.people import EVENING_GAP_SECONDS
from bot.tables.timers.timing import STAY_SECONDS
from bot.text.names import MOST_MENTIONS
from tests.e2e.support import (
    AGAIN,
    JOIN,
    START,
    choose,
    explode,
    kick,
    lobby_of,
    names,
    quick_win,
    rematch,
    set_for_group,
    standing,
    stop_alone,
)
from tests.faults.support import doctor
from tests.harness.players import asked, result_of
from tests.harness.rigging import move, rig
from tests.harness.wording import words

AGREE, DECLINE = words("button-stop-agree"), words("button-stop-decline")


async def games_of(world, group, people):
    standings = [await standing(world, person, group) for person in people]
    return [each.games if each else 0 for each in standings]


async def test_friends_who_agree_stop_for_nothing_and_one_of_them_can_refuse(world):
    group, people = await world.game(4)
    host, petya, masha, dima = people
    await explode(world, group, people, dima)
    await world.say(host, "/endgame", group)
    assert (await world.click(dima, group, AGREE)).text == words("refusal-not-a-voter")
    assert (await world.click(petya, group, words("button-stop-alone"))).alert
    await world.click(petya, group, AGREE)
    await world.click(masha, group, DECLINE)
    assert not group.find(button=AGREE)

    await world.say(host, "/endgame", group)
    await world.click(masha, group, AGREE)
    assert await world.table(group), "consent to an earlier proposal does not count"
    await world.click(petya, group, AGREE)

    assert await world.table(group) is None
    assert await games_of(world, group, people) == [0, 0, 0, 1]


async def test_a_host_who_gives_up_against_one_rival_hands_them_the_win(world):
    group, people = await world.game(4)
    for victim in people[2:]:
        await explode(world, group, people, victim)

    await stop_alone(world, people[0], group)

    assert "Петя" in result_of(group).text.splitlines()[0]
    assert await games_of(world, group, people) == [1, 1, 1, 1]


async def test_removing_the_bot_undoes_no_loss(world):
    group, people = await world.game(3)
    await explode(world, group, people, group.owner)
    group.remove_bot()
    await world.settle()
    assert await games_of(world, group, people) == [1, 0, 0]


async def test_banning_someone_who_has_left_spoils_nothing(world):
    group, people = await world.game(3, absent=words("setting-absent-out"))
    await world.say(people[2], "/leave", group)
    group.remove(people[2], by=group.owner)
    await world.settle()
    await quick_win(world, group, people[:2], people[1])
    assert (await standing(world, people[1], group)).wins == 1


async def test_a_seat_that_a_robot_wins_gets_no_crown_and_pays_no_bet(world):
    group, people = await world.friends(3)
    await world.lobby(group, people[:2])
    await world.click(people[0], group, START)
    loser, leaver = await rig(world, group, people, ["", ""], top="kitten")
    table = await world.table(group)
    await people[2].send_data(group.find(), f"bt:{table.id}:{table.seat_of(leaver.id)}")
    await world.say(leaver, "/leave", group)

    await move(world, loser, "draw")

    result = result_of(group).text
    assert leaver.first_name not in result.splitlines()[0]
    assert words("result-wrong-bets", names="Маша") in result


async def test_bets_close_once_the_winner_is_plain(world):
    group, people = await world.game(3)
    await explode(world, group, people, people[2])
    table = await world.table(group)
    await doctor(world, table, lambda stored: stored.match.state.deck.__delitem__(slice(1, None)))
    answer = await people[2].send_data(group.find(), f"bt:{table.id}:0")
    assert answer.text == words("refusal-bets-closed")


async def test_namesakes_keep_their_numbers_and_a_tied_record_names_both(world, telegram):
    first, second = (telegram.person("Оля") for _ in range(2))
    for person in (first, second):
        person.say("/start")
    group = telegram.group("Котики", first, second)
    await world.lobby(group, [second, first])
    await world.click(first, group, START)
    result = await quick_win(world, group, [first, second], first)
    assert "Оля 2" in result.text.splitlines()[0]
    assert "🥇 Оля 2 ·" in (await world.say(first, "/top", group)).text

    await world.lobby(group, [first, second])
    assert names(await world.table(group)) == ["Оля 2", "Оля"]
    await world.click(first, group, START)
    await quick_win(world, group, [first, second], second)

    top = (await world.say(first, "/top", group)).text
    [record] = [
        line for line in top.splitlines() if words("kittens-feat-explosions", count=1) in line
    ]
    assert record.count("Оля") == 2


async def test_a_pace_set_between_games_reaches_the_rematch(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await choose(world, people[0], group, "more", words("setting-pace-fast"))
    await world.click(people[0], group, START)
    await quick_win(world, group, people, people[0])
    await set_for_group(world, group, "setting-pace-ordinary")
    await rematch(world, group, people)
    assert (await world.table(group)).preferences.pace == "ordinary"


async def test_a_series_outlasts_the_evening(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await choose(world, people[0], group, "more", words("lobby-series"))
    await world.click(people[0], group, START)
    for _ in range(2):
        await quick_win(world, group, people, people[0])
        await world.advance(EVENING_GAP_SECONDS + 1)
        await rematch(world, group, people)
    result = await quick_win(world, group, people, people[0])
    assert words("result-series-won", names="Оля") in result.text


async def test_a_kept_place_outlasts_a_lobby_but_whoever_walked_away_is_only_called(world):
    group, people = await world.friends(3)
    olya, petya, masha = people
    await world.lobby(group, [olya, petya])
    await world.click(olya, group, START)
    await world.say(masha, "/join", group)
    await quick_win(world, group, [olya, petya], olya)
    for command in ("/newgame", "/endgame", "/newgame"):
        await world.say(olya, command, group)
    await choose(world, olya, group, "more", words("button-keep-open"))
    await choose(world, olya, group, "more", words("setting-pace-fast"))
    assert names(await world.table(group)) == ["Оля", "Маша"]

    await world.advance(STAY_SECONDS)

    assert words("lobby-held", names="Маша", count=1) in lobby_of(group).text
    await world.click(petya, group, JOIN)
    await world.click(olya, group, START)
    assert names(await world.table(group)) == ["Оля", "Петя"]


async def test_a_switch_of_language_reaches_the_score_the_recap_and_the_menu(world, telegram):
    group, (olya,) = await world.friends(1)
    for command in ("/newgame", "/addbot", "/startgame", "/leave"):
        await world.say(olya, command, group)
    old = result_of(group)

    await set_for_group(world, group, "setting-language-en")
    await telegram.until(lambda: telegram.menu(olya, group)["top"] == words("command-top", "en"))
    last = group.messages[-1]
    await world.press(olya, old, words("button-recap"))
    for command in ("/newgame", "/addbot", "/startgame", "/leave"):
        await world.say(olya, command, group)

    later = "".join(message.text for message in group.bot_messages if message.id > last.id)
    assert "Tonight" in later
    assert not any("а" <= letter <= "я" for letter in later.replace("Оля", ""))


async def test_the_menu_returns_to_russian_with_someone_who_is_forgotten(world, telegram):
    _, (olya,) = await world.friends(1)

    def is_menu_in(language):
        return telegram.menu(olya, olya.chat)["stats"] == words("command-stats", language)

    await world.press(olya, await world.say(olya, "/settings"), "English")
    await telegram.until(lambda: is_menu_in("en"))
    await world.press(olya, await world.say(olya, "/forget"), words("button-forget", "en"))
    await telegram.until(lambda: is_menu_in("ru"), within=5)


async def test_robots_finish_a_paused_game_that_everyone_has_left(world):
    group, people = await world.game(2)
    await world.say(people[0], "/pause", group)
    for person in people:
        await world.say(person, "/leave", group)
    assert result_of(group)
    assert not group.find(words("paused-by", name="Оля"))


async def test_a_rematch_deals_when_the_last_one_awaited_leaves_the_group(world):
    group, people = await world.game(3)
    await quick_win(world, group, people, people[0])
    for person in people[:2]:
        await world.click(person, group, AGAIN)
    people[2].leave(group)
    await world.settle()
    assert (await world.table(group)).is_playing


async def test_a_rematch_that_was_declined_waits_for_start(world):
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])
    await world.click(people[0], group, AGAIN)
    await world.click(people[1], group, words("button-leave"))
    await world.click(people[1], group, JOIN)
    assert (await world.table(group)).is_lobby


@pytest.mark.parametrize("seed", range(2))
async def test_nothing_that_a_player_repeats_keeps_their_timer_from_running_out(world, seed):
    await world.restart(computer_seconds=10_000)
    group, people = await world.game(3)
    table, rng = await world.table(group), Random(seed)
    [staller] = asked(table, people)
    group.promote(staller)
    tricks = [["/leave", "/join"], ["/pause", "/resume"], ["/table"], ["/hand"]]

    for _ in range(20):
        for command in rng.choice(tricks):
            await world.say(staller, command, group)
        if rng.random() < 0.5:
            await world.say(staller, "/settings", group)
            for pace in ("fast", "ordinary"):
                await world.click(staller, group, words(f"setting-pace-{pace}"))
        await world.advance(table.timing.turn / 4)
        if (await world.reload(table)).match.moves:
            return
    pytest.fail("five times the turn's time has passed")


async def test_someone_removed_finds_no_way_to_a_seat(world):
    group, people = await world.game(3, absent=words("setting-absent-out"))
    host, petya, masha = people
    await explode(world, group, people, masha)
    await world.say(masha, "/join", group)
    group.remove(masha, by=host)
    group.add(masha)
    await quick_win(world, group, [host, petya], host)
    await world.click(host, group, AGAIN)
    table = await world.table(group)

    for attempt in ("/join", "/newgame"):
        await world.say(masha, attempt, group)
    await world.click(masha, group, AGAIN)
    await world.say(masha, f"/start join-{table.id}")
    await world.press(masha, await world.say(masha, "/forget"), words("button-forget"))
    await world.click(masha, group, JOIN)

    assert names(await world.table(group)) == ["Оля"]


async def test_a_removal_from_a_lobby_is_not_told_as_leaving(world):
    group, (admin, petya) = await world.friends(2)
    await world.say(petya, "/newgame", group)
    await kick(world, admin, group, "Петя")
    assert group.find(words("departed-kicked-by", name="Петя", by="Оля"))
    assert not group.find(words("closed-empty-by", name="Петя"))


async def test_an_old_invitation_leads_to_the_lobby_that_is_open_now(world):
    group, (olya, petya) = await world.friends(2)
    await world.press(petya, await world.say(olya, "/settings", group), words("button-call-me"))
    await world.say(olya, "/newgame", group)
    old = petya.chat.find(button=JOIN).button(JOIN).url
    for command in ("/endgame", "/newgame"):
        await world.say(olya, command, group)

    petya.open_link(old)
    await world.settle()
    petya.open_link(petya.chat.find(button=JOIN).button(JOIN).url)
    await world.settle()

    assert names(await world.table(group)) == ["Оля", "Петя"]


async def test_everyone_whom_a_rematch_awaits_is_among_some_messages_first_mentions(world):
    group, people = await world.game(8, absent=words("setting-absent-out"))
    result = await quick_win(world, group, people, people[0])

    await world.click(people[0], group, AGAIN)

    notified = set()
    for message in (each for each in group.bot_messages if each.id > result.id):
        notified |= {*map(int, re.findall(r"user\?id=(\d+)", message.html)[:MOST_MENTIONS])}
    assert notified == {person.id for person in people[1:]}

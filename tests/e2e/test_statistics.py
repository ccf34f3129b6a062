"""Results, /stats and /top: that they agree, cannot be gamed, and can be forgotten."""

import itertools
import re

import pytest

from bot.games import GAMES
from bot.tables.people import Chat, Person
from bot.tables.stats.counting import MOST_RIVALS
from bot.tables.stats.members import Member, Rating, Rivalry, Standing
from bot.tables.stats.rating import NEWCOMER, rerate
from tests.e2e.support import (
    AGAIN,
    START,
    counting_reads,
    explode,
    kick,
    quick_win,
    rematch,
    set_for_group,
    standing,
    stop_alone,
    summary,
    traces_of,
)
from tests.faults.support import on
from tests.harness.players import asked, live_message, play_out, result_of
from tests.harness.rigging import move, rig
from tests.harness.wording import words

MONTH = 32 * 24 * 3600


def section(page, key):
    found = (part for part in page.text.split("\n\n") if part.startswith(words(key)))
    return next(found, "").splitlines()[1:]


def entry(place, name, wins, games, rating=None):
    figures = [str(rating)] * bool(rating) + [words("top-wins", wins=wins, games=games)]
    return words("top-line", place=place, name=name, summary=" · ".join(figures))


async def test_the_result_stats_and_top_agree(world):
    group, people = await world.game(2)
    olya, petya = people
    for winner in (petya, petya, petya, olya):
        before = await standing(world, olya, group)
        result = await quick_win(world, group, people, winner)
        await rematch(world, group, people)
    await world.say(olya, "/endgame", group)
    points = (await standing(world, petya, group)).rating.points
    rating = words("stats-rating", rating=str(points))

    stats = await world.say(petya, "/stats", group)
    top = await world.say(olya, "/top", group)

    won = (await standing(world, olya, group)).rating.points
    gain = won - before.rating.points
    assert words("result-rating", name="Оля", points=str(won), gain=gain) in result.text
    assert f"{summary(3, 4)} · {rating}" in stats.text
    assert words("stats-streak", now=0, best=3) in stats.text
    assert section(top, "top-rated")[0] == entry("🥇", "Петя", 3, 4, points)
    assert section(top, "top-month") == [entry("🥇", "Петя", 3, 4), entry("🥈", "Оля", 1, 4)]
    assert section(top, "top-records") == [
        f"{words('top-streak', count=3)} — Петя",
        f"{words('kittens-feat-explosions', count=3)} — Оля",
    ]
    assert summary(3, 4) in (await world.say(petya, "/stats")).text
    nemesis = words("stats-nemesis", name="Петя", count=3, games=4)
    assert nemesis in (await world.say(olya, "/stats", group)).text
    assert "😼" not in stats.text
    await world.press(olya, top, words("house-name"))
    assert words("top-empty", at="@kotobot") in group.get(top.id).text


async def test_each_game_starts_from_the_whole_rating_that_the_last_one_left(world):
    group, people = await world.game(2)
    expected = [NEWCOMER] * 2
    for _ in range(2):
        await quick_win(world, group, people, people[0])
        await rematch(world, group, people)
        expected = rerate(expected, [1, 2])

    for where in (group, None):
        assert [(await standing(world, each, where)).rating for each in people] == expected


@on("sqlite")
async def test_equal_figures_share_a_place(world):
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])
    await rematch(world, group, people)
    await quick_win(world, group, people, people[1])

    month = section(await world.say(people[0], "/top", group), "top-month")

    assert sorted(month) == [entry("🥇", "Оля", 1, 2), entry("🥇", "Петя", 1, 2)]


async def test_a_new_month_starts_empty(world):
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])
    await world.advance(MONTH)
    assert section(await world.say(people[0], "/top", group), "top-month") == []

    await world.lobby(group, people)
    await world.click(people[0], group, START)
    await quick_win(world, group, people, people[1])

    top = await world.say(people[0], "/top", group)
    assert section(top, "top-month") == [entry("🥇", "Петя", 1, 1)]
    assert top.text.count(words("top-wins", wins=1, games=2)) == 2


@on("sqlite")
async def test_games_against_computers_move_no_rating_and_top_says_so(world):
    group, (olya,) = await world.friends(1)
    for command in ("/newgame", "/addbot", "/startgame", "/leave"):
        await world.say(olya, command, group)

    top = await world.say(olya, "/top", group)

    assert section(top, "top-unrated") == [entry("•", "Оля", 0, 1)]
    assert section(top, "top-rated") == section(top, "top-month") == []


@on("sqlite")
async def test_a_seat_that_a_computer_finished_earns_no_win(world):
    group, people = await world.game(2)
    loser, leaver = await rig(world, group, people, ["", ""], top="kitten")
    await world.say(leaver, "/leave", group)
    await move(world, loser, "draw")

    assert words("result-absent-winners", names=leaver.first_name) in result_of(group).text
    left, stayed = await standing(world, leaver), await standing(world, loser)
    assert (left.games, left.wins, stayed.wins) == (1, 0, 0)
    assert left.rating.mu < stayed.rating.mu
    assert not group.find(button=words("button-return"))


@on("sqlite")
@pytest.mark.parametrize("absent", ["computer", "out"])
async def test_nobody_gains_by_removing_their_rivals(world, absent):
    group, people = await world.game(3)
    host = people[0]
    await set_for_group(world, group, f"setting-absent-{absent}")
    for name in ("Петя", "Маша"):
        await kick(world, host, group, name)
    if absent == "computer":
        await play_out(world, group, people)

    assert words("result-not-counted") in result_of(group).text
    assert [await standing(world, person) for person in people] == [None] * 3
    assert words("top-empty", at="@kotobot") in (await world.say(host, "/top", group)).text
    await world.click(host, group, AGAIN)
    assert (await world.table(group)).lobby.expected == {}


@on("sqlite")
@pytest.mark.parametrize("how", ["endgame", "kick", "ban"])
async def test_an_admin_who_has_exploded_cannot_undo_the_loss(world, how):
    group, people = await world.game(3, absent=words("setting-absent-out"))
    admin, petya, masha = people
    await explode(world, group, people, admin)

    if how == "endgame":
        await stop_alone(world, admin, group)
    elif how == "kick":
        await kick(world, admin, group, "Маша")
    else:
        group.remove(masha, by=admin)
        await world.settle()

    assert group.find(words("counts-as-loss", names="Оля", count=1))
    lost = await standing(world, admin, group)
    assert (lost.games, lost.wins) == (1, 0)
    assert lost.rating.points < 1000
    assert [await standing(world, person, group) for person in (petya, masha)] == [None, None]


@on("sqlite")
async def test_speeding_up_a_game_while_the_rivals_sleep_wins_nothing(world):
    group, people = await world.game(2, absent=words("setting-absent-out"))
    await rig(world, group, people, ["", ""], top="taco melon beard potato " * 2)
    for pace in ("slow", "fast"):
        await set_for_group(world, group, f"setting-pace-{pace}")
    while await world.table(group):
        await world.advance(301)
    assert words("result-not-counted") in result_of(group).text


@on("sqlite")
async def test_removing_oneself_is_leaving(world):
    group, (admin, host) = await world.friends(2)
    await set_for_group(world, group, "setting-absent-out")
    await world.lobby(group, [host, admin])
    await world.click(host, group, START)
    await world.press(host, await world.say(admin, "/kick", group), "Петя")
    assert [(await standing(world, person)).wins for person in (admin, host)] == [1, 0]


@on("sqlite")
async def test_a_computer_cannot_be_removed_from_a_game(world):
    group, (olya,) = await world.friends(1)
    await world.restart(computer_seconds=600)
    for command in ("/newgame", "/addbot", "/startgame"):
        await world.say(olya, command, group)
    assert (await world.say(olya, "/kick", group)).text == words("refusal-nobody-to-kick")


@on("sqlite")
async def test_top_has_todays_names_and_tells_namesakes_apart(world):
    group, people = await world.game(2)
    olya, petya = people
    await quick_win(world, group, people, olya)
    olya.last_name, petya.first_name, petya.last_name = "Иванова", "Оля", "Котова"
    await world.say(olya, "/help")

    top = await world.say(petya, "/top", group)

    assert [line.split(" · ")[0] for line in section(top, "top-rated")] == [
        "🥇 Оля И.",
        "2. Оля К.",
    ]


@on("sqlite")
async def test_an_achievement_is_announced_once_and_kept(world):
    group, people = await world.friends(2)
    results = []
    for _ in range(2):
        world.seeds = itertools.repeat(1)
        await world.restart()
        await world.lobby(group, people)
        await world.click(people[0], group, START)
        while table := await world.table(group):
            [person] = asked(table, people)
            moves = table.rules.legal_moves(table.match.state, table.seat_of(person.id))
            await move(world, person, "hide.0" if moves[0].verb == "hide" else "draw")
        results.append(re.findall(r"🎖 (.+) — (.+)", result_of(group).text))

    assert results[0]
    assert not results[1], "the same game earns the same, which is no news"
    for person in people:
        held = (await world.app.records.load(Person, person.id)).achievements.get("kittens", [])
        titles = sorted(words(f"kittens-achievement-{key}") for key in held)
        assert titles == sorted(title for who, title in results[0] if person.first_name in who)
        stats = await world.say(person, "/stats")
        assert all(title in stats.text for title in titles)
        await world.press(person, stats, words("button-achievements"))
        page = person.chat.find(where=lambda message: message.text.startswith("🎖")).text
        assert page.count("✅") == len(held)
        assert page.count("🔒") == len(GAMES["kittens"].achievements) - len(held)


async def test_figures_settings_and_invitations_follow_a_group_into_a_supergroup(world):
    group, people = await world.game(2, absent=words("setting-absent-out"))
    await quick_win(world, group, people, people[0])
    await world.click(people[1], group, words("button-call-me"))

    supergroup = group.upgrade()

    assert entry("🥇", "Оля", 1, 1) in (await world.say(people[0], "/top", supergroup)).text
    settings = await world.say(people[0], "/settings", supergroup)
    assert words("settings-absent", absent="out") in settings.text
    await world.say(people[0], "/newgame", supergroup)
    assert people[1].chat.find(button=words("button-no-calls"))


async def test_forget_asks_and_then_erases_every_trace(world):
    group, people = await world.game(3)
    olya, petya, masha = people
    await quick_win(world, group, people, petya)
    await world.click(petya, group, words("button-call-me"))
    await world.say(petya, "/newgame")
    supergroup = group.upgrade()
    await world.lobby(supergroup, people)
    await world.click(olya, supergroup, START)
    await explode(world, supergroup, people, petya)
    await world.click(petya, petya.chat, words("button-bet", name="Оля"))
    await world.say(petya, "/join", supergroup)
    question = await world.say(petya, "/forget", supergroup)
    assert (await world.press(olya, question, words("button-forget"))).alert
    await world.press(petya, question, words("button-cancel"))
    assert await standing(world, petya)

    await world.say(petya, "/forget")
    await world.click(petya, petya.chat, words("button-forget"))

    assert petya.chat.find(words("forget-done", days=30))
    assert not live_message(petya.chat)
    assert await traces_of(world, petya) == []
    assert (await standing(world, olya, group)).games == 1
    assert "Петя" not in (await world.say(masha, "/top", supergroup)).text
    assert words("nameless") in live_message(supergroup).text


@on("sqlite")
async def test_someone_who_only_watched_or_was_expected_is_forgotten_too(world):
    group, people = await world.friends(3)
    olya, petya, masha = people
    await world.lobby(group, people[:2])
    await world.click(olya, group, START)
    await world.click(masha, group, words("button-more"))
    await world.click(masha, group.seen_by(masha), words("button-bet", name="Оля"))
    await quick_win(world, group, people[:2], olya)
    await world.click(olya, group, AGAIN)

    for person in (masha, petya):
        await world.say(person, "/forget")
        await world.click(person, person.chat, words("button-forget"))
        assert await traces_of(world, person) == []


async def test_no_command_reads_more_as_a_group_grows(world):
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])

    async def fill(tx):
        for number in range(1, 301):
            figures = Standing(name="Кот", games=9, rating=Rating(mu=20 + number / 10, sigma=1))
            tx.save(Member(id=Member.id_of(group.id, number), standings={"kittens": figures}))

    await world.app.records.transact(fill)
    async with counting_reads(world) as trips:
        for command in ("/help", "/stats", "/settings"):
            await world.say(people[0], command, group)
        top = await world.say(people[0], "/top", group)

    assert section(top, "top-rated")[0].endswith(entry("", "", 0, 9, 1940).strip())
    assert sum(map(len, trips)) < 60


async def test_a_person_in_200_groups_takes_a_few_trips_to_the_store(world):
    _, (olya,) = await world.friends(1)

    async def fill(tx):
        person = await tx.load(Person, olya.id)
        for chat_id in range(-1200, -1000):
            person.note_group(chat_id)
            tx.save(Chat(id=chat_id, to_call=[olya.id]))
            tx.save(Member(id=Member.id_of(chat_id, olya.id), rivals={7: Rivalry(ahead=1)}))
            tx.save(Member(id=Member.id_of(chat_id, 7), rivals={olya.id: Rivalry(behind=1)}))
        tx.save(person)

    await world.app.records.transact(fill)
    async with counting_reads(world) as trips:
        settings = await world.say(olya, "/settings")
        await world.say(olya, "/forget")
        await world.click(olya, olya.chat, words("button-forget"))

    assert words("settings-calls", count=200) in settings.text
    assert await traces_of(world, olya) == []
    assert len(trips) < 20


@on("sqlite")
async def test_a_member_keeps_only_so_many_rivals_and_both_sides_drop_one(world):
    group, people = await world.game(2)
    olya, petya = people

    async def fill(tx):
        rivals = {number: Rivalry(ahead=number) for number in range(1, MOST_RIVALS + 1)}
        tx.save(Member(id=Member.id_of(group.id, olya.id), rivals=rivals))
        tx.save(Member(id=Member.id_of(group.id, 1), rivals={olya.id: Rivalry(behind=1)}))

    await world.app.records.transact(fill)
    await quick_win(world, group, people, olya)

    own, rare = [await world.app.records.load(Member, f"{group.id}:{id}") for id in (olya.id, 1)]
    assert own.rivals.keys() == {petya.id, *range(2, MOST_RIVALS + 1)}
    assert rare.rivals == {}

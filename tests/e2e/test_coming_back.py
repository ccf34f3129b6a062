"""Figures, invitations, settings and being forgotten."""

import re

from bot.tables.people import Chat, Person
from tests.harness.players import live_message, result_of
from tests.harness.rigging import move, rig


async def quick_win(world, group, people, winner):
    """Play the running two-player game so that `winner` wins."""
    first, second = await rig(world, group, people, ["", ""])
    await rig(world, group, people, ["", ""], top="taco kitten" if first is winner else "kitten")
    await move(world, first, "draw")
    if first is winner:
        await move(world, second, "draw")
    assert winner.first_name in result_of(group).text.splitlines()[0]


async def rematch(world, group, people):
    await world.lobby(group, people)
    await world.click(people[0], group, "Начать")


async def standing(world, person):
    return (await world.app.records.load(Person, person.id)).standings.get("kittens")


async def test_results_add_up_in_stats_and_top(world):
    group, people = await world.game(2)
    olya, petya = people
    for winner in (petya, petya, petya, olya):
        await quick_win(world, group, people, winner)
        await rematch(world, group, people)
    await world.say(olya, "/endgame", group)

    stats = (await world.say(petya, "/stats")).text
    top = (await world.say(olya, "/top", group)).text

    assert "3 победы в 4 играх" in stats
    assert "Побед подряд: 0, рекорд — 3" in stats
    assert "🥇 Петя — 3 победы в 4 играх" in top
    assert "🥈 Оля — 1 победа в 4 играх" in top
    assert "Взрывов: 3 — Оля" in top
    assert "Побед подряд: 3 — Петя" in top
    better, worse = map(int, re.findall(r"рейтинг (\d+)", top))
    assert better > worse
    await world.press(olya, group.find("Чемпионы"), "Кошкин дом")
    assert "ещё не играли" in group.find("Чемпионы").text


async def test_games_against_computers_move_no_rating(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    for command in ("/addbot", "/startgame", "/leave"):
        await world.say(olya, command, group)
    figures = await standing(world, olya)
    assert (figures.games, figures.wins, figures.rating) == (1, 0, None)


async def test_a_seat_that_a_computer_finished_earns_no_win(world):
    group, people = await world.game(2)
    loser, leaver = await rig(world, group, people, ["", ""], top="kitten")
    await world.say(leaver, "/leave", group)
    await move(world, loser, "draw")

    assert leaver.first_name in result_of(group).text.splitlines()[0]
    left, stayed = await standing(world, leaver), await standing(world, loser)
    assert (left.games, left.wins, stayed.wins) == (1, 0, 0)
    assert left.rating.mu < stayed.rating.mu


async def test_figures_settings_and_invitations_follow_a_group_into_a_supergroup(world):
    group, people = await world.game(2, absent="Игрок выбывает")
    await quick_win(world, group, people, people[0])
    await world.click(people[1], group, "Позови меня")

    supergroup = group.upgrade()

    assert "🥇 Оля — 1 победа" in (await world.say(people[0], "/top", supergroup)).text
    assert "выбывает" in (await world.say(people[0], "/settings", supergroup)).text
    await world.say(people[0], "/newgame", supergroup)
    assert people[1].chat.find("собирают стол")


async def test_call_me_next_time(world):
    group, people = await world.game(2)
    olya, petya = people
    await quick_win(world, group, people, olya)
    for person in people:
        await world.click(person, group, "Позови меня")

    await world.say(olya, "/newgame", group)

    assert not olya.chat.find("собирают стол")
    call = petya.chat.find("собирают стол")
    petya.open_link(call.button("Я играю").url)
    await world.settle()
    assert (await world.table(group)).player(petya.id)
    for command in ("/endgame", "/newgame", "/endgame"):
        await world.say(olya, command, group)
    assert petya.chat.find("собирают стол") == call, "called again too soon"
    await world.press(petya, call, "Больше не звать")
    await world.advance(3600)
    await world.say(olya, "/newgame", group)
    assert not petya.chat.find("собирают стол")
    await world.say(olya, "/settings")
    await world.click(olya, olya.chat, "Больше не звать")
    assert (await world.app.records.load(Chat, group.id)).to_call == []


async def test_forget_asks_and_then_erases_every_trace(world):
    group, people = await world.game(2)
    olya, petya = people
    await quick_win(world, group, people, petya)
    await world.click(petya, group, "Позови меня")
    await world.say(petya, "/newgame")
    supergroup = group.upgrade()
    await rematch(world, supergroup, people)
    question = await world.say(petya, "/forget", supergroup)
    assert (await world.press(olya, question, "Стереть")).alert
    await world.press(petya, question, "Отмена")
    assert await standing(world, petya)

    await world.say(petya, "/forget")
    await world.click(petya, petya.chat, "Стереть")

    assert petya.chat.find("всё забыл")
    for write in await world.app.records.store.snapshot():
        stored = f"{write.key} {write.data.decode()}"
        assert "Петя" not in stored
        assert not re.search(rf"(?<![\w.-]){petya.id}\b", stored), write.key
    assert (await standing(world, olya)).games == 1
    assert "Инкогнито" in live_message(supergroup).text


async def test_only_admins_set_the_pace_and_it_reaches_a_running_game(world):
    group, (olya, petya) = await world.game(2)
    await world.say(petya, "/settings", group)
    assert "админы" in (await world.click(petya, group, "Неспешный")).text

    await world.click(olya, group, "Неспешный")

    assert "8 часов" in group.find("Настройки чата").text
    await world.advance(7 * 3600)
    assert (await world.table(group)).match.moves == []
    await world.click(olya, group, "Быстрый")
    assert (await world.table(group)).match.moves == []
    await world.advance(301)
    assert len((await world.table(group)).match.moves) == 1


async def test_a_chat_and_a_person_each_have_their_language(world):
    group, (olya, petya) = await world.game(2)
    await world.say(petya, "/settings")
    await world.click(petya, petya.chat, "English")
    assert petya.chat.find("Your cards")
    assert "В колоде" in live_message(group).text
    await world.click(petya, petya.chat, "Русский")

    await world.say(olya, "/settings", group)
    await world.click(olya, group, "English")

    assert olya.chat.find("Your cards")
    assert petya.chat.find("Твои карты")
    assert not re.search("[а-яё]", re.sub("Оля|Петя", "", live_message(group).text))

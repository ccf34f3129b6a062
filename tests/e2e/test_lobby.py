import pytest

from bot.tables.lobby import MOST_TABLES
from tests.harness.players import live_message


def names(table):
    return [player.name for player in table.players]


async def test_a_greeting_leads_to_a_game(world):
    group, (olya, petya) = await world.friends(2, with_bot=False)
    group.add_bot()
    await world.settle()
    assert "/newgame@kotobot" in group.find(button="Новая игра").text

    await world.click(olya, group, "Новая игра")
    await world.click(petya, group, "Новая игра")

    assert names(await world.table(group)) == ["Оля", "Петя"]


async def test_commands_do_what_the_buttons_do_in_any_case(world):
    group, (olya, petya, masha) = await world.friends(3)
    await world.say(olya, "/NewGame@KotoBot", group)
    await world.say(petya, "/JOIN", group)
    await world.say(masha, "/join@kotobot", group)
    await world.say(olya, "/leave", group)
    assert "За столом 2 из" in group.messages[-1].text

    await world.say(masha, "/startgame", group)

    table = await world.table(group)
    assert table.is_playing
    assert names(table) == ["Петя", "Маша"]
    assert not group.find(button="Начать")


@pytest.mark.parametrize(
    ("word", "game"),
    [("", "kittens"), ("котята", "kittens"), ("ДОМ", "house"), ("«Горный король»", "king")],
)
async def test_a_game_is_named_in_either_language(world, word, game):
    group, (olya,) = await world.friends(1)
    await world.say(olya, f"/newgame {word}", group)
    assert (await world.table(group)).game == game


async def test_an_unknown_game_gets_the_list(world):
    group, (olya,) = await world.friends(1)
    reply = await world.say(olya, "/newgame <шахматы>", group)
    assert "котята, дом, король" in reply.text
    assert await world.table(group) is None


async def test_a_newcomer_is_seated_with_one_press_of_start(world):
    group, (olya,) = await world.friends(1)
    petya = world.telegram.person("Петя", started=False)
    petya.join(group)
    await world.say(olya, "/newgame", group)

    invitation = await world.click(petya, group, "Я играю")
    assert "Петя ⏳" in group.find(button="Открыть бота").text
    assert "Петя" in (await world.click(olya, group, "Начать")).text
    petya.open_link(invitation.url)
    await world.settle()

    assert "Котики" in petya.chat.find("ты за столом").text
    assert not group.find(button="Открыть бота")
    await world.click(olya, group, "Начать")
    assert petya.chat.find("Твои карты")


async def test_those_ready_need_not_wait_for_a_newcomer(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    masha = world.telegram.person("Маша", started=False)
    masha.join(group)
    plain_start = group.find(button="Начать")
    await world.say(masha, "/join", group)
    assert "Маша" in (await world.press(people[0], plain_start, "Начать")).text

    await world.click(people[0], group, "Начать без")

    assert names(await world.table(group)) == ["Оля", "Петя"]


async def test_no_game_starts_with_someone_who_blocked_the_bot(world):
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya])
    petya.block()
    await world.settle()
    assert "Петя" in (await world.say(olya, "/startgame", group)).text
    assert (await world.table(group)).is_lobby


async def test_no_game_starts_with_an_account_that_vanished_unreported(world):
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya])
    petya.delete_account()
    assert "Петя" in (await world.click(olya, group, "Начать")).text
    assert (await world.table(group)).is_lobby


async def test_the_board_game_needs_no_private_chat(world):
    people = [world.telegram.person(name, started=False) for name in ("Оля", "Петя")]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, "house")
    await world.click(people[1], group, "Начать")
    assert live_message(group).photo
    assert all((call.chat_id or -1) < 0 for call in world.telegram.calls)


async def test_presses_that_cannot_work_say_why(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame", group)
    before = await world.table(group)
    for person, button, why in [
        (olya, "Я играю", "уже за столом"),
        (olya, "Начать", "Маловато"),
        (petya, "Начать", "сядь за стол"),
        (petya, "Выйти", "Тебя нет"),
        (petya, "Комбинации", "сядь за стол"),
    ]:
        assert why in (await world.click(person, group, button)).text
    assert await world.table(group) == before


async def test_a_doubled_press_in_the_lobby_counts_once(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    lobby = group.find(button="Начать")
    for label in ("Комбинации", "Простой робот", "Начать"):
        for press in [olya.press(lobby, label), olya.press(lobby, label)]:
            await press
    await world.settle()
    table = await world.table(group)
    assert (table.match.setup.options, len(table.players)) == (("combos",), 2)


async def test_each_topic_has_its_own_table(world):
    forum, (olya, petya) = await world.friends(2, forum=True)
    first, second = forum.topic("Игры"), forum.topic("Ещё игры")
    await world.lobby(first, [olya, petya])
    await world.lobby(second, [petya], "house")
    await world.click(olya, first, "Начать")

    assert "В колоде" in live_message(first).text
    assert "Кошкин дом" in second.find(button="Начать").text
    assert "уже идёт" in (await world.say(olya, "/newgame", first)).text
    assert {message.topic_id for message in forum.bot_messages} == {first.id, second.id}


async def test_an_idle_or_empty_lobby_closes_itself(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame", group)
    await world.advance(14 * 60)
    lobby = group.find(button="Начать")
    await world.press(petya, lobby, "Я играю")
    await world.advance(14 * 60)
    assert await world.table(group)

    await world.advance(2 * 60)

    assert await world.table(group) is None
    assert not group.find(button="Начать")
    assert "закончилась" in (await world.press(petya, lobby, "Начать")).text
    await world.click(olya, group, "Новая игра")
    await world.click(olya, group, "Выйти")
    assert group.find("Все встали")


async def test_the_lobby_switches_games_and_remembers_options(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    await world.click(olya, group, "Горный король")
    await world.click(olya, group, "Обвал")
    await world.say(olya, "/endgame", group)

    await world.say(olya, "/newgame king", group)

    assert (await world.table(group)).options == ["rockfall"]


async def test_a_volunteer_becomes_the_king(world):
    group, people = await world.friends(4)
    await world.lobby(group, people, "king")
    await world.click(people[2], group, "королём")
    await world.click(people[0], group, "Начать")
    assert (await world.table(group)).match.state.board.king == 2


async def test_a_sixth_player_turns_the_party_deck_on(world):
    group, people = await world.friends(7)
    await world.lobby(group, people[:5])
    assert (await world.table(group)).active_options == ()
    await world.click(people[5], group, "Я играю")
    assert "не хватит карт" in (await world.click(people[0], group, "✅ Большая колода")).text
    await world.click(people[6], group, "Я играю")
    assert "только 6" in (await world.click(people[0], group, "Кошкин дом")).text


async def test_namesakes_can_be_told_apart(world):
    people = [world.telegram.person("Оля", surname) for surname in ("Иванова", "Котова", None)]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, "house")
    assert names(await world.table(group)) == ["Оля", "Оля К.", "Оля 2"]


async def test_one_person_has_a_limit_of_tables(world):
    _, (olya,) = await world.friends(1)
    groups = [world.telegram.group(f"Чат {number}", olya) for number in range(MOST_TABLES + 1)]
    replies = [await world.say(olya, "/newgame", group) for group in groups]
    assert "больше нельзя" in replies[-1].text
    assert await world.table(groups[-1]) is None

    await world.say(olya, "/leave", groups[0])
    await world.say(olya, "/newgame", groups[-1])
    assert await world.table(groups[-1])

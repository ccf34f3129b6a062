"""Each button and link that the first release left in a chat does what its label said.

The labels here are that release's, so they never change.
"""

import pytest

from bot.tables.player import Presence
from tests.harness.players import game_buttons
from tests.harness.wording import words

from .pinned import FIRST

pytestmark = pytest.mark.parametrize("release", [FIRST], ids=str)


async def seated(world, title):
    return [player.id for player in (await world.table_of(title)).players]


async def test_the_lobby_seats_and_unseats(world):
    group, [olya, petya, masha] = world.groups["lobby"]
    *_, robot = await seated(world, "lobby")
    await world.click_old(masha, group, "Я играю")
    assert await seated(world, "lobby") == [olya.id, petya.id, robot, masha.id]
    await world.click_old(masha, group, "Выйти")
    await world.click_old(olya, group, "Убрать")
    assert await seated(world, "lobby") == [olya.id, petya.id]
    await world.click_old(olya, group, "Петя")
    assert await seated(world, "lobby") == [olya.id]
    await world.advance(5)
    await world.click_old(olya, group, "Сильный робот")
    assert [player.level for player in (await world.table_of("lobby")).players] == [None, "strong"]


async def test_the_lobby_sets_up_and_starts(world):
    group, [olya, petya, _] = world.groups["lobby"]
    await world.click_old(olya, group, "Обвал")
    await world.click_old(petya, group, "корол")
    await world.click_old(olya, group, "Начать")
    setup = (await world.table_of("lobby")).match.setup
    assert (setup.options, setup.volunteers) == (("rockfall",), (1,))


async def test_an_invitation_seats_its_reader_and_the_game_starts(world):
    group, [olya, petya] = world.groups["invitation"]
    await world.click_old(olya, group, "Кошкин дом")
    table = await world.table_of("invitation")
    assert table.game == "house"
    [link] = [button.url for button in world.old[petya.id][-1].buttons if button.url]
    petya.open_link(link)
    await world.settle()
    assert petya.id in await seated(world, "invitation")
    await olya.send_data(group.find(), f"w:{table.id}")
    assert (await world.table_of("invitation")).is_playing


async def test_regulars_are_still_called_until_they_say_no(world):
    async def is_called(title):
        group, [olya, petya] = world.groups[title]
        await world.say(olya, "/endgame", group)
        await world.advance(7 * 3600)
        last = petya.chat.messages[-1]
        await world.say(olya, "/newgame house", group)
        return bool(petya.chat.find(title, after=last))

    assert await is_called("results")
    for title in ("results", "invitation"):
        _, [_, petya] = world.groups[title]
        await world.click_old(petya, petya.chat, "не звать")
        assert not await is_called(title)


async def test_a_result_offers_its_recap_another_game_and_a_call(world):
    group, [olya, _] = world.groups["results"]
    _, recap = await world.click_old(olya, group, "Как было")
    assert recap.id > world.old[group.id][-1].id
    assert "Оля" in recap.text
    answer, _ = await world.click_old(olya, group, "Позови")
    assert answer.text == words("calls-confirmed")
    await world.click_old(olya, group, "Сыграть ещё")
    assert (await world.table_of("results")).game == "kittens"


async def test_the_pages_turn(world):
    group, [olya, _] = world.groups["results"]
    top, rules = (world.old[group.id][at] for at in (-5, -2))
    await world.press(olya, top, "Горный король")
    assert "1069" in group.get(top.id).text
    assert words("king-name") in group.get(top.id).text
    await world.press(olya, rules, "Кошкин дом")
    assert words("house-name") in group.get(rules.id).text
    await world.click_old(olya, group, "Новая игра")
    assert (await world.table_of("results")).is_lobby


async def test_links_open_the_rules_and_confirm_calls(world):
    group, [olya, petya] = world.groups["invitation"]
    _, page = await world.click_old(olya, group, "Правила")
    assert words("king-name") in page.text
    assert (await world.say(petya, "/start calls-ru")).text == words("calls-confirmed")


async def test_settings_hold_and_change(world):
    group, [olya, petya] = world.groups["settings"]
    assert (await world.say(petya, "/settings")).text.startswith(words("settings-own-title", "en"))
    await world.say(olya, "/newgame", group)
    kept = (await world.table_of("settings")).preferences
    assert (kept.pace, kept.absent, kept.language) == ("slow", "out", "en")
    [page] = world.old[group.id]
    for row in page.keyboard:
        await world.press(olya, page, row[0])
    changed = (await world.table_of("settings")).preferences
    assert (changed.pace, changed.absent, changed.language) == ("fast", "computer", "ru")


async def test_a_person_is_forgotten(world):
    group, [olya, petya] = world.groups["results"]
    await world.click_old(petya, petya.chat, "Стереть")
    assert "Петя" not in (await world.say(olya, "/top kittens", group)).text


async def test_someone_who_was_away_returns(world):
    group, [_, petya] = world.groups["kittens computers"]
    assert (await world.table_of(group.title)).player(petya.id).presence is Presence.AWAY
    await world.click_old(petya, group, "Вернуться")
    player = (await world.table_of(group.title)).player(petya.id)
    assert (player.presence, player.level) == (Presence.HERE, None)


async def test_games_in_private_begin_and_go_on(world):
    _, [player] = world.groups["guided"]
    made = len((await world.table(player.chat)).match.moves)
    await world.click_old(player, player.chat, "Пусть")
    assert (await world.table(player.chat)).match.moves[made] == "0:pass"

    _, [player] = world.groups["alone"]
    await world.click_old(player, player.chat, "Выбрать игру")
    assert (await world.table(player.chat)).is_lobby
    await world.say(player, "/endgame")
    await world.click_old(player, player.chat, "Горный король")
    table = await world.table(player.chat)
    assert (table.game, table.is_playing) == ("king", True)


async def test_every_popup_and_submenu_opens(world):
    pressed = set()
    for title in world.made["sequels"]:
        group, people = world.groups[title]
        places = [(people[0], group), *((person, person.chat) for person in people)]
        for person, chat in places:
            live = world.old[chat.id][-1]
            for button in live.buttons:
                action, *args = (button.data or "").split(":")
                kind = (title.split()[0], action, *args[-1:])
                if action in ("p", "u") and kind not in pressed:
                    pressed.add(kind)
                    answer = await world.press(person, live, button)
                    assert answer.text != words("refusal-old-button"), (title, button)
                    if action == "p":
                        assert answer.alert, (title, button)
                    else:
                        assert not answer.alert, (title, button)
                        assert game_buttons(chat.find()), (title, button)
    assert {action for _, action, _ in pressed} == {"p", "u"}

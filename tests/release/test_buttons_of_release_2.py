"""Each button that release 2 left in a chat does what its label said, or says where that is now.

The labels here are that release's, so they never change.
"""

import pytest

from tests.harness.in_group import open_hand, table_of
from tests.harness.players import asked, game_buttons, result_of
from tests.harness.wording import words

from .pinned import SECOND

pytestmark = pytest.mark.parametrize("release", [SECOND], ids=str)


async def test_lobbies_keep_their_choices_and_start(world):
    group, [olya, _] = world.groups["kittens lobby options"]
    await world.click_old(olya, group, "Комбинации")
    await world.click_old(olya, group, "Зомби")
    await world.click_old(olya, group, "Начать")
    setup = (await world.table_of(group.title)).match.setup
    assert (setup.players, setup.options) == (3, ("zombie",))

    group, [olya, _] = world.groups["kittens lobby computers"]
    await world.click_old(olya, group, "Сильный робот")
    await world.click_old(olya, group, "➖")
    await world.click_old(olya, group, "Начать")
    table = await world.table_of(group.title)
    assert [player.level for player in table.players] == [None, None, "strong"]
    assert table.match.setup.options == ("combos", "imploding")

    group, [olya, _] = world.groups["kittens lobby games"]
    await world.click_old(olya, group, "Кошкин дом")
    assert (await world.table_of(group.title)).game == "house"

    group, [olya, _] = world.groups["kittens lobby more"]
    await world.click_old(olya, group, "Быстрый")
    table = await world.table_of(group.title)
    assert (table.preferences.pace, table.scoring.is_series) == ("fast", True)

    group, [olya, _, removed] = world.groups["king lobby"]
    await world.click_old(removed, group, "Я играю")
    await world.click_old(olya, group, "Начать")
    setup = (await world.table_of(group.title)).match.setup
    assert (setup.players, setup.options, setup.volunteers) == (2, ("rockfall",), (1,))


async def test_a_rematch_starts_when_the_awaited_player_is_back(world):
    group, [_, petya] = world.groups["kittens rematch"]
    await world.click_old(petya, group, "Сыграть ещё")
    table = await world.table_of(group.title)
    assert table.is_playing
    assert table.scoring.is_series


async def test_a_result_offers_its_recap_and_the_same_game_again(world):
    group, [olya, _] = world.groups["results"]
    _, recap = await world.click_old(olya, group, "Как было")
    assert recap.id > world.old[group.id][-1].id
    assert "Оля" in recap.text
    await world.click_old(olya, olya.chat, "Сыграть ещё")
    table = await world.table_of("results")
    assert (table.game, table.active_options) == ("kittens", ("combos", "zombie"))


async def test_a_paused_game_keeps_its_onlooker_and_goes_on(world):
    group, [olya, petya] = world.groups["kittens onlooker"]
    table = await world.table_of(group.title)
    assert table.is_paused
    assert [(bet.name, bet.seat) for bet in table.betting.bets.values()] == [("Маша", 1)]
    await world.click_old(olya, group, "Продолжить")
    await world.click(petya, group, "Взять")
    assert (await world.reload(table)).match.moves == ["1:draw"]

    await world.say(olya, "/endgame", group)
    await world.click(petya, group, words("button-stop-agree"))
    assert not result_of(group)
    await world.say(olya, "/newgame", group)
    assert "Маша" in (await world.table_of(group.title)).lobby.expected.values()


async def test_the_old_card_buttons_say_where_the_cards_are_in_every_phase(world):
    phases = set()
    for title, (group, people) in world.groups.items():
        table = await world.table_of(title)
        if not (table and table.is_playing and title in world.made["sequels"]):
            continue
        old = next((each for each in reversed(world.old[group.id]) if _old_keys(each)), None)
        for person in asked(table, people)[:1] if old else []:
            for button in (_old_keys(old)[0], _old_keys(old)[-1]):
                assert (await world.press(person, old, button)).text == words("cards-moved")
            assert (await world.reload(table)).match.moves == table.match.moves
            assert len(table_of(group).buttons) <= 6
            assert game_buttons(await open_hand(world, group, person)), title
            phases.add(table.match.state.phase)
    assert {"turn", "window", "aim", "give", "alter", "hide"} <= phases


def _old_keys(message):
    return [button for button in message.buttons if (button.data or "").startswith("x:")]


async def test_settings_hold(world):
    group, [olya, petya] = world.groups["settings"]
    assert (await world.say(petya, "/settings")).text.startswith(words("settings-own-title", "en"))
    await world.say(olya, "/newgame", group)
    kept = (await world.table_of("settings")).preferences
    assert (kept.pace, kept.absent, kept.language) == ("slow", "out", "en")


async def test_a_lobby_in_private_seats_a_robot_and_starts(world):
    _, [player] = world.groups["alone"]
    await world.click_old(player, player.chat, "Простой робот")
    await world.click_old(player, player.chat, "Начать")
    assert (await world.table(player.chat)).is_playing


async def test_no_kind_of_button_has_gone_out_of_use(world):
    pressed = set()
    for group, people in world.groups.values():
        for person, chat in [(people[0], group), *((each, each.chat) for each in people)]:
            for message in world.old[chat.id]:
                for button in message.buttons:
                    action = (button.data or "").partition(":")[0]
                    if action and action not in pressed:
                        pressed.add(action)
                        answer = await world.press(person, message, button)
                        assert answer.text != words("refusal-old-button"), button
    assert len(pressed) > 25

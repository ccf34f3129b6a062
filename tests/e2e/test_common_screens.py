"""The screens that belong to no game: that they fit a phone, and say little."""

import re

import pytest

from bot.games import GAMES
from bot.screens.fit import GROUP, PRIVATE, fits_in_row, text_height
from bot.text.words import LANGUAGES, escape
from tests.e2e.support import START, explode, lobby_of, quick_win
from tests.harness.wording import words

ROW, MARGINS = 48, 32
MOST_FIRST_WORDS = 90


def assert_fit(message, *, may_scroll=False):
    space = GROUP if message.chat.id < 0 else PRIVATE
    for row in message.keyboard:
        for button in row:
            assert fits_in_row(button.label, len(row), space, is_link=bool(button.url)), message
    height = text_height(escape(message.text), space) + ROW * len(message.keyboard) + MARGINS
    assert may_scroll or height <= space.height, message


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_messages_around_a_game_fit_a_phone(world, language):
    group, people = await world.game(3)
    host, guest, _ = people
    for where in (group, host.chat):
        await world.say(host, "/settings", where)
        await world.click(host, where, words(f"setting-language-{language}"))
        assert_fit(where.find(button="English"))
    await explode(world, group, people, people[2])

    for command in ("/kick", "/endgame", "/forget"):
        assert_fit(await world.say(host, command, group))
    assert_fit(await quick_win(world, group, people[:2], guest))
    for command in ("/start", "/top", "/stats", "/newseason"):
        assert_fit(await world.say(host, command, group))
    for command in ("/rules", "/help"):
        assert_fit(await world.say(host, command, group), may_scroll=True)
    assert_fit(await world.say(host, "/start"))


async def test_the_panel_of_the_pace_has_one_button_for_each_thing(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await world.click(people[0], group, words("button-panel-more"))
    assert len(lobby_of(group).buttons) == 10


@pytest.mark.parametrize("game", GAMES)
async def test_a_newcomer_reads_little_before_their_first_card(world, telegram, game):
    """The texts of the greeting, the full lobby, the opening and the first table."""
    people = [telegram.person(name, started=False) for name in ("Оля", "Петя", "Маша")]
    group = telegram.group("Котики", *people)
    greeting = await world.say(people[0], "/start", group)
    await world.lobby(group, people, game)
    lobby = lobby_of(group)
    await world.click(people[0], group, START)

    read = [greeting, lobby, *(each for each in group.bot_messages if each.id > lobby.id)]
    count = sum(len(re.findall(r"[^\W\d_]+", message.text)) for message in read)
    print(game, count)
    assert len(read) == 4
    assert count <= MOST_FIRST_WORDS


async def test_an_answer_too_long_for_a_toast_is_an_alert(world):
    group, people = await world.friends(4)
    people[1].first_name = "🐱" * 13
    await world.lobby(group, people[:2])
    await world.click(people[0], group, START)
    table = await world.table(group)

    bets = [await people[2 + at].send_data(group.find(), f"bt:{table.id}:{at}") for at in (0, 1)]

    assert [answer.text for answer in bets] == [
        words("toast-bet", name=each.first_name) for each in people[:2]
    ]
    assert [answer.alert for answer in bets] == [False, True]

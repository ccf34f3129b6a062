import pytest

from bot.handlers.routes import COMMANDS
from tests.harness.players import CUP, live_message
from tests.harness.wording import words

HAND = words("hand-title", title="Котики")


async def test_every_command_gets_an_answer_where_nothing_is_played(world):
    group, (olya,) = await world.friends(1)
    for name in COMMANDS.keys() - {"newgame", "admin", "id", "feedback"}:
        for where in (group, None):
            reply = await world.say(olya, f"/{name}", where)
            assert reply, (name, where)
            assert not reply.text.startswith(CUP)
    assert {call.status for call in world.telegram.calls if call.paced} == {200}


async def test_a_command_in_the_wrong_place_says_where_it_works(world):
    group, (olya, _) = await world.game(2)
    for name in ("join", "startgame", "addbot", "leave", "kick", "endgame"):
        assert words("refusal-in-group", at="") == (await world.say(olya, f"/{name}")).text
    assert words("refusal-top-in-group") == (await world.say(olya, "/top")).text
    assert "/help" in (await world.say(world.telegram.person("Зина"), "привет")).text
    assert "/help@kotobot" in (await world.say(olya, "/dance@kotobot", group)).text
    assert await world.say(olya, "/dance", group) is None


async def test_the_menus_are_set_in_both_languages(world):
    commands = world.telegram.profile.commands
    await world.telegram.until(lambda: len(commands) == 4)
    group, (olya,) = await world.friends(1)
    assert words("command-join") in str(world.telegram.menu(olya, group))
    assert words("command-forget") in str(world.telegram.menu(olya, olya.chat))
    assert words("command-join", "en") in str(
        world.telegram.menu(world.telegram.person("Ann", language="en"), group)
    )


async def test_the_table_comes_down_when_asked_for(world):
    group, (olya, _) = await world.game(2)
    old = live_message(group)
    await world.say(olya, "/table", group)
    assert group.messages[-1] == live_message(group)
    assert group.messages[-1].silent
    assert group.get(old.id) is None


async def test_a_hand_comes_again_when_asked_for_anywhere(world):
    group, (olya, _) = await world.game(2)
    for command, where in [("/hand", group), ("/hand", None), ("/start", None), ("/table", None)]:
        old = olya.chat.find(HAND)
        await world.say(olya, command, where)
        assert olya.chat.find(HAND).id > old.id
        assert olya.chat.get(old.id) is None
    assert HAND not in str(group)


async def test_rules_are_those_of_the_game_at_hand_and_turn_pages(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame house", group)
    page = await world.say(olya, "/rules", group)
    assert words("house-name") in page.text.splitlines()[0]
    await world.press(olya, page, words("king-name"))
    assert words("king-name") in group.get(page.id).text.splitlines()[0]

    await world.click(olya, group, words("button-rules"))
    assert [each.text for each in group.ephemeral.of(olya)] == [page.text]
    await world.click(olya, group.seen_by(olya), words("king-name"))
    assert [each.text for each in group.ephemeral.of(olya)] == [group.get(page.id).text]


async def test_the_bot_describes_itself_unless_its_admin_has(world):
    descriptions = world.telegram.profile.descriptions
    await world.telegram.until(lambda: len(descriptions) == 2)
    assert descriptions[""] == words("description")
    descriptions[""] = "Мой бот"
    world.telegram.calls.clear()

    await world.restart()

    calls = world.telegram.calls
    await world.telegram.until(lambda: "getMyDescription" in [call.method for call in calls])
    await world.telegram.settled()
    assert descriptions[""] == "Мой бот"


async def test_adding_the_bot_by_its_link_greets_once_even_if_it_was_there(world):
    group, (olya,) = await world.friends(1, with_bot=False)
    group.add_bot()
    await world.say(olya, "/start@kotobot hello", group)
    assert len(group.bot_messages) == 1
    await world.advance(3600)
    assert (await world.say(olya, "/start@kotobot hello", group)).button(words("button-new-game"))


@pytest.mark.parametrize(
    ("game", "option", "key"),
    [
        ("kittens", "zombie", "kittens-rules-dead"),
        ("house", "sleep", "house-option-sleep-about"),
    ],
)
async def test_the_rules_tell_an_option_only_while_it_is_on(world, game, option, key):
    olya = world.telegram.person("Оля")
    group = world.telegram.group("Котики", olya)
    assert words(key) not in (await world.say(olya, f"/rules {game}", group)).text
    await world.say(olya, f"/newgame {game} {option}", group)
    assert words(key) in (await world.say(olya, "/rules", group)).text

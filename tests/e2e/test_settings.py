"""What a group's admins and each person choose, and the language of those who choose nothing."""

import re

from bot.tables.people import Chat, Person
from tests.e2e.support import JOIN, START, choose, lobby_of, set_for_group
from tests.faults.support import on
from tests.harness.players import live_message, play_out, play_until
from tests.harness.wording import words

pytestmark = on("sqlite")


def is_english(message):
    return not re.search("[а-яё]", re.sub("Оля|Петя|Котики|язык", "", message.text))


def hand_of(person):
    return person.chat.find(words("hand-title", title="Котики"))


async def test_only_admins_set_the_pace_and_it_reaches_a_running_game(world):
    group, (olya, petya) = await world.game(2)
    await world.say(petya, "/settings", group)
    refusal = await world.click(petya, group, words("setting-pace-slow"))
    assert refusal.text == words("refusal-admins-only")

    await world.click(olya, group, words("setting-pace-slow"))

    assert words("duration-hours", count=8) in group.find(words("settings-title")).text
    await world.advance(7 * 3600)
    assert (await world.table(group)).match.moves == []
    await world.click(olya, group, words("setting-pace-fast"))
    assert (await world.table(group)).match.moves == []
    await world.advance(301)
    assert len((await world.table(group)).match.moves) == 1


async def test_a_chat_and_a_person_each_have_their_language(world):
    group, (olya, petya) = await world.game(2)
    await world.say(petya, "/settings")
    await world.click(petya, petya.chat, words("setting-language-en"))
    assert is_english(hand_of(petya))
    assert not is_english(live_message(group))
    await world.click(petya, petya.chat, words("setting-language-ru"))

    await set_for_group(world, group, "setting-language-en")

    assert is_english(hand_of(olya))
    assert not is_english(hand_of(petya))
    assert is_english(live_message(group))


async def test_robots_menus_and_private_replies_follow_a_group_into_english(world, telegram):
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya])
    await world.say(olya, "/addbot", group)

    await set_for_group(world, group, "setting-language-en")

    assert is_english(group.find(button=words("button-start", "en")))
    assert is_english(await world.say(petya, "/help"))
    english = words("command-newgame", "en")
    for chat in (group, petya.chat):
        await telegram.until(lambda chat=chat: telegram.menu(petya, chat)["newgame"] == english)


async def test_a_newcomer_gets_the_language_of_the_group_that_they_came_from(world, telegram):
    group, (olya,) = await world.friends(1)
    await set_for_group(world, group, "setting-language-en")
    await world.say(olya, "/newgame", group)
    by_link, by_command = (telegram.person(name, started=False) for name in ("Ann", "Bob"))
    by_command.join(group)

    by_link.say("/start rules-kittens-en")
    await world.say(by_command, "/help", group)

    assert is_english(by_link.chat.find(words("kittens-name", "en")))
    for person in (by_link, by_command):
        assert is_english(await world.say(person, "/help"))
    refusal = await world.say(by_link, f"/start join-{(await world.table(group)).id}")
    assert refusal.text == words("refusal-not-in-group", "en")


async def test_the_welcome_is_russian_whatever_telegram_speaks_and_has_a_language_button(world):
    ann = world.telegram.person("Ann", language="en", started=False)
    welcome = await world.say(ann, "/start")
    assert welcome.text.startswith(words("greeting"))

    await world.press(ann, welcome, words("setting-language-en"))

    assert ann.chat.get(welcome.id).text.startswith(words("greeting", "en"))
    assert is_english(await world.say(ann, "/stats"))


async def test_one_button_in_a_group_turns_each_persons_own_switch_over(world):
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya])
    await world.click(olya, group, words("button-panel-more"))
    await world.say(olya, "/settings", group)

    for button, yes, no in [
        ("button-wait-longer", "wait-longer-on", "wait-longer-off"),
        ("button-call-me", "calls-switched-on", "calls-off"),
    ]:
        answers = [await world.click(each, group, words(button)) for each in (olya, petya, olya)]
        assert [answer.text for answer in answers] == [words(yes), words(yes), words(no)]

    assert [player.wants_time for player in (await world.table(group)).players] == [False, True]
    assert (await world.app.records.load(Chat, group.id)).to_call == [petya.id]


async def test_waiting_longer_needs_no_private_chat_and_is_fixed_at_the_deal(world, telegram):
    olya, petya = (telegram.person(name, started=False) for name in ("Оля", "Петя"))
    group = telegram.group("Котики", olya, petya)
    await world.lobby(group, [olya, petya])
    await choose(world, petya, group, "more", words("button-wait-longer"))
    assert f"Петя\u00a0{words('mark-time')}" in lobby_of(group).text
    await world.click(olya, group, START)

    await world.say(olya, "/settings")
    await world.click(olya, olya.chat, words("setting-own-time"))

    assert [player.wants_time for player in (await world.table(group)).players] == [False, True]
    await world.say(olya, "/endgame", group)
    await world.lobby(group, [olya, petya])
    assert [player.wants_time for player in (await world.table(group)).players] == [True, True]


async def test_pictures_go_off_at_once_and_stay_off(world):
    group, (olya, petya) = await world.game(2)
    await world.telegram.until(lambda: hand_of(olya).photo)
    await world.say(olya, "/settings")

    await world.click(olya, olya.chat, words("setting-own-pictures"))

    assert not hand_of(olya).photo
    await world.say(olya, "/endgame", group)
    await world.say(petya, "/newgame", group)
    await world.click(olya, group, JOIN)
    assert [player.wants_pictures for player in (await world.table(group)).players] == [True, False]


async def test_only_a_game_played_out_uses_up_the_guide_and_it_can_be_had_again(world):
    _, (olya,) = await world.friends(1)

    async def is_guided():
        await world.say(olya, "/endgame")
        await world.say(olya, "/newgame")
        return (await world.table(olya.chat)).timing.window > world.settings["nope_seconds"]

    assert await is_guided()
    assert await is_guided()
    await play_out(world, olya.chat, [olya])
    assert not await is_guided()
    await world.say(olya, "/settings")
    await world.click(olya, olya.chat, words("setting-own-hints"))
    assert (await world.app.records.load(Person, olya.id)).seen_tips == []
    assert await is_guided()


async def test_the_tips_that_a_person_has_seen_go_with_them_to_the_next_table(world):
    group, people = await world.friends(2)
    await world.lobby(group, people, "kittens imploding party")
    await world.click(people[0], group, START)
    table = await play_until(world, group, people, lambda table: table.players[0].seen_tips)

    await world.say(people[0], "/endgame", group)
    await world.say(people[0], "/newgame", group)

    assert (await world.table(group)).players[0].seen_tips == table.players[0].seen_tips


async def test_admins_keep_the_bot_to_one_topic(world):
    forum, (olya, petya) = await world.friends(2, forum=True)
    games, chatter = forum.topic("Игры"), forum.topic("Болтовня")
    await world.say(olya, "/settings", games)
    await world.click(olya, games, words("setting-topic-this"))

    for where in (chatter, chatter, forum):
        refusal = await world.say(petya, "/newgame", where)
        assert refusal.text.startswith(words("refusal-other-topic", url="https://t.me/c/"))
        assert refusal.text.endswith(f"/{games.id}")

    assert len(chatter.bot_messages) == 1
    assert (await world.say(petya, "/newgame", games)).button(START)
    await world.say(olya, "/settings", chatter)
    await world.click(olya, chatter, words("setting-topic-any"))
    assert (await world.say(petya, "/newgame", chatter)).button(START)

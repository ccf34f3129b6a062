import pytest

from tests.e2e.support import JOIN, START, choose, kick, lobby_of, names
from tests.faults.support import on
from tests.harness.in_group import switch_group_hands_off
from tests.harness.players import live_message
from tests.harness.wording import words

pytestmark = on("sqlite")

NEW_GAME, LEAVE, OPEN_BOT = (words(f"button-{name}") for name in ("new-game", "leave", "open-bot"))


async def test_a_greeting_leads_to_a_game(world):
    group, (olya, petya) = await world.friends(2, with_bot=False)
    group.add_bot()
    await world.settle()
    assert "/newgame@kotobot" in group.find(button=NEW_GAME).text

    await world.click(olya, group, NEW_GAME)
    await world.click(petya, group, NEW_GAME)

    assert names(await world.table(group)) == ["Оля", "Петя"]


async def test_commands_do_what_the_buttons_do_in_any_case(world):
    group, (olya, petya, masha) = await world.friends(3)
    await world.say(olya, "/NewGame@KotoBot", group)
    await world.say(petya, "/JOIN", group)
    await world.say(masha, "/join@kotobot", group)
    await world.say(olya, "/leave", group)
    assert words("lobby-seated", count=2, most=10) in group.messages[-1].text

    await world.say(masha, "/startgame", group)

    table = await world.table(group)
    assert table.is_playing
    assert names(table) == ["Петя", "Маша"]
    assert not lobby_of(group)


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


@pytest.mark.parametrize(
    ("argument", "game", "options"),
    [
        ("kittens combos", "kittens", ["combos"]),
        ("Взрывные котята, большая колода + Комбинации", "kittens", ["party", "combos"]),
        ("дом sleep", "house", ["sleep"]),
        ("обвал", "king", ["rockfall"]),
    ],
)
async def test_options_are_named_in_either_language(world, argument, game, options):
    group, (olya,) = await world.friends(1)
    await world.say(olya, f"/newgame {argument}", group)
    table = await world.table(group)
    assert (table.game, table.options) == (game, options)
    assert all(words(f"{game}-option-{option}") in lobby_of(group).text for option in options)


async def test_an_unknown_option_or_robot_gets_the_list(world):
    group, (olya,) = await world.friends(1)
    reply = await world.say(olya, "/newgame king combos", group)
    assert reply.text == words("refusal-unknown-option", options="ярость, обвал")
    await world.say(olya, "/newgame", group)
    reply = await world.say(olya, "/addbot godlike", group)
    assert reply.text == words("refusal-unknown-level", levels="простой, сильный")
    for level in ("hard", "Сильный", "easy", ""):
        await world.say(olya, f"/addbot {level}", group)
    levels = [player.level for player in (await world.table(group)).players]
    assert levels == [None, "strong", "strong", "easy", "easy"]


async def test_nobody_is_seated_at_a_game_that_they_did_not_name(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame kittens", group)

    reply = await world.say(petya, "/newgame house", group)

    assert reply.text == words("refusal-other-lobby", game=words("kittens-name"))
    assert names(await world.table(group)) == ["Оля"]
    await world.say(olya, "/newgame house", group)
    await world.say(petya, "/newgame house", group)
    table = await world.table(group)
    assert (table.game, names(table)) == ("house", ["Оля", "Петя"])


async def test_one_expansion_takes_the_place_of_the_other(world):
    group, (olya,) = await world.friends(1)
    refusal = await world.say(olya, "/newgame kittens zombie imploding", group)
    assert refusal.text.startswith(words("refusal-rival-options", options="").rstrip(" ."))
    await world.say(olya, "/newgame kittens zombie combos", group)
    await choose(world, olya, group, "options", words("kittens-option-imploding"))
    assert (await world.table(group)).options == ["combos", "imploding"]


async def test_any_robot_can_be_removed(world):
    group, (olya,) = await world.friends(1)
    for command in ("/newgame", "/addbot", "/addbot", "/addbot"):
        await world.say(olya, command, group)
    _, first, *rest = names(await world.table(group))
    await choose(world, olya, group, "computers", first)
    assert names(await world.table(group)) == ["Оля", *rest]


async def test_someone_removed_from_a_lobby_stays_out_of_it(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await kick(world, people[0], group, "Петя")
    assert group.find(words("departed-kicked-by", name="Петя", by="Оля"))
    assert (await world.click(people[1], group, JOIN)).text == words("refusal-barred")


async def test_kittens_need_no_private_chat_but_use_one_that_is_open(world):
    olya, petya = (world.telegram.person(name, started=False) for name in ("Оля", "Петя"))
    group = world.telegram.group("Котики", olya, petya)
    await world.say(olya, "/newgame", group)
    assert (await world.click(petya, group, JOIN)).url is None

    petya.say("/start")
    await world.settle()
    answer = await world.click(olya, group, START)

    assert answer.text == words("toast-dealt-here")
    assert petya.chat.find(words("hand-title", title="Котики"))
    assert not olya.chat.bot_messages


async def test_a_newcomer_is_seated_with_one_press_of_start(world):
    await switch_group_hands_off(world)
    group, (olya,) = await world.friends(1)
    petya = world.telegram.person("Петя", started=False)
    petya.join(group)
    await world.say(olya, "/newgame king", group)

    invitation = await world.click(petya, group, JOIN)
    assert f"Петя\u00a0{words('mark-awaited')}" in group.find(button=OPEN_BOT).text
    assert "Петя" in (await world.click(olya, group, START)).text
    petya.open_link(invitation.url)
    await world.settle()

    assert petya.chat.find(words("seated-by-link", game=words("king-name"), title="Котики"))
    assert not group.find(button=OPEN_BOT)
    await world.click(olya, group, START)
    assert petya.chat.find(words("hand-title", title="Котики"))


async def test_those_ready_need_not_wait_for_a_newcomer(world):
    await switch_group_hands_off(world)
    group, people = await world.friends(2)
    await world.lobby(group, people, "king")
    masha = world.telegram.person("Маша", started=False)
    masha.join(group)
    plain_start = lobby_of(group)
    await world.say(masha, "/join", group)
    assert "Маша" in (await world.press(people[0], plain_start, START)).text

    await world.click(people[0], group, words("button-start-without"))

    table = await world.table(group)
    assert (names(table), table.match.setup.options) == (["Оля", "Петя"], ("fury",))
    assert group.find(words("left-out", names="Маша"))
    late = await world.press(people[1], plain_start, START)
    assert late.text == words("refusal-started-with-you")


async def test_no_game_starts_with_someone_who_blocked_the_bot(world):
    await switch_group_hands_off(world)
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya], "king")
    petya.block()
    await world.settle()
    assert "Петя" in (await world.say(olya, "/startgame", group)).text
    assert (await world.table(group)).is_lobby


async def test_no_game_starts_with_an_account_that_vanished_unreported(world):
    await switch_group_hands_off(world)
    group, (olya, petya) = await world.friends(2)
    await world.lobby(group, [olya, petya], "king")
    petya.delete_account()
    assert "Петя" in (await world.click(olya, group, START)).text
    assert (await world.table(group)).is_lobby


async def test_the_board_game_needs_no_private_chat(world):
    people = [world.telegram.person(name, started=False) for name in ("Оля", "Петя")]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, "house")
    await world.click(people[1], group, START)
    assert live_message(group).photo
    assert all((call.chat_id or -1) < 0 for call in world.telegram.calls)


async def test_presses_that_cannot_work_say_why(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame", group)
    before = await world.table(group)
    for person, button, why in [
        (olya, JOIN, "seated"),
        (olya, START, "too-few"),
        (petya, START, "sit-first"),
        (petya, LEAVE, "not-seated"),
        (petya, words("button-panel-options"), "sit-first"),
    ]:
        assert (await world.click(person, group, button)).text == words(f"refusal-{why}", least=2)
    assert await world.table(group) == before


async def test_a_doubled_press_in_the_lobby_counts_once(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    for key in (
        *("button-panel-options", "kittens-option-combos", "button-fold"),
        *("button-panel-computers", "button-add-easy", "button-start"),
    ):
        lobby = lobby_of(group)
        for press in [olya.press(lobby, words(key)), olya.press(lobby, words(key))]:
            await press
        await world.settle()
    table = await world.table(group)
    assert (table.match.setup.options, len(table.players)) == (("combos",), 2)


async def test_each_topic_has_its_own_table_and_its_own_heading(world):
    forum, (olya, petya) = await world.friends(2, forum=True)
    first, second = forum.topic("Игры"), forum.topic("Ещё игры")
    await world.lobby(first, [olya, petya])
    await world.lobby(second, [petya], "house")
    await world.click(olya, first, START)

    assert live_message(first)
    assert olya.chat.find(words("title-with-topic", title="Котики", topic="Игры"))
    assert words("house-name") in lobby_of(second).text
    reply = await world.say(olya, "/newgame", first)
    assert reply.text == words("refusal-table-busy", at="@kotobot")
    assert {message.topic_id for message in forum.bot_messages} == {first.id, second.id}


async def test_an_idle_or_empty_lobby_closes_itself(world):
    group, (olya, petya) = await world.friends(2)
    await world.say(olya, "/newgame", group)
    await world.advance(14 * 60)
    lobby = lobby_of(group)
    await world.press(petya, lobby, JOIN)
    await world.advance(14 * 60)
    assert await world.table(group)

    await world.advance(2 * 60)

    assert await world.table(group) is None
    assert not lobby_of(group)
    assert words("refusal-game-over") in (await world.press(petya, lobby, START)).text
    await world.click(olya, group, NEW_GAME)
    await world.click(olya, group, LEAVE)
    assert group.find(words("closed-empty-by", name="Оля"))


async def test_the_lobby_switches_games_and_remembers_options(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    await choose(world, olya, group, "games", words("king-name"))
    assert (await world.table(group)).options == ["fury"]
    await choose(world, olya, group, "options", words("king-option-fury"))
    await world.say(olya, "/endgame", group)

    await world.say(olya, "/newgame king", group)

    assert (await world.table(group)).options == []


async def test_a_volunteer_becomes_the_king(world):
    group, people = await world.friends(4)
    await world.lobby(group, people, "king")
    await world.click(people[2], group, words("king-role"))
    await world.click(people[0], group, START)
    assert (await world.table(group)).match.state.board.king == 2


async def test_a_sixth_player_turns_the_party_deck_on(world):
    group, people = await world.friends(7)
    await world.lobby(group, people[:5])
    assert (await world.table(group)).active_options == ()
    await world.click(people[5], group, JOIN)
    forced = await choose(world, people[0], group, "options", words("kittens-deck-party"))
    assert forced.text == words("refusal-option-forced")
    await world.click(people[6], group, JOIN)
    crowded = await choose(world, people[0], group, "games", words("house-name"))
    assert crowded.text == words("refusal-too-many-for-game", most=6)


async def test_a_long_name_is_cut_between_its_words(world):
    given = ["Александра-Виктория", "Ян Константинович", "Иван Иваныч Иванов"]
    people = [world.telegram.person(name) for name in given]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, "house")
    assert names(await world.table(group)) == ["Александра", "Ян Константин", "Иван Иваныч"]


async def test_namesakes_can_be_told_apart(world):
    people = [world.telegram.person("Оля", surname) for surname in ("Иванова", "Котова", None)]
    group = world.telegram.group("Котики", *people)
    await world.lobby(group, people, "house")
    assert names(await world.table(group)) == ["Оля", "Оля К.", "Оля 2"]

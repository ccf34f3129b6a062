"""What players write to each other at a table by link."""

import pytest

from bot.tables.by_link.talk import AFTER_RESULT_SECONDS, MOST_LETTERS, MOST_LINES
from tests.e2e.support import AGAIN, lobby_of, quick_win
from tests.harness.links import follow, link_game, link_in, link_lobby
from tests.harness.players import live_message
from tests.harness.rigging import move, rig
from tests.harness.wording import words

MENU = words("button-talk")


def heard(person, text):
    return [each for each in person.chat.bot_messages if text in each.text]


@pytest.mark.parametrize("game", ["kittens", "house"])
async def test_text_reaches_the_others_as_typed_and_the_hand_stays_last(world, game):
    people, _ = await link_game(world, 3, game)
    speaker, *others = people
    text = "🏆 <b>я</b> & {ты} а.. \n example.com"

    await world.say(speaker, text)

    for person in others:
        [line] = heard(person, text)
        assert line.text == f"{words('talk-speaker', name=speaker.first_name)} {text}"
        assert len(line.entities) == 1, "only the name is marked up"
    assert not heard(speaker, text)
    for person in people:
        assert person.chat.messages[-1].button(MENU)
        assert person.chat.messages[-1].silent
    calls = [call for call in world.telegram.calls if "example.com" in str(call.params)]
    assert all(call.params["link_preview_options"]["is_disabled"] for call in calls)
    assert not [r for r in await world.app.records.store.snapshot() if b"example.com" in r.data]


async def test_long_and_frequent_lines_are_refused_and_the_speaker_is_told(world):
    (speaker, other), _ = await link_lobby(world, 2)
    await world.say(speaker, "я" * (MOST_LETTERS + 1))
    assert heard(speaker, words("refusal-talk-long", most=MOST_LETTERS))

    for _ in range(MOST_LINES + 1):
        await world.say(speaker, "я" * MOST_LETTERS)
    assert heard(speaker, words("refusal-talk-often", most=MOST_LINES))
    assert len(heard(other, "яяя")) == MOST_LINES
    assert speaker.chat.messages[-1] == lobby_of(speaker.chat)

    await world.advance(61)
    await world.say(speaker, "снова")
    assert heard(other, "снова")
    assert not heard(speaker, words("refusal-talk-often", most=MOST_LINES))


async def test_a_taunt_is_one_press_and_anyone_can_mute_the_talk(world):
    (speaker, deaf, other), _ = await link_game(world, 3)
    await world.click(deaf, deaf.chat, MENU)
    await world.click(deaf, deaf.chat, words("button-talk-mute"))

    await world.click(speaker, speaker.chat, words("taunt-laugh"))
    await world.say(speaker, "слышно?")
    assert heard(other, words("taunt-laugh"))
    assert not heard(deaf, words("taunt-laugh")) + heard(deaf, "слышно?")

    await world.say(deaf, "/talk")
    await world.click(deaf, deaf.chat, words("button-talk-unmute"))
    await world.say(speaker, "а теперь?")
    assert heard(deaf, "а теперь?")


async def test_a_hero_can_write_to_the_heroes_alone(world):
    people, _ = await link_game(world, 3, "king")
    table, switch = await world.table(people[0].chat), words("king-talk-team")
    [king] = [p for p in people if table.seat_of(p.id) == table.match.state.board.king]
    hero, friend = (person for person in people if person is not king)
    assert not king.chat.find(button=switch)
    before = king.chat.messages

    await world.click(hero, hero.chat, switch)
    await world.say(hero, "бьём вместе")

    assert heard(friend, f"{words('king-talk-speaker', name=hero.first_name)} бьём вместе")
    assert king.chat.messages == before
    await world.click(hero, hero.chat, switch)
    await world.say(hero, "сдавайся")
    assert heard(king, "сдавайся")


async def test_with_several_tables_it_goes_to_the_one_last_played(world):
    (speaker, first), _ = await link_game(world, 2)
    second = world.telegram.person("Зина")
    await world.say(second, "/invite house")
    await follow(world, speaker, link_in(second.chat))

    await world.say(speaker, "раз")
    assert heard(speaker, words("talk-went-to", game=words("house-name"), names="Зина"))
    await world.say(speaker, "/leave")
    await follow(world, speaker, link_in(second.chat))
    for person in await rig(world, first.chat, [speaker, first], ["", ""], top="taco taco"):
        await move(world, person, "draw")
    await world.say(speaker, "два")

    assert [bool(heard(each, ": раз")) for each in (first, second)] == [False, True]
    assert [bool(heard(each, ": два")) for each in (first, second)] == [True, False]


async def test_talk_does_not_move_an_open_window(world):
    people, _ = await link_game(world, 2)
    actor, victim = await rig(world, people[0].chat, people, ["attack", "nope"])
    await move(world, actor, "play.attack")
    window = live_message(victim.chat)

    await world.say(actor, "терпи")
    assert victim.chat.messages[-1] == window

    await world.advance(9)
    assert heard(victim, "терпи")


async def test_a_company_talks_over_its_result_and_its_rematch(world):
    people, _ = await link_game(world, 2)
    host, guest = people
    await quick_win(world, host.chat, people, host)
    await world.say(guest, "ещё?")
    assert heard(host, "ещё?")

    await world.advance(AFTER_RESULT_SECONDS)
    assert (await world.say(guest, "эй")).text == words("refusal-unknown-command", at="")

    await world.click(host, host.chat, AGAIN)
    await world.say(guest, "минутку")
    assert heard(host, f"{guest.first_name}: минутку")


async def test_at_a_group_s_table_text_gets_a_pointer_to_the_group(world):
    group, (speaker, other) = await world.game(2)
    reply = await world.say(speaker, "привет всем")
    assert reply.text == words("talk-in-group", title=group.title)
    assert not heard(other, "привет всем")
    assert not group.find("привет всем")

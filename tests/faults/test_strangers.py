"""Odd senders, odd names, invented data and hammering."""

import pytest

from bot.playground.telegram import NoAnswer
from bot.screens.actions import Action, Link
from bot.tables.lobby.seats import MOST_TABLES
from tests.engine.kittens.rigged import card_counts
from tests.faults.support import goes_on, on, press
from tests.harness.players import CUP, button_for, live_message
from tests.harness.rigging import move, rig
from tests.harness.wording import words

pytestmark = on("sqlite")

LEFT_TO_RIGHT = "\u200e"
ODD_NAMES = [
    ('<b>Оля</b>&"', None),
    ("\u202eОля\u2067\u200f", None),
    ("שלום", "עולם"),
    ("👨‍👩‍👧‍👦" * 9, None),
    ("\u3164\u200b\u2800", "\u200d"),
    ("Ж" * 64, "Щ" * 64),
    (f"{CUP} /leave", None),
    ("А\nБ" + "\u0301" * 50, None),
]


@pytest.mark.parametrize(
    ("disguise", "reason"), [("anonymous admin", "admin"), ("channel", "channel")]
)
async def test_the_disguised_are_told_why_they_cannot_sit_down(world, disguise, reason):
    group, (host, masked) = await world.friends(2, supergroup=True)
    refusal = words(f"refusal-disguised-{reason}")
    assert (await world.say(masked, "/newgame", group, disguise=disguise)).text == refusal
    assert await world.table(group) is None
    await world.say(host, "/newgame", group)
    assert (await world.say(masked, "/join", group, disguise=disguise)).text == refusal
    assert [player.id for player in (await world.table(group)).players] == [host.id]


async def test_edited_commands_and_those_for_other_bots_are_ignored(world, telegram):
    group, [person] = await world.friends(1)
    group.promote(telegram.bot)  # An admin is sent every message.
    telegram.updates.allowed = []
    edited = person.edit(person.say("привет", group), "/newgame")
    telegram.push({"edited_message": edited.to_json()})
    for text in ("/newgame@other_bot", "/weather", "смотри: /newgame"):
        person.say(text, group)
    await world.settle()

    assert not group.bot_messages
    assert await world.say(person, "/NewGame@KotoBot", group)


@pytest.mark.parametrize(
    ("game", "names"), [("kittens", ODD_NAMES), ("house", ODD_NAMES[:6]), ("king", ODD_NAMES[2:])]
)
async def test_odd_names_neither_break_nor_disorder_a_screen(world, telegram, game, names):
    shown = []
    telegram.on_change(lambda change: shown.append(change.message))
    people = [telegram.person(*name) for name in names]
    for person in people:
        person.say("/start")
    group = telegram.group("<i>\u202e" + "Я" * 124, *people)
    await world.lobby(group, people, game)
    lobby = group.find(button=words("button-join"))
    await world.say(people[0], "/startgame", group)
    await goes_on(world, group, people)
    await world.say(people[0], "/kick", group)

    seated = [player.name for player in (await world.table(group)).players]
    assert len(set(seated)) == len(people)
    assert words("nameless") in seated
    assert ", ".join(seated) in lobby.text or "\n• ".join(seated) in lobby.text
    assert all(len(name) <= 20 and "/leave" not in name for name in seated)
    assert {call.status for call in telegram.calls if call.paced} == {200}
    for message in (each for each in shown if each.sender is telegram.bot):
        text = " ".join([message.text, *(button.label for button in message.buttons)])
        assert not message.text.startswith(CUP)
        assert not {"\u202e", "\u2067", "\u200f"} & set(text)
        assert text.count("שלום") == text.count(f"{LEFT_TO_RIGHT}שלום{LEFT_TO_RIGHT}")


async def test_the_whole_party_deck_in_one_hand_fits_every_screen(world, telegram):
    people = [telegram.person("😺" * 64, "Щ" * 64) for _ in range(10)]
    for person in people:
        person.say("/start")
    group = telegram.group("😺" * 128, *people)
    await world.lobby(group, people, "kittens combos")
    await world.say(people[0], "/startgame", group)
    counts = card_counts(10, True)
    everything = " ".join(f"{card} " * n for card, n in counts.items() if card != "kitten")
    hoarder, *_ = await rig(world, group, people, [everything] + ["skip"] * 9)

    hand, table = live_message(hoarder.chat), live_message(group)
    menus = [button for button in hand.buttons if button.data.startswith(Action.MENU)]
    popups = [button for button in table.buttons if (button.data or "").startswith(Action.POPUP)]
    answers = [await world.press(hoarder, hand, button) for button in menus]
    answers += [await world.press(hoarder, table, button) for button in popups]

    assert len(menus) > 1
    assert [answer.alert for answer in answers] == [False] * len(menus) + [True] * len(popups)
    assert {call.status for call in telegram.calls if call.method != "getUpdates"} == {200}


async def stored(world):
    records = await world.app.records.store.snapshot()
    return {
        each.key: each.data
        for each in records
        if not each.key.startswith(("receipt:", "delivery:chat:"))
    }


async def test_invented_button_data_changes_nothing_and_reveals_nothing(world, telegram):
    group, people = await world.game(2)
    actor, rival = await rig(world, group, people, ["attack", "nope"])
    elsewhere, [stranger] = await world.friends(1)
    table_id, board = (await world.table(group)).id, live_message(group)
    draw = button_for(board, "draw").data
    ticket = draw.split(":")[2]
    foreign = await world.say(stranger, "/help", elsewhere)
    before, since = await stored(world), len(telegram.calls)

    junk = ["", ":", "m", "m:::", "zzz:1", "💥" * 16, "m:\x00:0.0:draw", "n:chess", "e:pace:warp"]
    tails = ["", ":", ":-1", ":x.y:draw", f":{'9' * 40}", ":9.9:draw", ":secrets"]
    actions = [*"mupgovbdrw", "pn", "sr", "pc", "ko", "rm", "bs", "bt", "me", "ac"]
    junk += [Action(a).data(table_id) + tail for a in actions for tail in tails]
    junk += [Action.KICK.data(table_id, 0), Action.TOP.data("king"), Action.RULES.data("king", 1)]
    cheats = ["timeout", "leave", "play.skip", "hide.0", "favor.99", "nope", "draw.1", "pair..²"]
    presses = [rival.send_data(board, data) for data in junk if rival is not group.owner]
    presses += [actor.send_data(board, data) for data in junk if actor is not group.owner]
    presses += [actor.send_data(board, Action.MOVE.data(table_id, ticket, c)) for c in cheats]
    presses.append(rival.send_data(board, draw))
    probes = [
        [stranger.send_data(message, data.replace(table_id, id)) for id in (table_id, "0" * 12)]
        for message in (foreign, stranger.chat.find())
        for data in (draw, Action.POPUP.data(table_id, "cards"), Action.JOIN.data(table_id))
    ]
    await world.settle()

    assert all([(await each).alert for each in presses])
    for real, imaginary in probes:
        assert await real == await imaginary, "a stranger can tell that the table exists"
    assert await stored(world) == before
    assert not [call for call in telegram.calls[since:] if call.paced]


async def test_invented_links_change_nothing(world):
    group, _ = await world.game(2)
    _, [stranger] = await world.friends(1)
    before = await stored(world)
    for payload in ("join-", "join-000000000000", "join-lease", "join--1", "rules-chess", "x" * 64):
        reply = await world.say(stranger, f"/start {payload}")
        assert group.title not in reply.text
    assert await stored(world) == before


async def test_a_forwarded_join_link_seats_only_members_of_the_group(world, telegram):
    group, (host, member, former) = await world.friends(3)
    former.leave(group)
    await world.say(host, "/newgame", group)
    link = Link.JOIN.url(telegram.bot.username, (await world.table(group)).id)

    for person in (telegram.person("Чужак", started=False), former, member):
        person.open_link(link)
        await world.settle()
        assert bool(person.chat.find(words("refusal-not-in-group"))) == (person is not member)
        assert bool(person.chat.find(group.title)) == (person is member)

    assert [player.id for player in (await world.table(group)).players] == [host.id, member.id]


async def test_hammering_is_refused_and_costs_the_table_no_calls(world, telegram):
    group, people = await world.game(3)
    actor, pest, _ = await rig(world, group, people, ["", "", ""], top="skip")
    # So low a rate that only its burst, one press, passes however slow the machine is.
    await world.restart(limit_presses_per_second=0.001)
    since, board = len(telegram.calls), live_message(group)

    presses = [pest.press(board, button_for(board, "draw")) for _ in range(50)]
    for command in ("/table", "/help", "/rules", "/top") * 25:
        pest.say(command, group)
    await world.settle()

    answers = [await each for each in presses]
    assert sum(words("refusal-too-fast") in answer.text for answer in answers) == 49
    sent = [call.params["text"] for call in telegram.calls[since:] if call.paced]
    assert sent[0] == words("refusal-too-fast")
    assert len(sent) <= 2, "one refusal, and the table below it"
    assert not (await move(world, actor, "draw")).alert


async def test_commands_within_the_rate_merge_and_wait_behind_the_table(world, telegram):
    group, people = await world.game(2)
    actor, pest = await rig(world, group, people, ["", ""], top="skip")
    await world.restart(limit_group_per_minute=120)
    since = len(telegram.calls)

    for command in ("/help", "/rules", "/table") * 30:
        pest.say(command, group)
    await move(world, actor, "draw")

    calls = [call for call in telegram.calls[since:] if call.paced and call.chat_id == group.id]
    assert len(calls) < 30
    assert not (await move(world, pest, "draw", group)).alert


async def test_a_bystanders_kick_does_not_hold_up_the_table(world, telegram):
    group, people = await world.game(2)
    actor, _ = await rig(world, group, people, ["", ""], top="skip")
    menu = await world.say(people[0], "/kick", group)
    silence = telegram.fail(NoAnswer(), "getChatMember")
    kick = telegram.person("Зевака").press(menu, people[1].first_name)
    await telegram.until(lambda: silence.struck)

    assert not (await press(actor, "draw")).alert
    assert kick.answer is None


async def test_one_person_sits_at_only_so_many_tables(world, telegram):
    _, [person] = await world.friends(1)
    groups = [telegram.group(f"Чат {number}", person) for number in range(MOST_TABLES + 1)]
    replies = [await world.say(person, "/newgame", group) for group in groups]

    assert replies[-1].text == words("refusal-too-many-tables", most=MOST_TABLES)
    assert await world.table(groups[-1]) is None
    await world.say(person, "/leave", groups[0])
    await world.say(person, "/newgame", groups[-1])
    assert await world.table(groups[-1])

"""Tables whose players came by a link."""

from random import Random

import pytest

from bot.playground.telegram.links import shared_link
from bot.tables.by_link.companies import MOST_HOSTED, MOST_INVITATIONS
from bot.tables.people import Company
from bot.tables.player import Presence
from bot.tables.timers.timing import HOUR
from engine.game import TIMEOUT
from tests.e2e.support import AGAIN, JOIN, START, lobby_of, names, quick_win, standing, traces_of
from tests.harness.links import follow, link_game, link_in, link_lobby, strangers
from tests.harness.players import asked, game_buttons, in_window, live_message, result_of
from tests.harness.rigging import move, rig
from tests.harness.waiting import eventually
from tests.harness.wording import words

INVITE, NEXT, OWN = (words(f"button-{name}") for name in ("invite", "link-next", "link-own"))


async def is_erased(world, table):
    return await world.reload(table) is None


async def win(world, people, winner):
    return await quick_win(world, winner.chat, people, winner)


async def test_the_greeting_leads_to_a_lobby_that_everyone_sees_change(world):
    host, guest, third = strangers(world, 3)
    await world.say(host, "/start")
    await world.click(host, host.chat, INVITE)
    link = link_in(host.chat)
    assert shared_link(lobby_of(host.chat).button(INVITE).url) == link

    await follow(world, guest, link)
    rung = lobby_of(host.chat)
    await follow(world, third, link)

    for person in (host, guest, third):
        [lobby] = [each for each in person.chat.bot_messages if each == lobby_of(person.chat)]
        assert lobby == person.chat.messages[-1]
        assert all(each.first_name in lobby.text for each in (host, guest, third))
    assert lobby_of(host.chat).id > rung.id, "the host hears of each arrival"

    await world.click(guest, guest.chat, words("button-panel-computers"))
    assert guest.chat.find(button=words("button-add-easy"))
    assert not host.chat.find(button=words("button-add-easy"))

    await world.click(third, third.chat, words("button-leave"))
    assert not lobby_of(third.chat)
    assert third.first_name not in lobby_of(host.chat).text


async def test_a_lobby_for_robots_becomes_one_by_link(world):
    host, guest = strangers(world, 2)
    await world.say(host, "/start")
    await world.press(host, host.chat.messages[-1], words("button-solo", game=words("king-name")))
    await world.say(host, "/endgame")
    host.send_data(host.chat.messages[-1], "y:king")
    await world.settle()
    await world.click(host, host.chat, words("button-add-strong"))

    await world.click(host, host.chat, INVITE)
    await follow(world, guest, link_in(host.chat))

    table = await world.table(host.chat)
    assert (table.game, table.is_by_link) == ("king", True)
    assert [player.level for player in table.players] == [None, "strong", None]
    assert len([each for each in host.chat.bot_messages if START in str(each.keyboard)]) == 1


@pytest.mark.parametrize("game", ["kittens imploding", "king rockfall", "house"])
async def test_a_whole_game_is_played_in_private_chats(world, game):
    people, _ = await link_lobby(world, 2, game)
    host, rng = people[0], Random(1)
    for person in people:
        await world.say(person, "/settings")
        await world.click(person, person.chat, words("setting-own-pictures"))
    await world.say(people[1], "/startgame")

    for _ in range(1000):
        if not (table := await world.table(host.chat)):
            break
        person = rng.choice(asked(table, people))
        message = live_message(person.chat)
        assert message == person.chat.bot_messages[-1], person.chat
        buttons = game_buttons(message)
        quick = [each for each in buttons if each.data.endswith(":draw")]
        await world.press(person, message, rng.choice(quick or buttons))

    await world.click(host, host.chat, words("button-recap"))
    for person in people:
        result = result_of(person.chat)
        assert f"t.me/{world.telegram.bot.username}" in result.text
        assert words(f"{game.split()[0]}-name") in result.text
        assert person.chat.messages[-1].id > result.id, "the recap"
        assert not live_message(person.chat)


async def test_the_house_rings_only_whoever_must_move(world):
    people, _ = await link_game(world, 3, "house")
    rng, calls = Random(0), 0
    while calls < 4:
        [mover] = asked(await world.table(people[0].chat), people)
        before = {person: person.chat.messages[-1].id for person in people}
        board = live_message(mover.chat)
        await world.press(mover, board, rng.choice(game_buttons(board)))
        [following] = asked(await world.table(people[0].chat), people)
        rung = [p for p in people if (m := p.chat.messages[-1]).id > before[p] and not m.silent]
        assert rung == ([] if following is mover else [following])
        assert [p for p in people if live_message(p.chat)] == [following]
        calls += len(rung)


@pytest.mark.parametrize("game", ["kittens", "house"])
async def test_the_host_alone_can_hurry_a_slow_guest(world, game):
    people, _ = await link_game(world, 3, game)
    host, rng, hurry = people[0], Random(0), words("button-hurry")
    while host in (slow := asked(table := await world.table(host.chat), people)) or in_window(
        table
    ):
        message = live_message(slow[0].chat)
        await world.press(slow[0], message, rng.choice(game_buttons(message)))
    await world.advance(table.timing.turn * 0.9)
    assert [person for person in people if person.chat.find(button=hurry)] == [host]

    await world.click(host, host.chat, hurry)

    moves = (await world.reload(table)).match.moves[len(table.match.moves) :]
    assert f"{table.seat_of(slow[0].id)}:{TIMEOUT.code}" in moves


async def test_a_company_keeps_its_link_series_and_score(world):
    people, link = await link_lobby(world, 2)
    host, guest = people
    await world.click(host, host.chat, words("button-panel-more"))
    await world.click(host, host.chat, words("lobby-series"))
    await world.click(host, host.chat, START)

    for _ in range(2):
        await win(world, people, host)
        await world.click(guest, guest.chat, AGAIN)
        assert link_in(guest.chat) == link
        assert words("link-rematch") in host.chat.messages[-1].text
        await world.click(host, host.chat, JOIN)
    await win(world, people, host)

    assert words("result-series-won", names=host.first_name) in result_of(guest.chat).text
    assert ((own := await standing(world, host)).games, own.wins) == (3, 3)


async def test_whoever_declines_a_rematch_is_left_in_peace(world):
    people, _ = await link_game(world, 3)
    host, guest, tired = people
    await win(world, people, host)
    await world.click(host, host.chat, AGAIN)
    await world.click(guest, guest.chat, AGAIN)

    await world.click(tired, tired.chat, words("button-leave"))

    assert not tired.chat.find(button=JOIN)
    assert names(await world.table(host.chat)) == [host.first_name, guest.first_name]
    assert not await world.table(tired.chat)


async def test_each_reads_their_own_language(world):
    host, known, newcomer, switcher = strangers(world, 4)
    await world.say(known, "/start")
    await world.say(host, "/start")
    await world.click(host, host.chat, "English")
    await world.say(host, "/invite")
    for guest in (known, newcomer, switcher):
        await follow(world, guest, link_in(host.chat))
    await world.click(switcher, switcher.chat, "Русский")
    await world.say(host, "/addbot")
    await world.say(host, "/startgame")

    for person, is_russian in ((host, False), (known, True), (newcomer, False), (switcher, True)):
        language = "ru" if is_russian else "en"
        hand = person.chat.messages[-1]
        assert hand.button(words("button-talk", language))
        robot = (await world.table(host.chat)).players[-1]
        assert words(f"computer-name-{-robot.id}", language) in hand.text


@pytest.mark.parametrize("obstacle", ["full", "running", "over"])
async def test_a_link_without_a_seat_offers_the_next_game(world, obstacle):
    people, link = await link_lobby(world, 2)
    host, late = people[0], world.telegram.person("Зина", started=False)
    most = (await world.table(host.chat)).rules.max_players
    for _ in range(most - 2 if obstacle == "full" else 0):
        await world.say(host, "/addbot")
    if obstacle != "full":
        await world.say(host, "/startgame")
    if obstacle == "over":
        await win(world, people, host)

    answer = await follow(world, late, link)
    assert answer.text == words(f"link-{obstacle}")
    assert answer.button(OWN)
    await world.press(late, answer, NEXT)
    assert late.chat.messages[-1].text == words("link-place-kept")

    if obstacle != "full":
        if obstacle == "running":
            await win(world, people, host)
        await world.click(host, host.chat, AGAIN)
        assert late.chat.messages[-1].button(words("button-leave"))
        assert late.first_name in lobby_of(host.chat).text


async def test_a_new_link_cancels_the_places_asked_for_through_the_old_one(world):
    people, link = await link_game(world, 2)
    host, late = people[0], world.telegram.person("Зина", started=False)
    await world.press(late, await follow(world, late, link), NEXT)

    await world.say(host, "/newlink")
    await win(world, people, host)
    await world.click(host, host.chat, AGAIN)

    assert late.first_name not in lobby_of(host.chat).text
    assert late.chat.messages[-1].text == words("link-place-kept")


async def test_only_the_whole_current_link_seats_anyone(world):
    [host], link = await link_lobby(world, 1)
    guest, table = world.telegram.person("Зина"), await world.table(host.chat)
    start, _, secret = link.rpartition("-")
    assert len(secret) >= 24
    assert secret not in " ".join(button.data or "" for button in lobby_of(host.chat).buttons)
    await world.click(host, host.chat, words("button-panel-more"))
    await world.click(host, host.chat, words("button-renew-link"))

    for wrong in (link, start, f"{start}-", f"{start}-{table.id}", f"{start[:-12]}{table.id}-"):
        assert (await follow(world, guest, wrong)).text == words("link-dead")
    await follow(world, guest, link.replace(link.partition("=")[2], f"join-{table.id}"))
    for data in (f"j:{table.id}", f"a:kittens:{table.id}x", f"ln:{table.home}:ы", f"lr:{table.id}"):
        guest.send_data(guest.chat.messages[-1], data)
    await world.settle()
    assert len((await world.table(host.chat)).players) == 1

    await follow(world, guest, link_in(host.chat))
    assert len((await world.table(host.chat)).players) == 2


@pytest.mark.parametrize("is_playing", [False, True])
async def test_whoever_is_removed_stays_out_of_later_games_too(world, is_playing):
    people, link = await (link_game if is_playing else link_lobby)(world, 3)
    host, guest, pest = people
    assert host.first_name in (await world.say(guest, "/kick")).text

    await world.press(host, await world.say(host, "/kick"), pest.first_name)

    assert pest.chat.find(words("link-removed", game=words("kittens-name")))
    assert not lobby_of(pest.chat)
    assert not live_message(pest.chat)
    assert (await follow(world, pest, link)).text == words("link-barred")
    await world.say(pest, "/forget")
    await world.click(pest, pest.chat, words("button-forget"))
    assert (await follow(world, pest, link)).text == words("link-barred")
    last = pest.chat.messages[-1]
    for person in (guest, host):
        await world.say(person, "/leave")
    assert pest.chat.messages[-1] == last
    assert (await follow(world, pest, link)).text == words("link-barred")


async def test_an_old_result_is_no_way_back_for_whoever_was_removed_since(world):
    people, _ = await link_game(world, 3)
    host, guest, pest = people
    await win(world, people, host)
    old = result_of(pest.chat)
    for person in (host, pest):
        await world.click(person, person.chat, AGAIN)
    await world.press(host, await world.say(host, "/kick"), pest.first_name)
    await world.say(host, "/endgame")

    assert (await world.press(pest, old, AGAIN)).text == words("refusal-barred")
    await world.click(guest, guest.chat, AGAIN)
    assert (await world.table(guest.chat)).chat_ids == {host.id, guest.id}


async def test_the_host_can_remove_someone_who_is_out_and_still_talks(world):
    people, _ = await link_game(world, 3)
    table = await world.table(people[0].chat)
    pest, *_ = await rig(world, people[0].chat, people, ["", "", ""], top="kitten kitten")
    await move(world, pest, "draw")
    table = await world.reload(table)
    [host] = [person for person in people if person.id == table.host.id]

    await world.press(host, await world.say(host, "/kick"), pest.first_name)
    await world.say(pest, "буду мешать")

    assert not host.chat.find("буду мешать")
    assert not (await world.reload(table)).scoring.has_removal


async def test_a_company_outlives_a_game_that_it_agreed_to_stop(world):
    people, link = await link_game(world, 2)
    host, guest = people
    first, _ = await rig(world, host.chat, people, ["", ""], top="taco kitten")
    await move(world, first, "draw")
    stopped = await world.table(host.chat)
    await world.say(host, "/endgame")
    await world.click(guest, guest.chat, words("button-stop-agree"))
    notice = host.chat.messages[-1]

    await world.click(guest, guest.chat, AGAIN)
    assert link_in(guest.chat) == link
    assert host.chat.messages[-1].button(JOIN)

    await world.say(guest, "/leave")
    await world.advance(HOUR)
    await eventually(lambda: is_erased(world, stopped))
    host.send_data(host.chat.messages[-1], notice.button(AGAIN).data)
    await world.settle()
    assert link_in(host.chat) != link


@pytest.mark.parametrize("game", ["kittens", "house"])
async def test_leaving_returning_and_pausing(world, game):
    (host, guest), link = await link_game(world, 2, game)
    await world.say(host, "/pause")
    assert words("paused") in guest.chat.messages[-1].text

    await world.say(guest, "/leave")
    assert host.chat.find(words("departed-left", name=guest.first_name))
    assert not host.chat.find(button=words("button-return"))
    await world.click(guest, guest.chat, words("button-return"))
    await world.say(guest, "/leave")
    await follow(world, guest, link)
    await world.click(guest, guest.chat, words("button-resume"))

    table = await world.table(host.chat)
    assert table.player(guest.id).is_present
    assert not table.is_paused


async def test_whoever_blocks_the_bot_is_absent_and_the_others_are_told(world):
    (host, guest, early), _ = await link_lobby(world, 3)
    early.block()
    await world.settle()
    assert host.chat.find(words("departed-blocked", name=early.first_name))
    await world.say(host, "/startgame")
    assert names(await world.table(host.chat)) == [host.first_name, guest.first_name]
    await world.say(host, "/pause")

    guest.block()
    await world.settle()
    assert host.chat.find(words("departed-blocked", name=guest.first_name))
    assert (await world.table(host.chat)).player(guest.id).presence == Presence.AWAY

    await world.say(guest, "/start")
    await world.click(guest, guest.chat, words("button-return"))
    assert (await world.table(host.chat)).player(guest.id).is_present


async def test_one_person_s_links_are_limited(world):
    [host] = strangers(world, 1)
    for game in ("kittens", "kittens", "house", "king"):
        await world.say(host, f"/invite {game}")
    assert len([each for each in host.chat.bot_messages if "start=play" in each.text]) == 3
    refusal = await world.say(host, "/invite kittens zombie")
    assert refusal.text == words("refusal-too-many-links", most=MOST_HOSTED)

    for _ in range(MOST_INVITATIONS - MOST_HOSTED):
        await world.say(host, "/leave")
        await world.say(host, "/invite kittens zombie")
    await world.say(host, "/leave")
    refusal = await world.say(host, "/invite kittens zombie")
    assert refusal.text == words("refusal-too-many-invitations", most=MOST_INVITATIONS)


@pytest.mark.both_stores
async def test_a_restart_loses_nothing_and_a_company_expires(world):
    (host,), link = await link_lobby(world, 1)
    guest = world.telegram.person("Зина", started=False)
    await world.restart()
    await world.advance(2 * HOUR)
    await follow(world, guest, link)
    await world.click(guest, guest.chat, START)
    company_id = (await world.table(host.chat)).home
    await world.restart()
    assert await win(world, [host, guest], guest)

    await world.say(guest, "/forget")
    await world.click(guest, guest.chat, words("button-forget"))
    assert await traces_of(world, guest) == []

    company = await world.app.records.load(Company, company_id)
    assert world.now() < min(company.indexes().values()) < world.now() + 49 * HOUR

"""From one game to the next: rematches, the score, kept places, bets and invitations."""

import pytest

from bot.tables.lobby.invitations import CALL_PAUSE_SECONDS
from bot.tables.people import EVENING_GAP_SECONDS, Chat
from bot.tables.timers.timing import KEPT_OPEN_SECONDS
from tests.e2e.support import (
    AGAIN,
    JOIN,
    START,
    choose,
    explode,
    lobby_of,
    names,
    quick_win,
    rematch,
    standing,
)
from tests.faults.support import on
from tests.harness.in_group import MORE
from tests.harness.players import live_message, play_out, result_of
from tests.harness.wording import words

pytestmark = on("sqlite")


def score(**wins):
    return " · ".join(words("result-wins", name=name, count=n) for name, n in wins.items())


def bet_on(name):
    return words("button-bet", name=name)


async def game_with_onlooker(world, players, **kind):
    group, (*people, onlooker) = await world.friends(players + 1, **kind)
    await world.lobby(group, people)
    await world.click(people[0], group, START)
    return group, people, onlooker


async def test_a_rematch_waits_for_everyone_by_name_and_starts_by_itself(world):
    group, people = await world.friends(3)
    olya, petya, masha = people
    await world.lobby(group, people, "kittens combos")
    await world.say(olya, "/addbot strong", group)
    await choose(world, olya, group, "more", words("setting-pace-fast"))
    await world.click(olya, group, START)
    first = await world.table(group)
    await play_out(world, group, people)

    await world.click(petya, petya.chat, AGAIN)
    assert all(f"tg://user?id={each.id}" in lobby_of(group).html for each in (olya, masha))
    await world.click(olya, group, AGAIN)
    assert (await world.table(group)).is_lobby
    await world.click(masha, group, JOIN)

    second = await world.table(group)
    assert second.is_playing
    assert second.match.setup.options == ("combos",)
    assert (second.timing, second.title) == (first.timing, first.title)
    assert {(p.name, p.level) for p in second.players} == {(p.name, p.level) for p in first.players}


@pytest.mark.parametrize("how", ["declined", "started sooner"])
async def test_a_rematch_need_not_wait_for_someone_who_has_had_enough(world, how):
    group, people = await world.game(3)
    olya, petya, masha = people
    await quick_win(world, group, people, olya)
    await world.click(olya, group, AGAIN)
    assert (await world.click(olya, group, START)).text == words("refusal-too-few-are-back")
    await world.click(petya, group, AGAIN)

    presser, label = (masha, words("button-leave")) if how == "declined" else (petya, START)
    await world.click(presser, group, label)

    table = await world.table(group)
    assert (table.is_playing, names(table)) == (True, ["Оля", "Петя"])


async def test_a_full_rematch_stops_waiting_for_someone_who_cannot_sit(world):
    group, (*people, newcomer) = await world.friends(11)
    await world.lobby(group, people)
    await world.click(people[0], group, START)
    for person in people:
        if await world.table(group):
            await explode(world, group, people, person)

    for person in (*people[:-1], newcomer):
        await world.click(person, group, AGAIN)

    assert lobby_of(group).text.endswith(words("lobby-ready"))


async def test_someone_who_has_left_the_group_opens_no_rematch_there(world):
    group, people = await world.game(2)
    await quick_win(world, group, people, people[0])
    people[1].leave(group)
    assert (await world.click(people[1], people[1].chat, AGAIN)).text == words(
        "refusal-not-in-group"
    )
    assert await world.table(group) is None


async def test_games_less_than_three_hours_apart_make_an_evening(world):
    group, people = await world.game(2)
    olya, petya = people
    await quick_win(world, group, people, petya)
    await world.advance(EVENING_GAP_SECONDS - 60)
    await rematch(world, group, people)
    await world.advance(120)

    second = await quick_win(world, group, people, petya)
    await world.advance(EVENING_GAP_SECONDS)
    await rematch(world, group, people)
    await quick_win(world, group, people, olya)
    await rematch(world, group, people)
    fourth = await quick_win(world, group, people, olya)

    assert words("result-evening", games=2, score=score(Петя=2, Оля=0)) in second.text
    assert words("result-evening", games=2, score=score(Оля=2, Петя=0)) in fourth.text


async def test_a_series_goes_to_the_first_with_three_wins(world):
    group, people = await world.friends(2)
    olya, petya = people
    await world.lobby(group, people)
    await choose(world, petya, group, "more", words("lobby-series"))
    assert words("lobby-series") in lobby_of(group).text
    await world.click(olya, group, START)

    results = []
    for winner in (olya, petya, olya, olya, olya):
        results.append((await quick_win(world, group, people, winner)).text)
        await rematch(world, group, people)

    assert words("result-series", score=score(Оля=2, Петя=1)) in results[2]
    champion = words("result-series-won", names="Оля")
    assert [champion in text for text in results] == [False, False, False, True, False]
    assert words("lobby-series") not in results[4]


@pytest.mark.parametrize("how", ["command", "button"])
async def test_a_latecomer_keeps_a_place_in_the_next_game(world, how):
    group, people, late = await game_with_onlooker(world, 2)
    if how == "command":
        answer = await world.say(late, "/join", group)
    else:
        await world.click(late, group, MORE)
        answer = await world.click(late, group.seen_by(late), words("button-next-game"))
    assert words("place-kept") in answer.text
    await quick_win(world, group, people, people[0])
    await world.restart()

    await world.click(people[0], group, AGAIN)
    assert f"tg://user?id={late.id}" in lobby_of(group).html
    await world.click(people[1], group, AGAIN)

    assert names(await world.table(group)) == ["Оля", "Маша", "Петя"]


@pytest.mark.parametrize("why", ["gave it up", "left the group", "the evening is over"])
async def test_a_kept_place_does_not_last_for_ever(world, why):
    group, people, late = await game_with_onlooker(world, 2)
    await world.say(late, "/join", group)
    if why == "gave it up":
        assert words("place-given-up") in (await world.say(late, "/leave", group)).text
    elif why == "left the group":
        late.leave(group)
    await world.say(people[0], "/endgame", group)
    await world.advance(EVENING_GAP_SECONDS if why == "the evening is over" else 0)

    await world.say(people[0], "/newgame", group)

    assert names(await world.table(group)) == ["Оля"]


async def test_those_who_are_out_or_watching_bet_with_one_press(world):
    group, people, onlooker = await game_with_onlooker(world, 3)
    olya, petya, masha = people
    for person, may_bet in ((olya, False), (onlooker, True)):
        await world.click(person, group, MORE)
        assert bool(group.seen_by(person).find(button=bet_on("Петя"))) is may_bet
    offer = group.seen_by(onlooker).find(button=bet_on("Петя"))
    refusal = await olya.send_data(live_message(group), offer.button(bet_on("Петя")).data)
    assert refusal.text == words("refusal-bet-while-playing")
    await explode(world, group, people, masha)

    await world.click(masha, masha.chat, bet_on("Петя"))
    await world.click(onlooker, group, bet_on("Оля"))
    second_thought = await world.click(onlooker, group, bet_on("Петя"))
    await explode(world, group, people, petya)

    assert second_thought.text == words("refusal-bet-placed", name="Оля")
    assert words("result-right-bets", names="Дима") in result_of(group).text
    assert words("result-wrong-bets", names="Маша") in result_of(group).text
    assert (await standing(world, onlooker, group)).games == 0
    top = await world.say(olya, "/top", group)
    assert f"{words('top-guesses', count=1)} — Дима" in top.text
    assert top.text.count("Дима") == 1


async def test_the_bets_come_down_once_and_go_with_the_game(world):
    group, people = await world.game(2, "house")
    onlooker = world.telegram.person("Гость")
    onlooker.join(group)
    for _ in range(3):
        await world.click(onlooker, group, words("button-bets"))
    assert sum(words("bets-offer") in message.text for message in group.bot_messages) == 1
    await world.say(people[0], "/endgame", group)
    assert not group.find(words("bets-offer"))


@pytest.mark.parametrize("supergroup", [True, False])
async def test_the_screen_of_someone_who_is_out_leads_back_to_the_group(world, supergroup):
    group, people = await world.game(3, supergroup=supergroup)
    masha, label = people[2], words("button-to-group")
    await explode(world, group, people, masha)
    assert not people[0].chat.find(button=label)

    if supergroup:
        url = masha.chat.find(button=label).button(label).url
        assert url.startswith(f"https://t.me/c/{str(group.id).removeprefix('-100').lstrip('0')}/")
    else:
        await world.click(masha, masha.chat, label)
        assert f"tg://user?id={masha.id}" in group.find(words("way-back", name="Маша")).html
    assert live_message(group)


async def test_a_lobby_can_be_kept_open(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    await choose(world, olya, group, "more", words("button-keep-open"))
    await world.advance(KEPT_OPEN_SECONDS - 60)
    assert await world.table(group)
    await world.advance(120)
    assert await world.table(group) is None


async def test_the_pace_of_a_lobby_is_its_own(world):
    group, people = await world.friends(2)
    await world.lobby(group, people)
    await choose(world, people[1], group, "more", words("setting-pace-slow"))
    assert words("lobby-pace", pace="slow") in lobby_of(group).text
    assert (await world.table(group)).timing.turn == 8 * 3600

    for command in ("/endgame", "/newgame"):
        await world.say(people[0], command, group)

    assert (await world.table(group)).preferences.pace == "ordinary"


async def test_invitations_come_once_or_always_and_the_pause_is_each_persons_own(world):
    group, (host, regular, once, newcomer) = await world.friends(4)
    invitation = words("call-lobby-open", game=words("kittens-name"), title=group.title)
    calls = []

    def note(call):
        if call.method == "sendMessage" and call.chat_id > 0:
            calls.append(call.chat_id)

    world.telegram.on_call(note)

    async def reopen():
        calls.clear()
        for command in ("/endgame", "/newgame"):
            await world.say(host, command, group)
        return set(calls)

    settings = await world.say(host, "/settings", group)
    await world.click(regular, group, words("button-call-me"))
    await once.send_data(settings, "c:once")  # The button of an earlier release.
    assert await reopen() == {regular.id, once.id}
    await world.click(newcomer, group, words("button-call-me"))
    assert await reopen() == {newcomer.id}
    await world.advance(CALL_PAUSE_SECONDS)
    assert await reopen() == {regular.id, newcomer.id}

    [call] = [message for message in regular.chat.bot_messages if message.text == invitation]
    regular.open_link(call.button(JOIN).url)
    await world.press(regular, call, words("button-no-calls"))
    await world.say(newcomer, "/settings")
    await world.click(newcomer, newcomer.chat, words("button-no-calls"))
    assert (await world.table(group)).player(regular.id)
    assert (await world.app.records.load(Chat, group.id)).to_call == []

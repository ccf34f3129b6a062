import pytest

from bot.tables.timers.deadlines import deadline
from tests.harness.players import in_window, live_message, play_out, play_until, result_of
from tests.harness.rigging import move, rig
from tests.harness.wording import words


async def test_computers_are_seated_and_removed(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    await world.say(olya, "/addbot", group)
    await world.say(olya, "/addbot сильный", group)
    await world.click(olya, group, words("button-panel-computers"))
    await world.click(olya, group, words("button-add-strong"))
    await world.click(olya, group, (await world.table(group)).players[-1].name)

    _, easy, strong = (await world.table(group)).players
    assert (easy.level, strong.level) == ("easy", "strong")
    assert easy.name[-1] != strong.name[-1]
    assert strong.name in group.find(button=words("button-start")).text


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_a_first_game_alone_is_guided_and_the_next_is_not(world, game):
    olya = world.telegram.person("Оля", started=False)
    await world.say(olya, f"/newgame {game}")
    first = await world.table(olya.chat)
    assert first.is_playing

    await play_out(world, olya.chat, [olya])

    assert len((await world.reload(first)).players[0].seen_tips) >= 3
    await world.click(olya, olya.chat, words("button-again"))
    second = await world.table(olya.chat)
    assert second.is_playing
    assert second.timing.window < first.timing.window


async def test_rivals_can_be_chosen_for_a_game_alone(world):
    olya = world.telegram.person("Оля")
    await world.say(olya, "/newgame")
    assert (await world.say(olya, "/newgame house")).text == words("refusal-table-busy", at="")
    await world.say(olya, "/leave")
    assert result_of(olya.chat)

    await world.click(olya, olya.chat, words("button-pick"))
    await world.click(olya, olya.chat, words("button-add-strong"))
    await world.click(olya, olya.chat, words("button-start"))

    assert [player.level for player in (await world.table(olya.chat)).players] == [None, "strong"]
    assert olya.chat.bot_messages[-1].photo
    assert not olya.chat.find(button=words("button-start"))


async def test_a_table_without_people_finishes_quietly(world):
    await world.restart(computer_seconds=60)
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    for _ in range(3):
        await world.say(olya, "/addbot", group)
    await world.say(olya, "/startgame", group)
    world.telegram.calls.clear()

    await world.say(olya, "/leave", group)

    assert result_of(group)
    assert sum(call.paced for call in world.telegram.calls if call.chat_id == group.id) <= 4


async def test_in_a_window_computers_take_the_same_time_whatever_they_hold(world):
    group, (olya,) = await world.friends(1)
    await world.say(olya, "/newgame", group)
    for _ in range(2):
        await world.say(olya, "/addbot strong", group)
    await world.say(olya, "/startgame", group)
    await play_until(world, group, [olya], lambda table: table.match.state.phase == "turn")
    await rig(world, group, [olya], ["attack", "nope", "taco"])
    await world.restart(computer_seconds=60)
    await world.say(olya, "/settings", group)
    await world.click(olya, group, words("setting-pace-fast"))

    await move(world, olya, "play.attack")

    table = await world.table(group)
    assert in_window(table)
    assert len(table.clocks) == 2
    [pause] = {deadline(table, seat) - clock.started_at for seat, clock in table.clocks.items()}
    assert pause == pytest.approx(30)
    moves = len(table.match.moves)
    await world.advance(31)
    assert len((await world.table(group)).match.moves) > moves
    assert live_message(group)

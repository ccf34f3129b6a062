"""The real command is killed. A bot with a pushable clock then takes over its store."""

import asyncio
import signal
import time

from bot.playground.telegram import NoAnswer
from engine.kittens.cards import Card
from engine.kittens.state import Phase
from tests.faults.support import moves_of, on, press
from tests.harness.players import CUP, game_buttons, live_message, result_of
from tests.harness.rigging import move, rig, state_of
from tests.harness.waiting import eventually

DAY = 24 * 3600
SENDS = ("sendMessage", "sendPhoto", "editMessageText", "editMessageCaption", "editMessageMedia")


def offers(code):
    return lambda message: any(button.data.endswith(code) for button in game_buttons(message))


@on("redis")
async def test_a_kill_inside_a_nope_window_gives_the_window_its_whole_time_again(world, hand_over):
    group, people = await world.game(2)
    actor, rival = await rig(world, group, people, ["attack", "nope"])
    bot = await hand_over()
    assert not (await press(actor, "play.attack")).alert
    await rival.chat.wait_for(where=offers(":nope"))
    await world.telegram.settled()

    await bot.kill()
    await world.restart(downtime=DAY)

    await world.advance(world.settings["nope_seconds"] * 0.8)
    assert (await state_of(world, group)).phase is Phase.WINDOW
    await world.advance(world.settings["nope_seconds"] * 0.3)
    played = [entry.partition(":")[2] for entry in await moves_of(world, group)]
    assert played == ["play.attack", "timeout"]


@on("sqlite")
async def test_a_kill_while_a_kitten_is_being_placed_keeps_the_kitten(world, hand_over):
    group, people = await world.game(2)
    actor, _ = await rig(world, group, people, ["defuse", ""], top="kitten")
    kittens = (await state_of(world, group)).deck.count(Card.KITTEN)
    bot = await hand_over()
    silence = world.telegram.fail(NoAnswer(), *SENDS, times=None)
    assert not (await press(actor, "draw")).alert

    await bot.kill()
    silence.lift()
    assert not actor.chat.find(where=offers(":hide.0"))
    await world.restart(downtime=DAY)

    assert not (await move(world, actor, "hide.0")).alert
    deck = (await state_of(world, group)).deck
    assert (deck[0], deck.count(Card.KITTEN)) == (Card.KITTEN, kittens)


async def test_a_kill_between_the_commit_and_the_send_still_announces_the_result(world, hand_over):
    group, people = await world.game(2)
    loser, winner = await rig(world, group, people, ["", ""], top="kitten")
    table = await world.table(group)
    bot = await hand_over()
    # Neither is the press answered nor its update confirmed, so it comes again.
    last_draw = press(loser, "draw")
    silence = world.telegram.fail(
        lambda call: NoAnswer() if last_draw.update.handed_out_at else None, times=None
    )
    await bot.says("closed: result")

    await bot.kill()
    silence.lift()
    assert not (result_of(group) or last_draw.answer or last_draw.update.confirmed)
    world.telegram.presses.answerable_seconds = DAY
    await world.restart()

    assert winner.first_name in result_of(group).text
    assert sum(message.text.startswith(CUP) for message in group.bot_messages) == 1
    assert not any(live_message(chat) for chat in (group, loser.chat, winner.chat))
    assert not (await last_draw).alert
    assert len((await world.reload(table)).match.moves) == 1


@on("sqlite")
async def test_a_result_is_announced_after_days_of_downtime(world):
    group, people = await world.game(2)
    loser, _ = await rig(world, group, people, ["", ""], top="kitten")
    silence = world.telegram.fail(NoAnswer(0), *SENDS, times=None)
    await press(loser, "draw")
    await world.stop()
    silence.lift()

    await world.restart(downtime=7 * DAY)

    assert result_of(group)


@on("sqlite")
async def test_a_machine_that_freezes_costs_nobody_a_turn(world, caplog):
    group, _ = await world.game(2)
    time.sleep(3.2)  # noqa: ASYNC251
    await world.advance(world.settings["turn_seconds"] + 1)
    assert await moves_of(world, group) == []
    assert "could not renew its lease" not in caplog.text


async def test_sigterm_stops_in_five_seconds_even_while_telegram_hangs(world, hand_over):
    group, people = await world.game(2)
    actor, rival = await rig(world, group, people, ["", ""], top="skip")
    bot = await hand_over()
    silence = world.telegram.fail(NoAnswer(), "answerCallbackQuery", *SENDS, times=None)
    press(actor, "draw")
    await eventually(lambda: silence.struck >= 3)

    async with asyncio.timeout(5):
        assert await bot.kill(signal.SIGTERM) == 0

    assert "ERROR" not in bot.log
    assert "Traceback" not in bot.log
    silence.lift()
    await world.start()
    assert len(await moves_of(world, group)) == 1
    assert offers(":draw")(live_message(rival.chat))

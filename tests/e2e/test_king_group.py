"""«Горный король» inside a group, among people who have never opened the bot."""

from random import Random

from engine.mountain_king import COMPUTERS, GAME
from tests.harness.in_group import hand_of, open_hand, strangers, table_of
from tests.harness.players import asked, button_for, result_of
from tests.harness.wording import words

MENUS = {"open": "target", "copy": "copy"}
ABOUT_CLASH = words("king-button-last-clash")


async def test_a_whole_game_is_played_in_the_group(world):
    group, people = await strangers(world, 3, "king")
    assert (await world.table(group)).match.setup.options == ("fury",)
    while table := await world.table(group):
        assert len(table_of(group).buttons) <= 6
        person = asked(table, people)[0]
        view = GAME.view(table.match.state, table.seat_of(person.id))
        move = COMPUTERS["sensible"](view, [], Random(0))
        hand = hand_of(group, person) or await open_hand(world, group, person)
        if not any(button.data.endswith(f":{move.code}") for button in hand.buttons):
            await world.press(person, hand, button_for(hand, MENUS[move.verb]))
            hand = hand_of(group, person)
        await world.press(person, hand, button_for(hand, move.code))
    assert result_of(group)


async def test_the_last_clash_is_explained_to_the_presser_alone(world):
    group, people = await strangers(world, 2, "king")
    table = await world.table(group)
    [hero] = asked(table, people)
    card = next(
        c for c in table.match.state.players[table.seat_of(hero.id)].hand if c != "duplicate"
    )
    hand = await open_hand(world, group, hero)
    # Both presses are on the keyboard as it first came.
    for code in f"add.{card}", f"open.{table.match.state.board.king}":
        await hero.send_data(hand, button_for(hand, code).data)
        await world.settle()
    [king] = asked(await world.table(group), people)
    await world.press(king, await open_hand(world, group, king), words("king-button-done"))
    await world.click(hero, group, ABOUT_CLASH)
    laid = words("king-clash-opening", name=hero.first_name, cards=words(f"king-card-{card}"))
    assert laid in hand_of(group, hero).text
    assert words("king-steps-title", round=1) not in str(group.seen_by(king))


async def test_a_hero_shows_their_hand_out_of_turn(world):
    group, people = await strangers(world, 3, "king")
    table = await world.table(group)
    board = table.match.state.board
    first, second, king = (people[seat] for seat in board.order)
    await world.press(second, await open_hand(world, group, second), words("king-button-show"))
    shows = words("king-team-hand", name=second.first_name, cards="")
    assert shows in (await open_hand(world, group, first)).text
    await open_hand(world, group, king)
    assert shows not in str(group.seen_by(king))
    assert (await world.table(group)).clocks == table.clocks

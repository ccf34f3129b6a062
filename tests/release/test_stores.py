"""Each release's records and its backup open whole, on both stores, with games running."""

import asyncio
import re
from copy import deepcopy

import pytest

from bot.games import GAMES
from bot.screens.actions import ticket_code
from engine.game import seen_by
from tests.harness.players import play_until, result_of
from tests.harness.wording import words

from .pinned import RELEASES, differences
from .upgrade import upgraded

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)

KEPT = ("game", "options", "players", "preferences", "match")
"""Of a table: all but what delivery and the clocks note down."""


def numbers(text):
    return set(re.findall(r"\d+", text))


def upgraded_match(game, match):
    """The game's own migration is checked move by move in test_games.py."""
    if match := deepcopy(match):
        GAMES[game].game.upgrade(match["setup"], match["state"])
    return match


def _without(fields, name):
    return {key: value for key, value in fields.items() if key != name}


async def assert_tables_are_whole(world):
    for stored in world.release.open_tables:
        table = await world.table(
            world.telegram.chats[stored["place"]["chat_id"]], stored["place"]["topic"]
        )
        kept = {name: stored[name] for name in KEPT} | {"home": stored["place"]}
        kept["players"] = [_without(each, "notes") for each in stored["players"]]
        kept["match"] = upgraded_match(stored["game"], stored["match"])
        assert list(differences(kept, table.model_dump(mode="json"), stored["title"])) == []


async def assert_standings_are_whole(world):
    group, [olya, _] = world.groups["results"]
    shown = [message.text for message in world.old[group.id] if message.text[0] in "🏅📊"]
    commands = ("/top kittens", "/top house", "/top king", "/stats")
    for command, old in zip(commands, shown, strict=True):
        new = (await world.say(olya, command, group)).text
        assert numbers(old) - numbers(new) == set(), new
        assert "Оля" in new


async def play_on(world, title):
    """With the very presses that ended this game under the release."""
    sequel, table = world.made["sequels"][title], await world.table_of(title)
    for press in sequel["presses"]:
        chat = world.telegram.chats[press["chat"]]
        data = press["data"]
        if data.startswith("x:"):  # The group's table has lost its card buttons.
            seat, code = sequel["match"]["moves"][len(table.match.moves)].split(":")
            data = f"m:{table.id}:{ticket_code(table.ticket_of(int(seat)))}:{code}"
        await world.people[press["person"]].send_data(chat.find(), data).answered(60)
    ended = await world.reload(table)
    match = upgraded_match(table.game, sequel["match"])
    expected = {name: match[name] for name in ("setup", "moves", "state")}
    assert list(differences(expected, ended.match.model_dump(mode="json"), title)) == []
    assert ended.ending == "result"


@pytest.mark.parametrize("from_backup", [False, True], ids=["records", "backup"])
async def test_everything_opens_and_games_go_on_to_the_end(
    release, telegram, store_settings, from_backup
):
    async with upgraded(release, telegram, store_settings, from_backup=from_backup) as world:
        await assert_tables_are_whole(world)
        await assert_standings_are_whole(world)
        unsent, _ = world.groups["unsent"]
        assert unsent.find("/newgame"), "the answer to /help was waiting to be sent"

        # The four runs share the games out: they have all been seen to open alike.
        share = 2 * ("redis_url" in store_settings) + from_backup
        titles = list(world.made["sequels"])[share::4]
        await asyncio.gather(*(play_on(world, title) for title in titles))
        await world.settle()
        for title in titles:
            group, people = world.groups[title]
            result = result_of(group)
            assert result, title
            if title.startswith("kittens"):
                await world.press(people[0], result, "Как было")
                assert group.find(words("kittens-recap"), after=result), title


@pytest.mark.parametrize("game", ["kittens", "house", "king"])
async def test_computers_are_told_all_that_their_seat_saw_and_no_more(world, game, monkeypatch):
    asked = []

    def overhear(computer):
        def overheard(view, events, rng):
            asked.append((view.seat, list(events)))
            return computer(view, events, rng)

        return overheard

    computers, title = GAMES[game].computers, f"{game} computers"
    for level, computer in list(computers.items()):
        monkeypatch.setitem(computers, level, overhear(computer))
    group, people = world.groups[title]
    before = await world.table_of(title)
    await play_until(world, group, people, lambda table: len(asked) >= 6)

    match = (await world.reload(before)).match
    steps = [events for _, events in before.rules.replay(match.setup, match.played())]
    history = [event for events in steps for event in events]
    earlier = [event for events in steps[: len(before.match.moves) + 1] for event in events]
    assert len(asked) >= 6
    for seat, events in asked:
        assert events == seen_by(history, seat)[: len(events)]
        assert len(events) >= len(seen_by(earlier, seat))
    if before.screens.has_hands:
        assert all(seen_by(earlier, seat) != earlier for seat, _ in asked), "no secret was at stake"

"""The short chaos run, and the proof that each of its checks can fail."""

import asyncio
from copy import deepcopy

import pytest

from bot.tables.scenes import scene_for
from tests.chaos import checks
from tests.chaos.evidence import Sight
from tests.chaos.mishaps import TALK_MARK
from tests.chaos.run import Plan, run_chaos
from tests.harness.players import CUP
from tests.harness.wording import words


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def evidence(request, tmp_path_factory):
    plan = Plan(request.param, games=6, kills=2)
    return asyncio.run(run_chaos(plan, tmp_path_factory.mktemp("chaos")))


def test_the_promise_holds(evidence):
    assert [finding for check in checks.CHECKS for finding in check(evidence)] == []
    assert {table.game for table in evidence.tables} == {"kittens", "house", "king"}
    assert {"imploding", "zombie"} <= {option for t in evidence.tables for option in t.options}
    accepted = [press for game in evidence.games for press in game.presses if press.is_accepted]
    assert {press.is_shared for press in accepted} == {False, True}
    assert any(press.is_in_group_hand for press in accepted)
    assert evidence.faults["old server"] == 1
    assert any(table.is_by_link for table in evidence.tables)
    assert evidence.faults["kill -9"] == 2


def never_finish(evidence, game, table):
    table.ending = None


def break_down(evidence, game, table):
    table.ending = "broken"


def keep_the_result_quiet(evidence, game, table):
    game.sights = [sight for sight in game.sights if not sight.text.startswith(CUP)]


def lose_the_last_moves(evidence, game, table):
    """As a store would that went back in time, state and all."""
    table.match.moves = []
    table.match.state, _ = table.rules.setup(table.match.setup)


def accept_a_double_press(evidence, game, table):
    game.presses.append(next(press for press in game.presses if press.is_accepted))


def accept_a_double_press_in_the_group(evidence, game, table):
    game.presses += [press for press in game.presses if press.is_shared and press.is_accepted]


def move_without_a_press(evidence, game, table):
    """What a press that was applied twice looks like."""
    cause = next(press for press in game.presses if press.is_accepted)
    game.presses = [press for press in game.presses if press.user_id != cause.user_id]
    game.returned.clear()
    table.player(cause.user_id).presence = "here"


def store_a_move_twice(evidence, game, table):
    table.match.moves.insert(0, table.match.moves[0])


def private_sights(game, table):
    return [sight for sight in game.sights if table.player(sight.chat_id) and sight.button_data]


def show_hands_to_the_group(evidence, game, table):
    for sight in private_sights(game, table) if table.group else []:
        game.sights.append(Sight(table.group.chat_id, sight.text))


def publish_a_hand_in_the_group(evidence, game, table):
    mark = words("hand-in-group", url="")
    game.sights += [Sight(table.group.chat_id, s.text) for s in game.sights if mark in s.text]


def show_hands_to_a_rival(evidence, game, table):
    people = [player.id for player in table.players if player.is_person]
    game.sights += [Sight(id, each.text) for each in private_sights(game, table) for id in people]


def answer_with_a_rivals_cards(evidence, game, table):
    if table.screens.has_hands:
        table = table.model_copy(deep=True)
        table.match.state, table.match.news = table.rules.setup(table.match.setup)
        table.ending = None
        cards = table.screens.cards_popup(scene_for(table, 1))
        game.sights.append(Sight(table.players[0].id, cards))


def pass_talk_to_another_table(evidence, game, table):
    game.sights.append(Sight(table.players[0].id, f"{TALK_MARK}0 привет"))


def count_twice(evidence, game, table):
    evidence.people[table.players[0].id].standings[table.game].games += 1


def forget_the_group(evidence, game, table):
    evidence.members.clear()


def log_an_exception(evidence, game, table):
    evidence.log += "12:00 ERROR bot.tables.timers.scheduler: table 1: its clock failed\n"


@pytest.mark.parametrize(
    ("check", "spoil"),
    [
        (checks.every_game_ends, never_finish),
        (checks.every_game_ends, break_down),
        (checks.every_game_ends, keep_the_result_quiet),
        (checks.every_press_counts_once, lose_the_last_moves),
        (checks.every_press_counts_once, accept_a_double_press),
        (checks.every_press_counts_once, accept_a_double_press_in_the_group),
        (checks.every_press_counts_once, move_without_a_press),
        (checks.every_press_counts_once, store_a_move_twice),
        (checks.no_secret_leaks, show_hands_to_the_group),
        (checks.no_secret_leaks, publish_a_hand_in_the_group),
        (checks.no_secret_leaks, show_hands_to_a_rival),
        (checks.no_secret_leaks, answer_with_a_rivals_cards),
        (checks.talk_stays_at_its_table, pass_talk_to_another_table),
        (checks.every_result_counts_once, count_twice),
        (checks.every_result_counts_once, forget_the_group),
        (checks.the_log_has_no_surprise, log_an_exception),
    ],
)
@pytest.mark.parametrize("evidence", ["sqlite"], indirect=True)
def test_a_check_finds_what_it_is_for(evidence, check, spoil, monkeypatch):
    monkeypatch.setattr(checks, "EXTRA_LINES", [-1, 1])  # A true leak would have them all tried.
    spoilt = deepcopy(evidence)
    for game in spoilt.games:
        for table in game.tables:
            if table.ending == "result" and any(press.is_accepted for press in game.presses):
                spoil(spoilt, game, table)
    assert next(check(spoilt), None)

"""A game that a release dealt goes exactly as it went then."""

from copy import deepcopy

import pytest

from bot.games import GAMES
from engine.game import Move, Setup, Ticket

from .pinned import RELEASES, differences

RECORDED = {
    f"{release}-{game['name']}": game for release in RELEASES for game in release.read("games")
}

pytestmark = pytest.mark.parametrize("recorded", RECORDED.values(), ids=RECORDED)


def assert_kept(stored, now, where):
    dumped = [each.model_dump(mode="json") for each in now if getattr(each, "is_news", True)]
    assert list(differences(stored, dumped, where)) == []


def upgraded(recorded, state):
    """The setup and a state's JSON, as the store's migration leaves them."""
    setup, state = {"edition": 1} | recorded["setup"], deepcopy(state)
    GAMES[recorded["game"]].game.upgrade(setup, state)
    return Setup(**setup), state


def start(recorded):
    return GAMES[recorded["game"]].game, upgraded(recorded, recorded["deal"]["state"])[0]


def test_the_same_presses_give_the_same_events_states_and_outcome(recorded):
    game, setup = start(recorded)
    state, events = game.setup(setup)
    assert_kept(recorded["deal"]["events"], events, "the deal's events")
    assert_kept([upgraded(recorded, recorded["deal"]["state"])[1]], [state], "the deal")
    for number, step in enumerate(recorded["steps"]):
        ticket = step["ticket"] and Ticket(*step["ticket"])
        state, events = game.apply(state, step["seat"], Move.parse(step["move"]), ticket)
        assert_kept(step["events"], events, f"events of move {number}, {step['move']}")
        if "state" in step:
            _, stored = upgraded(recorded, step["state"])
            assert_kept([stored], [state], f"state after move {number}")
            # As after an upgrade: the game goes on from what the release stored.
            state = game.state_type.model_validate(stored)
    assert_kept([recorded["outcome"]], [game.outcome(state)], "outcome")


def test_a_stored_state_has_its_whole_history(recorded):
    """The recap and the computers' memory both need it."""
    game, setup = start(recorded)
    steps = recorded["steps"]
    stops = [number for number, step in enumerate(steps, 1) if "state" in step]
    for stop in {stops[0], stops[len(stops) // 2], stops[-1]}:
        moves = [(step["seat"], Move.parse(step["move"])) for step in steps[:stop]]
        state = game.state_type.model_validate(upgraded(recorded, steps[stop - 1]["state"])[1])
        history = game.history(setup, moves, state)
        assert history is not None, f"the replay of {stop} moves differs from the stored state"
        events = [event for step in [recorded["deal"], *steps[:stop]] for event in step["events"]]
        assert_kept(events, history, "history")
        assert_kept(events, game.events_type.validate_python(events), "stored events")

"""Everyone sees a group's table wait for its calls, so no hidden card may decide on one."""

from itertools import pairwise
from random import Random

import pytest

from bot.games import GAMES
from bot.screens.fit import GROUP_HAND
from engine.game import LEAVE, TIMEOUT, seen_by
from tests.engine.subjects import random_steps, setup_id, subject_of
from tests.screens.test_every_game import extremes
from tests.screens.transcript import scene_of

pytestmark = pytest.mark.parametrize(
    ("screens", "setup"),
    [
        pytest.param(screens, setup, id=setup_id(screens.game, setup))
        for screens in (each.screens for each in GAMES.values() if each.screens.has_hands)
        for setup in extremes(screens.game)
    ],
)
MOST_STEPS = 120


def steps_of(screens, setup):
    steps = zip(range(MOST_STEPS), random_steps(screens.game, setup), strict=False)
    return [step for _, step in steps]


def test_the_table_and_the_hands_cues_ignore_hidden_cards(screens, setup):
    game, rng, history, cues = screens.game, Random(1), [], set()

    def seen(state):
        hands = [
            scene_of(screens, state, history, prompt.seat, space=GROUP_HAND)
            for prompt in game.prompts(state)
            if not prompt.is_optional
        ]
        table = screens.table(scene_of(screens, state, history, None))
        assert sum(map(len, table.buttons)) <= 4, "the last row adds two"
        return table, [screens.hand_cue(hand) for hand in hands]

    for _, _, state, events in steps_of(screens, setup):
        history += events
        twin = subject_of(game).scramble(state, None, rng)
        _keep_picks(game, state, twin)
        assert seen(twin) == seen(state)
        cues.update(seen(state)[1])
    assert len(cues) > 2


def _keep_picks(game, state, twin):
    """A cue may follow what its owner has pressed, which is no card."""
    if game.key == "kittens":
        twin.step = state.step
    elif game.key == "king":
        for real, other in zip(state.players, twin.players, strict=True):
            other.draft.is_offer = real.draft.is_offer


def test_who_is_told_a_secret_follows_from_what_is_public(screens, setup):
    game, rng, compared = screens.game, Random(2), 0

    def audience(events):
        return {seat for event in events for seat in event.audience or ()}

    for (_, _, before, _), (seat, move, _, events) in pairwise(steps_of(screens, setup)):
        twin = subject_of(game).scramble(before, None, rng)
        twin.chance = before.chance.clone()
        if move in (TIMEOUT, LEAVE) or game.allows(twin, seat, move):
            others = game.advance(twin, seat, move)
            if seen_by(others, None) == seen_by(events, None):
                assert audience(others) == audience(events), move
                compared += 1
    assert compared

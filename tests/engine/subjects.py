"""Finds every game that has a `subject.py` in its folder here, and plays it at random."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import combinations
from pathlib import Path
from random import Random

from engine.game import LEAVE, TIMEOUT, Game, Setup

MOST_STEPS = 20_000

STOP = object()
"""From `Subject.reveals`: the rest of the move's events may depend on what this one turned up."""


def reveals_nothing(event, viewer, before):
    return event


def no_unlisted_moves(state, seat, rng):
    return []


@dataclass(frozen=True)
class Subject:
    """What the shared suites must be told about a game."""

    game: Game
    computers: dict
    inventory: Callable
    """state -> whatever must stay equal for the whole game; asserts the game's invariants too."""
    scramble: Callable
    """(state, seat or None, rng) -> a copy that differs only in what the viewer may not know."""
    reveals: Callable = reveals_nothing
    """(event, viewer, the state before its move) -> the event without the hidden things that the
    rules let it tell this viewer, or STOP."""
    unlisted_moves: Callable = no_unlisted_moves
    """(state, seat, rng) -> moves to try that the game may allow without listing them."""
    other_setups: Sequence[Setup] = ()
    """With a `config`, for what the switches cannot say."""


SUBJECTS = [
    import_module(f"tests.engine.{path.parent.name}.subject").SUBJECT
    for path in sorted(Path(__file__).parent.glob("*/subject.py"))
]


def subject_of(game):
    return next(subject for subject in SUBJECTS if subject.game is game)


def setups(game):
    """Every table size with every combination of options that is possible at that size."""
    found = []
    for players in range(game.min_players, game.max_players + 1):
        for count in range(len(game.options) + 1):
            for options in combinations(game.options, count):
                is_whole = set(game.forced_options(players, options)) <= set(options)
                if is_whole and not game.rivals_among(options):
                    found.append(Setup(players=players, seed=len(found), options=options))
    return found


def setup_id(game, setup):
    config = [f"deck{setup.seed}"] if setup.config else []
    return "-".join([game.key, str(setup.players), *setup.options, *config])


def random_steps(game, setup, absences=0.05, unlisted_moves=no_unlisted_moves):
    """Yield (seat, move, state, events) for the deal and each move, some of them absences."""
    rng = Random(setup.seed)
    state, events = game.setup(setup)
    yield None, None, state, events
    for _ in range(MOST_STEPS):
        prompts = game.prompts(state)
        if not prompts:
            return
        seat, luck = rng.choice(prompts).seat, rng.random()
        if luck < absences / 15:
            seat, move = rng.choice(game.in_play(state)), LEAVE
        elif luck < absences:
            move = TIMEOUT
        else:
            tried = unlisted_moves(state, seat, rng)
            unlisted = [move for move in tried if game.allows(state, seat, move)]
            move = rng.choice(game.legal_moves(state, seat) + unlisted)
        state, events = game.apply(state, seat, move)
        yield seat, move, state, events
    raise AssertionError("the game does not end")

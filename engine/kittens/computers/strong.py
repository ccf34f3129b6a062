"""The strong player: it lists the moves that make sense, and tuned rules of thumb score them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from engine.game import Move
from engine.kittens.cards import COMBOS
from engine.kittens.computers import habits
from engine.kittens.computers.candidates import Candidate, candidates, is_indifferent
from engine.kittens.computers.features import own_features, rival_features
from engine.kittens.computers.memory import Memory
from engine.kittens.computers.weights import CLASSIC, Weights, tuned_weights
from engine.kittens.events import KittensEvent
from engine.kittens.moves import PASS
from engine.kittens.state import KittensView, Phase

TEMPERATURE = 0.1
HIDING_TEMPERATURE = 0.7
"""Higher, so that rivals cannot count on where the kitten is."""


@dataclass(frozen=True)
class Strong:
    weights: Weights | None = None
    """Others than the tuned ones, for the tuner to try."""

    def __call__(self, view: KittensView, events: Sequence[KittensEvent], rng: Random) -> Move:
        if view.phase is not Phase.GIVE and (move := habits.routine_move(view)):
            return move
        if view.phase is Phase.WINDOW and is_indifferent(view):
            return PASS
        memory = Memory(view, events)
        choices = candidates(view, memory)
        if len(choices) == 1:
            return choices[0].move
        own, tables = own_features(view, memory), self._tables(view)
        rivals = {each.rival for each in choices}
        facts = {seat: own | rival_features(view, memory, seat) for seat in rivals}
        scores = [_score(tables, each, facts[each.rival]) for each in choices]
        temperature = HIDING_TEMPERATURE if view.phase is Phase.HIDE else TEMPERATURE
        best = max(scores)
        return rng.choices(choices, [exp((each - best) / temperature) for each in scores])[0].move

    def _tables(self, view: KittensView) -> list[Mapping[str, Mapping[str, float]]]:
        # A duel has rules of its own, because there every loss of the rival is our gain.
        size = "duel" if len(view.order) - len(view.out) == 2 else "crowd"
        weights = self.weights or tuned_weights()
        layers = [CLASSIC, *([COMBOS] if view.has_combos else []), *filter(None, [view.expansion])]
        return [weights[layer].get(name, {}) for layer in layers for name in (size, "any")]


def _score(
    tables: Sequence[Mapping[str, Mapping[str, float]]],
    candidate: Candidate,
    position: Mapping[str, float],
) -> float:
    facts = {**position, "cost": candidate.cost}
    return sum(
        weight * facts[feature]
        for table in tables
        for rule in candidate.rules
        for feature, weight in table.get(rule, {}).items()
    )

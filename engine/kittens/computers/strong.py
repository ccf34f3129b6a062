"""The strong player: it lists the moves that make sense, and tuned rules of thumb score them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import NamedTuple

from engine.game import Move
from engine.kittens.computers import habits
from engine.kittens.computers.candidates import candidates, is_indifferent
from engine.kittens.computers.features import own_features, rival_features, spending_features
from engine.kittens.computers.memory import Memory
from engine.kittens.computers.weights import ANY, Weights, layers_for, tuned_weights
from engine.kittens.events import KittensEvent
from engine.kittens.moves import PASS
from engine.kittens.state import KittensView, Phase

TEMPERATURE = 0.1
HIDING_TEMPERATURE = 0.7
"""Higher, so that rivals cannot count on where the kitten is."""


class Scored(NamedTuple):
    move: Move
    score: float = 0
    rules: tuple[str, ...] = ()
    features: Mapping[str, float] = {}


@dataclass(frozen=True)
class Strong:
    weights: Weights = field(default_factory=tuned_weights)

    def __call__(self, view: KittensView, events: Sequence[KittensEvent], rng: Random) -> Move:
        return choose(view, self.weigh(view, events), rng).move

    def weigh(self, view: KittensView, events: Sequence[KittensEvent]) -> list[Scored]:
        if view.phase is not Phase.GIVE and (move := habits.routine_move(view)):
            return [Scored(move)]
        if view.phase is Phase.WINDOW and is_indifferent(view):
            return [Scored(PASS)]
        memory = Memory(view, events)
        found = candidates(view, memory)
        if len(found) == 1:
            return [Scored(found[0].move)]
        own = own_features(view, memory)
        rivals = {seat: rival_features(view, memory, seat) for seat in {c.rival for c in found}}
        scored = []
        for move, rival, rules, spent in found:
            features = own | rivals[rival] | spending_features(view, spent)
            scored.append(Scored(move, self._score(view, rules, features), rules, features))
        return scored

    def _score(
        self, view: KittensView, rules: Sequence[str], features: Mapping[str, float]
    ) -> float:
        return sum(
            weight * features[name]
            for layer in layers_for(view)
            for size in (table_size(view), ANY)
            for rule in rules
            for name, weight in self.weights[layer].get(size, {}).get(rule, {}).items()
        )


def table_size(view: KittensView) -> str:
    """A duel has weights of its own, because there every loss of the rival is our gain."""
    return "duel" if len(view.order) - len(view.out) == 2 else "crowd"


def choose(view: KittensView, scored: Sequence[Scored], rng: Random) -> Scored:
    """The best, with a little noise."""
    return sample(scored, HIDING_TEMPERATURE if view.phase is Phase.HIDE else TEMPERATURE, rng)


def sample(scored: Sequence[Scored], temperature: float, rng: Random) -> Scored:
    if len(scored) == 1:
        return scored[0]
    best = max(each.score for each in scored)
    return rng.choices(scored, [exp((each.score - best) / temperature) for each in scored])[0]

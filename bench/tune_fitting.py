"""Finds the change of weights that would have chosen the winning move most often."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped]

from bench.tune_trials import Difference, Key
from engine.kittens.computers.weights import Layer

SOFTNESS = 2.5
"""Scores this far apart count as a choice of about three to one."""
CAUTION = 0.4
"""What a change of one weight by 1 must gain, in games, to be worth making."""
SMALLEST_CHANGE = 0.3

Vector = NDArray[np.float64]


def fit(
    differences: Sequence[Difference], rules: Collection[str], caution: float = CAUTION
) -> dict[Key, float]:
    """By how much to change each weight of these rules."""
    keys = sorted({key for each in differences for key in each.features if key[1] in rules})
    if not keys:
        return {}
    features = np.array([[each.features.get(key, 0) for key in keys] for each in differences])
    scores = np.array([each.score for each in differences])

    def loss(change: Vector) -> tuple[float, Vector]:
        chosen = (1 + np.tanh((scores + features @ change) / (2 * SOFTNESS))) / 2
        slope = features.T @ (chosen * (1 - chosen)) / SOFTNESS
        return caution * change @ change - chosen.sum(), 2 * caution * change - slope

    best = minimize(loss, np.zeros(len(keys)), jac=True, method="L-BFGS-B").x
    changes = zip(keys, best.tolist(), strict=True)
    return {key: change for key, change in changes if abs(change) >= SMALLEST_CHANGE}


def rescored(difference: Difference, changes: dict[Key, float]) -> Difference:
    """As it stands under the changed weights."""
    gain = sum(value * changes.get(key, 0) for key, value in difference.features.items())
    return difference._replace(score=difference.score + gain)


def changed(layer: Layer, changes: dict[Key, float]) -> Layer:
    result = {size: {name: dict(rule) for name, rule in layer[size].items()} for size in layer}
    for (size, name, feature), change in changes.items():
        rule = result.setdefault(size, {}).setdefault(name, {})
        rule[feature] = round(rule.get(feature, 0) + change, 1)
    return result


def changes_between(old: Layer, new: Layer) -> dict[Key, float]:
    before, after = _by_key(old), _by_key(new)
    return {key: after.get(key, 0) - before.get(key, 0) for key in before | after}


def _by_key(layer: Layer) -> dict[Key, float]:
    return {
        (size, name, feature): weight
        for size, rules in layer.items()
        for name, rule in rules.items()
        for feature, weight in rule.items()
    }

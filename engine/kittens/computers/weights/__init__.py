"""The strong player's weights: a file for the classic game, and one that each option adds to it.

A file has tables named SIZE.RULE, where SIZE is `duel` (two are alive), `crowd` or `any`. A move's
score is the sum of its rules' weights, each times its feature.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from engine.kittens.cards import COMBOS, EXPANSIONS

CLASSIC = "classic"
ANY = "any"
LAYERS = (CLASSIC, COMBOS, *EXPANSIONS)

Layer = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By size, then by rule, then by feature."""

Weights = Mapping[str, Layer]


@cache
def tuned_weights() -> Weights:
    folder = files(__package__)
    return {name: tomllib.loads((folder / f"{name}.toml").read_text("utf-8")) for name in LAYERS}

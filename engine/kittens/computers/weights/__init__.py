"""The strong player's weights: a file for the classic game, and others that add to it.

A file has tables named SIZE.RULE, where SIZE is `duel` (two are alive), `crowd` or `any`. A move's
score is the sum of its rules' weights, each times its feature.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from engine.kittens.cards import Card
from engine.kittens.decks.named import COMBOS, IMPLODING, STREAKING, ZOMBIE
from engine.kittens.state import KittensView

CLASSIC = "classic"
ANY = "any"
LAYERS = (CLASSIC, COMBOS, IMPLODING, ZOMBIE, STREAKING)

Layer = Mapping[str, Mapping[str, Mapping[str, float]]]
"""By size, then by rule, then by feature."""

Weights = Mapping[str, Layer]


def layers_for(view: KittensView) -> list[str]:
    """The Zombie and Streaking files name only their own cards, which any deck may have."""
    cards = view.recipe.cards
    optional = {
        COMBOS: view.has_combos,
        IMPLODING: Card.IMPLODING in cards or Card.TARGETED in cards,
    }
    return [layer for layer in LAYERS if optional.get(layer, True)]


@cache
def tuned_weights() -> Weights:
    folder = files(__package__)
    return {name: tomllib.loads((folder / f"{name}.toml").read_text("utf-8")) for name in LAYERS}

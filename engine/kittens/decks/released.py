"""Releases 1 and 2 stored a game's switches and not its deck. This is what those switches meant.

It repeats `printed.py` on purpose: the decks there may change, and these must not.
"""

from typing import Any

from engine.kittens.cards import KITTENS, Card
from engine.kittens.decks.code import code_of
from engine.kittens.recipe import Recipe

_CATS = ("beard", "melon", "potato", "taco", "rainbow")
_KINDS = ("nope", "attack", "skip", "peek", "shuffle", "favor", "alter", "bottom", "feral")
_CLASSIC = (5, 4, 4, 5, 4, 4, 0, 0, 0), 4, 6
_PARTY = {
    3: ((4, 4, 4, 3, 2, 2, 2, 3, 2), 3, 3),
    7: ((6, 7, 6, 3, 4, 4, 4, 4, 4), 4, 7),
    10: ((10, 11, 10, 6, 6, 6, 6, 7, 6), 7, 10),
}
"""By the most players: the counts of `_KINDS`, of each cat, and of Defuses."""
_ADDED = {
    None: {},
    "imploding": {"imploding": 1, "targeted": 3, "reverse": 4, "alter": 4, "bottom": 4, "feral": 4},
    "zombie": {"horde": 3, "superskip": 2, "clairvoyance": 2, "shuffle": 1, "dig": 4}
    | {"feed": 2, "grave": 1, "clone": 2},
}


def store_recipe(setup: dict[str, Any], state: dict[str, Any]) -> None:
    recipe = _recipe(setup["players"], state.pop("is_party"), state.pop("expansion", None))
    setup["config"], state["recipe"] = code_of(recipe), recipe.model_dump(mode="json")


def store_imploded(state: dict[str, Any]) -> None:
    """In those decks the kittens among the discards lay in the order of their victims."""
    victims = [seat for seat in state["out"] if state["feats"][seat]["explosions"]]
    kittens = [card for card in state["discard"] if card in KITTENS]
    if Card.IMPLODING in kittens:
        state["imploded"] = victims[kittens.index(Card.IMPLODING)]


def _recipe(players: int, is_party: bool, expansion: str | None) -> Recipe:
    size = min(most for most in _PARTY if most >= players)
    counts, cats, defuses = _PARTY[size] if is_party else _CLASSIC
    cards = dict(zip(_KINDS, counts, strict=True)) | dict.fromkeys(_CATS, cats)
    for name, count in _ADDED[expansion].items():
        if not (is_party and name in cards):
            cards[name] = cards.get(name, 0) + count
    spares = defuses - players if is_party else min(2, defuses - players)
    if expansion == "zombie":
        spares, cards["superskip"] = 0, 0 if players == 2 else cards["superskip"]
    return Recipe(
        cards={Card(name): count for name, count in cards.items()},
        hand=7,
        spare_defuses=spares,
        has_zombies=expansion == "zombie",
    )

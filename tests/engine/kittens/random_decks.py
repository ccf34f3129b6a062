"""Decks that a company could make in the lobby, for the property tests and the benchmarks."""

import os
from random import Random

from engine.game import Setup
from engine.kittens.cards import Card
from engine.kittens.decks.code import code_of
from engine.kittens.recipe import (
    CHOSEN,
    HAND_SIZES,
    MOST_CARDS,
    SPARE_DEFUSES,
    Nopers,
    Recipe,
    most_of,
)


def random_recipe(rng: Random) -> Recipe:
    """Anything within the limits: a few kinds or nearly all, a few of each or the most."""
    share, most = rng.choice((0.1, 0.4, 0.7, 1)), rng.choice((2, 4, 4, 15))
    cards: dict[Card, int] = {}
    for card in rng.sample(CHOSEN, len(CHOSEN)):
        if rng.random() < share:
            count = rng.randint(1, min(most, most_of(card)))
            cards[card] = min(count, MOST_CARDS - sum(cards.values()))
    return Recipe(
        cards=cards,
        hand=rng.choice(HAND_SIZES),
        spare_defuses=rng.choice((0, 1, 2, rng.choice(SPARE_DEFUSES))),
        has_zombies=Card.STREAKING not in cards and rng.random() < 0.4,
        nopers=rng.choice((Nopers.ALL, *Nopers)),
        attacks_stack=rng.random() < 0.5,
    )


def random_deck(seed: int, players: int) -> Recipe:
    """With the lobby's fix, if it cannot be dealt to so many."""
    return random_recipe(Random(f"deck:{seed}")).topped_up(players)


def random_setups(count: int) -> list[Setup]:
    """For 2 to 10 players in turn, every other one with combinations.

    The variable RANDOM_DECKS asks for a longer run than `count`.
    """
    sizes = [2 + seed % 9 for seed in range(int(os.environ.get("RANDOM_DECKS", count)))]
    return [
        Setup(
            players=players,
            seed=seed,
            options=("combos",) if seed % 2 else (),
            config=code_of(random_deck(seed, players)),
        )
        for seed, players in enumerate(sizes)
    ]

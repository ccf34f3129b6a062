"""How a game is dealt (E1 to E4)."""

from collections.abc import Collection

from engine.game import Chance, Setup
from engine.kittens import events as ev
from engine.kittens.cards import (
    COMBOS,
    DEALT_CARDS,
    EXPANSIONS,
    KITTENS,
    PARTY,
    Card,
    card_counts,
    defuse_of,
    in_order,
)
from engine.kittens.events import KittensEvent
from engine.kittens.referee import Referee
from engine.kittens.state import State

FEATS = ("explosions", "defuses", "nopes", "thefts")

_STACKED_FIRST = (
    *("nope", "attack", "skip", "peek", "alter", "shuffle", "bottom", "favor"),
    *("beard", "melon", "potato", "taco", "rainbow", "feral"),
)
"""The pile before its first shuffle: these, then any others by name. Stored games are replayed
from their seeds, so this order must never change."""


def expansion_in(options: Collection[str]) -> str | None:
    return next((option for option in EXPANSIONS if option in options), None)


def deal(setup: Setup) -> tuple[State, list[KittensEvent]]:
    chance, seats = Chance(seed=setup.seed), range(setup.players)
    rng = chance.next()
    is_party, expansion = PARTY in setup.options, expansion_in(setup.options)
    counts, defuse = card_counts(setup.players, is_party, expansion), defuse_of(expansion)
    set_aside = [kitten for kitten in KITTENS for _ in range(counts.pop(kitten, 0))]
    set_aside += [defuse] * (counts.pop(defuse) - setup.players)
    pile = [card for card in sorted(counts, key=_stacking) for _ in range(counts[card])]
    rng.shuffle(pile)
    hands = [[defuse, *(pile.pop() for _ in range(DEALT_CARDS))] for _ in seats]
    pile += set_aside
    rng.shuffle(pile)
    order = rng.sample(seats, setup.players)
    state = State(
        chance=chance,
        has_combos=COMBOS in setup.options,
        is_party=is_party,
        expansion=expansion,
        order=order,
        current=order[0],
        hands=hands,
        deck=pile,
        out=[],
        discard=[],
        nopers=[],
        undecided=[],
        known=[{} for _ in seats],
        feats=[dict.fromkeys(FEATS, 0) for _ in seats],
    )
    referee = Referee(state)
    referee.tell(*(ev.Dealt(audience=(seat,), cards=in_order(hands[seat])) for seat in seats))
    referee.begin_turn(order[0])
    return state, referee.events


def _stacking(card: Card) -> tuple[int, str]:
    return (_STACKED_FIRST.index(card) if card in _STACKED_FIRST else len(_STACKED_FIRST)), card

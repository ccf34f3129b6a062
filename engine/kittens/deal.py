"""How a game is dealt (E1 to E4)."""

from engine.game import Chance, Setup
from engine.kittens import events as ev
from engine.kittens.cards import KITTENS, Card, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.recipe import Recipe
from engine.kittens.referee import Referee
from engine.kittens.state import State

FEATS = ("explosions", "defuses", "nopes", "thefts")

_STACKED_FIRST = (
    *("nope", "attack", "skip", "peek", "alter", "shuffle", "bottom", "favor"),
    *("beard", "melon", "potato", "taco", "rainbow", "feral"),
)
"""The pile before its first shuffle: these, then any others by name. Stored games are replayed
from their seeds, so this order must never change."""


def deal(setup: Setup, recipe: Recipe, *, has_combos: bool) -> tuple[State, list[KittensEvent]]:
    if lacking := recipe.cards_lacking(setup.players):
        raise ValueError(f"the deck lacks {lacking} cards for {setup.players} players")
    chance, seats = Chance(seed=setup.seed), range(setup.players)
    rng = chance.next()
    counts, defuse = recipe.counts(setup.players), recipe.defuse
    set_aside = [kitten for kitten in KITTENS for _ in range(counts.pop(kitten, 0))]
    set_aside += [defuse] * (counts.pop(defuse) - setup.players)
    pile = [card for card in sorted(counts, key=_stacking) for _ in range(counts[card])]
    rng.shuffle(pile)
    hands = [[defuse, *(pile.pop() for _ in range(recipe.hand))] for _ in seats]
    pile += set_aside
    rng.shuffle(pile)
    order = rng.sample(seats, setup.players)
    state = State(
        chance=chance,
        has_combos=has_combos,
        recipe=recipe,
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

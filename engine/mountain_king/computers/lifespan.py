"""How long a hero is likely to last: a small chain of heals, blows, rocks and draws."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.mountain_king.board import HERO_HEALTH

Curve = tuple[float, ...]
"""The chance of being alive after each coming round's fights, and after its rocks, in turn."""

MOST_HEALTH = 6
MOST_CARDS = 2
DRAWS_ONE = 0.42
"""The chance that a round's two cards bring a Heal; the same for a Defence."""
GAINS = 0.14
"""The chance of extra health on a turn, from Armour and the like."""
SECOND_BLOW = 0.3


class Future(NamedTuple):
    rocks: tuple[int, ...]
    """For this round and each later one that is worth a thought."""
    danger: float
    """The chance that the king strikes a given hero in a round."""


class Hero(NamedTuple):
    health: int
    heals: float
    defences: float
    has_turn: bool
    """Whether this round's turn is still to come."""
    faces_king: bool
    """Whether this round's king is still to come."""


@lru_cache(maxsize=2048)
def lifespan(future: Future, hero: Hero) -> Curve:
    stage = _turn if hero.has_turn else _fight if hero.faces_king else _rocks
    return _mix(
        (
            heal_chance * defence_chance,
            stage(future, min(hero.health, MOST_HEALTH), heals, defences),
        )
        for heals, heal_chance in _whole(hero.heals)
        for defences, defence_chance in _whole(hero.defences)
    )


@lru_cache(maxsize=2048)
def _turn(future: Future, health: int, heals: int, defences: int) -> Curve:
    if not health:
        return _rocks(future, 0, 0, 0)
    if health < HERO_HEALTH and heals:
        health, heals = health + 1, heals - 1
    gained = _fight(future, min(health + 1, MOST_HEALTH), heals, defences)
    return _mix([(GAINS, gained), (1 - GAINS, _fight(future, health, heals, defences))])


@lru_cache(maxsize=2048)
def _fight(future: Future, health: int, heals: int, defences: int) -> Curve:
    outcomes = [(1 - future.danger, _rocks(future, health, heals, defences))]
    for blows, chance in (1, 1 - SECOND_BLOW), (2, SECOND_BLOW):
        blocked = min(blows, defences)
        left = max(0, health - blows + blocked)
        healed = int(0 < left < HERO_HEALTH and heals > 0)
        curve = _rocks(future, left + healed, heals - healed, defences - blocked)
        outcomes.append((future.danger * chance, curve))
    return _mix(outcomes)


@lru_cache(maxsize=2048)
def _rocks(future: Future, health: int, heals: int, defences: int) -> Curve:
    rocks, *later = future.rocks
    if health <= rocks or not later:
        return (float(health > 0), float(health > rocks)) + (0.0,) * 2 * len(later)
    following = Future(tuple(later), future.danger)
    afterwards = _mix(
        (heal_chance * defence_chance, _turn(following, health - rocks, more_heals, more_defences))
        for more_heals, heal_chance in _whole(heals + DRAWS_ONE)
        for more_defences, defence_chance in _whole(defences + DRAWS_ONE)
    )
    return (1.0, 1.0, *afterwards)


def _whole(expected: float) -> list[tuple[int, float]]:
    """The whole numbers around an expectation, each with its chance."""
    whole, part = divmod(min(expected, MOST_CARDS), 1)
    return [(int(whole), 1 - part), (int(whole) + 1, part)] if part else [(int(whole), 1.0)]


def _mix(outcomes: Iterable[tuple[float, Curve]]) -> Curve:
    scaled = [[chance * alive for alive in curve] for chance, curve in outcomes]
    return tuple(map(sum, zip(*scaled, strict=True)))

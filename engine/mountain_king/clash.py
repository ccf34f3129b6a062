"""What two lays do to the board (K13 to K25). Screens and computers use it to look ahead."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Seat
from engine.mountain_king.board import HERO_HEALTH, Board, Change
from engine.mountain_king.cards import (
    HEALS_PER_REVIVAL,
    Card,
    Lay,
    attack_power,
    count,
    pairs,
    unblocked,
)


class Side(NamedTuple):
    seat: Seat
    lay: Lay


def attack_limit(board: Board, side: Side) -> int:
    """How many real Attacks the lay may hold (K10, K19)."""
    return len(board.enemies(side.seat)) if count(side.lay, Card.HAIL) else 1


def kills_too_early(board: Board, lay: Lay, target: Seat) -> bool:
    """K11."""
    return board.forbids_killing and damage(board, lay) >= board.health[target]


def damage(board: Board, lay: Lay, other: Lay = ()) -> int:
    """The wound that a lay deals past the other lay's Defences (K14, K22, K33)."""
    hits = unblocked(lay, other)
    return hits * attack_power(lay) + board.fury if hits else 0


def resolve(board: Board, opener: Side, answerer: Side) -> list[Change]:
    """Play the clash out on `board`, in the order of K13."""
    changes, drained = [], {}
    blows = [(opener, answerer), (answerer, opener)]
    if board.has_fury and opener.seat == board.king:
        blows.reverse()
    for side, enemy in blows:
        if board.has_fury and not board.health[board.king]:
            break  # K34
        if hits := unblocked(side.lay, enemy.lay):
            wound = board.hurt("attack", enemy.seat, damage(board, side.lay, enemy.lay))
            changes.append(wound)
            vampirisms = count(side.lay, Card.VAMPIRISM)
            drained[side.seat] = min(vampirisms, hits, wound.before - wound.after)
    if not board.is_decided:
        survivors = [side for side in (opener, answerer) if side.lay and board.health[side.seat]]
        changes += _recover(board, survivors, drained)
    return changes


def _recover(board: Board, sides: list[Side], drained: dict[Seat, int]) -> Iterator[Change]:
    for seat, _ in sides:
        if drained.get(seat):
            yield board.restore("vampirism", seat, drained[seat])
    for seat, lay in sides:
        if armours := pairs(lay, Card.ARMOUR):
            yield board.restore("armour", seat, armours)
    revived: list[Seat] = []
    for seat, lay in sides:
        heals = count(lay, Card.HEAL)
        if heals and seat != board.king:
            blessings = pairs(lay, Card.BLESSING)
            revived = board.dead[: blessings + heals // HEALS_PER_REVIVAL]
            heals -= HEALS_PER_REVIVAL * len(revived[blessings:])
        if heals:
            missing = max(0, board.starting_health(seat) - board.health[seat])
            yield board.restore("heal", seat, min(heals, missing))
    for seat, lay in sides:
        for _ in range(pairs(lay, Card.BLESSING)):
            for blessed in [seat, *(other for other in board.living if other != seat)]:
                yield board.restore("blessing", blessed, 1)
    for seat in revived:
        yield board.restore("revival", seat, HERO_HEALTH)

"""Which cards of a clash did nothing, and why (K24)."""

from math import ceil
from typing import Literal, NamedTuple

from engine.game import Seat
from engine.mountain_king.board import Board
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    HEALS_PER_REVIVAL,
    PARTNERS,
    Card,
    Pick,
    count,
    pairs,
    unblocked,
)
from engine.mountain_king.events import Clashed

Reason = Literal["unpaired", "needless", "blocked", "late", "surplus"]
"""It lacked its partner; it had nothing to work on; its Attack was blocked; its owner died or the
game ended before its step; other copies did all that there was to do."""


class Idle(NamedTuple):
    card: Card
    reason: Reason


def idle_cards(board: Board, clash: Clashed, seat: Seat) -> list[Idle]:
    """A blocked Attack is not among them: it has used up a Defence."""
    lay, used = clash.lay_of(seat), _copies_used(board, clash, seat)
    return [
        Idle(card, "surplus" if used[card] else _reason(clash, seat, card))
        for card in Card
        if count(lay, card) > used.get(card, 0)
    ]


def _copies_used(board: Board, clash: Clashed, seat: Seat) -> dict[Card, int]:
    enemy = clash.enemy_of(seat)
    lay, other = clash.lay_of(seat), clash.lay_of(enemy)
    hits, wound = unblocked(lay, other), clash.wound_of(enemy)
    steps = {change.cause: change for change in clash.changes if change.seat == seat}
    armours = pairs(lay, Card.ARMOUR) if "armour" in steps else 0
    blessings = pairs(lay, Card.BLESSING) if "blessing" in steps else 0
    revivals = [change.cause for change in clash.changes].count("revival") * (seat != board.king)
    heals = HEALS_PER_REVIVAL * max(0, revivals - blessings)
    if healing := steps.get("heal"):
        heals += max(0, board.starting_health(seat) - healing.before)
    drains = min(hits, wound.before - wound.after) if wound and "vampirism" in steps else 0
    return {
        Card.ATTACK: count(lay, Card.ATTACK) if wound or not hits else 0,
        Card.DEFENCE: max(count(other, Card.ATTACK), armours),
        Card.HEAL: max(heals, blessings),
        Card.ARMOUR: armours,
        Card.HAIL: int(lay.count(Pick(Card.ATTACK)) > 1),
        Card.VAMPIRISM: drains,
        Card.BLESSING: blessings,
        Card.GOD_OF_WAR: int(wound is not None),
        Card.FEAR: ceil(clash.scared_by(seat) / CARDS_PER_FEAR),
    }


def _reason(clash: Clashed, seat: Seat, card: Card) -> Reason:
    lay = clash.lay_of(seat)
    if card is Card.HAIL or (card in PARTNERS and not pairs(lay, card)):
        return "unpaired"
    if PARTNERS.get(card) is Card.ATTACK and not unblocked(lay, clash.lay_of(clash.enemy_of(seat))):
        return "blocked"
    was_reached = any((each.cause, each.seat) == ("heal", seat) for each in clash.changes)
    is_needless = card in (Card.DEFENCE, Card.FEAR) or (card is Card.HEAL and was_reached)
    return "needless" if is_needless else "late"

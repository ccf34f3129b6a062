"""A position boiled down to the numbers that the strong player's rules of thumb weigh.

All lie between 0 and 1, except that a lead may be down to -1, Defuses per rival up to 2, and
the cost of several cards higher still.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt, tanh

from engine.game import Seat
from engine.kittens.cards import CARDS, KITTENS, Card, Purpose
from engine.kittens.computers.habits import (
    LOOKS,
    different_cheap_cards,
    is_protected,
    lives,
    seats_after,
)
from engine.kittens.computers.memory import Memory
from engine.kittens.moves import FIVE_SIZE, different_cards, matching_cat
from engine.kittens.state import KittensView


def _cards_for(*purposes: Purpose) -> list[Card]:
    return [card for card, row in CARDS.items() if row.action and row.action.purpose in purposes]


_TURN_ENDERS = _cards_for(*(purpose for purpose in Purpose if purpose.ends_turn))
_ATTACKS = _cards_for(Purpose.ATTACK)
_LOOKS = _cards_for(*LOOKS)


def _up_to(count: float, most: int) -> float:
    return min(max(count, 0), most) / most


def own_features(view: KittensView, memory: Memory) -> dict[str, float]:
    hand, deck, risk = Counter(view.hand), memory.deck, memory.deck[0]
    rivals = [memory.players[seat] for seat in seats_after(view, memory.me)]
    return {
        "always": 1,
        "risk": risk,
        "doubt": 2 * sqrt(risk * (1 - risk)),
        "sure_kitten": risk > 0.95,
        "second_risk": deck[1],
        "bottom_risk": deck[-1],
        "long_deck": _up_to(len(deck), 20),
        "attacked": view.owed > 1,
        "crowd": _up_to(len(rivals) - 2, 2),
        "no_defuse": not is_protected(view),
        "bare_risk": 0 if is_protected(view) else sqrt(risk),
        "spare_defuses": _up_to(lives(view) - 1, 2) * is_protected(view),
        "escapes": _up_to(sum(hand[card] for card in _TURN_ENDERS), 4),
        "attacks": _up_to(sum(hand[card] for card in _ATTACKS), 2),
        "nopes": _up_to(hand[Card.NOPE], 3),
        "looks": any(hand[card] for card in _LOOKS),
        "shuffles": _up_to(hand[Card.SHUFFLE], 2),
        "has_pair": matching_cat(view.hand, 2) is not None,
        "has_favor": hand[Card.FAVOR] > 0,
        "rivals_hands": sum(_up_to(each.cards, 12) for each in rivals) / len(rivals),
        "rivals_defuses": min(2, sum(each.defuses for each in rivals) / len(rivals)),
        "rivals_careless": sum(_up_to(each.wasted, 2) for each in rivals) / len(rivals),
        "duel": len(rivals) == 1,
        "richest": all(len(view.hand) >= each.cards for each in rivals),
        "own_hand": _up_to(len(view.hand), 10),
        "owes_many": _up_to(view.owed - 2, 3),
        "can_buy_defuse": _can_buy_defuse(view, view.hand),
        "near_five": _nearness_to_five(view, view.hand),
        "defuse_on_offer": view.has_combos and view.defuse in view.discard,
        "imploding_left": view.imploding is not None,
        "imploding_on_top": view.is_imploding_on_top,
        "hides_imploding": Card.IMPLODING in view.hiding,
        "dead": _up_to(len(view.dead), 2),
        "covered": view.is_covered,
        "holds_kitten": hand[Card.KITTEN],
    }


def rival_features(view: KittensView, memory: Memory, seat: Seat) -> dict[str, float]:
    """Of whom the move concerns: its target, the player to stop, or the next player."""
    rival, risk = memory.players[seat], memory.deck[0]
    unseen = Counter(memory.counts) - Counter(view.hand + view.discard)
    plain_unseen = max(1, unseen.total() - sum(unseen[card] for card in (*KITTENS, view.defuse)))
    defuses = min(rival.defuses, rival.cards)
    plain_cards = rival.cards - defuses
    nopes = min(plain_cards, rival.possible_nopes) * unseen[Card.NOPE] / plain_unseen
    escapes = plain_cards * sum(unseen[card] for card in _TURN_ENDERS) / plain_unseen
    my_lives = sum(map(view.hand.count, (view.defuse, Card.NOPE, *_TURN_ENDERS)))
    lead = tanh((my_lives - defuses - nopes - escapes) / 3)
    if seat in view.cursed:
        nopes = escapes = 0
    bare = 1 if view.is_imploding_on_top else max(0, 1 - defuses)
    rivals = seats_after(view, memory.me)
    return {
        "lead": lead,
        "lead_risk": lead * risk,
        "rival_bare": bare,
        "rival_bare_risk": bare * risk,
        "rival_defuse_share": defuses / max(1, rival.cards),
        "rival_nopes": _up_to(nopes, 2),
        "rival_escapes": _up_to(escapes, 3),
        "rival_careless": _up_to(rival.wasted, 2),
        "rival_informed": rival.informed_draws > 0,
        "rival_cursed": seat in view.cursed,
        "rival_hand": _up_to(rival.cards, 8),
        "rival_far": rivals.index(seat) / len(rivals) if seat in rivals else 0,
    }


def spending_features(view: KittensView, spent: Sequence[Card]) -> dict[str, float]:
    """Of the cards that the move takes from the hand."""
    rest = list(view.hand)
    for card in spent:
        rest.remove(card)
    return {
        "cost": sum(CARDS[card].worth for card in spent) / CARDS[view.defuse].worth,
        "spends_last_escape": not any(card in _TURN_ENDERS for card in rest)
        and any(card in _TURN_ENDERS for card in spent),
        "spends_shuffle": Card.SHUFFLE in spent and Card.SHUFFLE not in rest,
        "breaks_pair": any(view.hand.count(card) > 1 and rest.count(card) == 1 for card in spent),
        "spoils_five": _can_buy_defuse(view, view.hand) and not _can_buy_defuse(view, rest),
        "delays_five": _nearness_to_five(view, view.hand) - _nearness_to_five(view, rest),
    }


def _can_buy_defuse(view: KittensView, hand: Sequence[Card]) -> bool:
    if not view.has_combos or view.defuse not in view.discard:
        return False
    return len(different_cards(hand)) - (view.defuse in hand) >= FIVE_SIZE


def _nearness_to_five(view: KittensView, hand: Sequence[Card]) -> float:
    """1 with five different cheap cards, and 0 with two or fewer."""
    if not view.has_combos:
        return 0
    return _up_to(len(different_cheap_cards(hand)) - 2, 3)

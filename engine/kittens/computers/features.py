"""A position boiled down to the numbers that the strong player's rules of thumb weigh.

All lie between 0 and 1, except that a lead may be down to -1 and Defuses per rival up to 2.
"""

from collections import Counter
from math import sqrt, tanh

from engine.game import Seat
from engine.kittens.cards import Card
from engine.kittens.computers.habits import matching_cat, seats_after
from engine.kittens.computers.memory import Memory
from engine.kittens.state import KittensView

_TURN_ENDERS = (Card.ATTACK, Card.SKIP, Card.BOTTOM)


def features(view: KittensView, memory: Memory, rival: Seat) -> dict[str, float]:
    """`rival` is whom the move concerns: its target, the player to stop, or the next player."""
    return _own_features(view, memory) | _rival_features(view, memory, rival)


def _up_to(count: float, most: int) -> float:
    return min(max(count, 0), most) / most


def _own_features(view: KittensView, memory: Memory) -> dict[str, float]:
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
        "no_defuse": not hand[Card.DEFUSE],
        "bare_risk": 0 if hand[Card.DEFUSE] else sqrt(risk),
        "spare_defuses": _up_to(hand[Card.DEFUSE] - 1, 2),
        "escapes": _up_to(sum(hand[card] for card in _TURN_ENDERS), 4),
        "attacks": _up_to(hand[Card.ATTACK], 2),
        "nopes": _up_to(hand[Card.NOPE], 3),
        "looks": hand[Card.PEEK] + hand[Card.ALTER] > 0,
        "shuffles": _up_to(hand[Card.SHUFFLE], 2),
        "has_pair": matching_cat(view.hand, 2) is not None,
        "has_favor": hand[Card.FAVOR] > 0,
        "rivals_hands": sum(_up_to(each.cards, 12) for each in rivals) / len(rivals),
        "rivals_defuses": min(2, sum(each.defuses for each in rivals) / len(rivals)),
        "rivals_careless": sum(_up_to(each.wasted, 2) for each in rivals) / len(rivals),
    }


def _rival_features(view: KittensView, memory: Memory, seat: Seat) -> dict[str, float]:
    rival, risk = memory.players[seat], memory.deck[0]
    unseen = Counter(memory.counts) - Counter(view.hand + view.discard)
    plain_unseen = max(1, unseen.total() - unseen[Card.KITTEN] - unseen[Card.DEFUSE])
    defuses = min(rival.defuses, rival.cards)
    plain_cards = rival.cards - defuses
    nopes = min(plain_cards, rival.possible_nopes) * unseen[Card.NOPE] / plain_unseen
    escapes = plain_cards * sum(unseen[card] for card in _TURN_ENDERS) / plain_unseen
    my_lives = sum(map(view.hand.count, (Card.DEFUSE, Card.NOPE, *_TURN_ENDERS)))
    lead = tanh((my_lives - defuses - nopes - escapes) / 3)
    bare = max(0, 1 - defuses)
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
    }

"""Estimates the king's chance to win a game with Fury, as a weighted sum of a position's features.

Such a game is a race: the king kills about one hero a round, while the heroes need ever fewer
blows to kill him. `python -m bench.tune_king` fits the weights.
"""

from collections.abc import Sequence
from math import ceil, exp, log

from engine.game import Seat
from engine.mountain_king.board import Board
from engine.mountain_king.computers.outlook import Holding, Outlook

WEIGHTS = {
    "even": 1.12,
    "king's life in blows": 0.56,
    "king's life next round": 0.93,
    "king dies of one blow": -0.62,
    "heroes": -1.32,
    "last hero": 0.37,
    "heroes to move": -0.06,
    "early": -0.55,
    "heroes' life in blows": -0.03,
    "heroes who survive a blow": -0.34,
    "heroes with a Defence": -0.03,
    "heroes' Defences": -0.33,
    "heroes with an Attack": -0.34,
    "heroes' Attacks": 0.04,
    "heroes' Duplicates": -0.71,
    "heroes' other cards": -0.25,
    "Heals for the dead": 0.05,
    "king to move": -0.67,
    "king has an Attack": 0.82,
    "king's counter-blows": -0.06,
    "king's Defences": 0.38,
    "king's Duplicates": 0.15,
    "king's Heals": 0.42,
    "king's other cards": 0.10,
}


class FuryOutlook(Outlook):
    def __init__(self, board: Board, active: Seat) -> None:
        super().__init__(board, active)
        self.blow = 1 + board.fury + (not self.to_move)
        """What a single Attack takes in the next clash."""

    def king_wins(self, health: Sequence[int], hands: Sequence[Holding]) -> float:
        if health[self.king] in (0, sum(health)):
            return float(health[self.king] > 0)
        features = self.features(health, hands)
        return 1 / (1 + exp(-sum(WEIGHTS[name] * value for name, value in features.items())))

    def features(self, health: Sequence[int], hands: Sequence[Holding]) -> dict[str, float]:
        life, blow = health[self.king], self.blow
        living = [seat for seat in self.heroes if health[seat]]
        team, needed = len(living), ceil(life / blow)
        waiting = sum(seat in self.to_move for seat in living)

        def mean(values: list[float]) -> float:
            return sum(values) / team

        held = [hands[seat] for seat in living]
        features = {
            "even": 1.0,
            "king's life in blows": log(life / blow),
            "king's life next round": log(ceil(life / (blow + 1))),
            "king dies of one blow": float(needed == 1),
            "heroes": log(team),
            "last hero": float(team == 1),
            "heroes to move": waiting / team,
            "early": 1 / blow,
            "heroes' life in blows": mean([min(health[seat] / blow, 2) for seat in living]),
            "heroes who survive a blow": mean([health[seat] > blow for seat in living]),
            "heroes with a Defence": mean([min(hand.defences, 1) for hand in held]),
            "heroes' Defences": mean([min(hand.defences, 3) for hand in held]),
            "heroes with an Attack": mean([min(hand.attacks, 1) for hand in held]),
            "heroes' Attacks": mean([min(hand.attacks, 3) for hand in held]),
            "heroes' Duplicates": mean([hand.duplicates for hand in held]),
            "heroes' other cards": mean([hand.worth for hand in held]),
            "Heals for the dead": mean([min(hand.heals, 3) for hand in held])
            * (team < len(self.heroes)),
        }
        if self.to_move:
            # After his own turn the king's hand is worth nothing (K32).
            king = hands[self.king]
            features |= {
                "king to move": 1 / team,
                "king has an Attack": min(king.attacks, 1) / team,
                "king's counter-blows": min(max(king.attacks - 1, 0), waiting + 1) / team,
                "king's Defences": min(king.defences, waiting + 1) / needed,
                "king's Duplicates": king.duplicates / team,
                "king's Heals": min(king.heals, max(self.full_health - life, 0)) / life,
                "king's other cards": king.worth / (team + 1),
            }
        return features

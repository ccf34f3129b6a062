"""What is worth telling about a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Move, Seat, Setup
from engine.mountain_king.cards import Card
from engine.mountain_king.events import Clashed, HandChanged, Left, RocksFell, RoundBegan, Traded
from engine.mountain_king.game import MountainKing


class Battle(NamedTuple):
    round: int
    clash: Clashed
    swing: float
    """How much the king's share of all the health grew."""

    @property
    def is_fateful(self) -> bool:
        """More happened in it than patching up."""
        return any(change.cause in ("attack", "revival") for change in self.clash.changes)


class Swap(NamedTuple):
    seat: Seat
    partner: Seat
    given: list[Card]
    taken: list[Card]


class Story:
    def __init__(self, setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> None:
        game = MountainKing()
        self.battles: list[Battle] = []
        self.swaps: list[Swap] = []
        self.forgetful: list[Seat] = []
        """Those who were killed by an opening blow while they held a Defence."""
        replay = game.replay(setup, moves)
        state, events = next(replay)
        self.board, health, round = state.board, list(state.board.health), 1
        for _, events in replay:
            for index, event in enumerate(events):
                share = self._kings_share(health)
                match event:
                    case RoundBegan():
                        round = event.round
                    case Left():
                        health[event.seat] = 0
                    case Traded(is_accepted=True):
                        own = events[index + 1]
                        assert isinstance(own, HandChanged)
                        self.swaps.append(Swap(event.seat, event.partner, own.lost, own.gained))
                    case Clashed() | RocksFell():
                        for change in event.changes:
                            health[change.seat] = change.after
                if isinstance(event, Clashed):
                    self.battles.append(Battle(round, event, self._kings_share(health) - share))
                    hand = state.players[event.answerer].hand
                    if not health[event.answerer] and Card.DEFENCE in hand:
                        self.forgetful.append(event.answerer)
        outcome = game.outcome(state)
        assert outcome
        self.outcome, self.hands = outcome, [player.hand for player in state.players]
        self.last_blow = events[-1] if isinstance(events[-1], Clashed) else None
        """The clash that ended the game, if one did."""

    @property
    def was_fought_out(self) -> bool:
        return self.outcome.reason in ("king_dead", "heroes_dead", "all_dead")

    def turning_point(self) -> Battle | None:
        """The clash that did most for the winners, other than the one that ended the game."""
        if not self.was_fought_out:
            return None
        sign = 1 if self.board.king in self.outcome.winners else -1
        battles = self.battles[:-1] if self.last_blow else self.battles
        helpful = [battle for battle in battles if sign * battle.swing > 0 and battle.is_fateful]
        return max(helpful, key=lambda battle: abs(battle.swing), default=None)

    def last_survivor(self) -> Seat | None:
        """Who won alone on the mountain with a single point of health."""
        is_narrow = self.was_fought_out and sum(self.board.health) == 1
        return self.board.living[0] if is_narrow else None

    def _kings_share(self, health: list[int]) -> float:
        return health[self.board.king] / max(sum(health), 1)

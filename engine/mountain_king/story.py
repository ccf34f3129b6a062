"""What is worth telling about a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Move, Seat, Setup
from engine.mountain_king.cards import Card, Pick, attack_power, unblocked
from engine.mountain_king.events import Clashed, HandChanged, Left, RocksFell, RoundBegan, Traded
from engine.mountain_king.game import MountainKing


class Battle(NamedTuple):
    round: int
    clash: Clashed
    moment: int
    """Where the health that it left stands in `Story.healths`."""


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
        """Those who died of an opening blow that the Defences left in their hand would have
        made them survive."""
        replay = game.replay(setup, moves)
        state, events = next(replay)
        self.board, round = state.board, 1
        self.healths = [list(state.board.health)]
        """Everyone's health at the deal, and after each clash, rockfall and leaving."""
        for _, events in replay:
            for index, event in enumerate(events):
                match event:
                    case RoundBegan():
                        round = event.round
                    case Left():
                        self._note({event.seat: 0})
                    case Traded(is_accepted=True):
                        own = events[index + 1]
                        assert isinstance(own, HandChanged)
                        self.swaps.append(Swap(event.seat, event.partner, own.lost, own.gained))
                    case RocksFell():
                        self._note({change.seat: change.after for change in event.changes})
                    case Clashed():
                        self._note({change.seat: change.after for change in event.changes})
                        self.battles.append(Battle(round, event, len(self.healths) - 1))
                        if _could_have_lived(event, state.players[event.answerer].hand):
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
        """The clash, short of the last one, that put the winners ahead in health for good."""
        if not self.was_fought_out:
            return None
        leads = [self._winners_lead(health) for health in self.healths]
        moment = 1 + max(at for at, lead in enumerate(leads) if lead <= 0)
        battle = next((battle for battle in self.battles if battle.moment == moment), None)
        if battle is None or battle.clash is self.last_blow:
            return None
        is_fateful = any(change.cause in ("attack", "revival") for change in battle.clash.changes)
        return battle if is_fateful and not self._is_undone(battle) else None

    def last_survivor(self) -> Seat | None:
        """Who won alone on the mountain with a single point of health."""
        is_narrow = self.was_fought_out and sum(self.board.health) == 1
        return self.board.living[0] if is_narrow else None

    def _note(self, changed: dict[Seat, int]) -> None:
        self.healths.append([changed.get(seat, old) for seat, old in enumerate(self.healths[-1])])

    def _winners_lead(self, health: list[int]) -> int:
        kings_lead = 2 * health[self.board.king] - sum(health)
        return kings_lead if self.board.king in self.outcome.winners else -kings_lead

    def _is_undone(self, battle: Battle) -> bool:
        """A loser whom it hurt got that health back, or a hero whom it revived died again."""
        before, after, *later = self.healths[battle.moment - 1 :]
        return any(
            health[seat] >= before[seat] > after[seat]
            if seat not in self.outcome.winners
            else health[seat] == before[seat] == 0 < after[seat]
            for health in later
            for seat in self.board.order
        )


def _could_have_lived(clash: Clashed, hand: list[Card]) -> bool:
    wound = clash.wound_of(clash.answerer)
    if wound is None or wound.after:
        return False
    guarded = [*clash.answer, *[Pick(Card.DEFENCE)] * hand.count(Card.DEFENCE)]
    hits = unblocked(clash.opening, guarded)
    return not hits or hits * attack_power(clash.opening) + clash.fury < wound.before

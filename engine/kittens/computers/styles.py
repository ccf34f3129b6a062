"""The arena's fixed opponents, and the easy player.

The published win rates are measured against these styles: do not weaken them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from engine.game import Move
from engine.kittens import moves
from engine.kittens.cards import Card, Effect, Purpose
from engine.kittens.computers import habits
from engine.kittens.computers.habits import LOOKS
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, NOPE, PASS
from engine.kittens.state import KittensView, Phase

HIGH_RISK = 1 / 4
LAST_CARDS_RISK = 1 / 3
"""The share of kittens in the deck from which a hoarder starts to spend."""


def _helps_revival(view: KittensView, suspects: bool) -> bool:
    """The dead come back only when someone living meets a kitten, so they Nope flights from one."""
    is_flight = habits.would_happen(view) and habits.is_escape(habits.waiting_play(view))
    return is_flight and (suspects or view.risk() == 1)


def _free_play(view: KittensView) -> Move | None:
    """What costs nothing: these cards, and feeding a dead player who cannot be revived."""
    following = habits.seats_after(view, habits.own_seat(view))[0]
    wishes = [moves.play(Card.CLAIRVOYANCE), moves.play(Card.MARK, following)]
    if following not in view.cursed:
        wishes.append(moves.play(Card.CURSE, following))
    if view.dead and view.discard.count(view.defuse) == view.counts()[view.defuse]:
        wishes.append(moves.play(Card.FEED, view.dead[0]))
    return next((move for move in wishes if move in view.moves), None)


class Style(ABC):
    """A computer that goes by its view and by whether a kitten has just been put back."""

    def __call__(self, view: KittensView, events: Sequence[KittensEvent], rng: Random) -> Move:
        if move := habits.routine_move(view):
            return move
        if view.phase is Phase.HIDE:
            return habits.hide(view, self.hiding_depth(view, rng))
        suspects = view.risk() > 0 and habits.is_top_suspect(view, events)
        if view.seat in view.dead:
            return NOPE if _helps_revival(view, suspects) else PASS
        if view.phase is Phase.WINDOW:
            return NOPE if self.nopes(view, suspects, rng) else PASS
        return self.steal(view, rng) or _free_play(view) or self.face_deck(view, suspects, rng)

    def hiding_depth(self, view: KittensView, rng: Random) -> int:
        return 0

    def nopes(self, view: KittensView, suspects: bool, rng: Random) -> bool:
        return habits.would_happen(view) and habits.waiting_play(view).target == view.seat

    def steal(self, view: KittensView, rng: Random) -> Move | None:
        richest = max(habits.victims(view), key=view.hand_sizes.__getitem__, default=None)
        return None if richest is None else habits.theft(view, richest)

    @abstractmethod
    def face_deck(self, view: KittensView, suspects: bool, rng: Random) -> Move:
        """Draw, look or dodge."""


class Sensible(Style):
    """A decent casual player."""

    def nopes(self, view: KittensView, suspects: bool, rng: Random) -> bool:
        play = habits.waiting_play(view)
        if play.seat == view.seat and habits.is_escape(play):
            return not habits.would_happen(view) and (suspects or view.risk() == 1)
        return super().nopes(view, suspects, rng)

    def face_deck(self, view: KittensView, suspects: bool, rng: Random) -> Move:
        risk, has_defuse = view.risk(), habits.is_protected(view)
        if risk == 1:
            return habits.dodge(view, is_sure=True)
        is_worried = suspects or risk >= (HIGH_RISK if has_defuse else HIGH_RISK / 2)
        if is_worried and (look := habits.first_playable(view, LOOKS)):
            return look
        if suspects or (risk >= HIGH_RISK and not has_defuse):
            return habits.dodge(view, is_sure=suspects)
        return DRAW


class Hoarder(Style):
    """Steals whenever it can and keeps everything else for the last cards."""

    def face_deck(self, view: KittensView, suspects: bool, rng: Random) -> Move:
        risk, is_late = view.risk(), view.kittens_in_deck / view.deck_size >= LAST_CARDS_RISK
        if risk == 0 or (habits.is_protected(view) and not is_late):
            return DRAW
        if risk == 1:
            return habits.dodge(view, is_sure=True)
        must_dodge = is_late or suspects
        is_worried = must_dodge or risk >= LAST_CARDS_RISK / 2
        if is_worried and (look := habits.first_playable(view, LOOKS)):
            return look
        return habits.dodge(view, is_sure=suspects) if must_dodge else DRAW


class Trickster(Sensible):
    """Bluffs, buries kittens, Nopes escapes and robs the poor late. Never used in tuning."""

    def hiding_depth(self, view: KittensView, rng: Random) -> int:
        return rng.randrange(max(len(habits.seats_after(view, view.hider)), 3))

    def nopes(self, view: KittensView, suspects: bool, rng: Random) -> bool:
        play = habits.waiting_play(view)
        if play.seat == view.seat or not habits.would_happen(view):
            return super().nopes(view, suspects, rng)
        if habits.is_escape(play):
            return suspects or view.risk() >= HIGH_RISK
        if play.target == view.seat:
            return play.effect is not Effect.FAVOR or len(view.hand) <= 2
        return False

    def steal(self, view: KittensView, rng: Random) -> Move | None:
        poorest = min(habits.victims(view), key=view.hand_sizes.__getitem__, default=None)
        if poorest is None:
            return None
        is_ripe = view.hand_sizes[poorest] <= 4 or view.risk() >= HIGH_RISK
        return habits.theft(view, poorest) if is_ripe or view.defuse not in view.hand else None

    def face_deck(self, view: KittensView, suspects: bool, rng: Random) -> Move:
        # A Shuffle after a harmless Peek looks like a flight from a kitten.
        is_bluffing = view.risk() == 0 and view.hand.count(Card.SHUFFLE) > 1 and rng.random() < 0.3
        if is_bluffing:
            return moves.play(Card.SHUFFLE)
        return super().face_deck(view, suspects, rng)


class Easy(Sensible):
    """Sensible but absent-minded. It never walks into a kitten that it has seen."""

    SLIP_CHANCE = 0.5

    def hiding_depth(self, view: KittensView, rng: Random) -> int:
        return rng.randint(0, view.deck_size) if self._slips(rng) else 0

    def nopes(self, view: KittensView, suspects: bool, rng: Random) -> bool:
        is_alert = view.risk() == 1 or not self._slips(rng)
        return is_alert and super().nopes(view, suspects, rng)

    def steal(self, view: KittensView, rng: Random) -> Move | None:
        victims = habits.victims(view)
        return habits.theft(view, rng.choice(victims)) if victims and not self._slips(rng) else None

    def face_deck(self, view: KittensView, suspects: bool, rng: Random) -> Move:
        is_restless = not view.known and view.risk() < 1 and rng.random() < self.SLIP_CHANCE / 2
        if is_restless and (move := habits.first_playable(view, (Purpose.PEEK, Purpose.ATTACK))):
            return move
        return super().face_deck(view, suspects and not self._slips(rng), rng)

    def _slips(self, rng: Random) -> bool:
        return rng.random() < self.SLIP_CHANCE

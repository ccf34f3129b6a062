"""Computers that play by habit, as people do: the arena's fixed opponents and the easy player."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game import Seat
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    HEALS_PER_REVIVAL,
    Card,
    Lay,
    count,
    unblocked,
)
from engine.mountain_king.clash import damage
from engine.mountain_king.computers.builder import Builder
from engine.mountain_king.computers.steps import Planner
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import KingView

LIKING = {
    Card.DUPLICATE: 6,
    Card.GOD_OF_WAR: 6,
    Card.FEAR: 6,
    Card.ATTACK: 5,
    Card.DEFENCE: 5,
    Card.HEAL: 4,
    Card.ARMOUR: 4,
    Card.VAMPIRISM: 3,
    Card.BLESSING: 3,
    Card.HAIL: 3,
}
LIKING_OF_ANOTHER = 0.8


@dataclass(frozen=True)
class Habits:
    guards: bool = True
    """Lays a Defence with its opening Attack."""
    guards_healing: bool = True
    """Lays a Defence with an opening that has no Attack."""
    is_careful: bool = True
    """Where one blow would kill it, opens only behind a Defence."""
    pokes: bool = True
    """Opens with blows that would not kill."""
    counters: bool = True
    """Answers with blows that would not kill."""
    saves_combinations: bool = False
    """Keeps Duplicates, Hail and God of War for a kill."""
    blesses: bool = True
    """Lays a Blessing even when it revives nobody."""


BLOWS_TO_KILL = 2.5
"""With fury, a hero starts to strike once this many wounds would kill the king."""
PATIENCE = 10
"""Caution would drag a game that outlasts this round to the draw."""
RECKLESS = Habits(guards=False, guards_healing=False, is_careful=False, blesses=False)


@dataclass(frozen=True)
class ByHabit(Planner):
    hero: Habits
    king: Habits

    def opening(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> tuple[Lay, Seat]:
        board, habits = view.board, self._habits(view, seat)
        # The weakest whom the rocks will not kill anyway.
        rocks = board.rockfall(board.round)
        target = min(
            board.enemies(seat),
            key=lambda it: (board.health[it] <= rocks, board.health[it], view.hand_sizes[it]),
        )
        # Fury grows, so a hero's Attack is worth more later, and each opening risks a counter.
        is_early = board.has_fury and board.health[target] > BLOWS_TO_KILL * (1 + board.fury)
        pokes = habits.pokes and not (is_early and target == board.king)
        builder = _strike(Builder(view, seat, target), habits, pokes)
        is_doomed = board.health[seat] <= rocks
        if view.hand_sizes[target] >= CARDS_PER_FEAR - 1:
            builder.take(Card.FEAR)
        _recover(builder, habits, board.health[seat])
        is_frail = board.health[seat] <= 1 + board.fury
        is_guarded = habits.guards if builder.laid(Card.ATTACK) else habits.guards_healing
        if builder.lay and view.hand_sizes[target] and (is_guarded or is_frail):
            builder.take(Card.DEFENCE, 1 - builder.laid(Card.DEFENCE))
            is_exposed = is_frail and not builder.laid(Card.DEFENCE)
            if habits.is_careful and is_exposed and not is_doomed:
                return [], target
        return builder.lay, target

    def answer(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> Lay:
        habits, opening = self._habits(view, seat), view.opening
        builder = Builder(view, seat, view.active)
        board = view.board
        builder.take(Card.DEFENCE, count(opening, Card.ATTACK))
        if damage(board, opening, builder.lay) >= board.health[seat]:
            builder.copy(Card.DEFENCE, unblocked(opening, builder.lay))
        health = board.health[seat] - damage(board, opening, builder.lay)
        builder = _strike(builder, habits, habits.counters, is_dying=health <= 0)
        if health > 0:
            _recover(builder, habits, health)
        return builder.lay

    def worth(self, view: KingView, seat: Seat, hand: Sequence[Card]) -> float:
        useless = Card.BLESSING if seat == view.board.king else Card.HAIL
        return sum(
            liking * LIKING_OF_ANOTHER**earlier
            for card, liking in LIKING.items()
            if card is not useless
            for earlier in range(hand.count(card))
        )

    def _habits(self, view: KingView, seat: Seat) -> Habits:
        if view.board.round > PATIENCE:
            return RECKLESS
        habits = self.king if seat == view.board.king else self.hero
        if view.board.renews_hand(seat) and not view.opening:
            # What he does not lay now is lost (K32).
            return replace(habits, guards=True, guards_healing=True, saves_combinations=False)
        return habits


def _strike(builder: Builder, habits: Habits, wounds: bool, *, is_dying: bool = False) -> Builder:
    """The lay with the blows that the habits call for, if any get past the opening's Defences."""
    board, opening = builder.view.board, builder.view.opening
    rocks, shields = board.rockfall(board.round), count(opening, Card.DEFENCE)
    health = board.health[builder.enemy]
    armed = builder.fork()
    # An opening brings one blow to spare, for it may still be blocked.
    armed.strike(max(1, health - board.fury) + (shields if opening else 1))
    if unblocked(armed.lay, opening) + board.fury < health:
        armed.take(Card.GOD_OF_WAR)
    is_deadly = damage(board, armed.lay, opening) >= health - rocks
    if not (is_deadly or is_dying or board.health[builder.seat] <= rocks):
        if not wounds:
            return builder
        if habits.saves_combinations:
            armed = builder.fork()
            armed.take(Card.ATTACK)
    hits = unblocked(armed.lay, opening)
    armed.take(Card.VAMPIRISM, hits)
    return armed if hits else builder


def _recover(builder: Builder, habits: Habits, health: int) -> None:
    board = builder.view.board
    can_revive = bool(board.dead) and builder.seat != board.king
    for _ in range(builder.held(Card.ARMOUR)):
        if builder.laid(Card.DEFENCE) > builder.laid(Card.ARMOUR) or builder.take(Card.DEFENCE):
            builder.take(Card.ARMOUR)
    is_blessing_good = can_revive or (habits.blesses and len(board.living_heroes) > 1)
    if is_blessing_good and builder.held(Card.BLESSING) and builder.take(Card.HEAL):
        builder.take(Card.BLESSING)
    elif can_revive and builder.fork().get(Card.HEAL, HEALS_PER_REVIVAL) == HEALS_PER_REVIVAL:
        builder.get(Card.HEAL, HEALS_PER_REVIVAL)
        health -= HEALS_PER_REVIVAL
    missing = board.starting_health(builder.seat) - health
    builder.take(Card.HEAL, missing - builder.laid(Card.HEAL))
    if health + builder.laid(Card.HEAL) <= board.rockfall(board.round):
        builder.copy(Card.HEAL, missing - builder.laid(Card.HEAL))

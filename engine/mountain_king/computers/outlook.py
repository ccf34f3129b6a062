"""Estimates the king's chance to win from a position of a game without Fury.

The king wins by outliving the last hero. So for each moment at which the last hero may die, we
ask whether the king's health and cards cover the rocks and the heroes' blows until then.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod, sqrt
from operator import add, mul
from typing import NamedTuple

from engine.game import Seat
from engine.mountain_king.board import CARDS_DRAWN, HAND_LIMIT, ROCKFALLS, Board
from engine.mountain_king.cards import Card
from engine.mountain_king.computers.guesses import Guess
from engine.mountain_king.computers.lifespan import Future, Hero, lifespan

# What a card in hand is worth, in the king's health. A hero's Heals and Defences are cheap here
# because they count in that hero's lifespan.
KING_WORTH = {
    Card.ATTACK: 0.55,
    Card.DEFENCE: 0.85,
    Card.HEAL: 0.85,
    Card.DUPLICATE: 0.95,
    Card.ARMOUR: 0.55,
    Card.HAIL: 0.25,
    Card.VAMPIRISM: 0.45,
    Card.BLESSING: 0.1,
    Card.GOD_OF_WAR: 0.5,
    Card.FEAR: 0.8,
}
HERO_WORTH = {
    Card.ATTACK: 0.8,
    Card.DEFENCE: 0.1,
    Card.HEAL: 0.1,
    Card.DUPLICATE: 0.8,
    Card.ARMOUR: 0.45,
    Card.HAIL: 0.0,
    Card.VAMPIRISM: 0.3,
    Card.BLESSING: 0.5,
    Card.GOD_OF_WAR: 0.6,
    Card.FEAR: 1.3,
}
WORTH_OF_ANOTHER = 0.9
WORTH_OF_UNWATCHED = 0.4
KING_INCOME = 1.1
HERO_INCOME = 0.7
"""What a round's draw is worth."""
OVERFLOW = 0.6
"""The share of a draw that is lost to the hand limit."""
DANGER = 1.1
"""How many heroes the king strikes in a round."""
HORIZON = 6
"""Rounds to look ahead when no rocks will fall."""
BEYOND_HORIZON = 0.2
"""How much it counts for a king to be alive at the horizon, with heroes still standing."""
SUDDEN_DEATH = 0.45
"""The chance that a king on his last health, with no Defence, is killed before he recovers."""
ONE_MORE_BLOW = 0.3
"""How that chance shrinks with each further health or Defence."""
OUTGROWS_ROCKS = 0.15
"""The chance that a king gains the extra health for a rockfall that takes all he can heal."""
DOUBT = 0.5
"""How unsure a forecast is, in health, for each square root of a clash until then."""
UNLIKELY = 0.004
_COUNTED = (Card.HEAL, Card.DEFENCE, Card.ATTACK, Card.DUPLICATE)


class Holding(NamedTuple):
    """A hand, known or guessed."""

    worth: float
    heals: float
    defences: float
    attacks: float
    duplicates: float


class Ending(NamedTuple):
    """One moment at which the last hero may die."""

    chance: float
    rocks: int
    """The last rockfall that the king must survive."""
    balance: float
    """The king's draws until then, less the heroes' draws and the rocks."""
    king_use: float
    """The share of the king's present hand that can be used by then."""
    hero_use: tuple[float, ...]
    doubt: float


def worth_of(hand: Sequence[Card], *, is_king: bool) -> float:
    worth = KING_WORTH if is_king else HERO_WORTH
    return sum(
        worth[card] * WORTH_OF_ANOTHER ** hand[:at].count(card) for at, card in enumerate(hand)
    )


class Outlook:
    """Judges the positions that the active player's turn may lead to."""

    def __init__(self, board: Board, active: Seat) -> None:
        self.king, self.heroes = board.king, board.heroes
        self.full_health = board.starting_health(board.king)
        self.to_move = board.order[board.order.index(active) + 1 :]
        end = board.first_rockfall + len(ROCKFALLS) if board.has_rockfall else board.round + HORIZON
        rocks = [board.rockfall(round) for round in range(board.round, end)]
        self.future = Future(tuple(rocks), min(0.7, DANGER / len(board.living_heroes)))

    def known(self, seat: Seat, hand: Sequence[Card]) -> Holding:
        worth = worth_of(hand, is_king=seat == self.king) - self._overflow(seat, len(hand))
        return Holding(worth, *map(hand.count, _COUNTED))

    def guessed(self, seat: Seat, guess: Guess, size: int) -> Holding:
        worth = KING_WORTH if seat == self.king else HERO_WORTH
        others = max(0, size - sum(guess.values()))
        total = sum(worth[card] * expected for card, expected in guess.items())
        total += others * WORTH_OF_UNWATCHED
        return Holding(
            total * WORTH_OF_ANOTHER - self._overflow(seat, size),
            *(_rounded(guess[card]) for card in _COUNTED),
        )

    def king_wins(self, health: Sequence[int], hands: Sequence[Holding]) -> float:
        life, faces_king = health[self.king], bool(self.to_move)
        if life and life == sum(health):
            return 1
        if life <= (0 if faces_king else self.future.rocks[0]):
            return 0
        heroes = tuple(
            Hero(
                health[seat],
                hands[seat].heals,
                hands[seat].defences,
                seat in self.to_move,
                faces_king,
            )
            for seat in self.heroes
        )
        worths = [hands[seat].worth for seat in self.heroes]
        total = 0.0
        for chance, rocks, balance, king_use, hero_use, doubt in _endings(self.future, heroes):
            margin = life - 0.5 + balance + king_use * hands[self.king].worth
            margin -= sum(map(mul, hero_use, worths))
            fit = 1 if rocks < max(life, self.full_health) else OUTGROWS_ROCKS
            total += fit * chance / (1 + exp(min(50, -margin / doubt)))
        # Cards make up for health only while there is time to lay them.
        risk: float = SUDDEN_DEATH * ONE_MORE_BLOW ** (life - 1 + hands[self.king].defences)
        return total * (1 - risk)

    def _overflow(self, seat: Seat, size: int) -> float:
        """What a full hand loses at the coming draw, unless it is spent first (K27)."""
        clashes = len(self.to_move) if seat == self.king else int(seat in self.to_move)
        excess = size + CARDS_DRAWN - HAND_LIMIT - 0.5 - 0.8 * clashes
        income = KING_INCOME if seat == self.king else HERO_INCOME
        return OVERFLOW * income / (1 + exp(-excess / (0.2 + 0.5 * clashes)))


@lru_cache(maxsize=1024)
def _endings(future: Future, heroes: tuple[Hero, ...]) -> list[Ending]:
    curves = [lifespan(future, hero) for hero in heroes]
    turns = [float(hero.has_turn and hero.health > 0) for hero in heroes]
    king_turns = heroes[0].faces_king + sum(turns)
    endings, rocks, balance, all_dead = [], 0, 0.0, 0.0
    for moment, alive in enumerate(zip(*curves, strict=True)):
        round, is_rockfall = divmod(moment, 2)
        if is_rockfall:
            rocks = future.rocks[round]
            balance -= rocks
        before, all_dead = all_dead, prod([1 - each for each in alive])
        chance = all_dead - before
        if moment == 2 * len(future.rocks) - 1:
            chance += (1 - all_dead) * BEYOND_HORIZON
        if chance > UNLIKELY:
            hero_use = tuple([1 - 0.3**each for each in turns])
            doubt = 0.1 + DOUBT * sqrt(king_turns)
            endings.append(Ending(chance, rocks, balance, 1 - 0.7**king_turns, hero_use, doubt))
        if all_dead > 1 - UNLIKELY:
            break
        if is_rockfall:
            # Reckoned for the games that go on, which are the only ones that later endings have.
            living = [each / (1 - all_dead) for each in alive]
            turns = list(map(add, turns, living))
            king_turns += 1 + sum(living)
            balance += KING_INCOME - HERO_INCOME * sum(living)
    return endings


def _rounded(expected: float) -> float:
    """Coarse, so that lifespans are found in the cache."""
    return round(expected * 4) / 4

"""What everyone sees of the players: sides, order, health and the round."""

from typing import Literal, NamedTuple

from engine.game import Model, Seat

ALL_HEALTH = 24
HERO_HEALTH = 2
HERO_CARDS = 3
CARDS_DRAWN = 2
CARDS_DISCARDED = 2
HAND_LIMIT = 6
SMALLEST_NEW_HAND = 4
LAST_ROUND = 40
ROCKFALLS = (1, 1, 2, 2, 3, ALL_HEALTH)

Cause = Literal["attack", "vampirism", "armour", "heal", "blessing", "revival", "rockfall"]


class Change(NamedTuple):
    """One step of a player's health. A gain that came to nothing has `after == before`."""

    cause: Cause
    seat: Seat
    before: int
    after: int


class Board(Model):
    king: Seat
    heroes: list[Seat]
    """In the order of their turns, leavers included."""
    health: list[int]
    """By seat."""
    has_rockfall: bool
    has_fury: bool = False
    round: int = 1
    dead: list[Seat]
    """The heroes who may be revived, the longest dead first."""
    left: list[Seat]

    @property
    def order(self) -> list[Seat]:
        return [*self.heroes, self.king]

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.order if self.health[seat]]

    @property
    def living_heroes(self) -> list[Seat]:
        return [seat for seat in self.heroes if self.health[seat]]

    @property
    def bank(self) -> int:
        return ALL_HEALTH - sum(self.health)

    @property
    def is_decided(self) -> bool:
        return not (self.health[self.king] and self.living_heroes)

    @property
    def has_truce(self) -> bool:
        """Whether nobody may be killed in round 1 (K11)."""
        return self.has_fury or self.has_rockfall

    @property
    def forbids_killing(self) -> bool:
        return self.has_truce and self.round == 1

    @property
    def fury(self) -> int:
        """What this round adds to every wound (K33)."""
        return self.round - 1 if self.has_fury else 0

    @property
    def first_rockfall(self) -> int:
        """The round at whose end the rocks start to fall (K26)."""
        heroes = len(self.heroes)
        return 5 if heroes < 3 else 4 if heroes == 3 else 3

    def rockfall(self, round: int) -> int:
        """What everyone loses at the end of that round."""
        if not self.has_rockfall or round < self.first_rockfall:
            return 0
        return ROCKFALLS[min(round - self.first_rockfall, len(ROCKFALLS) - 1)]

    def starting_health(self, seat: Seat) -> int:
        return HERO_HEALTH * (len(self.heroes) if seat == self.king else 1)

    def renews_hand(self, seat: Seat) -> bool:
        """Whether the seat's whole hand is replaced at the end of each round (K32)."""
        return self.has_fury and seat == self.king

    def cards_drawn(self, seat: Seat) -> int:
        """At the end of a round (K27, K32)."""
        if self.renews_hand(seat):
            return max(SMALLEST_NEW_HAND, HERO_CARDS * len(self.living_heroes))
        return CARDS_DRAWN

    def dies_of_one_blow(self, seat: Seat) -> bool:
        return 0 < self.health[seat] <= 1 + self.fury and not self.forbids_killing

    def enemies(self, seat: Seat) -> list[Seat]:
        return self.living_heroes if seat == self.king else [self.king]

    def hurt(self, cause: Cause, seat: Seat, damage: int) -> Change:
        before = self.health[seat]
        self.health[seat] = max(0, before - damage)
        if not self.health[seat] and seat != self.king:
            self.dead.append(seat)
        return Change(cause, seat, before, self.health[seat])

    def restore(self, cause: Cause, seat: Seat, gain: int) -> Change:
        """Give health while the bank has any (K4)."""
        before = self.health[seat]
        self.health[seat] += min(gain, self.bank)
        if not before and self.health[seat]:
            self.dead.remove(seat)
        return Change(cause, seat, before, self.health[seat])

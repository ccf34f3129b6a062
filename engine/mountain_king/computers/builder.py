"""Builds a lay from a hand, silently leaving out what the hand or the rules do not allow."""

from engine.game import Seat
from engine.mountain_king.cards import LIMITED, Card, Lay, Pick, count, without
from engine.mountain_king.clash import Side, attack_limit, kills_too_early
from engine.mountain_king.state import KingView


class Builder:
    def __init__(self, view: KingView, seat: Seat, enemy: Seat, lay: Lay = ()) -> None:
        self.view, self.seat, self.enemy = view, seat, enemy
        self.lay = list(lay)
        self.rest = without(view.hand, lay)

    def fork(self) -> "Builder":
        return Builder(self.view, self.seat, self.enemy, self.lay)

    def laid(self, card: Card) -> int:
        return count(self.lay, card)

    def held(self, card: Card) -> int:
        return self.rest.count(card)

    def take(self, card: Card, most: int = 1) -> int:
        """Add up to `most` real cards and return how many were added."""
        return self._add(Pick(card), most) if card in self.rest else 0

    def copy(self, card: Card, most: int = 1) -> int:
        """Add up to `most` Duplicates of a card and return how many were added."""
        if Card.DUPLICATE not in self.rest or not count([*self.lay, *self.view.opening], card):
            return 0
        return self._add(Pick(card, is_copy=True), most)

    def get(self, card: Card, most: int = 1) -> int:
        """Real cards first, then Duplicates."""
        taken = self.take(card, most)
        return taken + self.copy(card, most - taken)

    def strike(self, blows: int) -> int:
        """Add up to that many Attacks, with a Hail where it lets more real ones in."""
        is_hail_useful = len(self.view.board.enemies(self.seat)) > 1 and self.held(Card.ATTACK) > 1
        if blows > 1 and is_hail_useful:
            self.take(Card.HAIL)
        return self.get(Card.ATTACK, blows)

    def _add(self, pick: Pick, most: int) -> int:
        added = 0
        while added < most and pick.spent in self.rest and self._allows(pick):
            self.lay.append(pick)
            self.rest.remove(pick.spent)
            added += 1
        return added

    def _allows(self, pick: Pick) -> bool:
        if pick.card not in LIMITED:
            return True
        board, lay = self.view.board, [*self.lay, pick]
        is_within_limit = lay.count(Pick(Card.ATTACK)) <= attack_limit(board, Side(self.seat, lay))
        return is_within_limit and not kills_too_early(board, lay, self.enemy)

"""What an attentive player has worked out from the events that they saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.game import Seat
from engine.kittens.cards import CARDS_PEEKED, DEALT_CARDS, Card, card_counts
from engine.kittens.computers.habits import ESCAPES, LOOKS, own_seat
from engine.kittens.computers.odds import DeckOdds
from engine.kittens.events import KittensEvent
from engine.kittens.state import Effect, KittensView, Play

CALM_RISK = 1 / 5
"""Under this share of kittens in the deck, a careful player does not flee blindly."""

INFORMED_FLIGHT = 8
"""How many times likelier someone who knows the top card is to flee from a kitten."""

HIDES_ON_TOP = 0.7
HIDES_NEAR_TOP = 0.4
"""Of the kittens that a careful player does not put on top."""


@dataclass
class Player:
    """What is known or guessed about one seat."""

    cards: int = DEALT_CARDS + 1
    defuses: float = 1
    """Expected, and only those that we cannot see: always 0 for our own seat."""
    possible_nopes: int = 99
    """How many of the cards may be Nopes: few, after a blow was taken without one."""
    informed_draws: int = 0
    """For how many more draws the seat knows something about the top card."""
    wasted: int = 0
    """Cards spent on flights and Nopes when nothing was at stake."""
    hidings_checked: int = 0
    hidings_on_top: int = 0


class Memory:
    def __init__(self, view: KittensView, events: Sequence[KittensEvent]) -> None:
        seats = len(view.order)
        self.counts = card_counts(seats, view.is_party)
        self.me = own_seat(view)
        self.players = [Player(defuses=int(seat != self.me)) for seat in range(seats)]
        in_hands = sum(player.cards for player in self.players)
        self.deck = DeckOdds(sum(self.counts.values()) - in_hands, self.counts[Card.KITTEN])
        self.unseen_defuses = self.counts[Card.DEFUSE] - 1
        self._deck_defuses = float(self.counts[Card.DEFUSE] - seats)
        self._alive = seats
        self._owed = 1
        self._is_freshly_hidden = False
        self._trap: tuple[Player, int] | None = None
        """Who hid a kitten last, and where it lies now if they aimed it at the next player."""
        self._play: Play | None = None
        self._last_layer = self.me
        for event, following in zip_longest(events, events[1:]):
            self._note(event, following)

    def _note(self, event: KittensEvent, following: KittensEvent | None) -> None:
        # By `kind`, because class patterns are several times slower on pydantic's models.
        match event.kind:
            case "turn":
                self._owed = event.owed
            case "drew":
                is_kitten = following is not None and following.kind in ("defused", "exploded")
                self._note_draw(event.seat, is_kitten, from_bottom=event.from_bottom)
            case "played":
                self._note_play(event.play)
            case "noped":
                self._note_nope(event.seat)
            case "settled" if event.happens:
                self._note_effect(event.play)
            case "took":
                self._note_theft(event.play)
            case "missed" if event.play.wanted is Card.DEFUSE and event.play.target is not None:
                self.players[event.play.target].defuses = 0
                self._balance_defuses()
            case "got":
                self._note_own_card(event.seat, event.card, event.giver)
            case "peeked":
                top = [card is Card.KITTEN for card in event.cards]
                for position, is_kitten in enumerate(top):
                    self._check_trap(position, is_kitten)
                self.deck.see(top)
            case "altered":
                self._note_new_order(event.seat)
                if event.seat != self.me:
                    self.deck.reorder_unseen()
            case "defused":
                self._discard(event.seat, [Card.DEFUSE])
            case "hid":
                self._note_hiding(event.seat)
            case "hid_at":
                self.deck.insert(event.position)
            case "exploded" | "left":
                self._alive -= 1
                self._discard(event.seat, event.cards)
                self._balance_defuses()

    def _is_calm(self) -> bool:
        return not self._is_freshly_hidden and self.deck.kittens / len(self.deck) < CALM_RISK

    def _note_draw(self, seat: Seat, is_kitten: bool, *, from_bottom: bool) -> None:
        drawer, position = self.players[seat], len(self.deck) - 1 if from_bottom else 0
        self._check_trap(position, is_kitten)
        if not is_kitten:
            drawer.cards += 1
            drawer.possible_nopes += 1
            if seat != self.me:
                share = min(1, self._deck_defuses / (len(self.deck) - self.deck.kittens))
                drawer.defuses += share
                self._deck_defuses -= share
        self.deck.take(position, is_kitten=is_kitten)
        if not from_bottom:
            self._is_freshly_hidden = False
            self._trap = self._trap and (self._trap[0], self._trap[1] - 1)
            for player in self.players:
                player.informed_draws = max(0, player.informed_draws - 1)

    def _note_play(self, play: Play) -> None:
        self._play, self._last_layer = play, play.seat
        self._discard(play.seat, play.cards)
        actor = self.players[play.seat]
        if play.effect not in ESCAPES:
            return
        if not actor.informed_draws:
            actor.wasted += self._is_calm()
        elif not actor.wasted and play.seat != self.me:
            self.deck.suspect_top(INFORMED_FLIGHT)

    def _note_nope(self, seat: Seat) -> None:
        play, self._last_layer = self._play, seat
        assert play
        self._discard(seat, [Card.NOPE])
        stops_flight = play.effect in ESCAPES and self.players[play.seat].informed_draws
        if seat not in (play.seat, play.target) and not stops_flight:
            self.players[seat].wasted += self._is_calm()

    def _note_effect(self, play: Play) -> None:
        actor = self.players[play.seat]
        if play.target is not None and play.target != self._last_layer:
            target = self.players[play.target]
            target.possible_nopes = min(target.possible_nopes, target.cards) // 3
        if play.effect is Effect.SHUFFLE:
            self._note_new_order(None)
            self.deck.shuffle()
        elif play.effect in LOOKS:
            actor.informed_draws = CARDS_PEEKED
        elif play.effect is Effect.FIVE:
            actor.cards += 1
            actor.possible_nopes += 1
            if play.wanted is Card.DEFUSE and play.seat != self.me:
                actor.defuses += 1
                self.unseen_defuses += 1

    def _note_theft(self, play: Play) -> None:
        assert play.target is not None
        thief, victim = self.players[play.seat], self.players[play.target]
        thief.cards += 1
        thief.possible_nopes += 1
        victim.cards -= 1
        if self.me in (play.seat, play.target):
            return
        if play.effect is Effect.PAIR:
            moved = victim.defuses / (victim.cards + 1)
        elif play.wanted is Card.DEFUSE:
            moved, victim.defuses = 1, max(victim.defuses, 1)
        else:
            moved = max(0, victim.defuses - victim.cards)
        victim.defuses -= moved
        thief.defuses += moved
        self._balance_defuses()

    def _note_own_card(self, taker: Seat, card: Card, giver: Seat | None) -> None:
        if card is Card.DEFUSE:
            if giver == self.me:
                self.players[taker].defuses += 1
            elif giver is None:
                self._deck_defuses = _one_fewer(self._deck_defuses)
            else:
                self.players[giver].defuses = _one_fewer(self.players[giver].defuses)
            self.unseen_defuses += 1 if giver == self.me else -1
        self._balance_defuses()

    def _discard(self, seat: Seat, cards: Sequence[Card]) -> None:
        player = self.players[seat]
        player.cards -= len(cards)
        if not player.cards:
            player.defuses = 0
        if seat != self.me and Card.DEFUSE in cards:
            for _ in range(cards.count(Card.DEFUSE)):
                player.defuses = _one_fewer(player.defuses)
                self.unseen_defuses -= 1
            self._balance_defuses()

    def _balance_defuses(self) -> None:
        """Make the guesses add up to the Defuses that are really unseen."""
        guessed = self._deck_defuses + sum(player.defuses for player in self.players)
        if guessed <= 0:
            self._deck_defuses = self.unseen_defuses
            return
        scale = self.unseen_defuses / guessed
        self._deck_defuses *= scale
        for player in self.players:
            player.defuses = min(player.cards, player.defuses * scale)

    def _note_new_order(self, author: Seat | None) -> None:
        self._is_freshly_hidden, self._trap = False, None
        for seat, player in enumerate(self.players):
            player.informed_draws = CARDS_PEEKED if seat == author else 0

    def _note_hiding(self, seat: Seat) -> None:
        self._note_new_order(seat)
        self._is_freshly_hidden = True
        if seat != self.me:
            hider, under_own_draws = self.players[seat], min(self._owed - 1, len(self.deck))
            self._trap = hider, under_own_draws
            self.deck.insert_unseen(self._guess_hiding(hider, under_own_draws))

    def _guess_hiding(self, hider: Player, trap: int) -> list[float]:
        """A chance for each position, from the hider's care and their earlier kittens."""
        size, care = len(self.deck), 1 / (1 + 3 * hider.wasted**2)
        on_top = (HIDES_ON_TOP * care + hider.hidings_on_top) / (1 + hider.hidings_checked)
        on_top = min(on_top, 0.95)
        nearby = range(trap + 1, min(trap + self._alive + 1, size) + 1)
        near_top = (1 - on_top) * HIDES_NEAR_TOP * care if nearby else 0
        guess = [(1 - on_top - near_top) / (size + 1)] * (size + 1)
        guess[trap] += on_top
        for position in nearby:
            guess[position] += near_top / len(nearby)
        return guess

    def _check_trap(self, position: int, is_kitten: bool) -> None:
        if self._trap and self._trap[1] == position:
            hider, self._trap = self._trap[0], None
            hider.hidings_checked += 1
            hider.hidings_on_top += is_kitten


def _one_fewer(expected: float) -> float:
    """A count after one was seen to go. Never quite 0: there may have been one more."""
    return max(expected - 1, expected / 10)

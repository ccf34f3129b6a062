"""What an attentive player has worked out from the events that they saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import assert_never

from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, CARDS_PEEKED, Card, Effect
from engine.kittens.computers.habits import LOOKS, is_escape, own_seat, purpose_of
from engine.kittens.computers.odds import DeckOdds
from engine.kittens.events import KittensEvent
from engine.kittens.state import KittensView, Play

CALM_RISK = 1 / 5
"""Under this share of kittens in the deck, a careful player does not flee blindly."""

INFORMED_FLIGHT = 8
"""How many times likelier someone who knows the top card is to flee from a kitten."""

DUG_PAST = 50
"""Likewise, for someone who digs and leaves the top card."""

HIDES_ON_TOP = 0.7
HIDES_NEAR_TOP = 0.4
"""Of the kittens that a careful player does not put on top."""


@dataclass
class Player:
    """What is known or guessed about one seat."""

    cards: int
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
    """`deck` gives the chance that a card is harmful, the face-up Imploding Kitten included."""

    def __init__(self, view: KittensView, events: Sequence[KittensEvent]) -> None:
        seats = len(view.order)
        self.counts = view.counts()
        self.me = own_seat(view)
        self.players = [
            Player(view.recipe.hand + 1, defuses=int(seat != self.me)) for seat in range(seats)
        ]
        in_hands = sum(player.cards for player in self.players)
        self.deck = DeckOdds(sum(self.counts.values()) - in_hands, self.counts[Card.KITTEN])
        self._defuse = view.defuse
        self.unseen_defuses = self.counts[self._defuse] - 1
        self._deck_defuses = float(self.counts[self._defuse] - seats)
        self._alive = set(view.order)
        self._owed = 1
        self._is_top_suspect = False
        self._traps: dict[int, Player] = {}
        """Where the last kitten lies if its hider aimed it at the next player, and who that is."""
        self._drawn: tuple[float, Player | None] = 0, None
        """Of the card that last left the deck: its chance of being a kitten, and whose trap."""
        self._is_kitten_held = False
        """One is known to be in a hand, so `deck` does not count it."""
        self._play: Play | None = None
        """The waiting action, from the moment when its cards are laid."""
        self._last_layer = self.me
        if events and events[0].kind == "dealt":
            for event, following in zip_longest(events, events[1:]):
                self._note(event, following)
        else:
            self._start_from(view)
        self._look_at_hands(view)
        self._look_at_deck(view)

    def _start_from(self, view: KittensView) -> None:
        """Without the game's history, all that is known is in the view."""
        self.deck = DeckOdds(view.deck_size, view.kittens)
        for seat, player in enumerate(self.players):
            player.cards = view.hand_sizes[seat]
            player.defuses = int(seat != self.me and seat not in view.out)

    def _look_at_hands(self, view: KittensView) -> None:
        """What the events may not have told: a curse hides some from us."""
        seen = (view.hand + view.discard).count(self._defuse)
        self.unseen_defuses = self.counts[self._defuse] - seen
        self._balance_defuses()
        for seat, cards in view.marked.items():
            if seat != self.me:
                player = self.players[seat]
                player.defuses = max(player.defuses, cards.count(self._defuse))

    def _look_at_deck(self, view: KittensView) -> None:
        if view.kittens_in_deck < view.kittens:
            self._note_held_kitten()
        truths = {at: card is Card.KITTEN for at, card in view.known.items()}
        if any(self.deck[at] != truth for at, truth in truths.items()):
            self.deck.see(truths)
        if view.imploding == "up":
            places = (at for at, card in view.known.items() if card is Card.IMPLODING)
            self.deck.add_face_up(next(places, None))
            if view.risk() == 1:
                self.deck.see({0: True})

    def _note(self, event: KittensEvent, following: KittensEvent | None) -> None:
        # By `kind`, because class patterns are several times slower on pydantic's models.
        match event.kind:
            case "turn":
                self._owed = event.owed
            case "deck_moved":
                self._note_movement(event)
            case "drew":
                self._note_draw(event, following)
            case "laid":
                self._note_laying(event.play)
            case "played":
                self._note_play(event.play)
            case "noped":
                self._note_nope(event.seat)
            case "settled":
                self._play = None
                if event.happens:
                    self._note_effect(event.play)
            case "took":
                assert event.play.target is not None
                self._note_transfer(event.play.target, event.play.seat, event.play)
            case "fed":
                self._note_transfer(event.giver, event.seat, None)
            case "missed":
                if event.play.wanted is self._defuse and event.play.target is not None:
                    self.players[event.play.target].defuses = 0
                    self._balance_defuses()
            case "got":
                self._note_own_card(event.seat, event.card, event.giver)
            case "buried":
                self.players[event.seat].cards -= 1
            case "dumped":
                self._note_dump(event.seats)
            case "bombed":
                self._note_bomb(event.kittens)
            case "fumbled":
                self._discard(event.seat, [event.card])
            case "set_off":
                self.players[event.seat].cards -= 1
                self._note_kitten_leaving_hand()
            case "buried_card":
                self.unseen_defuses += event.card is self._defuse
                self._deck_defuses += event.card is self._defuse
            case "peeked":
                top = {at: card is Card.KITTEN for at, card in enumerate(event.cards)}
                for position, is_kitten in top.items():
                    _check_trap(self._traps.pop(position, None), is_kitten)
                self.deck.see(top)
            case "defused":
                self._discard(event.seat, [*event.lost, self._defuse])
            case "hid":
                self._note_hiding(event)
            case "surfaced":
                self._is_top_suspect = True
                self.deck.see({0: False})
            case "revived":
                self._alive.add(event.seat)
            case "exploded" | "left":
                self._alive.discard(event.seat)
                self._discard(event.seat, event.cards)
                if Card.KITTEN in event.cards:
                    self._note_kitten_leaving_hand()
                if event.kind == "exploded":
                    self.players[event.seat].defuses = 0
                self._balance_defuses()
            case "dealt" | "aimed" | "altered" | "flipped" | "hid_at" | "marked" | "uncursed":
                pass
            case _:
                assert_never(event)

    def _is_calm(self) -> bool:
        return not self._is_top_suspect and self.deck.kittens / len(self.deck) < CALM_RISK

    def _note_movement(self, moved: ev.DeckMoved) -> None:
        if self.me in moved.witnesses:
            return  # We have had the exact one.
        if moved.by is not None or moved.added or not moved.is_exact:
            self._note_new_order(moved.by)
        if moved.is_exact:
            for place in set(range(len(self.deck))).difference(moved.sources):
                self._drawn = self.deck[place], self._traps.get(place)
            self._is_top_suspect &= moved.sources[:1] == (0,)
            self._traps = moved.follow(self._traps)
            self.deck.follow(moved)
        elif moved.by is None:
            self.deck.shuffle(len(moved.sources))
        elif moved.added is Card.KITTEN:
            hider, trap = self.players[moved.by], min(self._owed - 1, len(self.deck))
            self._traps = {trap: hider}
            self.deck.insert_unseen(self._guess_hiding(hider, trap))
        elif moved.added:
            places = len(moved.sources)
            self.deck.insert_unseen([1 / places] * places, is_kitten=False)
        else:
            self.deck.reorder_unseen(moved.sources.count(None))

    def _note_draw(self, drew: ev.Drew, following: KittensEvent | None) -> None:
        """The deck has already lost the card."""
        drawer, kitten = self.players[drew.seat], _kitten_behind(following)
        chance, trapper = self._drawn
        _check_trap(trapper, kitten is Card.KITTEN)
        if kitten is None:
            drawer.cards += 1
            drawer.possible_nopes += 1
            if drew.seat != self.me:
                share = min(1, self._deck_defuses / max(1, len(self.deck) + 1 - self.deck.kittens))
                drawer.defuses += share
                self._deck_defuses -= share
        is_ours = isinstance(following, ev.Got) and following.card is Card.KITTEN
        if is_ours or (chance == 1 and kitten is None):
            self._note_held_kitten()
        self.deck.recount(-(kitten is Card.KITTEN))
        if drew.is_second and drew.seat != self.me:
            self.deck.suspect_top(DUG_PAST)
        elif not drew.from_bottom and not drew.is_second:
            for player in self.players:
                player.informed_draws = max(0, player.informed_draws - 1)

    def _note_held_kitten(self) -> None:
        if not self._is_kitten_held:
            self._is_kitten_held = True
            self.deck.recount(-1)

    def _note_kitten_leaving_hand(self) -> None:
        self._note_held_kitten()
        self._is_kitten_held = False

    def _note_dump(self, seats: Sequence[Seat]) -> None:
        """Nobody else can tell whether a held kitten went back, so it counts as in the deck."""
        for seat in seats:
            self.players[seat].cards -= 1
        self.deck.recount(self._is_kitten_held)
        self.deck.shuffle(len(self.deck))
        self._is_kitten_held = False

    def _note_bomb(self, kittens: int) -> None:
        if kittens < self.deck.kittens:
            self._note_held_kitten()
        self._is_top_suspect = True
        self.deck.see({place: place < kittens for place in range(len(self.deck))})

    def _note_laying(self, play: Play) -> None:
        if self._play is None:
            self._discard(play.seat, play.cards)
        self._play, self._last_layer = play, play.seat

    def _note_play(self, play: Play) -> None:
        self._note_laying(play)
        actor = self.players[play.seat]
        if not is_escape(play):
            return
        if not actor.informed_draws:
            actor.wasted += self._is_calm()
        elif not actor.wasted and play.seat != self.me:
            self.deck.suspect_top(INFORMED_FLIGHT)

    def _note_nope(self, seat: Seat) -> None:
        play, self._last_layer = self._play, seat
        assert play
        self._discard(seat, [Card.NOPE])
        stops_flight = is_escape(play) and self.players[play.seat].informed_draws
        if seat not in (play.seat, play.target) and not stops_flight:
            self.players[seat].wasted += self._is_calm()

    def _note_effect(self, play: Play) -> None:
        actor = self.players[play.seat]
        is_blow = play.target != self._last_layer and play.effect is not Effect.FEED
        if is_blow and play.target is not None:
            target = self.players[play.target]
            target.possible_nopes = min(target.possible_nopes, target.cards) // 3
        if purpose_of(play) in LOOKS:
            actor.informed_draws = ACTIONS[play.effect].reach
        elif play.effect is Effect.FIVE:
            actor.cards += 1
            actor.possible_nopes += 1
            if play.wanted is self._defuse and play.seat != self.me:
                actor.defuses += 1
                self.unseen_defuses += 1

    def _note_transfer(self, giver: Seat, taker: Seat, theft: Play | None) -> None:
        thief, victim = self.players[taker], self.players[giver]
        thief.cards += 1
        thief.possible_nopes += 1
        victim.cards -= 1
        if self.me in (taker, giver):
            return  # A `Got` tells which card it was.
        if theft and theft.effect is Effect.PAIR:
            moved = victim.defuses / (victim.cards + 1)
        elif theft and theft.wanted is self._defuse:
            moved, victim.defuses = 1, max(victim.defuses, 1)
        else:
            moved = max(0, victim.defuses - victim.cards)
        victim.defuses -= moved
        thief.defuses += moved
        self._balance_defuses()

    def _note_own_card(self, taker: Seat, card: Card, giver: Seat | None) -> None:
        if card is self._defuse:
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
        if seat != self.me and self._defuse in cards:
            for _ in range(cards.count(self._defuse)):
                player.defuses = _one_fewer(player.defuses)
                self.unseen_defuses -= 1
            self._balance_defuses()

    def _balance_defuses(self) -> None:
        """Make the guesses add up to the Defuses that are really unseen."""
        guessed = self._deck_defuses + sum(player.defuses for player in self.players)
        if guessed <= 0:
            self._deck_defuses = self.unseen_defuses
            return
        scale = max(0, self.unseen_defuses) / guessed
        self._deck_defuses *= scale
        for player in self.players:
            player.defuses = min(player.cards, player.defuses * scale)

    def _note_new_order(self, author: Seat | None) -> None:
        self._is_top_suspect, self._traps = False, {}
        for seat, player in enumerate(self.players):
            player.informed_draws = CARDS_PEEKED if seat == author else 0

    def _note_hiding(self, hid: ev.Hid) -> None:
        self._is_top_suspect = hid.kitten is Card.KITTEN
        for seat in (hid.seat, *hid.seers):
            self.players[seat].informed_draws = CARDS_PEEKED

    def _guess_hiding(self, hider: Player, trap: int) -> list[float]:
        """A chance for each position, from the hider's care and their earlier kittens."""
        size, care = len(self.deck), 1 / (1 + 3 * hider.wasted**2)
        on_top = (HIDES_ON_TOP * care + hider.hidings_on_top) / (1 + hider.hidings_checked)
        on_top = min(on_top, 0.95)
        nearby = range(trap + 1, min(trap + len(self._alive) + 1, size) + 1)
        near_top = (1 - on_top) * HIDES_NEAR_TOP * care if nearby else 0
        guess = [(1 - on_top - near_top) / (size + 1)] * (size + 1)
        guess[trap] += on_top
        for position in nearby:
            guess[position] += near_top / len(nearby)
        return guess


def _check_trap(hider: Player | None, is_kitten: bool) -> None:
    """A card has turned up where this player's kitten was expected."""
    if hider:
        hider.hidings_checked += 1
        hider.hidings_on_top += is_kitten


def _one_fewer(expected: float) -> float:
    """A count after one was seen to go. Never quite 0: there may have been one more."""
    return max(expected - 1, expected / 10)


def _kitten_behind(following: KittensEvent | None) -> Card | None:
    """Which kitten a draw met, if any, going by the event after it."""
    if following is None:
        return None
    if following.kind == "exploded":
        return following.kitten
    return {"defused": Card.KITTEN, "flipped": Card.IMPLODING}.get(following.kind)

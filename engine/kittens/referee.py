"""The steps that all rules share: asking, passing the turn on, changing hands, going out."""

from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import Card, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.state import Phase, State


class Referee:
    """A state that is being changed in place, and what has happened to it in this move."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[KittensEvent] = []

    def tell(self, *events: KittensEvent) -> None:
        self.events += events

    def ask(self, phase: Phase) -> None:
        """Put a new question, which starts a new clock."""
        state = self.state
        state.phase, state.step, state.draft = phase, 0, None
        state.is_combining, state.idle_dead = False, []
        state.decision += 1

    def resume(self, phase: Phase = Phase.TURN) -> None:
        """Go on with no action waiting."""
        state = self.state
        state.play, state.nopers, state.undecided, state.givers = None, [], [], []
        state.thrown, state.set_off_on = {}, None
        self.ask(phase)

    def begin_turn(self, seat: Seat, owed: int = 1, *, is_attacked: bool = False) -> None:
        state = self.state
        state.current, state.owed, state.is_attacked = seat, owed, is_attacked
        state.turn += 1
        state.played = {}
        self.resume()
        state.turn_decision = state.decision
        self.tell(ev.TurnBegan(seat=seat, owed=owed))

    def end_turn(self) -> None:
        state = self.state
        if state.owed > 1:
            self.begin_turn(state.current, state.owed - 1, is_attacked=True)
        else:
            self.begin_turn(state.next_after(state.current))

    def receive(self, seat: Seat, card: Card) -> None:
        """The only way into a hand after the deal."""
        self.state.hands[seat].append(card)

    def release(self, seat: Seat, card: Card) -> None:
        """The way out of a hand. Of two like cards the marked one goes first (S6)."""
        self.state.hands[seat].remove(card)
        if card in self.state.marked.get(seat, ()):
            self.state.marked[seat].remove(card)

    def discard(self, seat: Seat, card: Card) -> None:
        self.release(seat, card)
        self.state.discard.append(card)

    def sighted(self, *seats: Seat) -> tuple[Seat, ...]:
        """Those of them who may be told what enters or leaves their hand (S4)."""
        return tuple(seat for seat in seats if seat not in self.state.cursed)

    def lift_curse(self, seat: Seat) -> None:
        if seat in self.state.cursed:
            self.state.cursed.remove(seat)
            self.tell(ev.Uncursed(seat=seat))

    def put_out(self, seat: Seat) -> list[Card]:
        """For good. Returns the hand, which is discarded."""
        state = self.state
        cards = in_order(state.hands[seat])
        for card in cards:
            self.discard(seat, card)
        state.known[seat] = {}
        state.cursed = [other for other in state.cursed if other != seat]
        if seat in state.clairvoyants:
            state.discard.append(state.clairvoyants.pop(seat))
        if seat in state.dead:
            state.dead.remove(seat)
            state.discard.append(Card.KITTEN)
        else:
            state.out.append(seat)
        return cards

    def go_on_without(self, seat: Seat) -> None:
        state = self.state
        following = state.next_after(seat)
        if len(state.alive()) > 1:
            self.begin_turn(following)
        else:
            state.current = following
            self.resume(Phase.OVER)

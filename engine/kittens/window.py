"""The Nope window in which every action waits (E17 to E19)."""

from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, Card, Effect
from engine.kittens.effects import take_effect
from engine.kittens.referee import Referee
from engine.kittens.state import Phase, State


def top_layer(state: State) -> Seat:
    """Whose card lies on top of the waiting action."""
    return state.nopers[-1] if state.nopers else state.pending.seat


def concerned(state: State) -> list[Seat]:
    """Whom the open window waits for. It follows from what is public, whoever has passed."""
    if state.phase is not Phase.WINDOW:
        return []
    play, alive = state.pending, state.alive()
    effect, player = play.effect, play.seat
    purpose = ACTIONS[effect].purpose
    seats = {play.target, player, *state.nopers}
    if len(alive) == 2 or effect is Effect.FEED:
        seats.update(alive)
    elif purpose.ends_turn or purpose.reorders_deck:
        seats.add(state.next_after(player))
        if effect is Effect.REVERSE:
            seats.add(state.next_after(player, -1))
    seats.discard(top_layer(state))
    return [seat for seat in alive if seat in seats and state.hands[seat]]


def open_window(referee: Referee) -> None:
    state, layer = referee.state, top_layer(referee.state)
    referee.ask(Phase.WINDOW)
    state.undecided = [seat for seat in state.order if seat != layer and state.hands[seat]]
    settle_if_unanswerable(referee)


def nope(referee: Referee, seat: Seat) -> None:
    state = referee.state
    referee.discard(seat, Card.NOPE)
    state.nopers.append(seat)
    state.feats[seat]["nopes"] += 1
    referee.tell(ev.Noped(seat=seat, count=len(state.nopers)))
    open_window(referee)


def let_pass(referee: Referee, seat: Seat) -> None:
    referee.state.undecided.remove(seat)
    if not referee.state.undecided:
        _settle(referee)


def settle_if_unanswerable(referee: Referee) -> None:
    """Only what everyone can see may close a window early."""
    state = referee.state
    nopes = state.counts()[Card.NOPE]
    if not state.undecided or state.discard.count(Card.NOPE) == nopes:
        _settle(referee)


def _settle(referee: Referee) -> None:
    state, play = referee.state, referee.state.pending
    happens = len(state.nopers) % 2 == 0
    referee.tell(ev.Settled(play=play, happens=happens))
    state.nopers, state.undecided = [], []
    if happens:
        take_effect(referee, play)
    else:
        referee.resume()

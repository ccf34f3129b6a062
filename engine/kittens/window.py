"""The Nope window in which every action waits (E17 to E19)."""

from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, Card, Effect
from engine.kittens.effects import take_effect
from engine.kittens.recipe import Nopers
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
    action, player = ACTIONS[play.effect], play.seat
    seats = {play.target, player, *state.nopers}
    if len(alive) == 2 or action.concerns_all:
        seats.update(alive)
    elif action.purpose.ends_turn or action.purpose.reorders_deck:
        seats.add(state.next_after(player))
        if play.effect is Effect.REVERSE:
            seats.add(state.next_after(player, -1))
    return [seat for seat in _able_to_answer(state) if seat in seats and seat in alive]


def may_answer(state: State) -> list[Seat]:
    """Who has a say in the open window, by the house rule on Nopes."""
    if state.recipe.nopers is Nopers.ALL:
        return _able_to_answer(state)
    return concerned(state) if state.recipe.nopers is Nopers.CONCERNED else []


def _able_to_answer(state: State) -> list[Seat]:
    barred = top_layer(state), *state.cursed
    return [seat for seat in state.order if seat not in barred and state.hands[seat]]


def open_window(referee: Referee) -> None:
    referee.ask(Phase.WINDOW)
    referee.state.undecided = may_answer(referee.state)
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
    nopes = state.recipe.count(Card.NOPE)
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

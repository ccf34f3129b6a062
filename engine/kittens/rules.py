"""What each move does, a timeout and a departure included. Rule numbers are those of the docs."""

from typing import assert_never

from engine.game import Move, Seat
from engine.kittens import deck, drawing, effects, laying, window
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, CARDS, UNSPENDABLE, Card, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.moves import (
    COMBINE,
    DIG_ON,
    DRAW,
    HIDE_AT_RANDOM,
    KEEP,
    PASS,
    cards_in,
    legal_moves,
    matching_cards,
    open_targets,
    wantable,
)
from engine.kittens.referee import Referee
from engine.kittens.state import Phase, State


def advance(state: State, seat: Seat, move: Move) -> list[KittensEvent]:
    referee = Referee(state)
    _carry_out(referee, seat, move)
    if deck.shows_imploding(state) and 0 not in state.shown:
        state.shown[0] = Card.IMPLODING
        if state.phase is not Phase.OVER:
            referee.tell(ev.Surfaced())
    state.is_kitten_held = _is_proved_held(state)
    return referee.events


def _is_proved_held(state: State) -> bool:
    """S5. A proof lasts until the kitten is seen to leave, or a Garbage Collection ends it."""
    if state.kittens() == state.deck.count(Card.KITTEN):
        return False
    is_marked = any(Card.KITTEN in cards for cards in state.marked.values())
    has_no_room = state.kittens() > len(state.deck) - state.deck.count(Card.IMPLODING)
    return state.is_kitten_held or is_marked or has_no_room


def _carry_out(referee: Referee, seat: Seat, move: Move) -> None:
    state, args = referee.state, move.args
    match move.verb:
        case "pass" if state.undecided:
            window.let_pass(referee, seat)
        case "pass":
            state.idle_dead.append(seat)
        case "nope":
            window.nope(referee, seat)
        case "draw":
            drawing.draw(referee)
        case "dig":
            drawing.draw(referee, is_second=move == DIG_ON)
        case "play":
            target = int(args[1]) if len(args) > 1 else None
            laying.lay(referee, seat, [Card(str(args[0]))], target)
        case "blind":
            laying.lay_blindly(referee, seat)
        case "favor":
            laying.lay(referee, seat, [Card.FAVOR], int(args[0]))
        case "pair":
            cards = matching_cards(state.hands[seat], Card(str(args[0])), 2)
            laying.lay(referee, seat, cards, int(args[1]))
        case "lay":
            laying.lay(referee, seat, in_order(cards_in(move)))
        case "aim":
            laying.aim(referee, int(args[0]))
        case "want":
            laying.want(referee, Card(str(args[0])))
        case "triple" | "five" | "pick" | "back":
            laying.draft(referee, move)
        case "combine":
            state.is_combining = move == COMBINE
        case "give":
            effects.give(referee, seat, Card(str(args[0])))
        case "order":
            effects.alter(referee, [int(index) for index in args])
        case "revive":
            drawing.revive(referee, int(args[0]))
        case "hide":
            drawing.hide(referee, None if move == HIDE_AT_RANDOM else int(args[0]))
        case "timeout":
            _carry_out(referee, seat, _default_move(state, seat))
        case "leave":
            _leave(referee, seat)
        case _:
            raise ValueError(f"there is no move {move.verb!r}")


def _default_move(state: State, seat: Seat) -> Move:
    """E21."""
    match state.phase:
        case Phase.TURN:
            return DRAW if seat == state.current else PASS
        case Phase.WINDOW | Phase.OVER:
            return PASS
        case Phase.AIM | Phase.REVIVE:
            return state.chance.next().choice(legal_moves(state, seat))
        case Phase.WANT:
            return Move.of("want", max(wantable(state), key=lambda card: CARDS[card].worth).value)
        case Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE:
            return Move.of("give", state.chance.next().choice(_least_missed(state, seat)).value)
        case Phase.ALTER:
            return Move.of("order", 0)
        case Phase.DIG:
            return KEEP
        case Phase.HIDE:
            return HIDE_AT_RANDOM
        case _:
            assert_never(state.phase)


def _least_missed(state: State, seat: Seat) -> list[Card]:
    """The cards of which a timeout gives one away (E21, S3)."""
    hand = state.hands[seat]
    plain = [card for card in hand if card not in UNSPENDABLE]
    spare = [card for card in plain if card is not state.defuse]
    return spare or plain or ([Card.KITTEN] if Card.KITTEN in hand else hand)


def _leave(referee: Referee, seat: Seat) -> None:
    """E22 and Z4."""
    state = referee.state
    ends_game = seat not in state.dead and len(state.alive()) == 2
    ends_turn = ends_game or seat == state.current
    if ends_turn or seat == state.hider:
        for _ in state.hiding():
            drawing.put_back(referee, None)
    state.thrown.pop(seat, None)
    referee.tell(ev.Left(seat=seat, cards=referee.put_out(seat)))
    if state.play and (ends_turn or _is_void_without(state, seat)):
        referee.tell(ev.Settled(play=state.play, happens=False))
        referee.resume()
    if ends_turn:
        referee.go_on_without(seat)
    elif seat == state.set_off_on:
        referee.resume()
    elif state.phase is Phase.WINDOW:
        state.undecided = [other for other in state.undecided if other != seat]
        window.settle_if_unanswerable(referee)
    elif seat in state.givers:
        effects.excuse_giver(referee, seat)
    elif state.phase is Phase.REVIVE and not state.dead:
        referee.ask(Phase.HIDE)
    elif state.draft and state.draft.target == seat:
        state.draft = None
        state.step += 1


def _is_void_without(state: State, leaver: Seat) -> bool:
    """Whether the waiting action has lost a party, or all whom it could have been meant for."""
    play = state.pending
    if leaver in (play.seat, play.target):
        return True
    if state.phase is Phase.AIM:
        return not open_targets(state)
    return state.phase is Phase.WINDOW and ACTIONS[play.effect].needs_dead and not state.dead

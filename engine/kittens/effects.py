"""What each action does once its window has closed, and the choices that some of them ask for."""

from typing import assert_never

from engine.game import Seat
from engine.kittens import deck, drawing
from engine.kittens import events as ev
from engine.kittens.cards import CARDS_PEEKED, Card, Effect
from engine.kittens.referee import Referee
from engine.kittens.state import Phase, Play, State, attack_size


def take_effect(referee: Referee, play: Play) -> None:
    state, seat = referee.state, play.seat
    match play.effect:
        case Effect.PAIR | Effect.FAVOR | Effect.TRIPLE:
            _rob(referee, play)
        case Effect.ATTACK | Effect.TARGETED | Effect.HORDE:
            owed = attack_size(play.effect, state.owed, state.is_attacked, len(state.dead))
            referee.begin_turn(_target_of(play), owed, is_attacked=True)
        case Effect.SKIP:
            referee.end_turn()
        case Effect.SUPERSKIP:
            referee.begin_turn(state.next_after(seat))
        case Effect.REVERSE:
            if len(state.alive()) > 2:
                state.order.reverse()
                state.is_reversed = not state.is_reversed
            referee.end_turn()
        case Effect.PEEK:
            _look(referee, CARDS_PEEKED, then=Phase.TURN)
        case Effect.ALTER:
            _look(referee, CARDS_PEEKED, then=Phase.ALTER)
        case Effect.DIG:
            _look(referee, 1, then=Phase.DIG)
        case Effect.CLAIRVOYANCE:
            state.clairvoyants[seat] = _take_back(state, play.cards[0])
            referee.resume()
        case Effect.SHUFFLE:
            deck.shuffle(state)
            referee.resume()
        case Effect.BOTTOM:
            drawing.draw(referee, from_bottom=True)
        case Effect.FEED:
            _collect(referee, Phase.FEED, [other for other in state.alive() if other != seat])
        case Effect.GRAVE:
            deck.shuffle(state)
            _collect(referee, Phase.BURY, state.dead)
        case Effect.FIVE:
            assert play.wanted
            state.discard.remove(play.wanted)
            state.hands[seat].append(play.wanted)
            referee.resume()
        case _:
            assert_never(play.effect)


def alter(referee: Referee, order: list[int]) -> None:
    state = referee.state
    deck.reorder(state, state.current, order)
    referee.tell(ev.Altered(seat=state.current))
    _look(referee, CARDS_PEEKED, then=Phase.TURN)


def give(referee: Referee, giver: Seat, card: Card) -> None:
    """Answer a Favor, Feed the Dead or a Grave Robber."""
    state = referee.state
    if state.phase is Phase.GIVE:
        _hand_over(referee, card)
        return
    if state.phase is Phase.FEED:
        eater = _target_of(state.pending)
        referee.tell(ev.Fed(seat=eater, giver=giver))
        _move_card(referee, card, giver, eater)
    else:
        state.hands[giver].remove(card)
        state.deck.append(card)
        deck.shuffle(state)
        referee.tell(ev.Buried(seat=giver), ev.BuriedCard(audience=(giver,), card=card))
    excuse_giver(referee, giver)


def excuse_giver(referee: Referee, giver: Seat) -> None:
    referee.state.givers.remove(giver)
    if not referee.state.givers:
        referee.resume()


def _target_of(play: Play) -> Seat:
    assert play.target is not None
    return play.target


def _look(referee: Referee, count: int, then: Phase) -> None:
    seat = referee.state.current
    referee.tell(ev.Peeked(audience=(seat,), cards=deck.peek(referee.state, seat, count)))
    referee.resume(then)


def _take_back(state: State, card: Card) -> Card:
    """The topmost card of this name leaves the discard pile."""
    return state.discard.pop(-1 - state.discard[::-1].index(card))


def _collect(referee: Referee, phase: Phase, seats: list[Seat]) -> None:
    state = referee.state
    state.givers = [seat for seat in seats if state.hands[seat]]
    if state.givers:
        referee.ask(phase)
    else:
        referee.tell(ev.Missed(play=state.pending))
        referee.resume()


def _rob(referee: Referee, play: Play) -> None:
    """E14, E15 and E23."""
    hand = referee.state.hands[_target_of(play)]
    if not hand or (play.wanted and play.wanted not in hand):
        referee.tell(ev.Missed(play=play))
        referee.resume()
    elif play.effect is Effect.FAVOR:
        referee.ask(Phase.GIVE)
    else:
        _hand_over(referee, play.wanted or referee.state.chance.next().choice(hand))


def _hand_over(referee: Referee, card: Card) -> None:
    play = referee.state.pending
    referee.state.feats[play.seat]["thefts"] += 1
    referee.tell(ev.Took(play=play))
    _move_card(referee, card, _target_of(play), play.seat)
    referee.resume()


def _move_card(referee: Referee, card: Card, giver: Seat, taker: Seat) -> None:
    """E16."""
    referee.state.hands[giver].remove(card)
    referee.state.hands[taker].append(card)
    referee.tell(ev.Got(audience=(taker, giver), seat=taker, card=card, giver=giver))

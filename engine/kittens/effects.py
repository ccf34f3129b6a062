"""What each action does once its window has closed, and the choices that some of them ask for."""

from typing import assert_never

from engine.game import Seat
from engine.kittens import deck, drawing
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, Card, Effect
from engine.kittens.referee import Referee
from engine.kittens.state import Phase, Play, State, attack_size


def take_effect(referee: Referee, play: Play) -> None:
    state, seat, reach = referee.state, play.seat, ACTIONS[play.effect].reach
    match play.effect:
        case Effect.PAIR | Effect.FAVOR | Effect.TRIPLE:
            _rob(referee, play)
        case Effect.ATTACK | Effect.TARGETED | Effect.HORDE:
            referee.begin_turn(_target_of(play), attack_size(state, play.effect), is_attacked=True)
        case Effect.SKIP:
            referee.end_turn()
        case Effect.SUPERSKIP:
            referee.begin_turn(state.next_after(seat))
        case Effect.REVERSE:
            if len(state.alive()) > 2:
                state.order.reverse()
                state.is_reversed = not state.is_reversed
            referee.end_turn()
        case Effect.BOMB:
            deck.shuffle_under_kittens(referee)
            referee.tell(ev.Bombed(kittens=state.deck.count(Card.KITTEN)))
            state.is_kitten_held = state.kittens() > state.deck.count(Card.KITTEN)
            referee.end_turn()
        case Effect.PEEK | Effect.PEEK5:
            _look(referee, reach, then=Phase.TURN)
        case Effect.ALTER | Effect.ALTER5:
            state.reach = reach
            _look(referee, reach, then=Phase.ALTER)
        case Effect.DIG:
            _look(referee, reach, then=Phase.DIG)
        case Effect.CLAIRVOYANCE:
            state.clairvoyants[seat] = _take_back(state, play.cards[0])
            referee.resume()
        case Effect.SHUFFLE:
            deck.shuffle(referee)
            referee.resume()
        case Effect.SWAP:
            deck.swap_ends(referee)
            referee.resume()
        case Effect.GARBAGE:
            _collect(referee, Phase.GARBAGE, state.alive())
        case Effect.MARK:
            _mark(referee, play)
        case Effect.CURSE:
            state.cursed = sorted({*state.cursed, _target_of(play)})
            referee.resume()
        case Effect.BOTTOM:
            drawing.draw(referee, from_bottom=True)
        case Effect.FEED:
            _collect(referee, Phase.FEED, [other for other in state.alive() if other != seat])
        case Effect.GRAVE:
            deck.shuffle(referee)
            _collect(referee, Phase.BURY, state.dead)
        case Effect.FIVE:
            assert play.wanted
            state.discard.remove(play.wanted)
            referee.receive(seat, play.wanted)
            referee.resume()
        case _:
            assert_never(play.effect)


def alter(referee: Referee, order: list[int]) -> None:
    state = referee.state
    deck.reorder(referee, order)
    referee.tell(ev.Altered(seat=state.current))
    _look(referee, state.reach, then=Phase.TURN)


def give(referee: Referee, giver: Seat, card: Card) -> None:
    """Answer a Favor, Feed the Dead, a Grave Robber or a Garbage Collection."""
    state = referee.state
    if state.phase is Phase.GIVE:
        _hand_over(referee, card)
        return
    if state.phase is Phase.FEED:
        eater = _target_of(state.pending)
        referee.tell(ev.Fed(seat=eater, giver=giver))
        _move_card(referee, card, giver, eater)
    elif state.phase is Phase.BURY:
        referee.release(giver, card)
        deck.shuffle(referee, adding=[card])
        referee.tell(ev.Buried(seat=giver), ev.BuriedCard(audience=(giver,), card=card))
    else:
        state.thrown[giver] = card
    excuse_giver(referee, giver)


def excuse_giver(referee: Referee, giver: Seat) -> None:
    state = referee.state
    state.givers.remove(giver)
    if not state.givers:
        if state.phase is Phase.GARBAGE:
            _dump(referee)
        drawing.resume_or_set_off(referee)


def _dump(referee: Referee) -> None:
    """S6."""
    state = referee.state
    thrown = dict(sorted(state.thrown.items()))
    for seat, card in thrown.items():
        referee.release(seat, card)
    deck.shuffle(referee, adding=thrown.values())
    state.is_kitten_held = False
    referee.tell(ev.Dumped(seats=tuple(thrown)))
    for seat in referee.sighted(*thrown):
        referee.tell(ev.BuriedCard(audience=(seat,), card=thrown[seat]))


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
    if not state.givers:
        _miss(referee)
        return
    referee.ask(phase)
    for seat in [seat for seat in state.givers if seat in state.cursed]:
        give(referee, seat, state.chance.next().choice(state.hands[seat]))


def _miss(referee: Referee) -> None:
    referee.tell(ev.Missed(play=referee.state.pending))
    referee.resume()


def _mark(referee: Referee, play: Play) -> None:
    state, target = referee.state, _target_of(play)
    if unmarked := state.unmarked(target):
        card = state.chance.next().choice(unmarked)
        state.marked.setdefault(target, []).append(card)
        referee.tell(ev.Marked(seat=target, card=card))
        referee.resume()
    else:
        _miss(referee)


def _rob(referee: Referee, play: Play) -> None:
    """E14, E15 and E23."""
    state, victim = referee.state, _target_of(play)
    hand = state.hands[victim]
    if not hand or (play.wanted and play.wanted not in hand):
        _miss(referee)
    elif play.effect is Effect.FAVOR and victim not in state.cursed:
        referee.ask(Phase.GIVE)
    else:
        _hand_over(referee, play.wanted or state.chance.next().choice(hand))


def _hand_over(referee: Referee, card: Card) -> None:
    play = referee.state.pending
    giver, taker = _target_of(play), play.seat
    referee.state.feats[taker]["thefts"] += 1
    referee.tell(ev.Took(play=play))
    _move_card(referee, card, giver, taker)
    if card is Card.KITTEN:
        cause: ev.Cause = "given" if play.effect is Effect.FAVOR else "stolen"
        drawing.set_off(referee, ev.SetOff(seat=taker, cause=cause, giver=giver))
    else:
        drawing.resume_or_set_off(referee)


def _move_card(referee: Referee, card: Card, giver: Seat, taker: Seat) -> None:
    """E16."""
    referee.release(giver, card)
    referee.receive(taker, card)
    if audience := referee.sighted(taker, giver):
        referee.tell(ev.Got(audience=audience, seat=taker, card=card, giver=giver))

"""A draw and all that a kitten sets off: defusing, dying, reviving and hiding."""

from engine.game import Seat
from engine.kittens import deck
from engine.kittens import events as ev
from engine.kittens.cards import KITTENS, ZOMBIE, Card
from engine.kittens.referee import Referee
from engine.kittens.state import Phase


def draw(referee: Referee, *, from_bottom: bool = False, is_second: bool = False) -> None:
    """E5, E8, I2 and I3."""
    state, seat = referee.state, referee.state.current
    card = deck.take(state, len(state.deck) - 1 if from_bottom else int(is_second))
    referee.tell(ev.Drew(seat=seat, from_bottom=from_bottom, is_second=is_second))
    if card not in KITTENS:
        state.hands[seat].append(card)
        referee.tell(ev.Got(audience=(seat,), seat=seat, card=card))
        referee.end_turn()
    elif card is Card.IMPLODING and not state.is_face_up:
        state.is_face_up = state.holds_imploding = True
        referee.tell(ev.Flipped(seat=seat))
        referee.resume(Phase.HIDE)
    elif card is Card.KITTEN and state.defuse in state.hands[seat]:
        _defuse(referee, seat)
    else:
        _explode(referee, seat, card)


def _defuse(referee: Referee, seat: Seat) -> None:
    state = referee.state
    referee.discard(seat, state.defuse)
    state.feats[seat]["defuses"] += 1
    referee.tell(ev.Defused(seat=seat))
    if len(state.dead) == 1:
        revive(referee, state.dead[0])
    else:
        referee.resume(Phase.REVIVE if state.dead else Phase.HIDE)


def _explode(referee: Referee, seat: Seat, kitten: Card) -> None:
    """E9 and Z2."""
    state = referee.state
    state.feats[seat]["explosions"] += 1
    if state.expansion == ZOMBIE:
        state.out.append(seat)
        state.dead.append(seat)
        referee.tell(ev.Exploded(seat=seat, cards=[], is_dead=True))
    else:
        referee.tell(ev.Exploded(seat=seat, cards=referee.put_out(seat), kitten=kitten))
        state.discard.append(kitten)
    referee.go_on_without(seat)


def revive(referee: Referee, seat: Seat) -> None:
    """Z3."""
    state = referee.state
    state.out.remove(seat)
    state.dead.remove(seat)
    state.revived.append(seat)
    state.holds_second = True
    referee.tell(ev.Revived(seat=seat, by=state.current))
    referee.resume(Phase.HIDE)


def hide(referee: Referee, chosen: int | None) -> None:
    """Put the next kitten back, at random without a chosen place, and go on."""
    if put_back(referee, chosen):
        referee.ask(Phase.HIDE)
    else:
        referee.end_turn()


def put_back(referee: Referee, chosen: int | None) -> bool:
    """Returns whether another kitten is still to be hidden."""
    state, seat = referee.state, referee.state.current
    kitten, *others = state.hiding()
    seers = tuple(seer for seer in state.order if seer in state.clairvoyants and seer != seat)
    witnesses = (seat, *seers)
    position = state.chance.next().randint(0, len(state.deck)) if chosen is None else chosen
    deck.hide(state, kitten, position, witnesses)
    state.holds_imploding = state.holds_second = False
    referee.tell(
        ev.Hid(seat=seat, kitten=kitten, seers=seers),
        ev.HidAt(audience=witnesses, position=position, is_random=chosen is None),
    )
    if not others:
        state.discard += [state.clairvoyants.pop(seer) for seer in seers]
    return bool(others)

"""A draw and all that a kitten sets off: defusing, dying, reviving and hiding."""

from engine.game import Seat
from engine.kittens import deck
from engine.kittens import events as ev
from engine.kittens.cards import KITTENS, UNSPENDABLE, Card
from engine.kittens.referee import Referee
from engine.kittens.state import Phase, has_free_cover


def draw(referee: Referee, *, from_bottom: bool = False, is_second: bool = False) -> None:
    """E5, E8, I2, I3 and S1."""
    state, seat = referee.state, referee.state.current
    position = len(state.deck) - 1 if from_bottom else int(is_second)
    was_shown = position in state.shown
    card = deck.take(referee, position)
    referee.tell(ev.Drew(seat=seat, from_bottom=from_bottom, is_second=is_second))
    is_covered = card is Card.KITTEN and has_free_cover(state.hands[seat])
    if card not in KITTENS or is_covered:
        state.is_kitten_held |= is_covered and was_shown
        referee.receive(seat, card)
        referee.tell(ev.Got(audience=(seat,), seat=seat, card=card))
        referee.lift_curse(seat)
        referee.end_turn()
    elif card is Card.IMPLODING and not state.is_face_up:
        state.is_face_up = state.holds_imploding = True
        referee.tell(ev.Flipped(seat=seat))
        referee.resume(Phase.HIDE)
    elif card is Card.KITTEN and state.defuse in state.hands[seat]:
        _defuse(referee, seat)
        if len(state.dead) == 1:
            revive(referee, state.dead[0])
        else:
            referee.resume(Phase.REVIVE if state.dead else Phase.HIDE)
    else:
        _explode(referee, seat, card)


def resume_or_set_off(referee: Referee) -> None:
    """Go on after cards have left hands, which may have uncovered a held kitten (S2)."""
    for seat, hand in enumerate(referee.state.hands):
        if Card.KITTEN in hand and Card.STREAKING not in hand:
            set_off(referee, ev.SetOff(seat=seat, cause="uncovered"))
            return
    referee.resume()


def set_off(referee: Referee, event: ev.SetOff) -> None:
    """S2."""
    state, seat = referee.state, event.seat
    referee.release(seat, Card.KITTEN)
    referee.tell(event)
    if state.defuse in state.hands[seat]:
        _defuse(referee, seat)
        referee.resume(Phase.HIDE)
        state.set_off_on = seat
    else:
        _explode(referee, seat, Card.KITTEN)


def _defuse(referee: Referee, seat: Seat) -> None:
    state = referee.state
    lost = _turn_up(referee, seat) if seat in state.cursed else []
    for card in (*lost, state.defuse):
        referee.discard(seat, card)
    state.feats[seat]["defuses"] += 1
    referee.tell(ev.Defused(seat=seat, lost=tuple(lost)))
    referee.lift_curse(seat)


def _turn_up(referee: Referee, seat: Seat) -> list[Card]:
    """What a cursed player finds before a Defuse (S4)."""
    state = referee.state
    cards = [card for card in state.hands[seat] if card not in UNSPENDABLE]
    state.chance.next().shuffle(cards)
    return cards[: cards.index(state.defuse)]


def _explode(referee: Referee, seat: Seat, kitten: Card) -> None:
    """E9, I3 and Z2."""
    state = referee.state
    state.feats[seat]["explosions"] += 1
    if kitten is Card.IMPLODING:
        state.imploded = seat
    if state.recipe.has_zombies and kitten is Card.KITTEN:
        state.out.append(seat)
        state.dead.append(seat)
        referee.tell(ev.Exploded(seat=seat, cards=[], is_dead=True))
        referee.lift_curse(seat)
    else:
        referee.tell(ev.Exploded(seat=seat, cards=referee.put_out(seat), kitten=kitten))
        state.discard.append(kitten)
    if seat == state.current or len(state.alive()) == 1:
        referee.go_on_without(seat)
    else:
        referee.resume()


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
    elif referee.state.set_off_on is None:
        referee.end_turn()
    else:
        referee.resume()


def put_back(referee: Referee, chosen: int | None) -> bool:
    """Returns whether another kitten is still to be hidden."""
    state, seat = referee.state, referee.state.hider
    kitten, *others = state.hiding()
    seers = tuple(seer for seer in state.order if seer in state.clairvoyants and seer != seat)
    witnesses = (seat, *seers)
    position = state.chance.next().randint(0, len(state.deck)) if chosen is None else chosen
    deck.hide(referee, kitten, position, witnesses)
    state.holds_imploding = state.holds_second = False
    referee.tell(
        ev.Hid(seat=seat, kitten=kitten, seers=seers),
        ev.HidAt(audience=witnesses, position=position, is_random=chosen is None),
    )
    if not others:
        state.discard += [state.clairvoyants.pop(seer) for seer in seers]
    return bool(others)

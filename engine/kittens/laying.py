"""From cards in a hand to a whole action: drafting, laying, aiming and naming a card (E18)."""

from collections.abc import Sequence

from engine.game import Move, Seat
from engine.kittens import drawing
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, Card, Effect, Target
from engine.kittens.moves import (
    FIVE_SIZE,
    action_of,
    different_cards,
    effect_of,
    matching_cards,
    obstacle,
    targets,
)
from engine.kittens.referee import Referee
from engine.kittens.state import Draft, Phase, Play
from engine.kittens.window import open_window


def lay(
    referee: Referee,
    seat: Seat,
    cards: Sequence[Card],
    target: Seat | None = None,
    wanted: Card | None = None,
) -> None:
    """The cards go down for good. Whatever their action still lacks is asked for next."""
    state = referee.state
    effect = effect_of(state, cards)
    assert effect
    if target is None and len(possible := targets(state, seat, ACTIONS[effect])) == 1:
        [target] = possible
    for card in cards:
        referee.discard(seat, card)
        state.played[card] = state.played.get(card, 0) + 1
    play = Play(
        seat=seat,
        effect=effect,
        cards=tuple(cards),
        target=target,
        wanted=wanted,
        is_blind=seat in state.cursed,
    )
    _go_on(referee, play, ev.Laid)


def lay_blindly(referee: Referee, seat: Seat) -> None:
    """S4."""
    state = referee.state
    card = state.chance.next().choice(state.hands[seat])
    action = action_of(state, card)
    if action and not obstacle(state, seat, action):
        lay(referee, seat, [card])
    elif card is Card.KITTEN:
        drawing.set_off(referee, ev.SetOff(seat=seat, cause="blind"))
    else:
        referee.discard(seat, card)
        referee.tell(ev.Fumbled(seat=seat, card=card))
        drawing.resume_or_set_off(referee)


def aim(referee: Referee, target: Seat) -> None:
    _go_on(referee, referee.state.pending.model_copy(update={"target": target}), ev.Aimed)


def want(referee: Referee, card: Card) -> None:
    state = referee.state
    if draft := state.draft:
        lay(referee, state.current, draft.cards, draft.target, card)
    else:
        _announce(referee, state.pending.model_copy(update={"wanted": card}))


def draft(referee: Referee, move: Move) -> None:
    """E23: the secret steps towards three or five cards."""
    state = referee.state
    hand = state.hands[state.current]
    state.step += 1
    match move.verb, move.args:
        case "triple", (str(card), int(target)):
            cards = matching_cards(hand, Card(card), 3)
            state.draft = Draft(effect=Effect.TRIPLE, cards=cards, target=target)
        case "five", ():
            cards = different_cards(hand)
            has_choice = len(cards) > FIVE_SIZE
            state.draft = Draft(effect=Effect.FIVE, cards=[] if has_choice else cards)
        case "pick", (str(card),) if state.draft:
            state.draft.cards.append(Card(card))
        case _:
            state.draft = None


def _go_on(referee: Referee, play: Play, progress: type[ev.Laid | ev.Aimed]) -> None:
    lacks_target = play.target is None and ACTIONS[play.effect].target is not Target.NOBODY
    lacks_card = play.wanted is None and play.effect in (Effect.TRIPLE, Effect.FIVE)
    if lacks_target or lacks_card:
        referee.state.play = play
        referee.tell(progress(play=play))
        referee.ask(Phase.AIM if lacks_target else Phase.WANT)
    else:
        _announce(referee, play)


def _announce(referee: Referee, play: Play) -> None:
    referee.state.play = play
    referee.tell(ev.Played(play=play))
    open_window(referee)

"""How a game is dealt and how each move changes it. Rule numbers are docs/rules/kittens.md's."""

from functools import lru_cache

from engine.game import Chance, Move, Seat, Setup
from engine.kittens import deck
from engine.kittens import events as ev
from engine.kittens.cards import COMBOS, DEALT_CARDS, PARTY, Card, card_counts, count_of, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.moves import (
    DRAW,
    FIVE_SIZE,
    HIDE_AT_RANDOM,
    PASS,
    SOLO_PLAYS,
    different_cards,
    matching_cards,
)
from engine.kittens.state import Draft, Effect, Phase, Play, State, attack_size

FEATS = ("explosions", "defuses", "nopes", "thefts")

# Simulations build the same few events over and over. They are frozen, so they can be shared.
_shared = lru_cache(maxsize=1024)
_turn_began = _shared(ev.TurnBegan)
_settled = _shared(ev.Settled)
_drew = _shared(ev.Drew)
_got = _shared(ev.Got)
_took = _shared(ev.Took)
_noped = _shared(ev.Noped)
_defused = _shared(ev.Defused)
_hid = _shared(ev.Hid)
_hid_at = _shared(ev.HidAt)

# On Python 3.11 an enum's member is slow to look up, and these are needed at nearly every move.
_KITTEN, _NOPE, _ATTACK, _WINDOW = Card.KITTEN, Card.NOPE, Effect.ATTACK, Phase.WINDOW


@_shared
def _played(
    seat: Seat, effect: Effect, cards: tuple[Card, ...], target: Seat | None, wanted: Card | None
) -> ev.Played:
    return ev.Played(play=Play(seat=seat, effect=effect, cards=cards, target=target, wanted=wanted))


def deal(setup: Setup) -> tuple[State, list[KittensEvent]]:
    """E1 to E4."""
    chance, seats = Chance(seed=setup.seed), range(setup.players)
    rng = chance.next()
    counts = card_counts(setup.players, PARTY in setup.options)
    set_aside = [Card.KITTEN] * counts.pop(Card.KITTEN)
    set_aside += [Card.DEFUSE] * (counts.pop(Card.DEFUSE) - setup.players)
    pile = [card for card, count in counts.items() for _ in range(count)]
    rng.shuffle(pile)
    hands = [[Card.DEFUSE, *(pile.pop() for _ in range(DEALT_CARDS))] for _ in seats]
    pile += set_aside
    rng.shuffle(pile)
    order = rng.sample(seats, setup.players)
    state = State(
        chance=chance,
        has_combos=COMBOS in setup.options,
        is_party=PARTY in setup.options,
        order=order,
        current=order[0],
        hands=hands,
        deck=pile,
        out=[],
        discard=[],
        nopers=[],
        undecided=[],
        known=[{} for _ in seats],
        feats=[dict.fromkeys(FEATS, 0) for _ in seats],
    )
    referee = Referee(state)
    referee.events += [ev.Dealt(audience=(seat,), cards=in_order(hands[seat])) for seat in seats]
    referee.begin_turn(order[0])
    return state, referee.events


class Referee:
    """Carries out one allowed move on a state and collects what happened."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[KittensEvent] = []

    def carry_out(self, seat: Seat, move: Move) -> None:
        state, args = self.state, move.args
        match move.verb:
            case "pass":
                state.undecided.remove(seat)
                if not state.undecided:
                    self._settle()
            case "draw":
                self._draw(from_bottom=False)
            case "nope":
                self._nope(seat)
            case "play":
                card, effect = SOLO_PLAYS[str(args[0])]
                self._announce(effect, [card])
            case "favor":
                self._announce(Effect.FAVOR, [Card.FAVOR], int(args[0]))
            case "pair":
                cards = matching_cards(state.hands[seat], Card(str(args[0])), 2)
                self._announce(Effect.PAIR, cards, int(args[1]))
            case "give":
                self._hand_over(Card(str(args[0])))
            case "order":
                self._alter([int(index) for index in args])
            case "hide":
                self._hide(args[0] if isinstance(args[0], int) else None)
                self._end_turn()
            case "timeout":
                self.carry_out(seat, self._default_move(seat))
            case "leave":
                self._leave(seat)
            case _:
                self._draft(move)

    def begin_turn(self, seat: Seat, owed: int = 1, *, is_attacked: bool = False) -> None:
        state = self.state
        state.current, state.owed, state.is_attacked = seat, owed, is_attacked
        state.turn += 1
        self._resume()
        state.turn_decision = state.decision
        self.events.append(_turn_began(seat=seat, owed=owed))

    def _end_turn(self) -> None:
        state = self.state
        if state.owed > 1:
            self.begin_turn(state.current, state.owed - 1, is_attacked=True)
        else:
            self.begin_turn(state.next_after(state.current))

    def _ask(self, phase: Phase) -> None:
        state = self.state
        state.phase, state.step, state.draft = phase, 0, None
        state.decision += 1

    def _resume(self, phase: Phase = Phase.TURN) -> None:
        """Go on with no action waiting."""
        state = self.state
        if state.play:
            state.play, state.nopers, state.undecided = None, [], []
        self._ask(phase)

    @property
    def _pending(self) -> Play:
        assert self.state.play
        return self.state.play

    def _discard(self, seat: Seat, card: Card) -> None:
        self.state.hands[seat].remove(card)
        self.state.discard.append(card)

    def _draw(self, *, from_bottom: bool) -> None:
        """E5, E8 and E9."""
        state, seat = self.state, self.state.current
        card = deck.take(state, len(state.deck) - 1 if from_bottom else 0)
        self.events.append(_drew(seat=seat, from_bottom=from_bottom))
        if card is not _KITTEN:
            state.hands[seat].append(card)
            self.events.append(_got(audience=(seat,), seat=seat, card=card))
            self._end_turn()
        elif Card.DEFUSE in state.hands[seat]:
            self._discard(seat, Card.DEFUSE)
            state.feats[seat]["defuses"] += 1
            self.events.append(_defused(seat=seat))
            self._resume(Phase.HIDE)
        else:
            state.feats[seat]["explosions"] += 1
            self.events.append(ev.Exploded(seat=seat, cards=self._put_out(seat)))
            state.discard.append(card)
            self._go_on_without(seat)

    def _hide(self, chosen: int | None) -> None:
        state, seat = self.state, self.state.current
        position = state.chance.next().randint(0, len(state.deck)) if chosen is None else chosen
        deck.hide_kitten(state, seat, position)
        self.events.append(_hid(seat=seat))
        self.events.append(_hid_at(audience=(seat,), position=position, is_random=chosen is None))

    def _draft(self, move: Move) -> None:
        """E23: the secret steps towards three or five cards."""
        state, draft = self.state, self.state.draft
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
            case "pick", (str(card),) if draft:
                draft.cards.append(Card(card))
            case "want", (str(card),) if draft:
                self._announce(draft.effect, draft.cards, draft.target, Card(card))
            case _:
                state.draft = None

    def _announce(
        self,
        effect: Effect,
        cards: list[Card],
        target: Seat | None = None,
        wanted: Card | None = None,
    ) -> None:
        state, seat = self.state, self.state.current
        if effect is _ATTACK:
            target = state.next_after(seat)
        for card in cards:
            self._discard(seat, card)
        played = _played(seat, effect, tuple(cards), target, wanted)
        state.play = played.play
        self.events.append(played)
        self._open_window(seat)

    def _nope(self, seat: Seat) -> None:
        state = self.state
        self._discard(seat, Card.NOPE)
        state.nopers.append(seat)
        state.feats[seat]["nopes"] += 1
        self.events.append(_noped(seat=seat, count=len(state.nopers)))
        self._open_window(seat)

    def _open_window(self, layer: Seat) -> None:
        """E18."""
        state, hands = self.state, self.state.hands
        self._ask(_WINDOW)
        state.undecided = [seat for seat in state.order if seat != layer and hands[seat]]
        self._settle_if_unanswerable()

    def _settle_if_unanswerable(self) -> None:
        """E19: only what everyone can see may close a window early."""
        state = self.state
        nopes = count_of(_NOPE, len(state.order), state.is_party)
        if not state.undecided or state.discard.count(_NOPE) == nopes:
            self._settle()

    def _settle(self) -> None:
        state, play = self.state, self._pending
        happens = len(state.nopers) % 2 == 0
        self.events.append(_settled(play=play, happens=happens))
        state.nopers, state.undecided = [], []
        if happens:
            self._take_effect(play)
        else:
            self._resume()

    def _take_effect(self, play: Play) -> None:
        """E10 to E15, E23 and E24."""
        state, seat = self.state, play.seat
        match play.effect:
            case Effect.PAIR | Effect.FAVOR | Effect.TRIPLE:
                self._rob(play)
            case Effect.SKIP:
                self._end_turn()
            case Effect.ATTACK:
                owed = attack_size(state.owed, state.is_attacked)
                self.begin_turn(state.next_after(seat), owed, is_attacked=True)
            case Effect.PEEK | Effect.ALTER:
                self.events.append(ev.Peeked(audience=(seat,), cards=deck.peek(state, seat)))
                self._resume(Phase.ALTER if play.effect is Effect.ALTER else Phase.TURN)
            case Effect.SHUFFLE:
                deck.shuffle(state)
                self._resume()
            case Effect.BOTTOM:
                self._draw(from_bottom=True)
            case Effect.FIVE:
                assert play.wanted
                state.discard.remove(play.wanted)
                state.hands[seat].append(play.wanted)
                self._resume()

    def _rob(self, play: Play) -> None:
        assert play.target is not None
        hand = self.state.hands[play.target]
        if not hand or (play.wanted and play.wanted not in hand):
            self.events.append(ev.Missed(play=play))
            self._resume()
        elif play.effect is Effect.FAVOR:
            self._ask(Phase.GIVE)
        else:
            self._hand_over(play.wanted or self.state.chance.next().choice(hand))

    def _hand_over(self, card: Card) -> None:
        """E16."""
        state, play = self.state, self._pending
        taker, giver = play.seat, play.target
        assert giver is not None
        state.hands[giver].remove(card)
        state.hands[taker].append(card)
        state.feats[taker]["thefts"] += 1
        self.events.append(_took(play=play))
        self.events.append(_got(audience=(taker, giver), seat=taker, card=card, giver=giver))
        self._resume()

    def _alter(self, order: list[int]) -> None:
        state, seat = self.state, self.state.current
        deck.reorder(state, seat, order)
        self.events.append(ev.Altered(seat=seat))
        self.events.append(ev.Peeked(audience=(seat,), cards=deck.peek(state, seat)))
        self._resume()

    def _default_move(self, seat: Seat) -> Move:
        """E21."""
        match self.state.phase:
            case Phase.WINDOW:
                return PASS
            case Phase.HIDE:
                return HIDE_AT_RANDOM
            case Phase.ALTER:
                return Move.of("order", 0)
            case Phase.GIVE:
                hand = self.state.hands[seat]
                spare = [card for card in hand if card is not Card.DEFUSE]
                return Move.of("give", self.state.chance.next().choice(spare or hand).value)
        return DRAW

    def _leave(self, seat: Seat) -> None:
        """E22."""
        state, play = self.state, self.state.play
        ends_turn = seat == state.current or len(state.alive()) == 2
        if ends_turn and state.phase is Phase.HIDE:
            self._hide(None)
        self.events.append(ev.Left(seat=seat, cards=self._put_out(seat)))
        if play and (ends_turn or seat == play.target):
            self.events.append(_settled(play=play, happens=False))
            self._resume()
        if ends_turn:
            self._go_on_without(seat)
        elif state.phase is Phase.WINDOW:
            state.undecided = [other for other in state.undecided if other != seat]
            self._settle_if_unanswerable()
        elif state.draft and state.draft.target == seat:
            state.draft = None
            state.step += 1

    def _put_out(self, seat: Seat) -> list[Card]:
        state = self.state
        cards = in_order(state.hands[seat])
        state.discard += cards
        state.hands[seat], state.known[seat] = [], {}
        state.out.append(seat)
        return cards

    def _go_on_without(self, seat: Seat) -> None:
        state = self.state
        following = state.next_after(seat)
        if len(state.alive()) > 1:
            self.begin_turn(following)
        else:
            state.current = following
            self._resume(Phase.OVER)

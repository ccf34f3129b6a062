"""Exploding Kittens behind the interface that all games share."""

from collections.abc import Collection
from functools import lru_cache

from pydantic import TypeAdapter

from engine.game import Game, Move, Outcome, Prompt, Seat, Setup, Ticket
from engine.kittens import moves, rules, window
from engine.kittens.cards import COMBOS, EXPANSIONS, PARTY, Card, classic_seats, in_order
from engine.kittens.deal import FEATS, deal, expansion_in
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, NOPE, PASS, deciders, restless_dead
from engine.kittens.state import KittensView, Phase, State

PROMPTS_KEPT = 2048
"""Every game asks much the same, and building each prompt anew takes a tenth of a simulation."""


class Kittens(Game[State, KittensView, KittensEvent]):
    key = "kittens"
    min_players = 2
    max_players = 10
    options = (COMBOS, PARTY, *EXPANSIONS)
    rival_options = EXPANSIONS
    has_windows = True
    refusals = (
        "out",
        "dead",
        "no-nope",
        "nope-beaten",
        "nope-late",
        "window-closed",
        "own-card",
        "passed",
        "window-open",
        "not-your-turn",
        "favor-first",
        "choice-first",
        "no-card",
        "no-combination",
        "no-target",
        "no-dead",
        "no-clone",
        "short-deck",
        "already-open",
        "stale",
        "impossible",
    )
    feats = FEATS
    state_type = State
    events_type = TypeAdapter(list[KittensEvent])
    unchecked_fields = ("played",)

    legal_moves = staticmethod(moves.legal_moves)
    advance = staticmethod(rules.advance)

    def forced_options(self, players: int, chosen: Collection[str] = ()) -> tuple[str, ...]:
        return (PARTY,) if players > classic_seats(expansion_in(chosen)) else ()

    def setup(self, setup: Setup) -> tuple[State, list[KittensEvent]]:
        options = setup.options + self.forced_options(setup.players, setup.options)
        return deal(setup.model_copy(update={"options": options}))

    def prompts(self, state: State) -> list[Prompt]:
        decision, dead = state.decision, state.dead
        if undecided := state.undecided:
            concerned = window.concerned(state)
            return [
                _to_answer(seat, decision, seat in concerned, seat in dead) for seat in undecided
            ]
        prompts = [_to_decide(seat, decision, state.step, seat in dead) for seat in deciders(state)]
        for seat in restless_dead(state):
            prompts.append(Prompt(seat, Ticket(decision), is_optional=True))
        return prompts

    def accepts(self, state: State, prompt: Prompt, ticket: Ticket, move: Move) -> bool:
        # The group's table lags, so its Draw lasts for one owed turn, whatever is played in it.
        if move == DRAW:
            return state.turn_decision <= ticket.decision <= state.decision
        return ticket == prompt.ticket

    def allows(self, state: State, seat: Seat, move: Move) -> bool:
        return move in self.legal_moves(state, seat) or moves.is_allowed_unlisted(state, seat, move)

    def is_secret_step(self, move: Move) -> bool:
        return move.verb in ("pass", "triple", "five", "pick", "back")

    def explain(self, state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
        if seat in state.out and seat not in state.dead:
            return "out"
        if move in (NOPE, PASS):
            return _explain_answer(state, seat, move, is_stale=is_stale)
        if seat not in (state.current, *deciders(state), *restless_dead(state)):
            return "dead" if seat in state.dead else "not-your-turn"
        if is_stale:
            return "stale"
        if state.phase is Phase.WINDOW:
            return "window-open"
        if move.verb == "lay" and state.phase is Phase.TURN:
            return moves.why_not_lay(state, seat, move) or "impossible"
        if seat in state.dead:
            return "dead"
        if move != DRAW and move.verb != "lay":
            return "impossible"
        return "choice-first" if seat in deciders(state) else "favor-first"

    def view(self, state: State, seat: Seat | None) -> KittensView:
        has_imploding = Card.IMPLODING in state.deck
        return KittensView(
            seat=seat,
            moves=[] if seat is None else self.legal_moves(state, seat),
            has_combos=state.has_combos,
            is_party=state.is_party,
            expansion=state.expansion,
            order=state.order,
            is_reversed=state.is_reversed,
            out=state.out,
            dead=state.dead,
            exploded=[
                gone
                for gone in state.out
                if state.feats[gone]["explosions"] > state.revived.count(gone)
            ],
            hand_sizes=[len(hand) for hand in state.hands],
            clairvoyants=sorted(state.clairvoyants),
            deck_size=len(state.deck),
            kittens=state.deck.count(Card.KITTEN),
            imploding=("up" if state.is_face_up else "down") if has_imploding else None,
            discard=state.discard,
            cloned=moves.cloned(state),
            phase=state.phase,
            current=state.current,
            owed=state.owed,
            is_attacked=state.is_attacked,
            turn=state.turn,
            played=state.played,
            is_combining=state.is_combining,
            play=state.play,
            nopers=state.nopers,
            concerned=window.concerned(state),
            deciders=deciders(state),
            targets=moves.open_targets(state),
            wantable=moves.wantable(state),
            hiding=state.hiding(),
            decision=state.decision,
            turn_decision=state.turn_decision,
            hand=[] if seat is None else in_order(state.hands[seat]),
            known=state.shown if seat is None else state.known[seat] | state.shown,
            draft=state.draft.clone() if state.draft and seat == state.current else None,
        )

    def in_play(self, state: State) -> list[Seat]:
        return [] if state.phase is Phase.OVER else sorted(state.alive() + state.dead)

    def sidelined(self, state: State) -> list[Seat]:
        return state.dead

    def outcome(self, state: State) -> Outcome | None:
        if state.phase is not Phase.OVER:
            return None
        ranking = [state.current, *reversed(state.out)]
        return Outcome(
            reason="survived",
            winners=[state.current],
            places=[ranking.index(seat) + 1 for seat in range(len(ranking))],
            feats=state.feats,
        )


@lru_cache(PROMPTS_KEPT)
def _to_answer(seat: Seat, decision: int, is_concerned: bool, is_dead: bool) -> Prompt:
    ticket = Ticket(decision)
    return Prompt(seat, ticket, is_window=True, is_concerned=is_concerned, is_optional=is_dead)


@lru_cache(PROMPTS_KEPT)
def _to_decide(seat: Seat, decision: int, step: int, is_dead: bool) -> Prompt:
    return Prompt(seat, Ticket(decision, step), is_excused=is_dead)


def _explain_answer(state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
    """Why a Nope or a pass is refused (E18 to E20)."""
    is_open = state.phase is Phase.WINDOW
    if is_open and seat == window.top_layer(state):
        return "own-card"
    if move == NOPE and Card.NOPE not in state.hands[seat]:
        return "no-nope"
    if is_open and not is_stale:
        return "passed"
    if move == PASS:
        return "window-closed"
    return "nope-beaten" if state.nopers else "nope-late"


GAME = Kittens()

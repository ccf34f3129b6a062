"""Exploding Kittens behind the interface that all games share."""

from collections.abc import Collection
from functools import lru_cache

from pydantic import TypeAdapter

from engine.game import Game, Move, Outcome, Prompt, Seat, Setup, Ticket
from engine.kittens.cards import BASE_DECK_PLAYERS, COMBOS, PARTY, Card, in_order
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, NOPE, PASS, decider, legal_moves
from engine.kittens.rules import FEATS, Referee, deal
from engine.kittens.state import KittensView, Phase, State


class Kittens(Game[State, KittensView, KittensEvent]):
    key = "kittens"
    min_players = 2
    max_players = 10
    options = (COMBOS, PARTY)
    refusals = (
        "out",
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
        "stale",
        "impossible",
    )
    feats = FEATS
    state_type = State
    events_type = TypeAdapter(list[KittensEvent])

    def forced_options(self, players: int, chosen: Collection[str] = ()) -> tuple[str, ...]:
        return (PARTY,) if players > BASE_DECK_PLAYERS else ()

    def setup(self, setup: Setup) -> tuple[State, list[KittensEvent]]:
        options = setup.options + self.forced_options(setup.players)
        return deal(setup.model_copy(update={"options": options}))

    def prompts(self, state: State) -> list[Prompt]:
        if undecided := state.undecided:
            return [*map(_prompts(state.decision, 0, True).__getitem__, undecided)]
        seat = decider(state)
        return [] if seat is None else [_prompts(state.decision, state.step, False)[seat]]

    def accepts(self, state: State, prompt: Prompt, ticket: Ticket, move: Move) -> bool:
        # The group's table lags, so its Draw lasts for one owed turn, whatever is played in it.
        if move == DRAW:
            return state.turn_decision <= ticket.decision <= state.decision
        return ticket == prompt.ticket

    legal_moves = staticmethod(legal_moves)

    def advance(self, state: State, seat: Seat, move: Move) -> list[KittensEvent]:
        if move is PASS and len(state.undecided) > 1:
            state.undecided.remove(seat)  # A third of all moves, and nothing follows from it.
            return []
        referee = Referee(state)
        referee.carry_out(seat, move)
        return referee.events

    def explain(self, state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
        if seat in state.out:
            return "out"
        if move in (NOPE, PASS):
            return _explain_answer(state, seat, move, is_stale=is_stale)
        if seat not in (state.current, decider(state)):
            return "not-your-turn"
        if is_stale:
            return "stale"
        if state.phase is Phase.WINDOW:
            return "window-open"
        if move != DRAW:
            return "impossible"
        is_asking = state.phase is Phase.GIVE and seat == state.current
        return "favor-first" if is_asking else "choice-first"

    def view(self, state: State, seat: Seat | None) -> KittensView:
        return KittensView(
            seat=seat,
            moves=[] if seat is None else legal_moves(state, seat),
            has_combos=state.has_combos,
            is_party=state.is_party,
            order=state.order,
            out=state.out,
            exploded=[gone for gone in state.out if state.feats[gone]["explosions"]],
            hand_sizes=[len(hand) for hand in state.hands],
            deck_size=len(state.deck),
            kittens=state.deck.count(Card.KITTEN),
            discard=state.discard,
            phase=state.phase,
            current=state.current,
            owed=state.owed,
            is_attacked=state.is_attacked,
            turn=state.turn,
            play=state.play,
            nopers=state.nopers,
            decision=state.decision,
            turn_decision=state.turn_decision,
            hand=[] if seat is None else in_order(state.hands[seat]),
            known={} if seat is None else state.known[seat],
            draft=state.draft.clone() if state.draft and seat == state.current else None,
        )

    def in_play(self, state: State) -> list[Seat]:
        return [] if state.phase is Phase.OVER else sorted(state.alive())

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


@lru_cache(maxsize=512)
def _prompts(decision: int, step: int, is_window: bool) -> tuple[Prompt, ...]:
    """One for each seat. Kept because building them would take a tenth of a simulation's time."""
    ticket = Ticket(decision, step)
    return tuple(Prompt(seat, ticket, is_window) for seat in range(Kittens.max_players))


def _explain_answer(state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
    """Why a Nope or a pass is refused (E18 to E20)."""
    is_open = state.phase is Phase.WINDOW
    if is_open and seat == (state.nopers[-1] if state.nopers else state.current):
        return "own-card"
    if move == NOPE and Card.NOPE not in state.hands[seat]:
        return "no-nope"
    if is_open and not is_stale:
        return "passed"
    if move == PASS:
        return "window-closed"
    return "nope-beaten" if state.nopers else "nope-late"


GAME = Kittens()

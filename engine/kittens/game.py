"""Exploding Kittens behind the interface that all games share."""

from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter

from engine.game import Game, Move, Outcome, Prompt, Seat, Setup, Ticket
from engine.kittens import moves, rules, window
from engine.kittens.cards import Card, in_order
from engine.kittens.deal import FEATS, deal
from engine.kittens.decks import named
from engine.kittens.decks.code import code_of, recipe_from
from engine.kittens.decks.named import COMBOS, PARTY, named_deck, needs_party
from engine.kittens.decks.released import store_imploded, store_recipe
from engine.kittens.decks.weekly import week_at
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, NOPE, PASS, deciders, restless_dead
from engine.kittens.recipe import Recipe
from engine.kittens.state import KittensView, Phase, State

_NEED_SIGHT = ("nope", "pass", "play", "favor", "pair", "triple", "five", "lay", "combine", "give")
"""Refused alike to a cursed player, so that no refusal tells them what they hold."""


def recipe_of(setup: Setup) -> Recipe:
    """A simulation names its deck by switches alone, and its seed stands for the week."""
    if setup.config:
        return recipe_from(setup.config)
    return named_deck(setup.options, setup.players, week=setup.seed)


class Kittens(Game[State, KittensView, KittensEvent]):
    key = "kittens"
    min_players = 2
    max_players = 10
    options = (COMBOS, *named.DECK_OPTIONS)
    rival_options = named.RIVALS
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
        "not-concerned",
        "cursed",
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
        return (PARTY,) if needs_party(chosen, players) else ()

    def pinned(self, setup: Setup, now: float) -> Setup:
        players, week = setup.players, week_at(now)
        config = setup.config or code_of(named_deck(setup.options, players, week))
        is_homemade = named.is_homemade(recipe_from(config), players, week)
        return setup.model_copy(update={"config": config, "is_homemade": is_homemade})

    def upgrade(self, setup: dict[str, Any], state: dict[str, Any]) -> None:
        store_recipe(setup, state)
        store_imploded(state)

    def setup(self, setup: Setup) -> tuple[State, list[KittensEvent]]:
        return deal(setup, recipe_of(setup), has_combos=COMBOS in setup.options)

    def prompts(self, state: State) -> list[Prompt]:
        decision, dead = state.decision, state.dead
        if state.undecided:
            concerned = window.concerned(state)
            return [
                Prompt(
                    seat,
                    Ticket(decision),
                    is_window=True,
                    is_concerned=seat in concerned,
                    is_optional=seat in dead,
                )
                for seat in state.undecided
            ]
        ticket = Ticket(decision, state.step)
        prompts = [Prompt(seat, ticket, is_excused=seat in dead) for seat in deciders(state)]
        for seat in restless_dead(state):
            prompts.append(Prompt(seat, Ticket(decision), is_optional=True))
        return prompts

    def accepts(self, state: State, prompt: Prompt, ticket: Ticket, move: Move) -> bool:
        # The group's table lags, so its Draw lasts for one owed turn, whatever is played in it.
        # So does a card's button until that card is played, since a hand in the group lags too.
        if move == DRAW or moves.is_first_of_its_card(state, move):
            return state.turn_decision <= ticket.decision <= state.decision
        return ticket == prompt.ticket

    def allows(self, state: State, seat: Seat, move: Move) -> bool:
        return move in self.legal_moves(state, seat) or moves.is_allowed_unlisted(state, seat, move)

    def is_secret_step(self, move: Move) -> bool:
        return move.verb in ("pass", "triple", "five", "pick", "back")

    def explain(self, state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
        if seat in state.out and seat not in state.dead:
            return "out"
        if seat in state.cursed and move.verb in _NEED_SIGHT:
            return "cursed"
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
            recipe=state.recipe,
            order=state.order,
            is_reversed=state.is_reversed,
            out=state.out,
            dead=state.dead,
            exploded=[
                gone
                for gone in state.out
                if state.feats[gone]["explosions"] > state.revived.count(gone)
            ],
            imploded=state.imploded,
            hand_sizes=[len(hand) for hand in state.hands],
            clairvoyants=sorted(state.clairvoyants),
            marked={each: in_order(cards) for each, cards in state.marked.items() if cards},
            cursed=state.cursed,
            deck_size=len(state.deck),
            kittens=state.kittens(),
            is_kitten_held=state.is_kitten_held,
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
            hider=state.hider,
            was_kitten_held=state.set_off_on is not None,
            reach=state.reach,
            decision=state.decision,
            turn_decision=state.turn_decision,
            hand=[] if seat is None or seat in state.cursed else in_order(state.hands[seat]),
            thrown=None if seat is None or seat in state.cursed else state.thrown.get(seat),
            known=state.shown if seat is None else state.known[seat] | state.shown,
            draft=state.draft.clone() if state.draft and seat == state.current else None,
        )

    def in_play(self, state: State) -> list[Seat]:
        return [] if state.phase is Phase.OVER else sorted(state.alive() + state.dead)

    def is_all_but_decided(self, state: State) -> bool:
        if len(state.alive()) > 2:
            return False
        # With few cards left, or a kitten on its way back, it shows who will draw it.
        return (
            len(state.deck) <= 3 or state.phase is Phase.HIDE or self.view(state, None).risk() >= 1
        )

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


def _explain_answer(state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
    """Why a Nope or a pass is refused (E18 to E20)."""
    is_open = state.phase is Phase.WINDOW
    if is_open and seat == window.top_layer(state):
        return "own-card"
    if move == NOPE and Card.NOPE not in state.hands[seat]:
        return "no-nope"
    if is_open and not is_stale:
        is_barred = state.hands[seat] and seat not in window.may_answer(state)
        return "not-concerned" if is_barred else "passed"
    if move == PASS:
        return "window-closed"
    return "nope-beaten" if state.nopers else "nope-late"


GAME = Kittens()

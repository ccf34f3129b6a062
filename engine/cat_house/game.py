"""«Кошкин дом» as a Game."""

from pydantic import TypeAdapter

from engine.cat_house.board import END_CARDS, LIVES, Variant
from engine.cat_house.events import HouseEvent
from engine.cat_house.moves import legal_moves
from engine.cat_house.rules import Referee
from engine.cat_house.state import Cat, HouseView, Position, State, Status
from engine.game import LEAVE, TIMEOUT, Chance, Game, Move, Outcome, Prompt, Seat, Setup, Ticket


class CatHouse(Game[State, HouseView, HouseEvent]):
    key = "house"
    min_players = 2
    max_players = 6
    options = tuple(variant.value for variant in Variant)
    edition = 2
    refusals = ("not-your-turn", "home", "gone", "stale", "impossible")
    feats = ("treats", "skips", "fines", "fights")
    state_type = State
    events_type = TypeAdapter(list[HouseEvent])

    def setup(self, setup: Setup) -> tuple[State, list[HouseEvent]]:
        variants = tuple(variant for variant in Variant if variant in setup.options)
        chance = Chance(seed=setup.seed)
        if Variant.LIVES in variants:
            lives, cards = LIVES, []
        else:
            lives, cards = 0, chance.next().sample(range(len(END_CARDS)), setup.players)
        cats = [Cat(lives=lives) for _ in range(setup.players)]
        position = Position(variants=variants, cats=cats, limits_skips=setup.edition != 1)
        state = State(position=position, cards=cards, chance=chance)
        referee = Referee(state)
        referee.open()
        return state, referee.events

    def prompts(self, state: State) -> list[Prompt]:
        turn = state.position.turn
        return [] if turn is None else [Prompt(turn, Ticket(state.decision))]

    def legal_moves(self, state: State, seat: Seat) -> list[Move]:
        return legal_moves(state.position, seat)

    def advance(self, state: State, seat: Seat, move: Move) -> list[HouseEvent]:
        referee = Referee(state)
        if move.verb == LEAVE.verb:
            referee.leave(seat)
        elif move.verb == TIMEOUT.verb:
            referee.time_out(seat)
        else:
            referee.play(seat, move)
        return referee.events

    def explain(self, state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
        status = state.position.cats[seat].status
        if status is not Status.WALKING:
            return "home" if status is Status.HOME else "gone"
        if seat != state.position.turn:
            return "not-your-turn"
        return "stale" if is_stale else "impossible"

    def view(self, state: State, seat: Seat | None) -> HouseView:
        moves = [] if seat is None else legal_moves(state.position, seat)
        return HouseView(seat=seat, moves=moves, position=state.position.clone())

    def in_play(self, state: State) -> list[Seat]:
        return [] if state.position.turn is None else state.position.seats(Status.WALKING)

    def contenders(self, state: State) -> list[Seat]:
        position = state.position
        return [] if position.turn is None else position.seats(Status.WALKING, Status.HOME)

    def is_all_but_decided(self, state: State) -> bool:
        return bool(state.position.seats(Status.HOME))

    def outcome(self, state: State) -> Outcome | None:
        position = state.position
        if position.turn is not None:
            return None
        standings = [_standing(cat) for cat in position.cats]
        places = [1 + sum(other > own for other in standings) for own in standings]
        remaining = len(position.seats(Status.WALKING, Status.HOME))
        return Outcome(
            reason={0: "all-fell", 1: "one-left"}.get(remaining, "all-home"),
            winners=[seat for seat, place in enumerate(places) if place == 1],
            places=places,
            feats=[dict.fromkeys(self.feats, 0) | cat.feats for cat in position.cats],
        )


def _standing(cat: Cat) -> tuple[int, ...]:
    """More is better (C16, C26, C28). Cats that fell together share an `order`."""
    if cat.status in (Status.OUT, Status.LEFT):
        return 0, cat.order, cat.points
    return 1, cat.lives, cat.points, cat.order

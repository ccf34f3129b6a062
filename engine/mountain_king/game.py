"""«Горный король» behind the interface that every game shares."""

from pydantic import TypeAdapter

from engine.game import Chance, Game, Move, Outcome, Prompt, Seat, Setup, Ticket
from engine.mountain_king import moves
from engine.mountain_king.board import HERO_CARDS, HERO_HEALTH, Board
from engine.mountain_king.cards import DECK
from engine.mountain_king.clash import damage
from engine.mountain_king.events import KingEvent
from engine.mountain_king.rules import Referee
from engine.mountain_king.state import Draft, KingView, Player, State


class MountainKing(Game[State, KingView, KingEvent]):
    key = "king"
    min_players = 2
    max_players = 6
    options = ("fury", "rockfall")
    rival_options = (options,)
    edition = 2
    """In edition 1 a player with no cards still had to pass."""
    role = "king"
    refusals = moves.REFUSALS
    feats = ("damage", "blocks", "revivals")
    state_type = State
    events_type = TypeAdapter(list[KingEvent])

    def setup(self, setup: Setup) -> tuple[State, list[KingEvent]]:
        chance = Chance(seed=setup.seed)
        rng, seats = chance.next(), range(setup.players)
        king = rng.choice(setup.volunteers or seats)
        heroes = [seat for seat in seats if seat != king]
        rng.shuffle(heroes)
        # Apart from the public seating, so that the seating says nothing about the cards.
        deck = [card for card, copies in DECK.items() for _ in range(copies)]
        chance.next().shuffle(deck)
        shares = [len(heroes) if seat == king else 1 for seat in seats]
        board = Board(
            king=king,
            heroes=heroes,
            health=[HERO_HEALTH * share for share in shares],
            has_rockfall="rockfall" in setup.options,
            has_fury="fury" in setup.options,
            dead=[],
            left=[],
        )
        hands = [[deck.pop() for _ in range(HERO_CARDS * share)] for share in shares]
        players = [Player(hand=hand, feats=dict.fromkeys(self.feats, 0)) for hand in hands]
        state = State(
            edition=setup.edition or self.edition,
            chance=chance,
            board=board,
            players=players,
            deck=deck,
            active=heroes[0],
        )
        referee = Referee(state)
        referee.begin_round()
        return state, referee.events

    def prompts(self, state: State) -> list[Prompt]:
        return [
            Prompt(seat, Ticket(state.decision, state.players[seat].step)) for seat in state.waiting
        ]

    def legal_moves(self, state: State, seat: Seat) -> list[Move]:
        return moves.legal_moves(state, seat)

    def allows(self, state: State, seat: Seat, move: Move) -> bool:
        if move == moves.SHOW:
            return moves.may_show(state, seat)
        return super().allows(state, seat, move)

    def is_secret_step(self, move: Move) -> bool:
        return move == moves.SHOW

    def accepts(self, state: State, prompt: Prompt, ticket: Ticket, move: Move) -> bool:
        """Fingers are quicker than edits: a keyboard a few picks old works, each button once."""
        if move == moves.SHOW:
            return True
        picked = state.players[prompt.seat].just_picked
        missed = prompt.ticket.step - ticket.step
        if ticket.decision != prompt.ticket.decision or not 0 <= missed <= len(picked):
            return False
        return moves.PICKS.get(move) not in picked[len(picked) - missed :]

    def advance(self, state: State, seat: Seat, move: Move) -> list[KingEvent]:
        referee = Referee(state)
        referee.play(seat, move)
        return referee.events

    def explain(self, state: State, seat: Seat, move: Move, *, is_stale: bool) -> str:
        if move == moves.SHOW and state.players[seat].shows_hand:
            return "shown"
        if seat not in state.waiting:
            return "dead" if seat in state.board.dead else "not-now"
        return "stale" if is_stale else moves.refusal(state, seat, move)

    def view(self, state: State, seat: Seat | None) -> KingView:
        player = Player(hand=[]) if seat is None else state.players[seat]
        is_hero = seat in state.board.heroes and seat not in state.board.left
        team = state.board.heroes if is_hero else []
        return KingView(
            seat=seat,
            moves=[] if seat is None else moves.legal_moves(state, seat),
            board=state.board.clone(),
            hand_sizes=[len(each.hand) for each in state.players],
            phase=state.phase,
            active=state.active,
            waiting=state.waiting,
            opening=state.opening,
            scared=state.scared,
            offer_size=len(state.offer),
            offer=state.offer if seat in (state.active, *state.waiting) else [],
            ending=state.ending,
            hand=player.hand,
            draft=Draft(picks=player.draft.picks, is_offer=player.draft.is_offer),
            shown_hands={
                hero: state.players[hero].hand for hero in team if state.players[hero].shows_hand
            },
            may_show=seat is not None and moves.may_show(state, seat),
        )

    def in_play(self, state: State) -> list[Seat]:
        if state.ending:
            return []
        return [seat for seat in range(len(state.players)) if seat not in state.board.left]

    def teammates(self, state: State, seat: Seat) -> list[Seat]:
        heroes = state.board.heroes
        return [hero for hero in heroes if hero != seat] if seat in heroes else []

    def is_all_but_decided(self, state: State) -> bool:
        """The cards on the table, with the fury or this round's rocks, may finish a side."""
        board = state.board
        if board.has_fury:
            sides = [board.king], board.living_heroes
            blow = max(1 + board.fury, damage(board, state.opening))
            return any(len(side) == 1 and board.health[side[0]] <= blow for side in sides)
        strongest_hero = max((board.health[seat] for seat in board.heroes), default=0)
        weaker_side = min(board.health[board.king], strongest_hero)
        return weaker_side <= max(1, len(state.opening) + board.rockfall(board.round))

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        board, seats = state.board, range(len(state.players))
        stayed = [seat for seat in seats if seat not in board.left]
        if state.ending == "draw":
            winners = []
        elif board.health[board.king]:
            winners = [board.king]
        else:
            winners = [seat for seat in stayed if seat != board.king]
        losers = [seat for seat in stayed if seat not in winners]
        groups = [group for group in (winners, losers, board.left) if group]
        places = {seat: place for place, group in enumerate(groups, 1) for seat in group}
        return Outcome(
            reason=state.ending,
            winners=winners,
            places=[places[seat] for seat in seats],
            feats=[player.feats for player in state.players],
        )

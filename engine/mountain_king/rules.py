"""How confirmed choices move a game on: turns, clashes, trades, round ends and leaving."""

from engine.game import LEAVE, TIMEOUT, Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.board import CARDS_DISCARDED, HAND_LIMIT, LAST_ROUND
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    Card,
    Lay,
    Pick,
    blocked,
    count,
    without,
)
from engine.mountain_king.clash import Side, resolve
from engine.mountain_king.events import (
    Clashed,
    HandChanged,
    KingEvent,
    Left,
    Passed,
    RocksFell,
    RoundBegan,
    Traded,
)
from engine.mountain_king.state import Draft, Ending, Phase, State


class Referee:
    """Changes one state in place and collects the events."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.board = state.board
        self.events: list[KingEvent] = []

    def begin_round(self) -> None:
        self.events.append(RoundBegan(round=self.board.round))
        self._begin_turn(self.board.living[0])

    def play(self, seat: Seat, move: Move) -> None:
        player = self.state.players[seat]
        draft = player.draft
        if move == moves.SHOW:
            player.shows_hand = True
            return
        if pick := moves.PICKS.get(move):
            draft.picks.append(pick)
        elif move == moves.UNDO and draft.picks:
            draft.picks.pop()
        elif move in (moves.TRADE, moves.UNDO):
            draft.is_offer = move == moves.TRADE
        else:
            if move == LEAVE:
                self._leave(seat)
            else:
                self._confirm(seat, move)
            self._move_on()
            return
        player.note_step(pick)

    def _confirm(self, seat: Seat, move: Move) -> None:
        state, player = self.state, self.state.players[seat]
        picks = self._default_picks(seat) if move == TIMEOUT else player.draft.picks
        self._stop_waiting(seat)
        if state.phase is Phase.ANSWER:
            is_block = move == moves.BLOCK
            self._answer(seat, blocked(picks, player.hand, state.opening) if is_block else picks)
        elif state.phase is Phase.REPLY:
            self._reply(seat, [] if move == moves.DECLINE else picks)
        elif state.phase is Phase.DISCARD:
            lost = [pick.card for pick in picks]
            state.discards += lost
            player.hand = without(player.hand, picks)
            self.events.append(HandChanged(audience=(seat,), cause="discard", lost=lost))
        elif move.verb == "open":
            self._open(int(move.args[0]), picks)
        elif move.verb == "offer":
            state.offer = picks
            self._ask(Phase.REPLY, [int(move.args[0])])
        else:
            self.events.append(Passed(seat=seat))

    def _default_picks(self, seat: Seat) -> list[Pick]:
        """K30."""
        hand = self.state.players[seat].hand
        if self.state.phase is Phase.DISCARD:
            return [Pick(card) for card in hand[-CARDS_DISCARDED:]]
        attacks = count(self.state.opening, Card.ATTACK)
        return [Pick(Card.DEFENCE)] * min(attacks, hand.count(Card.DEFENCE))

    def _open(self, target: Seat, lay: list[Pick]) -> None:
        state = self.state
        state.opening = lay
        state.scared = self._put_down(state.active, lay, target)
        if state.players[target].hand:
            self._ask(Phase.ANSWER, [target])
        else:
            self._answer(target, [])

    def _answer(self, seat: Seat, lay: list[Pick]) -> None:
        state = self.state
        opener, answerer = Side(state.active, state.opening), Side(seat, lay)
        scared = self._put_down(seat, lay, state.active)
        clash = Clashed(
            opener=state.active,
            answerer=seat,
            opening=state.opening,
            answer=lay,
            scared=(state.scared, scared),
            fury=self.board.fury,
            changes=resolve(self.board, opener, answerer),
        )
        self.events.append(clash)
        self._count_feats(clash, opener, answerer)
        self._count_feats(clash, answerer, opener)
        state.discards += [pick.spent for pick in state.opening + lay]
        state.opening, state.scared = [], 0

    def _put_down(self, seat: Seat, lay: Lay, enemy: Seat) -> int:
        """Take a lay out of its hand and return how many cards its Fear costs the enemy (K23)."""
        player, victim = self.state.players[seat], self.state.players[enemy]
        player.hand = without(player.hand, lay)
        size = min(CARDS_PER_FEAR * count(lay, Card.FEAR), len(victim.hand))
        if size:
            lost = self.state.chance.next().sample(victim.hand, size)
            victim.hand = without(victim.hand, [Pick(card) for card in lost])
            self.state.discards += lost
            self.events.append(HandChanged(audience=(enemy,), cause="fear", lost=lost))
        return size

    def _count_feats(self, clash: Clashed, side: Side, enemy: Side) -> None:
        feats = self.state.players[side.seat].feats
        feats["blocks"] += min(count(side.lay, Card.DEFENCE), count(enemy.lay, Card.ATTACK))
        for cause, seat, before, after in clash.changes:
            if cause == "attack" and seat == enemy.seat:
                feats["damage"] += before - after
            elif cause == "revival" and after and side.seat != self.board.king:
                feats["revivals"] += 1

    def _reply(self, seat: Seat, returned: Lay) -> None:
        """Finish a trade. Returning nothing declines it."""
        state = self.state
        offer, state.offer = state.offer, []
        self.events.append(
            Traded(seat=state.active, partner=seat, size=len(offer), is_accepted=bool(returned))
        )
        if returned:
            self._swap(state.active, offer, returned)
            self._swap(seat, returned, offer)

    def _swap(self, seat: Seat, given: Lay, taken: Lay) -> None:
        lost, gained = [pick.card for pick in given], [pick.card for pick in taken]
        player = self.state.players[seat]
        player.hand = without(player.hand, given) + gained
        self.events.append(HandChanged(audience=(seat,), cause="trade", lost=lost, gained=gained))

    def _leave(self, seat: Seat) -> None:
        """K31. A bystander's leaving takes nobody's answer away."""
        state, board = self.state, self.board
        is_party = seat in (state.active, *state.waiting, board.king)
        if state.phase in (Phase.ANSWER, Phase.REPLY) and is_party:
            self._confirm(state.waiting[0], TIMEOUT)
            if board.is_decided:
                return
        self._stop_waiting(seat)
        state.discards += state.players[seat].hand
        state.players[seat].hand = []
        board.health[seat] = 0
        board.dead = [hero for hero in board.dead if hero != seat]
        board.left.append(seat)
        self.events.append(Left(seat=seat))
        if board.is_decided:
            self._end("king_left" if seat == board.king else "heroes_left")
        for other in state.waiting:
            moves.trim_draft(state, other)

    def _move_on(self) -> None:
        """Unless someone is still waited for, go on to the next question."""
        state, board = self.state, self.board
        if state.waiting or state.ending:
            return
        if board.is_decided:
            self._end_by_death()
        elif state.phase is Phase.DISCARD:
            self._next_round()
        elif state.active == board.king:
            self._end_round()
        else:
            later = board.order[board.order.index(state.active) + 1 :]
            self._begin_turn(next(seat for seat in later if board.health[seat]))

    def _end_round(self) -> None:
        board, players = self.board, self.state.players
        if damage := board.rockfall(board.round):
            changes = [board.hurt("rockfall", seat, damage) for seat in board.living]
            self.events.append(RocksFell(damage=damage, changes=changes))
        if board.is_decided:
            self._end_by_death()
        elif board.round == LAST_ROUND:
            self._end("draw")
        else:
            for seat in board.living:
                self._deal(seat)
            keepers = [seat for seat in board.living if not board.renews_hand(seat)]
            if crowded := [seat for seat in keepers if len(players[seat].hand) > HAND_LIMIT]:
                self._ask(Phase.DISCARD, crowded)
            else:
                self._next_round()

    def _deal(self, seat: Seat) -> None:
        """K27, K32."""
        player = self.state.players[seat]
        if self.board.renews_hand(seat):
            self.state.discards += player.hand
            player.hand = []
        drawn = [self._draw() for _ in range(self.board.cards_drawn(seat))]
        player.hand += drawn
        self.events.append(HandChanged(audience=(seat,), cause="draw", gained=drawn))

    def _draw(self) -> Card:
        state = self.state
        # K28. All hands together never reach 60 cards, so the discards are never empty too.
        if not state.deck:
            state.deck, state.discards = state.discards, []
            state.chance.next().shuffle(state.deck)
        return state.deck.pop()

    def _next_round(self) -> None:
        self.board.round += 1
        self.begin_round()

    def _begin_turn(self, seat: Seat) -> None:
        state = self.state
        state.active = seat
        if state.players[seat].hand or state.edition == 1:
            self._ask(Phase.TURN, [seat])
        else:
            state.phase = Phase.TURN
            self.events.append(Passed(seat=seat, is_forced=True))
            self._move_on()

    def _ask(self, phase: Phase, seats: list[Seat]) -> None:
        self.state.phase, self.state.waiting = phase, seats
        self.state.decision += 1

    def _stop_waiting(self, seat: Seat) -> None:
        player = self.state.players[seat]
        player.draft, player.step, player.just_picked = Draft(), 0, []
        self.state.waiting = [other for other in self.state.waiting if other != seat]

    def _end_by_death(self) -> None:
        if self.board.health[self.board.king]:
            self._end("heroes_dead")
        else:
            self._end("king_dead" if self.board.living_heroes else "all_dead")

    def _end(self, ending: Ending) -> None:
        for seat in self.state.waiting:
            self._stop_waiting(seat)
        self.state.phase, self.state.ending = Phase.OVER, ending

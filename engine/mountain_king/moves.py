"""The steps from which a choice is built, and which of them are allowed (K6).

A step is allowed only if the draft can still be confirmed, so no draft is a dead end.
"""

from engine.game import Move, Seat
from engine.mountain_king.board import CARDS_DISCARDED
from engine.mountain_king.cards import (
    DECK,
    LIMITED,
    Card,
    Lay,
    Pick,
    blocked,
    count,
    without,
)
from engine.mountain_king.clash import Side, attack_limit, kills_too_early
from engine.mountain_king.state import Phase, State

UNDO = Move.of("undo")
"""Takes the last pick back; with none, gives up making an offer."""
TRADE = Move.of("trade")
"""Turns an empty draft into an offer."""
PASS = Move.of("pass")
BLOCK = Move.of("block")
"""Adds the Defences that the answer still lacks and confirms it."""
DECLINE = Move.of("decline")
DONE = Move.of("done")
"""Confirms an answer, the cards returned in a trade, or a discard."""
SHOW = Move.of("show")
"""Opens a hero's hand to the other heroes (K35). It answers no question, so it is never listed."""

REFUSALS = (
    "stale",
    "not-now",
    "dead",
    "no-card",
    "one-attack",
    "hail-limit",
    "nothing-to-copy",
    "first-round",
    "pick-first",
    "pick-more",
    "undo-first",
    "enough",
    "no-partner",
    "too-few-cards",
    "nothing-to-block",
    "shown",
)


def add(pick: Pick) -> Move:
    return Move.of("copy" if pick.is_copy else "add", pick.card.value)


def open_against(target: Seat) -> Move:
    return Move.of("open", target)


def offer_to(partner: Seat) -> Move:
    return Move.of("offer", partner)


PICKS = {add(pick): pick for card in Card for pick in (Pick(card), Pick(card, is_copy=True))}
"""What each adding move picks."""


def legal_moves(state: State, seat: Seat) -> list[Move]:
    if seat not in state.waiting:
        return []
    player = state.players[seat]
    picks = player.draft.picks
    rest = without(player.hand, picks)
    candidates = [Pick(card) for card in DECK if card in rest]
    if Card.DUPLICATE in rest:
        candidates += dict.fromkeys(Pick(pick.card, is_copy=True) for pick in picks + state.opening)
    moves = [add(pick) for pick in candidates if not _pick_refusal(state, seat, pick)]
    return moves + [move for move, code in _commands(state, seat).items() if not code]


def may_show(state: State, seat: Seat) -> bool:
    team = [hero for hero in state.board.heroes if hero not in state.board.left]
    return seat in team and len(team) > 1 and not (state.ending or state.players[seat].shows_hand)


def refusal(state: State, seat: Seat, move: Move) -> str:
    """Why a waited-for seat may not make this move."""
    if pick := PICKS.get(move):
        player = state.players[seat]
        if pick.spent not in without(player.hand, player.draft.picks):
            return "no-card"
        return _pick_refusal(state, seat, pick) or "not-now"
    return _commands(state, seat).get(move) or "not-now"


def trim_draft(state: State, seat: Seat) -> None:
    """Take back what a hero's leaving has made impossible to confirm."""
    player = state.players[seat]
    draft = player.draft
    while draft.picks and _draft_refusal(state, seat, draft.picks):
        draft.picks.pop()
        player.note_step()
    if draft.is_offer and not _largest_offer(state, seat):
        draft.is_offer = False
        player.note_step()


def _pick_refusal(state: State, seat: Seat, pick: Pick) -> str | None:
    picks = state.players[seat].draft.picks
    if not _is_laying(state, seat):
        if pick.is_copy:
            return "not-now"
    elif pick.card is Card.DUPLICATE or (
        pick.is_copy and not count([*picks, *state.opening], pick.card)
    ):
        return "nothing-to-copy"
    elif pick.card not in LIMITED:
        return None
    return _draft_refusal(state, seat, [*picks, pick])


def _draft_refusal(state: State, seat: Seat, picks: Lay) -> str | None:
    if _is_laying(state, seat):
        return _lay_refusal(state, seat, picks)
    if state.phase is Phase.TURN:
        return "too-few-cards" if len(picks) > _largest_offer(state, seat) else None
    return "enough" if len(picks) > _cards_owed(state) else None


def _lay_refusal(state: State, seat: Seat, lay: Lay) -> str | None:
    board = state.board
    attacks = lay.count(Pick(Card.ATTACK))
    if attacks > 1 and attacks > attack_limit(board, Side(seat, lay)):
        return "hail-limit" if count(lay, Card.HAIL) else "one-attack"
    if board.forbids_killing:
        targets = [state.active] if state.phase is Phase.ANSWER else board.enemies(seat)
        if all(kills_too_early(board, lay, target) for target in targets):
            return "first-round"
    return None


def _commands(state: State, seat: Seat) -> dict[Move, str | None]:
    """The moves of this step that pick no card, each with what speaks against it, if anything."""
    player = state.players[seat]
    picks = player.draft.picks
    commands = {UNDO: None if picks or player.draft.is_offer else "pick-first"}
    if state.phase is Phase.TURN:
        return commands | _turn_commands(state, seat)
    if state.phase is Phase.ANSWER:
        can_block = blocked(picks, player.hand, state.opening) != picks
        return commands | {BLOCK: None if can_block else "nothing-to-block", DONE: None}
    commands[DONE] = None if len(picks) == _cards_owed(state) else "pick-more"
    return commands | {DECLINE: None} if state.phase is Phase.REPLY else commands


def _turn_commands(state: State, seat: Seat) -> dict[Move, str | None]:
    board, player = state.board, state.players[seat]
    picks = player.draft.picks
    commands: dict[Move, str | None] = {}
    if player.draft.is_offer:
        for partner in board.living:
            if partner != seat:
                is_short = len(state.players[partner].hand) < len(picks)
                commands[offer_to(partner)] = "too-few-cards" if is_short else None
    else:
        for target in board.enemies(seat):
            is_early = kills_too_early(board, picks, target)
            commands[open_against(target)] = "first-round" if is_early else None
    if picks:
        commands |= dict.fromkeys((TRADE, PASS), "undo-first")
    else:
        commands = dict.fromkeys(commands, "pick-first")
        if not player.draft.is_offer:
            commands[TRADE] = None if player.hand and _largest_offer(state, seat) else "no-partner"
            commands[PASS] = None
    return commands


def _is_laying(state: State, seat: Seat) -> bool:
    if state.phase is Phase.TURN:
        return not state.players[seat].draft.is_offer
    return state.phase is Phase.ANSWER


def _largest_offer(state: State, seat: Seat) -> int:
    return max(len(state.players[other].hand) for other in state.board.living if other != seat)


def _cards_owed(state: State) -> int:
    return len(state.offer) if state.phase is Phase.REPLY else CARDS_DISCARDED

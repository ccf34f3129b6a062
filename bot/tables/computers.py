"""Asks computer players for their moves. This is the only work of a table that takes real CPU."""

import logging
from collections.abc import Collection
from random import Random
from typing import Any

from bot.tables.table import Table
from engine.game import TIMEOUT, Move, Seat, seen_by

logger = logging.getLogger(__name__)

_MOST_MOVES = 40
"""In one commit, so that a table of computers lets the other tables think too."""


def think(table: Table, due: Collection[Seat]) -> list[tuple[Seat, Move]]:
    """Moves that settle the decisions of the `due` seats, or any at a deserted table."""
    rules, rng = table.rules, Random()
    state, history = table.dealt.state.clone(), table.history()
    decisions = {(seat, table.clocks[seat].decision) for seat in due}
    is_deserted = table.is_deserted
    moves: list[tuple[Seat, Move]] = []
    while len(moves) < _MOST_MOVES:
        asked = [(prompt.seat, prompt.ticket.decision) for prompt in rules.prompts(state)]
        seats = [seat for seat, decision in asked if is_deserted or (seat, decision) in decisions]
        if not seats:
            break
        seat = rng.choice(seats)
        move = _choose(table, state, seat, history or [], rng)
        events = rules.advance(state, seat, move)
        if history is not None:  # A part of the game would mislead them more than none of it.
            history += events
        moves.append((seat, move))
    return moves


def _choose(table: Table, state: Any, seat: Seat, history: list[Any], rng: Random) -> Move:
    view = table.rules.view(state, seat)
    try:
        computer = table.definition.computers[table.players[seat].level or ""]
        move = computer(view, seen_by(history, seat), rng)
    except Exception:
        logger.exception("table %s: a computer failed and plays the default move", table.id)
        return TIMEOUT
    return move if move in view.moves else TIMEOUT

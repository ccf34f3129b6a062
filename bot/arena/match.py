"""Seats the computers of a match and plays its games."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, NamedTuple

from engine.game import Computer, Event, Game, Seat, Setup, seen_by

Side = Literal["in", "out"]

MIX = "+"


@dataclass(frozen=True)
class Match:
    """One tested player at a table of opponents."""

    game: str
    players: int
    player: str
    opponent: str
    """A name, or several with MIX between them, which take the seats in rotation."""
    options: tuple[str, ...] = ()
    side: Side | None = None
    """Whether the tested player has the game's role. None in a game without one."""
    has_own_mates: bool = True
    """Whether the other seats outside the role are copies of a tested player who is outside it."""
    config: str | None = None

    def tested_seat(self, seed: int) -> Seat:
        return seed % self.players

    def volunteers(self, seed: int) -> tuple[Seat, ...]:
        if self.side is None:
            return ()
        return (self.tested_seat(seed if self.side == "in" else seed + 1),)

    def line_up(self, seed: int) -> list[str]:
        """The computers' names by seat."""
        if self.side == "out" and self.has_own_mates:
            own = set(range(self.players)) - set(self.volunteers(seed))
        else:
            own = {self.tested_seat(seed)}
        mix, shift = self.opponent.split(MIX), seed // self.players
        return [
            self.player if seat in own else mix[(seat + shift) % len(mix)]
            for seat in range(self.players)
        ]


class Result(NamedTuple):
    """One game, for the tested seat."""

    win: float
    """1 for a win, a team's too. Rivals who tie share it."""
    seconds: list[float]
    """The CPU time of each decision that had more than one move to choose from."""


def play(
    game: Game[Any, Any, Any], computers: Mapping[str, Computer[Any, Any]], match: Match, seed: int
) -> Result:
    """Play one game. Everything but the times follows from the seed."""
    tested = match.tested_seat(seed)
    seated = [computers[name] for name in match.line_up(seed)]
    rngs = [Random(f"arena:{seed}:{seat}") for seat in range(match.players)]
    quickest = Random(f"arena:{seed}")
    seen: list[list[Event]] = [[] for _ in seated]
    seconds = []
    state, events = game.setup(
        Setup(
            players=match.players,
            seed=seed,
            options=match.options,
            volunteers=match.volunteers(seed),
            config=match.config,
        )
    )
    while prompts := game.prompts(state):
        for seat, history in enumerate(seen):
            history += seen_by(events, seat)
        seat = quickest.choice(prompts).seat
        move, *others = game.legal_moves(state, seat)
        if others:
            view = game.view(state, seat)
            start = time.thread_time()
            move = seated[seat](view, seen[seat], rngs[seat])
            if seat == tested:
                seconds.append(time.thread_time() - start)
            if move not in view.moves:
                name = match.line_up(seed)[seat]
                raise RuntimeError(f"{name} chose the illegal move {move.code} with seed {seed}")
        events = game.advance(state, seat, move)
    outcome = game.outcome(state)
    if outcome is None or tested not in outcome.winners:
        return Result(0, seconds)
    return Result(1 if match.side else 1 / len(outcome.winners), seconds)

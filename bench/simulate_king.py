"""Measures the length and balance of «Горный король» with the real engine.

python -m bench.simulate_king [--games N] [--heroes N...] [--styles NAME...] [--rules NAME]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.game import Move, Seat, Setup
from engine.mountain_king import COMPUTERS, GAME, moves
from engine.mountain_king.achievements import ACHIEVEMENTS, earned
from engine.mountain_king.computers.steps import Planner
from engine.mountain_king.events import Clashed
from engine.mountain_king.state import Phase, State
from engine.mountain_king.story import Story

FIRST_SEED = 1_000_000

Style = Callable[[State, Seat, Random], list[Move]]
"""The next steps of a seat."""


class Record(NamedTuple):
    king_won: bool
    rounds: int
    clashes: int
    all_died: bool
    is_draw: bool
    has_early_death: bool
    achievements: list[str]


def sensible(state: State, seat: Seat, rng: Random) -> list[Move]:
    """The sensible computer's whole choice at once, which is quicker than asking for each step."""
    computer = COMPUTERS["sensible"]
    assert isinstance(computer, Planner)
    picks, confirm = computer.plan(GAME.view(state, seat), seat, [])
    return [*map(moves.add, picks), confirm]


def random_steps(state: State, seat: Seat, rng: Random) -> list[Move]:
    """The arena's "random": any step but undoing, so it also trades and passes."""
    return [rng.choice([move for move in GAME.legal_moves(state, seat) if move != moves.UNDO])]


def random_lays(state: State, seat: Seat, rng: Random, *, chance: float) -> list[Move]:
    """Never trades, and lays each card of the hand with this chance, if the rules let it."""
    if state.phase is Phase.DISCARD:
        return random_steps(state, seat, rng)
    hand, trial = state.players[seat].hand, state.clone()
    steps = []
    for card in sorted(hand, key=lambda card: (card == "duplicate", card != "hail")):
        if rng.random() < chance:
            legal = GAME.legal_moves(trial, seat)
            if fits := [it for it in legal if it in moves.PICKS and moves.PICKS[it].spent is card]:
                steps.append(rng.choice(fits))
                GAME.advance(trial, seat, steps[-1])
    endings = [it for it in GAME.legal_moves(trial, seat) if it.verb in ("open", "pass", "done")]
    return [*steps, rng.choice(endings)]


STYLES: dict[str, Style] = {
    "sensible": sensible,
    "half": partial(random_lays, chance=1 / 2),
    "third": partial(random_lays, chance=1 / 3),
    "steps": random_steps,
}


def play(style: Style, setup: Setup) -> Record:
    rng = Random(setup.seed)
    state, _ = GAME.setup(setup)
    board, clashes, has_early_death = state.board, 0, False
    played: list[tuple[Seat, Move]] = []
    while state.waiting:
        seat, is_first_round = state.waiting[0], board.round == 1
        for move in style(state, seat, rng):
            played.append((seat, move))
            clashes += sum(isinstance(it, Clashed) for it in GAME.advance(state, seat, move))
        has_early_death |= is_first_round and not all(board.health)
    return Record(
        king_won=state.ending == "heroes_dead",
        rounds=board.round,
        clashes=clashes,
        all_died=state.ending == "all_dead",
        is_draw=state.ending == "draw",
        has_early_death=has_early_death,
        achievements=[name for names in earned(Story(setup, played)).values() for name in names],
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--heroes", type=int, nargs="+", default=range(1, 6), choices=range(1, 6))
    parser.add_argument("--styles", nargs="+", default=["sensible", "half"], choices=STYLES)
    parser.add_argument("--rules", default="fury", choices=[*GAME.options, "printed"])
    args = parser.parse_args()
    options = () if args.rules == "printed" else (args.rules,)
    print(
        "|Style|Heroes|King wins|Rounds|Clashes|All die|Draws|Death in round 1|Seats that earn|\n"
        + "|-" * 9
        + "|"
    )
    for name in args.styles:
        for heroes in args.heroes:
            records = [
                play(STYLES[name], Setup(players=heroes + 1, seed=seed, options=options))
                for seed in range(FIRST_SEED, FIRST_SEED + args.games)
            ]
            wins, rounds, clashes, *shares = map(
                fmean, zip(*(each[:-1] for each in records), strict=True)
            )
            counts = Counter(name for each in records for name in each.achievements)
            seats = args.games * (heroes + 1)
            error = 1.96 * sqrt(wins * (1 - wins) / args.games)
            cells = [name, heroes, f"{wins:.1%} ± {100 * error:.1f}", f"{rounds:.1f}"]
            cells += [f"{clashes:.1f}", *(f"{share:.0%}" for share in shares)]
            cells.append(", ".join(f"{each} {counts[each] / seats:.1%}" for each in ACHIEVEMENTS))
            print("", *cells, "", sep="|", flush=True)


if __name__ == "__main__":
    main()

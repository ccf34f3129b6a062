"""Length and balance of the cat house, played by simple styles on the real engine.

python -m bench.simulate_house [--games N] [base] [variants]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import mean

from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.board import FACES, SPECIAL, Direction, Variant
from engine.cat_house.computers.casual import expected_harm, harm_to_rivals
from engine.cat_house.moves import HAND_OVER, SKIP, SLEEP, aim, go, pay, reach
from engine.cat_house.state import Cat, HouseView, Position
from engine.game import Move, Seat, Setup

SECONDS_A_PRESS = 9
ENOUGH_SLEEP = 8
RNG = Random(0)
Style = Callable[[HouseView, Seat], Move]


def at_rivals(position: Position, seat: Seat) -> Direction:
    ahead = [Cat(cell=cell) for cell in reach(position.cats[seat].cell, FACES)]

    def merit(way: Direction) -> float:
        harm = harm_to_rivals(position, way, seat)
        return harm - sum(expected_harm(position, way, cat) for cat in ahead) / FACES

    return max(Direction, key=merit)


def fight_or(view: HouseView, otherwise: Move) -> Move:
    return next((move for move in reversed(view.moves) if move.verb == "fight"), otherwise)


def rush(view: HouseView, seat: Seat) -> Move:
    position, cat = view.position, view.position.cats[seat]
    if position.direction:
        return fight_or(view, go(reach(cat.cell, position.roll)[-1]))
    return (pay if cat.is_caught else aim)(at_rivals(position, seat))


def crawl(view: HouseView, seat: Seat) -> Move:
    position, cat = view.position, view.position.cats[seat]
    if not position.direction:
        return SKIP if cat.is_caught else aim(at_rivals(position, seat))
    if SLEEP in view.moves and cat.pot < ENOUGH_SLEEP:
        return SLEEP
    cells = reach(cat.cell, position.roll)
    return fight_or(view, go(next((cell for cell in cells if cell in SPECIAL), cells[-1])))


def computer(name: str) -> Style:
    return lambda view, seat: COMPUTERS[name](view, [], RNG)


STYLES: dict[str, Style] = {"rush": rush, "crawl": crawl, "careful": computer("sensible")}


@dataclass
class Record:
    styles: list[str]
    first: Seat
    winners: list[Seat]
    played: int
    skipped: int
    presses: int


def play(setup: Setup) -> Record:
    """A style is drawn for each seat. The last cat walks by itself."""
    names = Random(setup.seed).choices(list(STYLES), k=setup.players)
    styles = [STYLES[name] for name in names]
    state, _ = GAME.setup(setup)
    position, presses = state.position, 0
    first = position.turn
    while (seat := position.turn) is not None:
        moves = [move for move in GAME.legal_moves(state, seat) if move != HAND_OVER]
        view = HouseView(seat=seat, moves=moves, position=position)
        GAME.advance(state, seat, styles[seat](view, seat))
        presses += 1
    outcome = GAME.outcome(state)
    assert outcome
    assert first is not None
    skipped = sum(feats["skips"] for feats in outcome.feats)
    return Record(names, first, outcome.winners, position.turns_played, skipped, presses)


def row(games: int, players: int, *options: str) -> str:
    records = [play(Setup(players=players, seed=seed, options=options)) for seed in range(games)]
    seated = Counter(style for record in records for style in record.styles)
    by_style = Counter(record.styles[seat] for record in records for seat in record.winners)
    by_order = Counter((seat - each.first) % players for each in records for seat in each.winners)
    minutes = sorted(record.presses * SECONDS_A_PRESS / 60 for record in records)
    cells = [
        f"{mean(r.played for r in records):.1f} + {mean(r.skipped for r in records):.1f} turns",
        f"{mean(minutes):.1f} min (p99 {minutes[games * 99 // 100]:.0f})",
        "by order " + "/".join(f"{100 * by_order[n] / games:.0f}" for n in range(players)),
        *(f"{style} {100 * by_style[style] / max(seated[style], 1):.0f}" for style in STYLES),
    ]
    return " | ".join(cells)


def report(part: str, games: int) -> Iterator[str]:
    if part == "base":
        for players in (2, 4, 6):
            yield f"{players} players | {row(games, players)}"
    else:
        for variant in Variant:
            yield f"{variant} | {row(games, 4, variant)}"


def main() -> None:
    parts = ["base", "variants"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="in each row")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    args = parser.parse_args()
    if args.games < 1 or set(args.parts) - set(parts):
        parser.error(f"give at least one game, and parts from {', '.join(parts)}")
    for part in args.parts or parts:
        for line in report(part, args.games):
            print(line, flush=True)


if __name__ == "__main__":
    main()

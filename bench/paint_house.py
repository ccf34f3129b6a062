"""CPU time and size of the cat house's pictures, over whole random games with every variant.

python -m bench.paint_house [--games N] [--save FILE]
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time

from bot.screens.cat_house.looks import Spec
from bot.screens.cat_house.pictures import paint
from bot.text.words import Words
from engine.cat_house import GAME
from engine.game import Setup

NAMES = ["Alexandra", "Boris", "Catherine", "Dmitry", "Eugenia", "Fyodor"]


def specs(games: int) -> Iterator[Spec]:
    for seed in range(games):
        rng = Random(seed)
        state, _ = GAME.setup(Setup(players=GAME.max_players, seed=seed, options=GAME.options))
        while (seat := state.position.turn) is not None:
            yield Spec(language="ru", names=NAMES, position=state.position)
            GAME.advance(state, seat, rng.choice(GAME.legal_moves(state, seat)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--save", type=Path, help="write the largest picture here, as JPEG")
    args = parser.parse_args()
    Words("ru").plain("house-room-hall")  # The bot has read its words before it paints anything.
    times, largest = [], b""
    for spec in specs(max(args.games, 1)):
        start = process_time()
        picture = paint(spec)
        times.append(1000 * (process_time() - start))
        largest = max(largest, picture, key=len)
    first, rest = times[0], sorted(times[1:])
    print(f"first picture, with the empty house: {first:.0f} ms")
    print(
        f"{len(rest)} more: median {rest[len(rest) // 2]:.0f} ms,"
        f" p99 {rest[len(rest) * 99 // 100]:.0f} ms, slowest {rest[-1]:.0f} ms"
    )
    print(f"largest: {len(largest) / 1000:.0f} KB")
    if args.save:
        args.save.write_bytes(largest)


if __name__ == "__main__":
    main()

"""CPU time and size of the pictures that the card painter makes, over whole random games.

python -m bench.paint_cards [--games N] [--languages NAME...] [--save FOLDER]
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import psutil

from bot.games import GAMES
from bot.screens.game import GameScreens, Scene
from bot.screens.screen import Picture, Screen
from bot.text.words import LANGUAGES, Words
from engine.game import Setup, Ticket, latest_news, seen_by

NAMES = ("Alexandra V.", "Ben", "Charlotte", "Dmitry", "Eve", "Fyodor")
WARM_UP = 3
"""Games of each kind that fill the caches. They are reported apart."""


def screens_of(screens: GameScreens[Any, Any], setup: Setup, words: Words) -> Iterator[Screen]:
    game, rng, moves = screens.game, Random(setup.seed), []
    state, news = game.setup(setup)

    def scene(seat: int | None) -> Scene[Any, Any]:
        view, seen = game.view(state, seat), seen_by(news, seat)
        return Scene(view, seen, NAMES, words, str(setup.seed), Ticket(0), game_number=setup.seed)

    yield screens.opening(scene(None))
    while prompts := game.prompts(state):
        seat = rng.choice(prompts).seat
        moves.append((seat, rng.choice(game.legal_moves(state, seat))))
        if events := game.advance(state, *moves[-1]):
            news = latest_news([*news, *events], screens.news_kept)
            yield from (screens.hand(scene(each)) for each in range(setup.players))
            if outcome := game.outcome(state):
                yield screens.result(scene(None), outcome)
                yield from screens.recap(scene(None), setup, moves) if screens.has_recap else ()
            else:
                yield from screens.moments(scene(None), seen_by(events, None))


def pictures(screens: GameScreens[Any, Any], seed: int, language: str) -> list[Picture]:
    """Those of one game, each once. Games take turns at the table's sizes and options."""
    options = screens.game.options
    chosen = ((), *((option,) for option in options))[seed % (len(options) + 1)]
    setup = Setup(players=2 + seed % (len(NAMES) - 2), seed=seed, options=chosen)
    found = (screen.picture for screen in screens_of(screens, setup, Words(language)))
    return [*dict.fromkeys(picture for picture in found if picture)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind, after the warm-up")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["ru"])
    parser.add_argument("--save", type=Path, help="write every picture into this folder")
    args = parser.parse_args()
    games = [
        (seed, screens, pictures(screens, seed, args.languages[seed % len(args.languages)]))
        for seed in range(WARM_UP + args.games)
        for screens in (each.screens for each in GAMES.values())
        if screens.has_hands
    ]
    measured: dict[str, list[tuple[float, int]]] = defaultdict(list)
    memory = psutil.Process().memory_info().rss
    for seed, screens, ordered in games:
        for number, picture in enumerate(ordered):
            start = process_time()
            file = screens.paint(picture)
            row = "warm-up" if seed < WARM_UP else f"{picture.game} {picture.name}"
            measured[row].append((1000 * (process_time() - start), len(file)))
            if args.save:
                (args.save / f"{picture.game}-{seed}-{number}-{picture.name}.jpg").write_bytes(file)
    for row, figures in measured.items():
        times = sorted(time for time, _ in figures)
        print(
            f"{row:15} {len(times):5} pictures: median {times[len(times) // 2]:.1f} ms,"
            f" p99 {times[len(times) * 99 // 100]:.1f} ms, slowest {times[-1]:.1f} ms,"
            f" largest {max(size for _, size in figures) / 1000:.1f} KB"
        )
    print(f"memory added: {(psutil.Process().memory_info().rss - memory) / 2**20:.0f} MB")


if __name__ == "__main__":
    main()

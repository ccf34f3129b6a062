"""How often the kittens' moments and achievements happen, and how often a joke comes again.

python -m bench.kittens_drama [--games N] [--players N...] [--options NAME...] [--computer NAME]
"""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from random import Random

from bot.screens.game import Scene
from bot.screens.kittens import SCREENS
from bot.screens.screen import Screen
from bot.text.words import Words
from engine.game import Move, Seat, Setup, Ticket, seen_by
from engine.kittens import COMPUTERS, GAME
from engine.kittens.achievements import Achievement, earned
from engine.kittens.events import KittensEvent
from engine.kittens.story import replay_steps

GAMES_PER_CHAT = 10
KINDS = {
    "💥": "explosion",
    "🧯": "defuse",
    "🚫": "Nopes",
    "⚔": "attack or last two",
    "😅": "close call",
    "🕳": "imploding",
    "🧟": "revival",
    "💣": "held kitten",
    "☢": "bomb",
}
"""By the sign that a moment begins with."""

Moves = list[tuple[Seat, Move]]


def play(setup: Setup, computer: str) -> Moves:
    rng, moves = Random(setup.seed), Moves()
    state, history = GAME.setup(setup)
    while prompts := GAME.prompts(state):
        seat = rng.choice(prompts).seat
        move, *others = GAME.legal_moves(state, seat)
        if others:
            move = COMPUTERS[computer](GAME.view(state, seat), seen_by(history, seat), rng)
        history += GAME.advance(state, seat, move)
        moves.append((seat, move))
    return moves


def announcements(setup: Setup, moves: Moves, game_number: int) -> Iterator[Screen]:
    """Each moment, and last the result."""
    history: list[KittensEvent] = []
    for state, events in GAME.replay(setup, moves):
        if public := seen_by(events, None):
            history += public
            scene = Scene(
                view=GAME.view(state, None),
                news=history[-SCREENS.news_kept :],
                names=[f"P{seat}" for seat in range(setup.players)],
                words=Words("ru"),
                table_id=str(setup.seed),
                ticket=Ticket(0),
                game_number=game_number,
            )
            outcome = GAME.outcome(state)
            yield from (
                [SCREENS.result(scene, outcome)] if outcome else SCREENS.moments(scene, public)
            )


def report(players: int, options: tuple[str, ...], games: int, computer: str) -> None:
    kinds, deeds, jokes, turns = Counter[str](), Counter[str](), Counter[tuple[int, str]](), 0
    for seed in range(games):
        setup = Setup(players=players, seed=seed, options=options)
        moves = play(setup, computer)
        chat, number = divmod(seed, GAMES_PER_CHAT)
        screens = [*announcements(setup, moves, number)]
        kinds.update(KINDS[screen.text[0]] for screen in screens[:-1])
        jokes.update((chat, joke) for s in screens for joke in re.findall("<i>(.*)</i>", s.text))
        steps = [*replay_steps(setup, moves)]
        turns += steps[-1].before.turn
        deeds.update(name for names in earned(steps).values() for name in names)
    print(f"{players} players {' '.join(options)}: {turns / games:.0f} turns a game")
    each = ", ".join(f"{kind} {count / games:.2f}" for kind, count in kinds.most_common())
    print(f"  moments a game: {kinds.total() / games:.1f} ({each})")
    print(f"  jokes that a chat had heard in its {GAMES_PER_CHAT} games:", end=" ")
    print(f"{1 - len(jokes) / jokes.total():.1%} of {jokes.total() * GAMES_PER_CHAT / games:.0f}")
    shares = (f"{name} {deeds[name] / (games * players):.1%}" for name in Achievement)
    print(f"  achievements, for a player in a game: {', '.join(shares)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--options", nargs="+", default=[])
    parser.add_argument("--computer", choices=COMPUTERS, default="sensible")
    args = parser.parse_args()
    for players in args.players:
        report(players, tuple(args.options), max(args.games, 1), args.computer)


if __name__ == "__main__":
    main()

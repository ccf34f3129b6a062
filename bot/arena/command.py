"""The arena's command line."""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from multiprocessing import Pool

from tqdm import tqdm

from bot.arena.match import MIX, Match, Result, Side, play
from bot.arena.report import heading, row
from bot.games import GAMES

USUAL_PLAYERS = 4
FIRST_UNTUNED_SEED = 1_000_000
GAMES_PER_TASK = 5


class BadFlag(Exception):
    """Says in one line what to type instead."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Play seeded matches between computer players and print the win rates."
    add = parser.add_argument
    add("--game", help=f"one of {', '.join(GAMES)} (default: each in turn)")
    add("--players", type=int, metavar="N", help=f"seats at the table (default: {USUAL_PLAYERS})")
    add(
        "--player",
        nargs="+",
        default=["strong"],
        metavar="NAME",
        help="the tested computer; several play a match each (default: strong)",
    )
    add(
        "--opponents",
        nargs="+",
        default=["sensible"],
        metavar="NAME",
        help=f"who takes the other seats; several play a match each, and a{MIX}b shares them out "
        "(default: sensible)",
    )
    add("--options", nargs="+", default=[], metavar="NAME", help="the game's switches to turn on")
    add(
        "--role",
        choices=("in", "out"),
        help="in a game with a role, seat the tested player in or outside it (default: both)",
    )
    add(
        "--mates",
        choices=("player", "opponent"),
        default="player",
        help="outside the role, whose copies the team-mates are (default: player)",
    )
    add("--games", type=int, default=200, metavar="N", help="games in a match (default: 200)")
    add(
        "--seed",
        type=int,
        default=FIRST_UNTUNED_SEED,
        metavar="N",
        help="the first game's seed (default: %(default)s; lower ones are for tuning)",
    )
    add(
        "--jobs",
        type=int,
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes to play on; wins do not depend on it (default: one per core)",
    )


def run(args: Namespace) -> int:
    """Print a table for each chosen game and return the exit status."""
    try:
        tables = _plan(args)
    except BadFlag as error:
        print(f"kotobot arena: {error}", file=sys.stderr)
        return 2
    seeds = range(args.seed, args.seed + args.games)
    try:
        for matches in tables:
            print(heading(matches[0], seeds), flush=True)
            for match in matches:
                played = _results(match, seeds, args.jobs)
                bar = tqdm(played, total=len(seeds), unit="game", leave=False, disable=None)
                print(row(match, list(bar)), flush=True)
            print()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


def _plan(args: Namespace) -> list[list[Match]]:
    for flag, least in (("games", 1), ("jobs", 1), ("seed", 0)):
        if getattr(args, flag) < least:
            raise BadFlag(f"--{flag} must be at least {least}")
    keys = list(GAMES) if args.game is None else [args.game]
    _check_names(keys, GAMES, "there is no game")
    return [_matches(key, args) for key in keys]


def _matches(key: str, args: Namespace) -> list[Match]:
    game, computers = GAMES[key].game, GAMES[key].computers
    opponents = [name for mix in args.opponents for name in mix.split(MIX)]
    _check_names([*args.player, *opponents], computers, f"{key} has no computer")
    _check_names(args.options, game.options, f"{key} has no option")
    if rivals := game.rivals_among(args.options):
        raise BadFlag(f"{key} takes only one of {', '.join(rivals)}")
    players = args.players
    if players is None:
        players = min(max(USUAL_PLAYERS, game.min_players), game.max_players)
    if not game.min_players <= players <= game.max_players:
        raise BadFlag(f"{key} takes {game.min_players} to {game.max_players} players")
    sides: list[Side | None] = [None]
    if game.role:
        sides = [args.role] if args.role else ["in", "out"]
    elif args.game and (args.role or args.mates != "player"):
        raise BadFlag(f"{key} has no role, so --role and --mates do not apply")
    wanted = {*args.options, *game.forced_options(players, args.options)}
    options = tuple(option for option in game.options if option in wanted)
    return [
        Match(key, players, player, opponent, options, side, args.mates == "player")
        for side in sides
        for player in args.player
        for opponent in args.opponents
    ]


def _check_names(names: Iterable[str], known: Collection[str], complaint: str) -> None:
    for name in names:
        if name not in known:
            advice = f"choose from {', '.join(known)}" if known else "it has none"
            raise BadFlag(f"{complaint} {name!r}; {advice}")


def _results(match: Match, seeds: range, jobs: int) -> Iterator[Result]:
    """In the order of the seeds, however many processes play."""
    play_seed = partial(_play_seed, match)
    if jobs == 1:
        yield from map(play_seed, seeds)
        return
    # Ctrl+C reaches every process; only the parent should answer it.
    with Pool(min(jobs, len(seeds)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play_seed, seeds, GAMES_PER_TASK)


def _play_seed(match: Match, seed: int) -> Result:
    definition = GAMES[match.game]
    return play(definition.game, definition.computers, match, seed)

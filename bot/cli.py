"""The `kotobot` command."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from bot import arena, logs
from bot.app import running
from bot.errors import SetupError
from bot.settings import Settings

logger = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    status = 1
    try:
        status = args.run(args)
    except* SetupError as errors:
        print(logs.redact(str(_first(errors))), file=sys.stderr)
    except* KeyboardInterrupt:
        status = 130
    except* Exception:
        # Through the log, whose lines hold no token, rather than as a traceback.
        logger.exception("stopped by an error")
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kotobot", description="Tabletop games in Telegram. With no command, runs the bot."
    )
    parser.set_defaults(run=_serve)
    parser.add_argument(
        "--or-play", action="store_true", help="start the playground if BOT_TOKEN is not set"
    )
    commands = parser.add_subparsers(title="commands")

    play = commands.add_parser("play", help="try the bot in a browser, with no token")
    play.add_argument("--port", type=int, help="the page's port on this machine")
    play.set_defaults(run=_play)

    matches = commands.add_parser("arena", help="play computer players against each other")
    arena.add_arguments(matches)
    matches.set_defaults(run=arena.run)
    return parser


def _serve(args: argparse.Namespace) -> int:
    settings = Settings.load()
    if args.or_play and settings.bot_token is None:
        return _play(argparse.Namespace(port=None))
    logs.configure(settings.log_level, settings.token)

    async def serve() -> None:
        async with running(settings):
            await asyncio.Event().wait()

    _run_until_signal(serve())
    logger.info("stopped")
    return 0


def _play(args: argparse.Namespace) -> int:
    # Imported here so that a real bot does not keep the playground in memory.
    from bot.playground.demo import play

    logs.configure("WARNING", None)
    _run_until_signal(play(args.port))
    return 0


def _run_until_signal(work: Coroutine[Any, Any, None]) -> None:
    async def run() -> None:
        task = asyncio.create_task(work)
        with suppress(NotImplementedError):  # On Windows, Ctrl+C still cancels the task.
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(run())


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error

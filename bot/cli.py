"""The `kotobot` command."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot import arena, logs
from bot.admin.backup import backup, restore
from bot.app import running
from bot.errors import SetupError
from bot.settings import Settings

logger = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    logs.configure("WARNING")
    status = 1
    try:
        status = args.run(args)
    except* SetupError as errors:
        print(logs.safe_line(str(_first(errors))), file=sys.stderr)
    except* KeyboardInterrupt:
        status = 130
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

    doctor = commands.add_parser("doctor", help="check the settings, Telegram and the store")
    doctor.set_defaults(run=_doctor)

    saving = commands.add_parser("backup", help="save everything to a file; games may go on")
    saving.add_argument("file", type=Path, metavar="FILE")
    saving.set_defaults(run=_backup)

    loading = commands.add_parser("restore", help="load a backup; stop the bot first")
    loading.add_argument("file", type=Path, metavar="FILE")
    loading.add_argument("--replace", action="store_true", help="erase what the store holds now")
    loading.set_defaults(run=_restore)
    return parser


def _settings() -> Settings:
    settings = Settings.load()
    logs.configure(settings.log_level, settings.secrets)
    return settings


def _serve(args: argparse.Namespace) -> int:
    settings = _settings()
    if args.or_play and settings.bot_token is None:
        return _play(argparse.Namespace(port=None))

    async def serve() -> None:
        async with running(settings):
            _tune_interpreter()
            stop = asyncio.Event()
            _on_signal(stop.set)
            await stop.wait()

    _run_until_signal(serve())
    logger.info("stopped")
    return 0


def _tune_interpreter() -> None:
    # A full collection would walk through all the libraries, and every press would wait for it.
    gc.freeze()
    gc.set_threshold(10_000)
    # While a computer thinks, the loop waits this long for its turn after each system call.
    sys.setswitchinterval(0.0002)


def _play(args: argparse.Namespace) -> int:
    # Imported here so that a real bot does not keep the playground in memory.
    from bot.playground.demo import play

    logs.configure("WARNING")
    _run_until_signal(play(args.port))
    return 0


def _doctor(_: argparse.Namespace) -> int:
    # Imported here so that an SQLite bot does not pay for the Redis client's memory.
    from bot.admin.doctor import examine

    async def report() -> int:
        status = 0
        async for finding in examine(_settings()):
            print(f"{finding.verdict:<5}{logs.safe_line(finding.text)}", flush=True)
            status |= finding.verdict == "FAIL"
        return status

    return asyncio.run(report())


def _backup(args: argparse.Namespace) -> int:
    print(asyncio.run(backup(_settings(), args.file)))
    return 0


def _restore(args: argparse.Namespace) -> int:
    print(asyncio.run(restore(_settings(), args.file, replace=args.replace)))
    return 0


def _run_until_signal(work: Coroutine[Any, Any, None]) -> None:
    async def run() -> None:
        task = asyncio.create_task(work)
        _on_signal(task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(run())


def _on_signal(react: Callable[[], object]) -> None:
    with suppress(NotImplementedError):  # On Windows, Ctrl+C still cancels the task.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, react)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error

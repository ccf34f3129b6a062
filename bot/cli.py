"""The `kotobot` command."""

import argparse
import asyncio
import io
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot import __version__, arena, logs
from bot.app import running
from bot.env_file import make_env_file_private
from bot.errors import SetupError
from bot.ops.backup import backup
from bot.ops.finding import Finding
from bot.ops.quarantine import list_aside, put_back
from bot.ops.restore import restore
from bot.ops.store_claim import hand_over
from bot.settings import Settings

logger = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    logs.configure("WARNING")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The locale may lack a letter.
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
    parser.add_argument("--version", action="version", version=f"kotobot {__version__}")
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
    doctor.add_argument(
        "--chat", type=int, metavar="ID", help="also try each kind of screen in this chat"
    )
    doctor.set_defaults(run=_doctor)

    saving = commands.add_parser("backup", help="save everything to a file; games may go on")
    saving.add_argument("file", type=Path, metavar="FILE")
    saving.set_defaults(run=_backup)

    loading = commands.add_parser("restore", help="load a backup; stop the bot first")
    loading.add_argument("file", type=Path, metavar="FILE")
    loading.add_argument(
        "--replace", action="store_true", help="replace the store, saving it first"
    )
    loading.set_defaults(run=_restore)

    aside = commands.add_parser("aside", help="list the records that were set aside")
    aside.add_argument("--restore", nargs="*", metavar="KEY", help="put these back, or all")
    aside.add_argument("--replace", action="store_true", help="set aside what has taken its place")
    aside.set_defaults(run=_aside)

    handing = commands.add_parser("hand-over", help="give the store to the bot of BOT_TOKEN")
    handing.set_defaults(run=_hand_over)
    return parser


def _settings() -> Settings:
    settings = Settings.load()
    logs.configure(settings.log_level, settings.secrets)
    return settings


def _store_settings() -> Settings:
    settings = _settings()
    settings.require_any()
    return settings


def _serve(args: argparse.Namespace) -> int:
    settings = _settings()
    make_env_file_private()
    if args.or_play and settings.bot_token is None:
        return _play(argparse.Namespace(port=None))

    async def serve() -> None:
        async with running(settings) as app:
            for warning in app.durability.warnings():
                logger.warning(warning)
            stop = asyncio.Event()
            _on_signal(stop.set)
            await stop.wait()

    _run_until_signal(serve())
    logger.info("stopped")
    return 0


def _play(args: argparse.Namespace) -> int:
    # Imported here so that a real bot does not keep the playground in memory.
    from bot.playground.demo import play

    logs.configure("WARNING")
    _run_until_signal(play(args.port))
    return 0


def _doctor(args: argparse.Namespace) -> int:
    # Imported here so that an SQLite bot does not pay for the Redis client's memory.
    from bot.ops.doctor import examine
    from bot.ops.hand_trial import try_hand
    from bot.ops.smoke_test import smoke_test

    settings = _store_settings()
    status = _report(examine(settings))
    if args.chat is None:
        return status
    if _report(smoke_test(settings, args.chat)):
        return 1
    is_group = args.chat < 0
    return status | _report(try_hand(settings, args.chat)) if is_group else status


def _aside(args: argparse.Namespace) -> int:
    settings = _store_settings()
    if args.restore is not None:
        return _report(put_back(settings, args.restore, replace=args.replace))
    return _report(list_aside(settings))


def _report(findings: AsyncIterator[Finding]) -> int:
    async def report() -> int:
        status = 0
        async for finding in findings:
            print(f"{finding.verdict:<5}{logs.safe_line(finding.text)}", flush=True)
            status |= finding.verdict == "FAIL"
        return status

    return asyncio.run(report())


def _hand_over(_: argparse.Namespace) -> int:
    from bot.ops.doctor import ask_telegram

    settings = _store_settings()
    bot, _webhook = asyncio.run(ask_telegram(settings))
    print(asyncio.run(hand_over(settings, bot)))
    return 0


def _backup(args: argparse.Namespace) -> int:
    print(asyncio.run(backup(_store_settings(), args.file)))
    return 0


def _restore(args: argparse.Namespace) -> int:
    print(asyncio.run(restore(_store_settings(), args.file, replace=args.replace)))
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

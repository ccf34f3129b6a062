"""The real `kotobot` command in a process of its own."""

import asyncio
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from bot.cli import main
from bot.settings import Settings

ROOT = Path(__file__).parents[2]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "bot.ops.doctor", "pytest"])


def environment(**settings):
    """The machine's environment without any setting of ours, plus these."""
    kept = {name: v for name, v in os.environ.items() if name.lower() not in Settings.model_fields}
    given = {name.upper(): str(value) for name, value in settings.items() if value is not None}
    return kept | {"PYTHONPATH": str(ROOT)} | given


class BotProcess:
    """Its output, over all restarts, is in `log`."""

    def __init__(self, telegram, folder, *args, **settings):
        self.folder = folder
        self.args = args
        self.settings = {
            "bot_token": telegram.token,
            "telegram_api_url": telegram.url,
            "data_dir": folder / "data",
        } | settings
        self.process = None
        self._log = folder / f"log-{id(self)}.txt"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def start(self):
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", *self.args),
                env=environment(**self.settings),
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

    async def says(self, text, within=30):
        async with asyncio.timeout(within):
            while text not in self.log:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def kill(self, how=signal.SIGKILL):
        """Returns the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def run(self, within=60):
        """For a command that ends by itself. Returns the exit status."""
        async with self, asyncio.timeout(within):
            return await self.process.wait()


class ForkedBot(BotProcess):
    """The same without the second that imports take. A benchmark would count shared memory."""

    async def start(self):
        self._log.touch()
        arguments = [*map(str, self.args)], environment(**self.settings), self.folder, self._log
        self.process = _Fork(_FORKS.Process(target=_run_forked, args=arguments))


class _Fork:
    """Looks like asyncio's process."""

    def __init__(self, child):
        child.start()
        self.pid = child.pid
        self._child = child

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, how):
        with suppress(ProcessLookupError):
            os.kill(self.pid, how)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode


def _run_forked(args, variables, folder, log):
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.exit(main(args))

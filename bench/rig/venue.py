"""The bot in its own process, with everything around it."""

import asyncio
import math
import os
import signal
import time
from argparse import ArgumentTypeError
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bench.rig.figures import Figures
from bot.playground.telegram import Change, Limits, Telegram
from bot.store import open_store
from bot.store.records import Records
from tests.harness.process import ROOT, BotProcess
from tests.harness.redis_server import RedisServer
from tests.harness.world import NO_LIMITS

LATENCY = 0.05
STORES = ("sqlite", "redis")
_FIXED_DEALS = Path(__file__).with_name("fixed_deals")


@dataclass
class Venue:
    telegram: Telegram
    records: Records
    """The bot's store, which players read to know what they should be shown."""
    processes: list[psutil.Process]
    """The bot, then its Redis if it has one."""
    figures: Figures = field(default_factory=lambda: Figures(began=math.inf))
    watchers: dict[int, Callable[[Change], None]] = field(default_factory=dict)
    """By chat."""

    @asynccontextmanager
    async def measuring(self) -> AsyncIterator[Figures]:
        figures, spent = self.figures, cpu_seconds(self.processes)
        figures.began = time.monotonic()
        yield figures
        figures.ended = time.monotonic()
        figures.cpu_seconds = cpu_seconds(self.processes) - spent
        figures.peak_megabytes = _peak_megabytes(self.processes[0])
        figures.load_average = os.getloadavg()[0]

    def _notice(self, change: Change) -> None:
        if watcher := self.watchers.get(change.message.chat.id):
            watcher(change)


@asynccontextmanager
async def open_venue(
    store: str, *, has_limits: bool, root: Path = ROOT, has_fixed_deals: bool = False
) -> AsyncIterator[Venue]:
    """Runs the bot of the checkout at `root`, with default settings but for store and limits."""
    path = [root, _FIXED_DEALS] if has_fixed_deals else [root]
    settings = {"pythonpath": os.pathsep.join(map(str, path))} | ({} if has_limits else NO_LIMITS)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="kotobot-bench-")))
        redis = stack.enter_context(RedisServer(folder)) if store == "redis" else None
        redis_url = redis.url if redis else None
        telegram = await stack.enter_async_context(
            Telegram(limits=Limits() if has_limits else None, latency=LATENCY, keep_calls=False)
        )
        bot = await stack.enter_async_context(
            BotProcess(telegram, folder, redis_url=redis_url, **settings)
        )
        await bot.says("is ready", within=120)
        venue = Venue(
            telegram,
            Records(await stack.enter_async_context(open_store(redis_url, folder / "data"))),
            [psutil.Process(each.process.pid) for each in (bot, redis) if each],
        )
        telegram.on_call(venue.figures.note_call)
        telegram.on_change(venue._notice)
        try:
            yield venue
        finally:
            await asyncio.wait_for(bot.kill(signal.SIGTERM), 60)
            for line in bot.log.splitlines():
                if " INFO " not in line and "looks temporary" not in line:
                    print(f"The bot complained: {line}")


def checkout(path: str) -> Path:
    if not Path(path, "bot", "__main__.py").is_file():
        raise ArgumentTypeError(f"{path} is no checkout of Kotobot")
    return Path(path).resolve()


def cpu_seconds(processes: list[psutil.Process]) -> float:
    """User and system time, of all threads."""
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _peak_megabytes(process: psutil.Process) -> float:
    """The most that it has ever had resident, as Linux counts it."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

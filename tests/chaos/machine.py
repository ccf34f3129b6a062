"""What goes wrong with the bot's machine, its network and its store."""

import asyncio
import os
import resource
import shutil
import signal
from pathlib import Path

from tests.chaos.party import PATIENCE
from tests.harness.process import ROOT

LEADING = "now sends the messages"
HOUR = 3600


def shiftable_clock(folder):
    """The settings under which a bot's wall clock obeys `Machine`."""
    (shift := folder / "clock-shift").write_text("0")
    path = os.pathsep.join(map(str, [ROOT, Path(__file__).with_name("shifted_clock")]))
    return {"pythonpath": path, "clock_shift": shift}


class Machine:
    """Each outage takes the seconds that it should last."""

    def __init__(self, telegram, bot, redis, faults):
        self.telegram, self.bot, self.redis, self.faults = telegram, bot, redis, faults

    @property
    def outages(self):
        common = [self.cut_network, self.fill_disk, self.poll_too, self.terminate]
        clocks = [self.set_clock_back_an_hour, self.set_clock_back_a_day, self.set_clock_forward]
        return common + clocks + ([self.kill_redis] * 2 if self.redis else [])

    async def kill(self):
        await self._restart(signal.SIGKILL, "kill -9")

    async def terminate(self, seconds):
        await self._restart(signal.SIGTERM, "SIGTERM")

    async def cut_network(self, seconds):
        self.faults["network down"] += 1
        await self.telegram.network_down()
        await asyncio.sleep(seconds)
        await self.telegram.network_up()

    async def poll_too(self, seconds):
        self.faults["second poller"] += 1
        await self.telegram.updates.poll(offset=0, limit=1, seconds=0)

    async def set_clock_back_an_hour(self, seconds):
        await self._shift_clock(-HOUR, seconds)

    async def set_clock_back_a_day(self, seconds):
        """Putting it right again is a jump of 25 hours forward."""
        await self._shift_clock(-25 * HOUR, seconds)

    async def set_clock_forward(self, seconds):
        await self._shift_clock(120, seconds)

    async def kill_redis(self, seconds):
        self.faults["Redis killed"] += 1
        self.redis.kill()
        await asyncio.sleep(seconds)
        self.redis.start()

    async def roll_redis_back(self, seconds):
        self.faults["Redis from an older snapshot"] += 1
        files, older = self.bot.folder / "appendonlydir", self.bot.folder / "older"
        self.redis.kill()
        shutil.copytree(files, older)
        self.redis.start()
        await asyncio.sleep(seconds)
        self.redis.kill()
        shutil.rmtree(files)
        older.rename(files)
        self.redis.start()

    async def fill_disk(self, seconds):
        self.faults["store full"] += 1
        if self.redis:
            self.redis.ask("CONFIG SET maxmemory 1")
            await asyncio.sleep(seconds)
            self.redis.ask("CONFIG SET maxmemory 0")
        else:
            pid, size = self.bot.process.pid, len(self.bot.log.encode()) + 50_000
            unlimited = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))
            await asyncio.sleep(seconds)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, unlimited)

    async def until_leading(self, before=0):
        await self._until(lambda: self.bot.log.count(LEADING) > before, "start")

    async def _shift_clock(self, shift, seconds):
        for value in (shift, 0):
            self.faults["clock jump"] += 1
            self.bot.settings["clock_shift"].write_text(str(value))
            self.bot.process.send_signal(signal.SIGWINCH)
            await asyncio.sleep(seconds)

    async def _restart(self, how, name):
        self.bot.process.send_signal(how)
        await self._until(lambda: self.bot.process.returncode is not None, "stop")
        status = self.bot.process.returncode
        assert status == (-how if how == signal.SIGKILL else 0), self.bot.log[-2000:]
        self.faults[name] += 1
        # Every fifth kill also brings a server that posts ephemeral messages to everyone.
        is_old = how == signal.SIGKILL and self.faults[name] % 5 == 2
        self.telegram.ephemeral.are_unknown = is_old
        self.faults["old server"] += is_old
        before = self.bot.log.count(LEADING)
        await self.bot.start()
        await self.until_leading(before)

    async def _until(self, condition, what):
        for _ in range(PATIENCE * 5):
            if condition():
                return
            await asyncio.sleep(0.2)
        raise TimeoutError(f"the bot does not {what}:\n{self.bot.log[-2000:]}")

"""The backups that the running bot makes."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import SetupError
from bot.ops.backup import backup, backup_before
from bot.ops.backup_file import DRAFT_PREFIX, holds_data, unwritable
from bot.ops.backup_folder import DAY, BackupFolder
from bot.settings import Settings

logger = logging.getLogger(__name__)

_HOUR = 3600
_LOOK_SECONDS = 0.25


class Backups:
    def __init__(self, settings: Settings, bot_id: int, clock: Callable[[], float]) -> None:
        self.folder = BackupFolder(settings, clock)
        self.failure: str | None = None
        """Why the last daily backup failed, if it did."""
        self._settings = settings
        self._bot_id = bot_id
        self._clock = clock

    def latest(self) -> Path | None:
        return next(iter(self.folder.daily(self._bot_id)), None)

    async def run(self) -> None:
        """Back up daily until cancelled; hourly while that fails or nobody has used the bot."""
        made_at = max(self.folder.daily(self._bot_id).values(), default=-math.inf)
        while True:
            latest = self.latest()
            is_good = latest and not self.failure and holds_data(latest)
            await self._wait(made_at, DAY if is_good else _HOUR)
            made_at = self._clock()
            await self._make_daily()

    async def expire(self) -> None:
        """For every process, since each machine has a folder of its own."""
        while True:
            began = self._clock()
            self.folder.erase_expired(self._bot_id)
            await self._wait(began, _HOUR)

    async def before(self, occasion: str) -> Path:
        """Raises SetupError."""
        return await backup_before(self._settings, self.folder, occasion)

    @asynccontextmanager
    async def fresh(self) -> AsyncIterator[Path]:
        """A backup of this moment, for as long as the block lasts. Raises SetupError."""
        try:
            # Not in BACKUP_DIR: one is needed most when that cannot be written.
            folder = TemporaryDirectory(prefix=DRAFT_PREFIX)
        except OSError as error:
            raise unwritable(Path("TMPDIR"), error) from None
        with folder:
            path = Path(folder.name, f"kotobot-{self.folder.stamp()}.backup")
            await backup(self._settings, path)
            yield path

    async def _wait(self, since: float, seconds: float) -> None:
        """By the wall clock, which goes on while a machine sleeps."""
        while abs(self._clock() - since) < seconds:  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)

    async def _make_daily(self) -> None:
        try:
            path = self.folder.new_daily(self._bot_id)
            await backup(self._settings, path)
        except SetupError as error:
            self.failure = str(error)
            logger.error("the daily backup failed: %s", error)
        except Exception as error:  # Games must go on whatever happens to a backup.
            self.failure = type(error).__name__
            logger.exception("the daily backup failed")
        else:
            self.failure = None
            logger.info("the daily backup is in %s", path)
            self.folder.erase_expired(self._bot_id)

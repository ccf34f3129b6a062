"""The backups that the bot makes by itself."""

import asyncio
import logging
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import SetupError
from bot.ops.backup import backup
from bot.ops.backup_file import DRAFT_PREFIX, unwritable
from bot.settings import Settings

logger = logging.getLogger(__name__)

DAILY_KEPT = 7
_DAY_SECONDS = 24 * 3600
_RETRY_SECONDS = 3600
_LOOK_SECONDS = 1
_STAMP = "%Y%m%dT%H%M%SZ"


class Backups:
    def __init__(self, settings: Settings, bot_id: int, clock: Callable[[], float]) -> None:
        self.folder = settings.backup_folder
        self.failure: str | None = None
        """Why the last daily backup failed, if it did."""
        self._settings = settings
        self._clock = clock
        # Two bots may share the folder, and neither may count or erase the other's files.
        self._prefix = f"daily-{bot_id}-"

    def latest(self) -> Path | None:
        return max(self._daily(), default=None)

    async def run(self) -> None:
        """Back up when the last backup is a day old, until cancelled."""
        # One from the future was made under a wrong clock.
        made_at = max((at for at in self._daily().values() if at <= self._clock()), default=0)
        pause = _DAY_SECONDS
        while True:
            if abs(self._clock() - made_at) >= pause:
                made_at = self._clock()
                await self._make_daily()
                pause = _RETRY_SECONDS if self.failure else _DAY_SECONDS
            await asyncio.sleep(_LOOK_SECONDS)

    async def before(self, occasion: str) -> Path:
        """Make a backup that is never erased or overwritten. Raises SetupError."""
        return await self._make(f"before-{occasion}-{self._stamp()}-{secrets.token_hex(2)}")

    async def _make_daily(self) -> None:
        try:
            path = await self._make(self._prefix + self._stamp())
        except SetupError as error:
            self.failure = str(error)
            logger.error("the daily backup failed: %s", error)
        except Exception as error:  # Games must go on whatever happens to a backup.
            self.failure = type(error).__name__
            logger.exception("the daily backup failed")
        else:
            self.failure = None
            logger.info("the daily backup is in %s", path)
            with suppress(OSError):
                self._prune(spare=path)

    async def _make(self, name: str) -> Path:
        path = self.folder / f"{name}.backup"
        try:
            # Not `parents=True` alone: that would leave DATA_DIR open to every user.
            for folder in (self.folder.parent, self.folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(path, error) from None
        await backup(self._settings, path)
        return path

    def _prune(self, spare: Path) -> None:
        for path in sorted(self._daily().keys() - {spare}, reverse=True)[DAILY_KEPT - 1 :]:
            path.unlink()
        for draft in self.folder.glob(f"{DRAFT_PREFIX}*"):  # A crash has left these.
            if draft.stat().st_mtime < time.time() - _RETRY_SECONDS:
                shutil.rmtree(draft)

    def _daily(self) -> dict[Path, float]:
        found = {}
        with suppress(OSError):
            for path in self.folder.glob(f"{self._prefix}*.backup"):
                with suppress(ValueError):
                    made_at = datetime.strptime(path.stem, self._prefix + _STAMP)
                    found[path] = made_at.replace(tzinfo=UTC).timestamp()
        return found

    def _stamp(self) -> str:
        return datetime.fromtimestamp(self._clock(), UTC).strftime(_STAMP)

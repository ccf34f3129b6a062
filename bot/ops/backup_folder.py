"""BACKUP_DIR: what the bot's own backups are called, and how long each is kept."""

import logging
import re
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot import files
from bot.ops.backup_file import DRAFT_PREFIX, holds_data, unwritable
from bot.settings import Settings
from bot.tables.forgetting import BACKUP_DAYS

logger = logging.getLogger(__name__)

DAILY_KEPT = 7
DAY = 24 * 3600
_LIFE_SECONDS = BACKUP_DAYS * DAY
_DRAFT_SECONDS = 3600
_STAMP = "%Y%m%dT%H%M%SZ"
_EXPIRY = TypeAdapter(dict[str, float])


class BackupFolder:
    """Daily backups push each other out. Any other copy has its end written in `expiry.json`."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.path = settings.backup_folder
        self._data_dir = settings.data_dir
        self._clock = clock
        self._expiry_file = self.path / "expiry.json"

    def stamp(self) -> str:
        return datetime.fromtimestamp(self._clock(), UTC).strftime(_STAMP)

    def new_daily(self, bot_id: int) -> Path:
        # Two bots may share the folder, and neither may count or erase the other's files.
        return self._new(f"daily-{bot_id}-{self.stamp()}")

    def new_before(self, occasion: str) -> Path:
        return self._new(f"before-{occasion}-{self.stamp()}-{secrets.token_hex(2)}")

    def new_damaged(self) -> Path:
        """For an SQLite file, so it is on that file's disk."""
        return self._data_dir / f"damaged-{self.stamp()}-{secrets.token_hex(2)}.sqlite3"

    def daily(self, bot_id: int) -> dict[Path, float]:
        """With their times, newest first. One from the future was made under a wrong clock."""
        found = _dated(self.path, f"daily-{bot_id}-*.backup")
        return {path: at for path, at in found.items() if at <= self._clock()}

    def newest_with_data(self, bot_id: int) -> Path | None:
        found = self.daily(bot_id) | _dated(self.path, "before-*.backup")
        return next(filter(holds_data, sorted(found, key=found.__getitem__, reverse=True)), None)

    def hold_daily(self, bot_id: int) -> None:
        """The daily backups so far are of a store that is gone, so no later one replaces them."""
        soonest = self._clock() + DAILY_KEPT * DAY
        held = {
            path.name: max(made_at + _LIFE_SECONDS, soonest)
            for path, made_at in self.daily(bot_id).items()
            if holds_data(path)
        }
        self.note_expiry(held)

    def note_expiry(self, more: dict[str, float] | None = None) -> dict[Path, float]:
        """When each copy expires. The days of one that is not noted yet start now."""
        try:
            noted = _EXPIRY.validate_json(self._expiry_file.read_bytes())
        except (OSError, ValidationError):
            noted = {}
        ends = (more or {}) | noted
        found = [*_dated(self.path, "before-*.backup"), *_dated(self._data_dir, "damaged-*")]
        found += [path for path in _dated(self.path, "daily-*.backup") if path.name in ends]
        expiry = {path: ends.get(path.name, self._clock() + _LIFE_SECONDS) for path in found}
        by_name = {path.name: end for path, end in expiry.items()}
        if by_name != noted:
            try:
                files.write_file(self._expiry_file, _EXPIRY.dump_json(by_name, indent=1))
            except OSError as error:
                logger.warning("cannot write %s: %s", self._expiry_file, error.strerror)
        return expiry

    def erase_expired(self, bot_id: int) -> None:
        now, expiry = self._clock(), self.note_expiry()
        daily = {path: at for path, at in self.daily(bot_id).items() if path not in expiry}
        kept = [*daily][:DAILY_KEPT] + [*filter(holds_data, daily)][:DAILY_KEPT]
        expiry |= {path: at + _LIFE_SECONDS if path in kept else 0 for path, at in daily.items()}
        expired = {path for path, end in expiry.items() if end <= now}
        for path in expired - {self.newest_with_data(bot_id)}:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                logger.warning("cannot erase the expired %s: %s", path, error.strerror)
        with suppress(OSError):
            for draft in self.path.glob(f"{DRAFT_PREFIX}*"):  # A crash has left these.
                if draft.stat().st_mtime < time.time() - _DRAFT_SECONDS:
                    shutil.rmtree(draft)

    def _new(self, name: str) -> Path:
        path = self.path / f"{name}.backup"
        try:
            files.make_folder(self.path)
        except OSError as error:
            raise unwritable(path, error) from None
        return path


def _dated(folder: Path, pattern: str) -> dict[Path, float]:
    """The files whose names have a time in them, newest first."""
    found = {}
    with suppress(OSError):
        for path in sorted(folder.glob(pattern), reverse=True):
            with suppress(ValueError):
                [stamp] = re.findall(r"\d{8}T\d{6}Z", path.name)
                found[path] = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()
    return found

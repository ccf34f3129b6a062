"""Whether the store outlasts a crash and a restart. The bot sees to it, or refuses to start."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from bot.errors import SetupError
from bot.ops.disk import sign_of_short_life
from bot.owner.alerts import Alert, AlertKind, describe_risk
from bot.settings import Settings
from bot.store.base import Store, StoreError
from bot.text.console import admin_language, admin_words
from bot.text.words import Words

_WIPING_PLATFORMS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run"}
"""By a variable that each of them sets."""
_LAST_SNAPSHOT_SECONDS = 0.5


class Durability:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._platform = next((v for k, v in _WIPING_PLATFORMS.items() if k in os.environ), None)
        self._snapshots = None
        if settings.redis_url:
            # Imported here so that an SQLite bot does not pay for the Redis client's memory.
            from bot.store.redis import RedisStore
            from bot.store.redis_snapshots import Snapshots

            assert isinstance(store, RedisStore)
            self._snapshots = Snapshots(store)

    async def require(self) -> None:
        """Raises SetupError if loss is certain and not accepted, or StoreError."""
        if self._snapshots:
            await self._snapshots.save(spare_large=True)
        if self._settings.accept_data_loss:
            return
        if not self._snapshots and self._platform:
            raise SetupError(admin_words("cli-disk-wiped", platform=self._platform))
        if self._snapshots and (error := self._snapshots.failure):
            store = self._store.description
            raise SetupError(admin_words("cli-redis-unsaved", store=store, error=error))

    def risks(self) -> list[Alert]:
        """What may lose data and does not stop the bot."""
        found, snapshots = [], self._snapshots
        if snapshots and snapshots.failure:
            found.append(Alert(kind=AlertKind.UNSAVED, detail=snapshots.failure))
        elif snapshots and snapshots.long_pause:
            found.append(Alert(kind=AlertKind.RARELY_SAVED, seconds=snapshots.long_pause))
        if snapshots and snapshots.eviction:
            found.append(Alert(kind=AlertKind.EVICTION, detail=snapshots.eviction))
        if not snapshots and (sign := self._sign_of_short_life(self._settings.data_dir)):
            found.append(Alert(kind=AlertKind.TEMPORARY_STORE, detail=sign))
        elif sign := self._sign_of_short_life(self._settings.backup_folder):
            found.append(Alert(kind=AlertKind.TEMPORARY_BACKUPS, detail=sign))
        return found

    def warnings(self) -> list[str]:
        """The risks and their fixes, for the terminal."""
        return [describe_risk(Words(admin_language()), risk) for risk in self.risks()]

    async def run(self) -> None:
        """For every process, since each takes presses."""
        if self._snapshots:
            await self._snapshots.run()

    async def flush(self) -> None:
        """For a command that has changed the store. Raises StoreError."""
        if self._snapshots:
            await self._snapshots.save()

    async def finish(self) -> None:
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_LAST_SNAPSHOT_SECONDS):
                await self.flush()

    def _sign_of_short_life(self, folder: Path) -> str | None:
        return self._platform or sign_of_short_life(folder)

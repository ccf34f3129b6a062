"""All that runs in the background for the owners. Without OWNER_ID it does nothing."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.delivery.limiter import Limiter
from bot.delivery.sender import Sender
from bot.owner.alert_checks import Watch
from bot.owner.alerts import Alert
from bot.owner.backups import Backups
from bot.owner.contacts import add_earlier_contacts
from bot.owner.worker import Worker
from bot.screens.screen import Screen
from bot.settings import Settings
from bot.store.base import StoreError
from bot.store.lease import Lease
from bot.store.records import Record, Records, Transaction
from bot.telegram_api.client import Client
from bot.telegram_api.connectivity import Connectivity
from bot.text.words import LANGUAGES, Words, paragraphs


class Census(Record):
    """Is there once those who came before OWNER_ID was set have been counted."""

    kind = "owner-census"
    id: str


class OwnerService:
    def __init__(
        self,
        settings: Settings,
        records: Records,
        lease: Lease,
        connectivity: Connectivity,
        client: Client,
        limiter: Limiter,
        sender: Sender,
        backups: Backups,
        risks: Callable[[], list[Alert]],
    ) -> None:
        self._owners = settings.owner_id
        self._records = records
        self._worker = Worker(settings, records, client, limiter, sender, backups, risks)
        self.checks = Watch(
            settings, records, lease, connectivity, backups, risks, self._say_store_is_away
        )

    async def watch(self) -> None:
        """For every process."""
        if self._owners:
            await self.checks.run()

    async def lead(self) -> None:
        """For the process that holds the lease."""
        if self._owners:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._worker.run())
                with suppress(StoreError):
                    await self._take_census()

    async def finish(self) -> None:
        if self._owners:
            await self.checks.finish()

    async def _take_census(self) -> None:
        async def note(tx: Transaction) -> None:
            tx.save(await tx.load_or_new(Census, "done"))

        if not await self._records.load(Census, "done"):
            await add_earlier_contacts(self._records)
            await self._records.transact(note)

    async def _say_store_is_away(self) -> None:
        """In every language: nobody's choice can be read."""
        text = paragraphs(*(Words(each)("owner-alert-store-now") for each in LANGUAGES))
        await asyncio.gather(*(self._worker.say_once(id, Screen(text=text)) for id in self._owners))

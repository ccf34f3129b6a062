"""Puts the parts together."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bot import __version__
from bot.delivery.ephemeral.sender import EphemeralSender
from bot.delivery.limiter import Limiter
from bot.delivery.means import Means
from bot.delivery.sender import Sender
from bot.delivery.service import DeliveryService
from bot.handlers.answers import Answerer
from bot.handlers.dispatch import Dispatcher
from bot.handlers.menus import publish_menus
from bot.handlers.request import Services
from bot.listener import listening
from bot.ops.daily_backups import Backups
from bot.ops.durability import Durability
from bot.ops.monitor import Monitor
from bot.ops.startup import prepare_store, recheck_store
from bot.ops.store_info import failing_plainly
from bot.owner.service import OwnerService
from bot.settings import Address, Settings
from bot.store import open_store
from bot.store.expiry import sweep_forever
from bot.store.lease import Lease
from bot.store.records import Records
from bot.tables.timers.scheduler import Scheduler
from bot.telegram_api.client import Client
from bot.telegram_api.connectivity import Connectivity
from bot.telegram_api.inbox import Inbox
from bot.telegram_api.long_polling import LongPolling
from bot.telegram_api.webhook import Webhook

logger = logging.getLogger(__name__)

_LAST_ANSWERS_SECONDS = 1


@dataclass(frozen=True)
class App:
    records: Records
    lease: Lease
    connectivity: Connectivity
    inbox: Inbox
    backups: Backups
    durability: Durability
    owner: OwnerService


def _secret_seed() -> int:
    return secrets.randbits(63)


@asynccontextmanager
async def running(
    settings: Settings,
    *,
    clock: Callable[[], float] = time.time,
    steady_clock: Callable[[], float] = time.monotonic,
    new_seed: Callable[[], int] = _secret_seed,
) -> AsyncIterator[App]:
    """The bot, at work for as long as the block lasts. Raises SetupError, perhaps in a group.

    It stops in good order if the block ends, and at once if the block is cancelled.
    """
    async with (
        Client(settings) as client,
        open_store(settings.store_url, settings.data_dir) as store,
        AsyncExitStack() as ending,
    ):
        await client.connect()
        records, lease = Records(store, clock), Lease(store)
        backups = Backups(settings, client.id, clock)
        durability = Durability(settings, store)
        with failing_plainly(store):
            await durability.require()
        await prepare_store(records, backups, client.bot, settings.owner_id)
        connectivity = Connectivity(client, clock)
        limiter, sender = Limiter(settings), Sender(client)
        owner = OwnerService(
            settings,
            records,
            lease,
            connectivity,
            client,
            limiter,
            sender,
            backups,
            durability.risks,
        )
        answerer = Answerer(client, limiter, sender)
        ephemeral = EphemeralSender(client, sender.pictures)
        means = Means(limiter, sender, ephemeral, answerer.answer_with_popup, clock)
        delivery = DeliveryService(records, means)
        dispatcher = Dispatcher(records, Services(settings, client, delivery, new_seed), answerer)

        async def lead() -> None:
            await recheck_store(records, backups, client.bot, settings.owner_id)
            scheduler = Scheduler(
                records, connectivity.since, lambda: client.username, steady_clock
            )
            async with asyncio.TaskGroup() as duties:
                duties.create_task(delivery.run())
                duties.create_task(scheduler.run())
                duties.create_task(sweep_forever(records))
                duties.create_task(backups.run())
                duties.create_task(owner.lead())

        ending.push_async_callback(durability.finish)
        ending.push_async_callback(answerer.finish, _LAST_ANSWERS_SECONDS)
        if address := settings.monitor_address:
            monitor = Monitor(records, lease, connectivity).application
            await ending.enter_async_context(listening(monitor, *address, "MONITOR_ADDRESS"))
        inbox = Inbox(records, settings.data_dir, client.id, dispatcher.handle)
        updates: LongPolling | Webhook
        if settings.webhook_url:
            updates = Webhook(settings, client, connectivity, inbox.take)
            address = Address(settings.webhook_host, settings.port)
            door = listening(updates.application, *address, "WEBHOOK_HOST, PORT")
            await ending.enter_async_context(door)
            await updates.register()
            logger.info("updates come by webhook, on %s:%d", *address)
        else:
            updates = LongPolling(client, connectivity, inbox)
        logger.info("Kotobot %s; games are kept in %s", __version__, store.description)

        async with asyncio.TaskGroup() as tasks:
            parts = [
                tasks.create_task(store.watch()),
                tasks.create_task(durability.run()),
                tasks.create_task(lease.run(lead)),
                tasks.create_task(backups.expire()),
                tasks.create_task(inbox.run()),
                tasks.create_task(updates.run()),
                tasks.create_task(owner.watch()),
                tasks.create_task(publish_menus(client, records, settings.owner_id)),
            ]
            logger.info("@%s is ready: add it to a group and type /newgame", client.username)
            yield App(records, lease, connectivity, inbox, backups, durability, owner)
            await asyncio.gather(delivery.finish(), owner.finish())
            for part in parts:
                part.cancel()

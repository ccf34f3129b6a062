"""Delivers one record, each of its chats at that chat's own pace, until nothing is left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.delivery.chat_worker import ChatWorker
from bot.delivery.limiter import Limiter
from bot.delivery.sender import Sender
from bot.delivery.state import DeliveryState
from bot.store.base import StoreError
from bot.store.records import Records, Transaction
from bot.tables.closing import close
from bot.tables.outbox import Outgoing
from bot.tables.table import Table

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.25
_HOPELESS_SECONDS = 10


class TableDelivery:
    def __init__(
        self,
        record: Outgoing,
        records: Records,
        limiter: Limiter,
        sender: Sender,
        *,
        is_in_doubt: bool,
    ) -> None:
        self.latest = record
        self._records = records
        self._limiter = limiter
        self._sender = sender
        self._ledger = DeliveryState(record, is_in_doubt=is_in_doubt)
        self._lanes: dict[int, ChatWorker] = {}
        self._drawn_at: float | None = None
        self._must_write = False
        self._is_writing = False
        self._wake = asyncio.Event()

    @property
    def is_written_down(self) -> bool:
        return not self._must_write and not self._is_writing

    def offer(self, record: Outgoing) -> None:
        if record.changed_at > self.latest.changed_at:
            self.latest = record
            self._wake.set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                while await self._step(tasks):
                    await self._wake.wait()
                # Any that are left belong to a record that has been erased.
                for lane in self._lanes.values():
                    lane.stop()
        except Exception:
            logger.exception("%s cannot be shown and is closed", self.latest.key)
            try:
                await self._records.transact(self._give_up, lock=self.latest.key)
            except Exception:
                logger.exception("%s cannot be closed either", self.latest.key)
                await asyncio.sleep(_HOPELESS_SECONDS)

    async def _step(self, tasks: asyncio.TaskGroup) -> bool:
        """Start what can be started and write down what must be. False when all is delivered."""
        await self._records.right_of_way.give()
        self._wake.clear()
        ledger = self._ledger
        self._draw()
        for chat_id in ledger.chats():
            if lane := self._lanes.get(chat_id):
                lane.reconsider()
            elif ledger.has_work(chat_id):
                lane = ChatWorker(chat_id, ledger, self._limiter, self._sender, self)
                self._lanes[chat_id] = lane
                lane.start(tasks)
        # A plain edit is written down only at the end: repeating it after a crash harms nothing.
        if ledger.has_clocks_to_start() or self._must_write or not self._lanes:
            self._is_writing = True
            has_more = await self._write_down()
            self._is_writing = False
            return has_more
        return True

    async def _write_down(self) -> bool:
        """False when all is delivered."""
        self._must_write, known = False, self.latest
        try:
            stored = await self._records.transact(self._merge, lock=known.key)
        except StoreError:
            await asyncio.sleep(_RETRY_SECONDS)
            self.report(must_write=True)
            return True
        if stored is None:
            return False
        # The store is right even if it has gone back in time, unless news has come since.
        if self.latest is known or stored.changed_at >= self.latest.changed_at:
            self.latest = self._ledger.record = stored
            if stored.is_delivered:
                return False
        self._draw()
        if not self._lanes or self.latest.changed_at != known.changed_at:
            self._wake.set()
        return True

    def _draw(self) -> None:
        if self._drawn_at != self.latest.changed_at:
            self._drawn_at = self.latest.changed_at
            self._ledger.draw(self.latest)

    def report(self, *, must_write: bool) -> None:
        self._must_write |= must_write
        self._wake.set()

    def retire(self, chat_id: int) -> None:
        del self._lanes[chat_id]
        self._wake.set()

    async def amend(self, change: Callable[[Transaction, Outgoing], Awaitable[None]]) -> None:
        """Commit what Telegram's answer means for the record, and go on from the result."""

        async def work(tx: Transaction) -> None:
            if stored := await tx.load(type(self.latest), self.latest.id):
                await change(tx, stored)

        try:
            await self._records.transact(work, lock=self.latest.key)
        except StoreError:
            await asyncio.sleep(_RETRY_SECONDS)
        self._draw()

    async def _merge(self, tx: Transaction) -> Outgoing | None:
        stored = await tx.load(type(self.latest), self.latest.id)
        if stored:
            # A call under way may yet leave a message that has to be taken down.
            self._ledger.merge_into(tx, stored, is_idle=not self._lanes)
        return stored

    async def _give_up(self, tx: Transaction) -> None:
        stored = await tx.load(type(self.latest), self.latest.id)
        if isinstance(stored, Table) and not stored.ending:
            self._ledger.copy_into(stored)
            await close(tx, stored, "broken")
        elif isinstance(stored, Table) and stored.match:
            # Without its game only the letters are left to deliver, the result among them.
            stored.match, stored.ending = None, "broken"
            stored.publish(tx)
        elif stored:
            tx.erase(stored.key)

"""Delivers the messages of one table, or one chat's replies, with a worker for each chat."""

import asyncio
import logging
from functools import partial

from bot.delivery.chat_worker import ChatWorker, Progress
from bot.delivery.ephemeral.worker import EphemeralWorker
from bot.delivery.means import Means
from bot.delivery.outline import Outline
from bot.delivery.record import ChatRecord, Delivery, EphemeralRecord
from bot.delivery.rollback import RollbackWatch
from bot.delivery.state import DeliveryState
from bot.store.base import StoreError
from bot.store.records import Records, Transaction
from bot.tables.chats.delivery_reports import (
    CannotShow,
    ChatMoved,
    ChatWritable,
    Fact,
    PromptsOut,
    learn,
)
from bot.tables.group_hands import group_hand
from bot.tables.live_messages import Live, live_messages
from bot.tables.outbox import OutboxEntry, Place
from bot.tables.table import Table
from bot.tables.timers.timing import KEEP_CLOSED_SECONDS
from engine.game import Seat

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.25
_HOPELESS_SECONDS = 10


class TableDelivery:
    """Takes the sender's outbox entries, keeps its record, and passes the workers' facts on."""

    def __init__(
        self,
        sender: str,
        records: Records,
        means: Means,
        watch: RollbackWatch,
        *,
        is_in_doubt: bool,
    ) -> None:
        """`is_in_doubt`: the process before us may have made edits that it did not write down."""
        self._sender = sender
        kind, _, id = sender.partition(":")
        self._table_id = id if kind == Table.kind else None
        self._records = records
        self._means = means
        self._watch = watch
        self._is_in_doubt = is_in_doubt
        self._record: Delivery | None = None
        self._table: Outline | None = None
        self._lives: dict[int, Live] = {}
        self._workers: dict[int, ChatWorker] = {}
        self._ephemeral: dict[int, EphemeralWorker] = {}
        self._unread: set[str] = set()
        self._taken: set[str] = set()
        """The entries that have been read and are still to be erased."""
        self._facts: list[Fact] = []
        self._reported: dict[Seat, tuple[str, float]] = {}
        self._held_up: set[int] = set()
        self._is_loaded = False
        self._must_save = False
        self._is_saving = False
        self._wake = asyncio.Event()

    @property
    def is_written_down(self) -> bool:
        return not self._must_save and not self._is_saving

    def offer(self, entry_key: str) -> None:
        if entry_key not in self._taken:
            self._unread.add(entry_key)
            self._wake.set()

    def remind(self) -> None:
        """Something that was put off has fallen due."""
        self._must_save = True
        self._wake.set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                while await self._step(tasks):
                    await self._wake.wait()
        except Exception:
            logger.exception("%s cannot be shown and is closed", self._sender)
            await self._give_up()
        finally:
            # They point back here, and such a ring would keep the screens until a collection.
            self._workers.clear()
            self._ephemeral.clear()

    async def _step(self, tasks: asyncio.TaskGroup) -> bool:
        """Start what can be started and write down what must be. False when all is done."""
        self._wake.clear()
        try:
            if self._unread or not self._is_loaded or self._held_up != self._chats_held_up():
                await self._load()
            workers: list[ChatWorker | EphemeralWorker]
            workers = [*self._workers.values(), *self._ephemeral.values()]
            for worker in workers:
                worker.wake(tasks)
            self._note_prompts()
            is_idle = all(worker.is_idle for worker in workers)
            if is_idle or self._must_save:
                await self._save(is_idle=is_idle)
        except StoreError:
            await asyncio.sleep(_RETRY_SECONDS)
            self._wake.set()
            return True
        return self._wake.is_set() or not is_idle

    async def _load(self) -> None:
        if self._record is None:
            stored = await self._records.load(Delivery, self._sender)
            self._record = stored or Delivery(id=self._sender)
            for chat_id, chat in self._record.chats.items():
                chat.post.digest = "" if self._is_in_doubt else chat.post.digest
                self._state(chat_id, chat)
            for user_id, ephemeral in self._record.ephemeral.items():
                self._ephemeral_for(user_id, ephemeral)
        keys = sorted(self._unread)
        entries, table = await self._records.transact(
            partial(self._read, keys=keys), lock=self._sender
        )
        self._table = Outline.of(table) if table else None
        self._unread.difference_update(keys)
        self._taken.update(keys)
        self._is_loaded, self._reported = True, {}
        entries.sort(key=lambda entry: entry.at)
        for entry in entries:
            self._take(entry)
        self._held_up = self._chats_held_up()
        self._lives = live_messages(table, self._held_up) if table else {}
        self._show()
        for user_id, worker in self._ephemeral.items():
            is_wanted = worker.record.hand or worker.record.requests
            worker.show(group_hand(table, user_id) if table and is_wanted else None)
            if table and table.ending:
                worker.close(worker.record.page)
        for entry in entries:
            for chat_id, message_id in entry.strays.items():
                self._state(chat_id).sweep(message_id, self._records.clock())

    async def _read(
        self, tx: Transaction, keys: list[str]
    ) -> tuple[list[OutboxEntry], Table | None]:
        await tx.fetch(*keys, *([self._sender] if self._table_id else []))
        found = [await tx.load(OutboxEntry, key.partition(":")[2]) for key in keys]
        return [entry for entry in found if entry], await self._table_in(tx)

    async def _table_in(self, tx: Transaction) -> Table | None:
        return await tx.load(Table, self._table_id) if self._table_id else None

    def _take(self, entry: OutboxEntry) -> None:
        now = self._records.clock()
        for chat_id, post in entry.adopted.items():
            self._state(chat_id).record.adopt(post)
        for message in entry.messages:
            self._state(message.place.chat_id).enqueue(message, now, is_reply=not self._table_id)
        for request in entry.ephemeral_requests:
            self._ephemeral_for(request.press.user_id).request(request)
        for closed in entry.ephemeral_deletions:
            self._ephemeral_for(closed.user_id).close(closed)
        for chat_id in entry.reposts:
            self._state(chat_id).repost()
        for chat_id in entry.buried:
            self._state(chat_id).record.post.is_buried = True
        for chat_id in entry.forgotten:
            self._state(chat_id).forget(now)
        for place in self._table.places if entry.is_covered and self._table else []:
            self._state(place.chat_id).cover(now)

    def _state(self, chat_id: int, record: ChatRecord | None = None) -> DeliveryState:
        if chat_id not in self._workers:
            state = DeliveryState(record or ChatRecord())
            self._workers[chat_id] = ChatWorker(chat_id, state, self._means, self._hear)
        return self._workers[chat_id].state

    def _ephemeral_for(
        self, user_id: int, record: EphemeralRecord | None = None
    ) -> EphemeralWorker:
        if user_id not in self._ephemeral:
            self._ephemeral[user_id] = EphemeralWorker(
                record or EphemeralRecord(), self._means, self._hear, self._delete_now
            )
        return self._ephemeral[user_id]

    def _delete_now(self, chat_id: int, message_id: int) -> None:
        self._state(chat_id).record.deletions[message_id] = self._records.clock()

    def _chats_held_up(self) -> set[int]:
        return {id for id, worker in self._workers.items() if worker.is_held_up}

    def _show(self) -> None:
        table, now = self._table, self._records.clock()
        for chat_id in {*self._lives, *self._workers}:
            state = self._state(chat_id)
            state.home = (table.group or Place(chat_id=chat_id)) if table else None
            state.is_closed = bool(table and table.is_closed)
            live = self._lives.get(chat_id)
            if table and not table.group and chat_id not in table.chat_ids:
                live = Live(Place(chat_id=chat_id), None)  # They have left a lobby by link.
            state.show(live, now)

    def _hear(self, progress: Progress) -> None:
        fact = progress.fact
        if isinstance(fact, ChatMoved):
            self._follow(fact)
        if fact and (fact != ChatWritable() or (self._table and self._table.is_muted)):
            self._facts.append(fact)
        self._must_save |= progress.must_save
        self._wake.set()

    def _follow(self, move: ChatMoved) -> None:
        """Message ids do not carry over, so only what is still to be sent goes along."""
        old, new = self._state(move.old_id), self._state(move.new_id)
        for queued in old.record.queue:
            if queued.message.message_id is None:
                queued.message.place = Place(chat_id=move.new_id)
                new.record.queue.append(queued)
        old.record = ChatRecord()
        self._show()

    def _note_prompts(self) -> None:
        """A window's prompts are reported together, which saves a commit for each."""
        if not (table := self._table):
            return
        out = {
            seat: shown
            for worker in self._workers.values()
            for seat, shown in worker.state.shown.items()
            if shown[0] == table.prompts.get(seat)
        }
        is_whole = out.keys() >= table.window_seats
        if out and out != self._reported and (is_whole or self._held_up):
            self._reported = out
            self._facts.append(PromptsOut(out))
            self._must_save = True

    async def _save(self, *, is_idle: bool) -> None:
        facts, taken = [*self._facts], [*self._taken]
        self._must_save, self._is_saving = False, True
        try:
            await self._records.transact(
                partial(self._write, facts=facts, taken=taken, is_idle=is_idle), lock=self._sender
            )
        except StoreError:
            self._must_save = True
            raise
        finally:
            self._is_saving = False
        del self._facts[: len(facts)]
        self._taken.difference_update(taken)

    async def _write(
        self, tx: Transaction, facts: list[Fact], taken: list[str], *, is_idle: bool
    ) -> None:
        await tx.fetch(Delivery.key_of(self._sender), *taken)
        for key in taken:
            tx.erase(key)
        for fact in facts:
            await learn(tx, await self._table_in(tx), fact)
        table, record = self._table, self._record or Delivery(id=self._sender)
        states = {id: worker.state for id, worker in self._workers.items()}
        at_table = table.chat_ids if table else set()
        record.chats = {
            id: state.record
            for id, state in states.items()
            if id in at_table or state.has_leftovers
        }
        ephemeral = self._ephemeral.items()
        for _, each in [] if self._table_id else ephemeral:
            each.record.page = None  # Only its reader closes it, so we need not remember them.
        record.ephemeral = {id: each.record for id, each in ephemeral if not each.record.is_empty}
        is_idle &= not any(each.has_work for _, each in ephemeral)
        # What has fallen due since the workers were woken is found by the service's next look.
        is_idle &= not any(state.has_work(tx.now) for state in states.values())
        record.busy_at = None if is_idle else tx.now
        wake_times = (state.wake_time(tx.now) for state in states.values())
        record.wake_at = min(filter(None, wake_times), default=None)
        # Without a table it is kept for its keyed messages, as long as they can be deleted.
        expiry = table.expiry if table else tx.now + KEEP_CLOSED_SECONDS
        record.expires_at = expiry if is_idle else None
        if record.chats or record.ephemeral:
            tx.save(record)
        else:
            tx.erase(record.key)
        if table:
            self._watch.remember(table, record)
        elif self._table_id:
            self._watch.forget(self._table_id)

    async def _give_up(self) -> None:
        self._facts = [CannotShow()]
        if self._table is None:
            self._workers.clear()
        try:
            await self._save(is_idle=False)
        except Exception:
            logger.exception("%s cannot be closed either", self._sender)
            await asyncio.sleep(_HOPELESS_SECONDS)

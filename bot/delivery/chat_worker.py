"""One record's calls in one chat, one after another, and what to do when Telegram refuses."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol

from telegram.error import ChatMigrated, TelegramError

from bot.delivery.limiter import Claim, Limiter
from bot.delivery.sender import PictureError, Sender, as_text
from bot.delivery.state import DeliveryState, Update
from bot.metrics import DELIVERY_DELAY
from bot.store.records import Transaction
from bot.tables import chat_access
from bot.tables.closing import close
from bot.tables.outbox import Outgoing, OutgoingMessage, Place
from bot.tables.table import Table, table_at
from bot.telegram_api.errors import Trouble, pause_after, trouble_of

logger = logging.getLogger(__name__)

_DELETE_ATTEMPTS = 4
_HOLD_UP_SECONDS = 15
"""Players start to wonder about a longer wait."""


class Owner(Protocol):
    def report(self, *, must_write: bool) -> None: ...

    def retire(self, chat_id: int) -> None: ...

    async def amend(self, change: Callable[[Transaction, Outgoing], Awaitable[None]]) -> None: ...


class ChatWorker:
    def __init__(
        self, chat_id: int, ledger: DeliveryState, limiter: Limiter, sender: Sender, owner: Owner
    ) -> None:
        self._chat_id = chat_id
        self._ledger = ledger
        self._limiter = limiter
        self._sender = sender
        self._owner = owner
        self._claim: Claim | None = None
        self._failures = 0
        self._waiting_since = 0.0
        self._failed_deletions = 0
        self._plain_letters: set[str] = set()

    def start(self, tasks: asyncio.TaskGroup) -> None:
        self._task = tasks.create_task(self._run())

    def stop(self) -> None:
        self._task.cancel()

    def reconsider(self) -> None:
        """The record has changed, so what waits here may have become more urgent."""
        if self._claim and (call := self._ledger.next_call(self._chat_id)):
            self._limiter.urge(self._claim, self._ledger.urgency(call))

    async def _run(self) -> None:
        ledger, chat_id = self._ledger, self._chat_id
        while ledger.has_work(chat_id):
            if call := ledger.next_call(chat_id):
                await self._take_turn(Claim(chat_id, ledger.urgency(call)))
                if self._failures and ledger.next_call(chat_id):
                    continue  # Told to wait, or cut off: deleting would fare no better.
            # Deleting is taken not to count against the limits, so it waits for no turn.
            while (message_id := ledger.next_deletion(chat_id)) and await self._delete(message_id):
                ledger.note_deletion(chat_id, message_id)
        self._recover()
        self._owner.retire(chat_id)

    async def _take_turn(self, claim: Claim) -> None:
        self._claim = claim
        async with self._limiter.turn(claim):
            self._claim = None
            if not self._failures:
                self._waiting_since = claim.since
            # Asked again, because news that came during the wait belongs in this very call.
            call = self._ledger.next_call(self._chat_id)
            if call is None:
                claim.is_spent = False
                self._recover()
                return
            try:
                await (self._update(call) if isinstance(call, Update) else self._post(call))
            except TelegramError as error:
                await self._cope(call, error)
            except PictureError:
                claim.is_spent = False
                self._do_without_picture(call)
            else:
                self._recover()
                waited = asyncio.get_running_loop().time() - self._waiting_since
                DELIVERY_DELAY.labels(claim.urgency.name.lower()).observe(waited)
        self._owner.report(must_write=isinstance(call, OutgoingMessage) or call.is_new)

    def _recover(self) -> None:
        self._failures = 0
        self._ledger.note_hold_up(self._chat_id, is_held_up=False)

    async def _update(self, update: Update) -> None:
        post, new_id = self._ledger.post(self._chat_id), None
        keeps_picture = bool(post.digest) and post.picture == update.picture
        post.digest = ""  # Unknown, until Telegram answers.
        if update.is_new or post.message_id is None:
            place = update.live.place
            new_id = await self._sender.send(place, update.screen, is_silent=update.is_silent)
            self._ledger.note_heard(self._chat_id)
        else:
            await self._sender.edit(
                self._chat_id, post.message_id, update.screen, keeps_picture=keeps_picture
            )
        self._ledger.note_update(update, new_id)

    async def _post(self, letter: OutgoingMessage) -> None:
        assert letter.screen
        is_plain = letter.id in self._plain_letters or self._ledger.post(self._chat_id).is_text_only
        screen = as_text(letter.screen) if is_plain else letter.screen
        if letter.message_id:
            await self._sender.edit(self._chat_id, letter.message_id, screen)
        else:
            await self._sender.send(letter.place, screen, is_silent=letter.is_silent)
            self._ledger.note_heard(self._chat_id)
        self._ledger.note_letter(letter, is_posted=not letter.message_id)
        record = self._ledger.record
        # An open table keeps its own message below its letters; another's has to be told.
        is_foreign = not isinstance(record, Table) or (
            record.ending and record.place == letter.place
        )
        if is_foreign and not letter.message_id:

            async def unbury(tx: Transaction, _: Outgoing) -> None:
                if table := await table_at(tx, letter.place):
                    chat_access.bring_down(tx, table)

            await self._owner.amend(unbury)

    async def _delete(self, message_id: int) -> bool:
        """False if it is worth another try."""
        try:
            await self._sender.delete(self._chat_id, message_id)
        except TelegramError as error:
            self._failed_deletions += 1
            is_passing = trouble_of(error) is Trouble.PASSING
            has_moved = isinstance(error, ChatMigrated)
            if is_passing and not has_moved and self._failed_deletions < _DELETE_ATTEMPTS:
                await asyncio.sleep(self._hold(error, self._failed_deletions))
                return False
        self._failed_deletions = 0
        return True

    async def _cope(self, call: OutgoingMessage | Update, error: TelegramError) -> None:
        ledger, trouble = self._ledger, trouble_of(error)
        place = call.place if isinstance(call, OutgoingMessage) else call.live.place
        picture = call.screen.picture if call.screen else None
        if isinstance(error, ChatMigrated):
            await self._follow(error.new_chat_id)
        elif trouble is Trouble.PASSING:
            self._failures += 1
            seconds = self._hold(error, self._failures)
            if self._failures == 1:
                logger.warning("chat %s: %s; next try in %.1f s", self._chat_id, error, seconds)
            waited = asyncio.get_running_loop().time() - self._waiting_since
            ledger.note_hold_up(self._chat_id, is_held_up=waited + seconds >= _HOLD_UP_SECONDS)
        elif trouble is Trouble.MESSAGE_GONE and isinstance(call, Update):
            ledger.post(self._chat_id).message_id = None
        elif (
            picture
            and trouble in (Trouble.NO_PICTURES, Trouble.REJECTED)
            and self._has_picture(call)
        ):
            self._sender.forget(picture)
            self._do_without_picture(call)
        elif trouble in (Trouble.UNCHANGED, Trouble.MESSAGE_GONE, Trouble.REJECTED):
            if trouble is Trouble.REJECTED:
                logger.error("chat %s: a message was rejected: %s", self._chat_id, error)
            self._drop(call)
        else:
            await self._lose(place, trouble)
            is_kept = isinstance(ledger.record, Table) and ledger.record.place == place
            if isinstance(call, OutgoingMessage) and not (is_kept and trouble is Trouble.MUTED):
                self._drop(call)
            elif isinstance(call, Update) and call.live.is_final:
                ledger.post(self._chat_id).message_id = None

    def _hold(self, error: TelegramError, failures: int) -> float:
        seconds = pause_after(error, failures)
        self._limiter.hold(self._chat_id, seconds)
        return seconds

    def _has_picture(self, call: OutgoingMessage | Update) -> bool:
        return isinstance(call, Update) or call.id not in self._plain_letters

    def _do_without_picture(self, call: OutgoingMessage | Update) -> None:
        if isinstance(call, OutgoingMessage):
            self._plain_letters.add(call.id)
        else:
            self._ledger.note_text_only(call)

    def _drop(self, call: OutgoingMessage | Update) -> None:
        if isinstance(call, OutgoingMessage):
            self._ledger.note_letter(call, is_posted=False)
        else:
            self._ledger.note_update(call, None)
            self._ledger.note_heard(self._chat_id)

    async def _follow(self, new_id: int) -> None:
        async def follow(tx: Transaction, record: Outgoing) -> None:
            await chat_access.migrate(tx, self._chat_id, new_id)
            chat_access.redirect(tx, record, self._chat_id, new_id)

        await self._owner.amend(follow)

    async def _lose(self, place: Place, trouble: Trouble) -> None:
        async def lose(tx: Transaction, record: Outgoing) -> None:
            table = record if isinstance(record, Table) else None
            if place.is_private:
                # First, so that the group does not ask someone who is gone to open the bot.
                if trouble is Trouble.ACCOUNT_GONE:
                    await chat_access.lose_account(tx, place.chat_id)
                await chat_access.set_reachable(tx, place.chat_id, is_reachable=False)
                if table and (player := table.player(place.chat_id)):
                    chat_access.set_player_reachable(tx, table, player, is_reachable=False)
            if table and table.place == place:
                if trouble is Trouble.MUTED or (
                    place.is_private and trouble is Trouble.CHAT_CLOSED
                ):
                    chat_access.mute(tx, table)
                elif not table.ending:
                    await close(tx, table, "removed")

        logger.info("chat %s cannot be written to: %s", self._chat_id, trouble.name.lower())
        self._ledger.note_muted(self._chat_id)
        await self._owner.amend(lose)

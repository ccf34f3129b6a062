"""One update, start to end: intent, transaction, answer."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from bot.handlers.admission import admit, note_contact
from bot.handlers.answers import Answerer
from bot.handlers.chat_events import take_chat_event
from bot.handlers.double_taps import LastTap
from bot.handlers.intents import ChatEvent, Command, Intent, Press, read_intent
from bot.handlers.late_commands import date_beginnings, refuse_if_late
from bot.handlers.owner import turn_away
from bot.handlers.presses import check_pressed_message
from bot.handlers.request import Answer, Request, Services
from bot.handlers.routes import BUTTONS, COMMANDS, TABLE_BUTTONS
from bot.handlers.seating import deal_complete_rematches
from bot.handlers.talk import typed
from bot.handlers.telegram_lookups import Inquiry, Unasked, Verdict
from bot.handlers.throttle import Throttle
from bot.metrics import MOVES
from bot.screens.actions import Action
from bot.screens.screen import Screen
from bot.store.base import Index, StoreError
from bot.store.records import Record, Records, Transaction
from bot.tables.outbox import OutboxEntry
from bot.tables.people import Chat, load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.words import LANGUAGES, Words, escape

logger = logging.getLogger(__name__)

# A little longer than Telegram keeps each kind of update for delivering it again.
_PRESS_RECEIPT_SECONDS = 300
_MESSAGE_RECEIPT_SECONDS = 25 * 3600
_BURST_SECONDS = 2
_WARNING_PAUSE_SECONDS = 30
_THE_LOG = 0
"""Is warned like a person, and nobody has this id."""
_STORE_SECONDS = 8
"""An answer that comes much later than this is one that Telegram no longer takes."""


class Receipt(Record):
    """Proof that an update has had its effect, written in the same commit as that effect."""

    kind = "receipt"
    id: str
    answer: Answer
    expires_at: float

    def indexes(self) -> Mapping[Index, float]:
        return {Index.EXPIRY: self.expires_at}


class Dispatcher:
    def __init__(self, records: Records, services: Services, answerer: Answerer) -> None:
        self._records = records
        self._services = services
        self._answerer = answerer
        rate = services.settings.limit_presses_per_second
        self._throttle = Throttle(rate, burst=rate * _BURST_SECONDS)
        self._warnings = Throttle(1 / _WARNING_PAUSE_SECONDS, burst=1)
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def handle(self, raw: dict[str, Any]) -> bool:
        """Take one update. False asks for it to be delivered again."""
        try:
            intent = read_intent(raw, self._services.client.bot)
        except Exception:
            logger.exception("an update cannot be read and is skipped")
            return True
        if intent is None or _is_for_another_bot(intent):
            return True
        is_hasty = not isinstance(intent, ChatEvent) and not self._throttle.allows(
            intent.visitor.id
        )
        if is_hasty and (isinstance(intent, Press) or not self._warnings.allows(intent.visitor.id)):
            self._apologise(intent, "refusal-too-fast", in_chat=False)
            return True
        try:
            async with asyncio.timeout(_STORE_SECONDS):
                answer = await self._settle(intent, is_hasty=is_hasty)
        except (StoreError, TimeoutError) as error:
            # A nearly full disk can refuse a table and still take the lease's small renewals.
            if self._warnings.allows(_THE_LOG):
                logger.error("an update cannot be stored: %s", str(error) or "no answer in time")
            if isinstance(intent, ChatEvent):
                return False
            self._apologise(intent, "refusal-try-again", in_chat=True)
        except Exception:
            logger.exception("chat %s: an update failed", intent.place.chat_id)
            self._apologise(intent, "refusal-failed", in_chat=True)
        else:
            if answer.menu_language:
                # Wherever someone asks to be forgotten, it is their own menu that changes.
                is_own = isinstance(intent, Press) and intent.action == Action.FORGET
                chat_id = intent.visitor.id if is_own else intent.place.chat_id
                owners = self._services.settings.owner_id
                self._answerer.set_menu(chat_id, answer.menu_language, owners)
            if isinstance(intent, Press) and not answer.is_left_to_delivery:
                self._answerer.answer(intent.query_id, answer)
                if answer.is_move:
                    MOVES.inc()
        return True

    async def _settle(self, intent: Intent, *, is_hasty: bool) -> Answer:
        """While Telegram is asked, only this person's later updates on the same subject wait."""
        subject, at = _subject(intent), self._records.clock()
        verdicts: dict[Inquiry, Verdict] = {}
        async with self._turns.setdefault((subject, intent.visitor.id), asyncio.Lock()):
            while True:
                try:
                    return await self._records.transact(
                        lambda tx: self._serve(tx, intent, verdicts, at, is_hasty=is_hasty), subject
                    )
                except Unasked as unasked:
                    verdicts.update(await unasked.ask(self._services.client))

    async def _serve(
        self,
        tx: Transaction,
        intent: Intent,
        verdicts: dict[Inquiry, Verdict],
        at: float,
        *,
        is_hasty: bool,
    ) -> Answer:
        """`at` is when the update came, which may be well before its turn."""
        taps = [LastTap.key_of(LastTap.id_of(intent))] if isinstance(intent, Press) else []
        await tx.fetch(Receipt.key_of(intent.receipt_id), _subject(intent), *taps)
        if receipt := await tx.load(Receipt, intent.receipt_id):
            return receipt.answer
        request = Request(tx, intent, self._services, verdicts)
        try:
            if is_hasty:
                raise Refusal("refusal-too-fast")
            if isinstance(intent, Press) and (await _last_tap(tx, intent)).is_doubled_by(
                intent, at
            ):
                return Answer()
            answer = await turn_away(request) or await _carry_out(request)
        except Refusal as refusal:
            tx.roll_back()
            if isinstance(intent, Press) and (await _last_tap(tx, intent)).is_repeated_by(
                intent, at
            ):
                return Answer()
            answer = await _refuse(request, refusal)
        else:
            seconds = self._services.settings.double_tap_seconds
            if isinstance(intent, Press) and tx.changed_keys and seconds:
                tx.save((await _last_tap(tx, intent)).note(intent, at, seconds))
        if isinstance(intent, Press):
            await check_pressed_message(request, intent)
        if changed := tx.changed_keys:
            # A reply that is given twice harms nobody, and a day's receipts of a flood take room.
            is_reply = all(map(OutboxEntry.owns, changed))
            is_brief = is_reply or isinstance(intent, Press)
            kept = _PRESS_RECEIPT_SECONDS if is_brief else _MESSAGE_RECEIPT_SECONDS
            shown = answer if isinstance(intent, Press) else Answer()
            tx.save(Receipt(id=intent.receipt_id, answer=shown, expires_at=tx.now + kept))
        return answer

    def _apologise(self, intent: Intent, key: str, *, in_chat: bool) -> None:
        """Answer without the store, so in every language: nobody's choice is known."""
        text = "\n".join(Words(language).plain(key) for language in LANGUAGES)
        if isinstance(intent, Press):
            self._answerer.answer(intent.query_id, Answer(text, is_alert=True))
        elif in_chat and isinstance(intent, Command):
            self._answerer.say(intent.place, Screen(text=escape(text)))


async def _last_tap(tx: Transaction, press: Press) -> LastTap:
    return await tx.load_or_new(LastTap, LastTap.id_of(press))


async def _carry_out(request: Request) -> Answer:
    await note_contact(request)
    await admit(request)
    await refuse_if_late(request)
    answer = await _route(request) or Answer()
    await deal_complete_rematches(request)
    await date_beginnings(request)
    return replace(answer, menu_language=answer.menu_language or await _new_menu_language(request))


async def _route(request: Request) -> Answer | None:
    intent = request.intent
    if isinstance(intent, ChatEvent):
        await take_chat_event(request)
        return None
    if isinstance(intent, Press):
        if intent.action not in BUTTONS:
            raise Refusal("refusal-old-button")
        return await BUTTONS[intent.action](request)
    if not intent.name:
        await typed(request)
        return None
    if intent.name not in COMMANDS:
        raise Refusal("refusal-unknown-command", at=request.at)
    return await COMMANDS[intent.name](request)


async def _refuse(request: Request, refusal: Refusal) -> Answer:
    if isinstance(request.intent, Press):
        text = (await request.own_words()).plain(refusal.key, **refusal.values)
        return Answer(text, is_alert=True)
    await note_contact(request)
    text = (await request.chat_words()).plain(refusal.key, **refusal.values)
    await request.reply(Screen(text=escape(text)), key=refusal.key)
    return Answer()


async def _new_menu_language(request: Request) -> str | None:
    """Checked at each command, which also covers a chat that chose its language long ago."""
    intent = request.intent
    is_setting = isinstance(intent, Press) and intent.action == Action.SETTING
    if not (is_setting or isinstance(intent, Command)):
        return None
    chat, words = await load_chat(request.tx, intent.place.chat_id), await request.chat_words()
    if chat.menu_language == words.language:
        return None
    chat.menu_language = words.language
    request.tx.save(chat)
    return words.language


def _is_for_another_bot(intent: Intent) -> bool:
    return isinstance(intent, Command) and intent.name not in COMMANDS and not intent.is_addressed


def _subject(intent: Intent) -> str:
    """The record that the intent is about. Intents about the same one keep their order."""
    if isinstance(intent, Press) and intent.action in TABLE_BUTTONS and intent.args:
        return Table.key_of(intent.args[0])
    if isinstance(intent, ChatEvent) and intent.kind == "migrated":
        return Chat.key_of(intent.subject)  # What is said in the new chat must wait for the move.
    return Chat.key_of(intent.place.chat_id)

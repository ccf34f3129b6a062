"""One person's ephemeral messages from one sender: a table's hand, or a chat's pages."""

import asyncio
import logging
from collections.abc import Callable

from telegram.error import TelegramError

from bot.delivery.chat_worker import Progress
from bot.delivery.ephemeral.sender import Published, Unproven
from bot.delivery.limiter import Claim, Urgency
from bot.delivery.means import Means
from bot.delivery.pictures import PictureError
from bot.delivery.planning import digest_of
from bot.delivery.record import EphemeralRecord, OpenHand
from bot.screens.screen import Screen
from bot.tables.group_hands import GroupHand
from bot.tables.outbox import EphemeralMessage, EphemeralRequest
from bot.telegram_api.errors import Trouble, pause_after, trouble_of
from bot.text.words import Words

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 12
"""Telegram takes an answer to a press, and a message for its presser, for 15 s."""
_ATTEMPTS = 4


class EphemeralWorker:
    def __init__(
        self,
        record: EphemeralRecord,
        means: Means,
        report: Callable[[Progress], None],
        delete_public: Callable[[int, int], None],
    ) -> None:
        self.record = record
        self._means = means
        self._limiter, self._sender = means.limiter, means.ephemeral
        self._report = report
        self._delete_public = delete_public
        self._wanted: GroupHand | None = None
        self._claim: Claim | None = None
        self._sending: asyncio.Task[None] | None = None
        self._editing: asyncio.Task[None] | None = None
        self._deleting: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not (self._sending or self._editing or self._deleting)

    @property
    def has_work(self) -> bool:
        return bool(self.record.requests or self.record.deletions or self._edit_urgency())

    def request(self, request: EphemeralRequest) -> None:
        """Behind the one that is being sent only the latest waits, however often they press."""
        for replaced in self.record.requests[1:]:
            self._answer(replaced, is_sent=False)
        self.record.requests[1:] = [request]

    def show(self, wanted: GroupHand | None) -> None:
        """What their hand should be now; None if they have none."""
        self._wanted = wanted
        if hand := self.record.hand:
            is_here = wanted and wanted.chat_id == hand.message.chat_id
            if not (wanted and is_here) or (hand.is_in_turn and not wanted.is_in_turn):
                self._close_hand()
            elif wanted.is_in_turn and not hand.is_in_turn:
                # The table calls them to open a new one, so this one is not worth a scarce call.
                hand.is_in_turn, hand.cue, hand.moment = True, wanted.cue, ""

    def close(self, message: EphemeralMessage | None) -> None:
        if message:
            self.record.deletions.append(message)
        if message == self.record.page:
            self.record.page = None

    def wake(self, tasks: asyncio.TaskGroup) -> None:
        if self.record.requests and not self._sending:
            self._sending = tasks.create_task(self._serve_requests())
        if self.record.deletions and not self._deleting:
            self._deleting = tasks.create_task(self._delete())
        if urgency := self._edit_urgency():
            self._editing = self._editing or tasks.create_task(self._keep_up_to_date())
            if self._claim:
                self._limiter.urge(self._claim, urgency)

    async def _serve_requests(self) -> None:
        requests = self.record.requests
        while requests:
            request = requests[0]
            is_sent = await self._serve(request)
            # A hand also serves the presses that were made while it was on its way.
            has_hands = is_sent and all(each.page is None for each in requests)
            served = requests[:] if has_hands else requests[:1]
            del requests[: len(served)]
            for each in served:
                self._answer(each, is_sent=is_sent)
            self._report(Progress(must_save=True))
        self._sending = None

    def _answer(self, request: EphemeralRequest, *, is_sent: bool) -> None:
        if popup := request.fallback:
            request.fallback = None
            self._means.answer_press(request.press.query_id, None if is_sent else popup)

    async def _serve(self, request: EphemeralRequest) -> bool:
        """False if nothing could be sent in time."""
        loop, chat_id = asyncio.get_running_loop(), request.press.place.chat_id
        left = REQUEST_SECONDS - max(0, self._means.clock() - request.at)
        deadline = loop.time() + left
        # A call that is under way is never cut off, since its answer may say that it went public.
        overdue = loop.call_at(deadline, lambda: self._answer(request, is_sent=False))
        probes: list[EphemeralMessage] = []
        failures = 0
        try:
            while loop.time() < deadline and not self._sender.has_published:
                try:
                    if await self._take_turn(request, deadline, probes):
                        return True
                except TelegramError as error:
                    if trouble_of(error) is not Trouble.PASSING:
                        raise
                    failures += 1
                    self._limiter.hold(chat_id, pause := pause_after(error, failures))
                    if loop.time() + pause > deadline:
                        raise
        except Published as published:
            self._delete_public(chat_id, published.message_id)
        except (TelegramError, TimeoutError, _NoHand) as error:
            logger.info("chat %s: an ephemeral message was not sent: %r", chat_id, error)
        finally:
            overdue.cancel()
            self.record.deletions += probes
        return False

    async def _take_turn(
        self, request: EphemeralRequest, deadline: float, probes: list[EphemeralMessage]
    ) -> bool:
        """One call. True if that was the message itself."""
        urgency = Urgency.REPLY if request.page else Urgency.HAND
        claim = Claim(request.press.place.chat_id, urgency, is_ephemeral=True)
        async with asyncio.timeout_at(deadline) as waiting, self._limiter.turn(claim):
            waiting.reschedule(None)
            if not self._sender.is_proven:
                with self._limiter.watching(claim):
                    probes.append(await self._sender.probe(request.press, Words(request.language)))
                return False
            wanted = self._wanted
            screen = request.page or (self._sendable(wanted.screen) if wanted else None)
            if screen is None:
                claim.is_spent = False
                raise _NoHand
            try:
                is_upload = self._means.sender.pictures.needs_upload(screen.picture)
                with self._limiter.watching(claim, is_upload=is_upload):
                    sent = await self._sender.send(request.press, screen)
            except Unproven:
                claim.is_spent = False
                return False
            except (TelegramError, PictureError) as error:
                if not self._gives_up_picture(screen, error):
                    raise
                return False
        self.close(self.record.page)
        if request.page:
            self.record.page = sent
        elif wanted:
            self._close_hand()
            self.record.hand = OpenHand(message=sent, is_in_turn=wanted.is_in_turn)
            self._note_shown(self.record.hand, wanted, screen)
        # Telegram may give a new message the id of one that is gone.
        self.record.deletions[:] = [each for each in self.record.deletions if each != sent]
        self.show(self._wanted)
        return True

    def _sendable(self, screen: Screen) -> Screen:
        """Where a picture would keep the hand waiting, a later edit adds it."""
        is_slow = self._means.sender.pictures.is_uploading_slow and screen.is_picture_optional
        return screen.as_text() if is_slow or self.record.is_text_only else screen

    def _gives_up_picture(self, screen: Screen, error: Exception) -> bool:
        is_passing = isinstance(error, TelegramError) and trouble_of(error) is Trouble.PASSING
        if screen.picture is None or is_passing:
            return False
        self._means.sender.pictures.forget(screen.picture)
        self.record.is_text_only = True
        return True

    def _note_shown(self, hand: OpenHand, wanted: GroupHand, screen: Screen) -> None:
        hand.picture = digest_of(screen.picture) if screen.picture else hand.picture
        is_whole = self.record.is_text_only or screen.picture == wanted.screen.picture
        hand.cue, hand.moment = wanted.cue, wanted.moment if is_whole else ""

    def _close_hand(self) -> None:
        if self.record.hand:
            self.record.deletions.append(self.record.hand.message)
            self.record.hand = None

    def _edit_urgency(self) -> Urgency | None:
        """Never by what the screen looks like: a call can delay the table, which everyone sees."""
        hand, wanted = self.record.hand, self._wanted
        if not (hand and wanted) or self.record.requests:
            return None
        if wanted.cue != hand.cue:
            return Urgency.HAND
        if wanted.moment == hand.moment or wanted.is_being_read:
            return None
        return Urgency.REFRESH if hand.is_in_turn else Urgency.SPARE

    async def _keep_up_to_date(self) -> None:
        failures = 0
        while (hand := self.record.hand) and (urgency := self._edit_urgency()):
            claim = self._claim = Claim(hand.message.chat_id, urgency, is_ephemeral=True)
            try:
                async with self._limiter.turn(claim):
                    self._claim, hand = None, self.record.hand
                    await self._edit(claim)
            except TelegramError as error:
                failures += 1
                if trouble_of(error) is Trouble.PASSING and failures < _ATTEMPTS:
                    self._limiter.hold(claim.chat_id, pause_after(error, failures))
                elif hand is self.record.hand:
                    self._close_hand()  # No hand is better than one that shows the wrong cards.
        self._editing = None
        self._report(Progress())

    async def _edit(self, claim: Claim) -> None:
        hand, wanted, urgency = self.record.hand, self._wanted, self._edit_urgency()
        if not (hand and wanted and urgency) or urgency.value > claim.urgency.value:
            claim.is_spent = False
            return
        screen = wanted.screen
        if self.record.is_text_only and hand.picture is None:
            screen = screen.as_text()
        # No edit takes a picture away.
        is_same = screen.picture is None or digest_of(screen.picture) == hand.picture
        keeps_picture = hand.picture is not None and is_same
        try:
            with self._limiter.watching(claim, is_upload=not is_same):
                await self._sender.edit(hand.message, screen, keeps_picture=keeps_picture)
        except PictureError:
            self.record.is_text_only = True
            self._close_hand()
        except TelegramError as error:
            if hand.picture or not self._gives_up_picture(screen, error):
                raise
        else:
            self._note_shown(hand, wanted, screen)

    async def _delete(self) -> None:
        while self.record.deletions:
            message = self.record.deletions[0]
            for attempt in range(1, _ATTEMPTS + 1):
                try:
                    await self._sender.delete(message)
                except TelegramError as error:
                    if trouble_of(error) is Trouble.PASSING:
                        await asyncio.sleep(pause_after(error, attempt))
                        continue
                break
            self.record.deletions[:] = [each for each in self.record.deletions if each != message]
        self._deleting = None
        self._report(Progress())


class _NoHand(Exception):
    """Its owner has left the game since they asked for it."""

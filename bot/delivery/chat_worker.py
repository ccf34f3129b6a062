"""One sender's calls in one chat, one after another, and what to do when Telegram refuses."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, assert_never

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.delivery.limiter import Claim, Urgency
from bot.delivery.means import Means
from bot.delivery.pictures import PictureError
from bot.delivery.planning import MessageEdit
from bot.delivery.record import Queued
from bot.delivery.state import Call, DeliveryState
from bot.metrics import DELIVERY_DELAY
from bot.screens.screen import Picture, Screen
from bot.tables.chats.delivery_reports import (
    ChatLost,
    ChatMoved,
    ChatWritable,
    Fact,
    LossCause,
    PostedBelow,
)
from bot.telegram_api.errors import Trouble, pause_after, trouble_of

logger = logging.getLogger(__name__)

_DELETE_ATTEMPTS = 4
_HOLD_UP_SECONDS = 15
"""Players start to wonder about a longer wait."""
_REFUSED_PAUSE_SECONDS = 1
_LOST_PAUSE_SECONDS = 5
_UPLOAD_PATIENCE_SECONDS = 1
"""How long a prompt waits for a picture that it can do without."""


@dataclass(frozen=True)
class Progress:
    """A worker's word to whoever keeps the record."""

    fact: Fact | None = None
    must_save: bool = False
    """False for a plain edit: repeating it after a crash harms nothing."""


class ChatWorker:
    def __init__(
        self, chat_id: int, state: DeliveryState, means: Means, report: Callable[[Progress], None]
    ) -> None:
        self.state = state
        self._chat_id = chat_id
        self._limiter, self._sender, self._now = means.limiter, means.sender, means.clock
        self._pictures = means.sender.pictures
        self._report = report
        self._running: asyncio.Task[None] | None = None
        self._deleting: asyncio.Task[None] | None = None
        self._cleanups: set[asyncio.Task[None]] = set()
        self._claim: Claim | None = None
        self._last_id_before_doubt: int | None = None
        """Set while a message that is still queued may have arrived."""
        self._failures = 0
        self._waiting_since = 0.0
        self._is_kept_waiting = False
        self._has_moved = False

    @property
    def is_idle(self) -> bool:
        return not (self._running or self._deleting or self._cleanups)

    @property
    def is_held_up(self) -> bool:
        """Whether Telegram keeps putting this chat off, which the other screens then explain."""
        return self._is_kept_waiting or self.state.refused_seconds() >= _HOLD_UP_SECONDS

    def wake(self, tasks: asyncio.TaskGroup) -> None:
        """Start on what there is to do. What is waiting may have become more urgent."""
        self._tasks = tasks
        # Deleting is taken not to count against the limits, so it waits for no turn.
        if self._deleting is None and self.state.next_deletion(self._now()):
            self._deleting = tasks.create_task(self._delete_what_is_due())
        if self._running is None and self._urgency():
            self._running = tasks.create_task(self._run())
        elif self._claim and (urgency := self.state.urgency(self._now())):
            self._limiter.urge(self._claim, urgency)

    def _urgency(self) -> Urgency | None:
        """None if there is no call to make."""
        return None if self._has_moved else self.state.urgency(self._now())

    async def _run(self) -> None:
        while urgency := self._urgency():
            await self._take_turn(Claim(self._chat_id, urgency))
        self._recover()
        self._running = None
        self._report(Progress())

    async def _take_turn(self, claim: Claim) -> None:
        self._claim = claim
        async with self._limiter.turn(claim):
            self._claim = None
            if not self._failures:
                self._waiting_since = claim.since
            if self._limiter.is_busy:
                self.state.drop_minor()
            # Asked only now, because news that came during the wait belongs in this very call.
            has_room = self._limiter.has_room_for_two(self._chat_id)
            call = self.state.next_call(self._now(), has_room_for_two=has_room)
            if call is None:
                claim.is_spent = False
                return
            is_upload = self._pictures.needs_upload(self.state.picture_of(call))
            try:
                with self._limiter.watching(claim, is_upload=is_upload):
                    if isinstance(call, Queued):
                        await self._send(call)
                    else:
                        await self._update(call, claim)
            except TelegramError as error:
                self._cope(call, error)
            except PictureError:
                claim.is_spent = False
                self.state.do_without_picture(call)
            else:
                self._recover()
                DELIVERY_DELAY.labels(claim.urgency.name.lower()).observe(self._waited())
        self._report(Progress())

    def _recover(self) -> None:
        self._failures, self._is_kept_waiting = 0, False

    def _waited(self) -> float:
        return asyncio.get_running_loop().time() - self._waiting_since

    async def _update(self, edit: MessageEdit, claim: Claim) -> None:
        post, picture = self.state.record.post, edit.look.screen.picture
        is_same = picture is None or (bool(post.digest) and post.picture == edit.look.picture)
        keeps_picture = post.picture is not None and is_same and not edit.is_new
        is_short = self._limiter.is_short or self._pictures.is_uploading_slow
        if (
            picture is None
            or keeps_picture
            or not edit.look.screen.is_picture_optional
            or not self._pictures.needs_upload(picture)
        ):
            self._note(edit, await self._put(edit, keeps_picture=keeps_picture))
        elif is_short and edit.urgency is Urgency.DECISION:
            edit = edit.without_picture(post)
            self._note(edit, await self._put(edit))
        else:
            await self._upload_unless_in_the_way(edit, picture, claim)

    async def _put(
        self, edit: MessageEdit, *, keeps_picture: bool = False, painted: bytes | None = None
    ) -> int | None:
        """Returns the id of a new message."""
        post, screen, sender = self.state.record.post, edit.look.screen, self._sender
        post.digest = ""  # Unknown, until Telegram answers.
        if edit.is_new or post.message_id is None:
            return await sender.send(
                edit.live.place, screen, is_silent=edit.is_silent, painted=painted
            )
        await sender.edit(
            self._chat_id, post.message_id, screen, keeps_picture=keeps_picture, painted=painted
        )
        return None

    def _note(self, edit: MessageEdit, new_id: int | None) -> None:
        self.state.note_edit(edit, new_id, self._now())
        if new_id is not None:
            is_home = edit.live.place == self.state.home
            self._report(Progress(ChatWritable() if is_home else None, must_save=True))

    async def _upload_unless_in_the_way(
        self, edit: MessageEdit, picture: Picture, claim: Claim
    ) -> None:
        """Gives up once it is slow and a prompt is waiting, which then goes without a picture."""
        painting = asyncio.create_task(self._pictures.paint(picture))
        if not await self._ends_in_time(painting):
            painting.cancel()
            claim.is_spent = False
            return
        upload = asyncio.create_task(self._put(edit, painted=painting.result()))
        if await self._ends_in_time(upload):
            self._note(edit, upload.result())
        else:
            # The prompt goes as a new message, so whatever the upload yet changes is deleted.
            self.state.record.post.must_repost = True
            self._cleanups.add(self._tasks.create_task(self._clean_up_after(upload)))

    async def _ends_in_time(self, work: asyncio.Task[Any]) -> bool:
        try:
            while not (await asyncio.wait([work], timeout=_UPLOAD_PATIENCE_SECONDS))[0]:
                self._pictures.is_uploading_slow = True
                if self.state.is_prompt_waiting():
                    return False
        except asyncio.CancelledError:
            work.cancel()
            raise
        return True

    async def _clean_up_after(self, upload: asyncio.Task[int | None]) -> None:
        with suppress(TelegramError):
            if twin := await upload:
                self.state.record.deletions[twin] = self._now()
        self._limiter.charge_again(self._chat_id)
        self._cleanups.discard(asyncio.current_task())
        self._report(Progress(must_save=True))

    async def _send(self, queued: Queued) -> None:
        state, message, new_id, fact = self.state, queued.message, None, None
        assert message.screen
        is_text_only = queued.is_text_only or state.record.post.is_text_only
        screen = message.screen.as_text() if is_text_only else message.screen
        if message.message_id:
            await self._sender.edit(self._chat_id, message.message_id, screen)
        else:
            new_id = await self._sender.send(message.place, screen, is_silent=message.is_silent)
            fact = self._meaning_of(queued)
            self._look_for_twin(screen)
        state.note_sent(queued, new_id, self._now())
        self._report(Progress(fact, must_save=True))

    def _look_for_twin(self, screen: Screen) -> None:
        after, self._last_id_before_doubt = self._last_id_before_doubt, None
        if after and screen.buttons:
            suspects = self._sender.sent.unknown_after(self._chat_id, after)
            self._cleanups.add(self._tasks.create_task(self._delete_twin(screen, suspects)))

    async def _delete_twin(self, screen: Screen, suspects: list[int]) -> None:
        """Telegram edits only our own messages, and says when one has these buttons already."""
        for message_id in suspects:
            if await self._set_buttons(message_id, screen) is Trouble.UNCHANGED:
                self.state.record.deletions[message_id] = self._now()
                break
        self._cleanups.discard(asyncio.current_task())
        self._report(Progress(must_save=True))

    async def _set_buttons(self, message_id: int, screen: Screen | None) -> Trouble | None:
        async with self._limiter.turn(Claim(self._chat_id, Urgency.REFRESH)):
            try:
                await self._sender.set_buttons(self._chat_id, message_id, screen)
            except TelegramError as error:
                if isinstance(error, RetryAfter):
                    self._limiter.hold(self._chat_id, pause_after(error, 1))
                return trouble_of(error)
        return None

    def _meaning_of(self, sent: Queued) -> Fact | None:
        """An open table keeps its own message below its announcements; any other must be told."""
        state, message = self.state, sent.message
        if state.home is None:
            return PostedBelow(message.place, is_answer=True)
        if message.place != state.home:
            return None
        return (
            PostedBelow(message.place, is_answer=message.is_silent)
            if state.is_closed
            else ChatWritable()
        )

    async def _delete_what_is_due(self) -> None:
        while message_id := self.state.next_deletion(self._now()):
            for attempt in range(1, _DELETE_ATTEMPTS + 1):
                try:
                    await self._sender.delete(self._chat_id, message_id)
                except TelegramError as error:
                    if trouble_of(error) is Trouble.PASSING and not isinstance(error, ChatMigrated):
                        await asyncio.sleep(pause_after(error, attempt))
                        continue
                    if trouble_of(error) is Trouble.TOO_OLD:
                        await self._set_buttons(message_id, None)
                break
            self.state.record.deletions.pop(message_id, None)
        self._deleting = None
        self._report(Progress())

    def _cope(self, call: Call, error: TelegramError) -> None:
        if isinstance(error, ChatMigrated):
            self._has_moved = True
            self._report(Progress(ChatMoved(self._chat_id, error.new_chat_id), must_save=True))
            return
        match trouble := trouble_of(error):
            case Trouble.PASSING:
                if isinstance(call, Queued) and not isinstance(error, RetryAfter):
                    latest = self._sender.sent.latest(self._chat_id)
                    self._last_id_before_doubt = self._last_id_before_doubt or latest
                self._wait_out(error)
            case Trouble.UNCHANGED | Trouble.MESSAGE_GONE if isinstance(call, Queued):
                self.state.drop(call)
            case Trouble.UNCHANGED:
                assert isinstance(call, MessageEdit)
                self.state.note_edit(call, None, self._now())
            case Trouble.MESSAGE_GONE:
                self.state.lose_post()
            case Trouble.HAS_PICTURE if isinstance(call, Queued):
                self._try_otherwise(call, error, Trouble.REJECTED)
            case Trouble.HAS_PICTURE:
                self.state.note_stray_picture()
            case Trouble.NO_PICTURES | Trouble.REJECTED | Trouble.TOO_OLD | Trouble.UNKNOWN:
                self._try_otherwise(call, error, trouble)
            case Trouble.MUTED:
                self._lose(call, "muted")
            case Trouble.CHAT_CLOSED:
                self._lose(call, "closed")
            case Trouble.TOPIC_GONE:
                self._lose(call, "topic gone")
            case Trouble.ACCOUNT_GONE:
                self._lose(call, "account gone")
            case _:
                assert_never(trouble)

    def _wait_out(self, error: TelegramError) -> None:
        self._failures += 1
        seconds = pause_after(error, self._failures)
        self._limiter.hold(self._chat_id, seconds)
        if self._failures == 1:
            logger.warning("chat %s: %s; next try in %.1f s", self._chat_id, error, seconds)
        self._is_kept_waiting = self._waited() + seconds >= _HOLD_UP_SECONDS

    def _try_otherwise(self, call: Call, error: TelegramError, trouble: Trouble) -> None:
        """It was not delivered, and nothing says that the chat is lost."""
        state = self.state
        if picture := state.picture_of(call):
            self._pictures.forget(picture)
            state.do_without_picture(call)
            return
        if trouble is Trouble.REJECTED and isinstance(call, Queued):
            is_news = state.drop(call)
        else:
            is_news = state.put_off(call, self._now(), _REFUSED_PAUSE_SECONDS)
        if is_news:
            level = logging.ERROR if trouble is Trouble.REJECTED else logging.WARNING
            logger.log(level, "chat %s: a message was refused: %s", self._chat_id, error)
        self._report(Progress(must_save=True))

    def _lose(self, call: Call, cause: LossCause) -> None:
        place = call.message.place if isinstance(call, Queued) else call.live.place
        is_lasting = cause != "muted" or place != self.state.home
        if isinstance(call, Queued) and is_lasting:
            is_news = self.state.drop(call)
        elif isinstance(call, MessageEdit) and (call.live.is_final or self.state.is_closed):
            is_news = True
            self.state.lose_post()
        else:
            is_news = self.state.put_off(call, self._now(), _LOST_PAUSE_SECONDS)
        if is_news:
            logger.info("chat %s cannot be written to: %s", self._chat_id, cause)
        self._report(Progress(ChatLost(place, cause), must_save=True))

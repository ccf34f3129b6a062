"""What one sender wants shown in one chat, against what has been delivered there."""

from bot.delivery.limiter import Urgency
from bot.delivery.planning import (
    Look,
    MessageEdit,
    alert_time,
    is_alert_put_off,
    lacks_only_picture,
    plan_edit,
)
from bot.delivery.record import Backoff, ChatRecord, Queued
from bot.screens.screen import Picture
from bot.tables.live_messages import Live
from bot.tables.outbox import OutgoingMessage, Place
from engine.game import Seat

MOST_REPLIES = 5
"""In one chat's queue. A flood of commands costs few calls: the oldest go."""
OLD_COPY_SECONDS = 3
"""A thumb may be on its way to the table that has just been posted afresh."""
_LONGEST_PAUSE_SECONDS = 60
"""While a game is open: a change in the permissions of the whole group sends no update."""
_PATIENCE_SECONDS = 8
"""How long an announcement lets its table's decisions go first."""
_REPLY_LIFE_SECONDS = 600
_UNKNOWN_PICTURE = "?"

Call = Queued | MessageEdit


class DeliveryState:
    """Plain bookkeeping: it makes no call and reads no clock."""

    def __init__(self, record: ChatRecord) -> None:
        self.record = record
        self.live: Live | None = None
        self.home: Place | None = None
        """The sending table's group, or else this chat. None for a chat's replies."""
        self.is_closed = False
        self.shown: dict[Seat, tuple[str, float]] = {}
        """The name of the screen that each seat can see here, and since when."""
        self._look: Look | None = None
        self._is_forgotten = False

    def show(self, live: Live | None, now: float) -> None:
        self.live = live
        self._restyle()
        if live.screen is None if live else self._is_forgotten:
            self.take_down(now)
        elif live and self._look and self._is_out(self._look):
            self._note_shown(live, now)  # A prompt that looks like the message there is out.
        self._clamp(now)
        if self.is_closed:
            self._hurry_deletions(now)

    def enqueue(self, message: OutgoingMessage, now: float, *, is_reply: bool) -> None:
        queue = self.record.queue
        if message.key:
            queue[:] = [each for each in queue if _key(each.message) != _key(message)]
        if message.screen is None:
            if message_id := message.message_id or self.record.keyed.pop(_key(message), None):
                self.record.deletions[message_id] = now
            return
        if is_reply:
            others = [each for each in queue if _gist(each.message) != _gist(message)]
            queue[:] = others[-(MOST_REPLIES - 1) :]
        queue.append(Queued(message=message, at=now))

    def repost(self) -> None:
        # Nobody tells us when a right has been given back, so each repost tries everything.
        post = self.record.post
        post.must_repost, post.is_text_only = True, False
        post.backoff = self.record.queue_backoff = None
        self._restyle()

    def cover(self, now: float) -> None:
        self.record.post.covered_at = now

    def sweep(self, message_id: int, now: float) -> None:
        """A press has shown that this copy of the live message is in the chat."""
        post = self.record.post
        is_replaced = post.message_id is not None or (self.live and self.live.screen is None)
        may_be_on_its_way = not post.digest and message_id > (post.message_id or 0)
        if is_replaced and message_id != post.message_id and not may_be_on_its_way:
            self.record.deletions.setdefault(message_id, now)

    def forget(self, now: float) -> None:
        self.record.queue.clear()
        self.record.keyed.clear()
        self._is_forgotten = True
        self.show(None, now)

    def take_down(self, at: float) -> None:
        post = self.record.post
        if post.message_id is not None:
            self.record.deletions[post.message_id] = at
            post.message_id = post.picture = None

    def next_call(self, now: float, *, has_room_for_two: bool = True) -> Call | None:
        edit, queued = self.next_edit(now), self._next_queued(now)
        if not (edit and queued):
            return edit or queued
        if queued.message.is_talk:
            return edit if self.is_prompt_waiting() or not edit.is_silent else queued
        # An announcement belongs above its table, but people in the group must not wait for it.
        is_pressing = edit.live.is_played_on and edit.urgency is Urgency.DECISION
        may_wait = now < queued.at + _PATIENCE_SECONDS and self.record.post.message_id is not None
        is_in_the_way = edit.live.is_window or not has_room_for_two
        return edit if is_pressing and may_wait and is_in_the_way else queued

    def next_edit(self, now: float) -> MessageEdit | None:
        post = self.record.post
        if not self.live or not self._look or _is_put_off(post.backoff, now):
            return None
        if self.is_closed and post.message_id is None:
            return None
        is_home = self.home is not None and self.live.place.chat_id == self.home.chat_id
        return plan_edit(self.live, self._look, post, now, is_home=is_home)

    def urgency(self, now: float) -> Urgency | None:
        """The live message waits behind its table's announcements, so the most urgent counts."""
        edit, queued = self.next_edit(now), self._next_queued(now)
        if queued is None:
            return edit.urgency if edit else None
        is_only_talk = all(each.message.is_talk for each in self.record.queue)
        is_news = queued.message.place == self.home and not is_only_talk
        urgency = Urgency.TABLE if is_news else Urgency.REPLY
        return edit.urgency if edit and edit.urgency.value < urgency.value else urgency

    def next_deletion(self, now: float) -> int | None:
        return next((id for id, at in self.record.deletions.items() if at <= now), None)

    def has_work(self, now: float) -> bool:
        return self.next_deletion(now) is not None or self.urgency(now) is not None

    def wake_time(self, now: float) -> float | None:
        """When something that has been put off falls due."""
        record, live, look = self.record, self.live, self._look
        times = [*record.deletions.values()]
        if record.queue and record.queue_backoff:
            times.append(record.queue_backoff.retry_at)
        times += map(self._held_until, record.queue)
        if live and look and record.post.backoff:
            times.append(record.post.backoff.retry_at)
        if live and look and live.is_alert_loud and is_alert_put_off(live, look, record.post):
            times.append(alert_time(live, record.post) or now)
        return min((at for at in times if at > now), default=None)

    def refused_seconds(self) -> float:
        """How long the live message will have been refused for by its next try."""
        backoff = self.record.post.backoff
        return backoff.retry_at - backoff.since if backoff else 0

    def is_prompt_waiting(self) -> bool:
        asks = self.live.asks if self.live else {}
        return any(self.shown.get(seat, ("",))[0] != screen for seat, screen in asks.items())

    @property
    def has_leftovers(self) -> bool:
        """Whether the record matters even though no live message belongs in this chat."""
        record = self.record
        return bool(record.queue or record.deletions or record.keyed)

    def picture_of(self, call: Call) -> Picture | None:
        """The picture that went with the call, if one did."""
        if isinstance(call, MessageEdit):
            return call.look.screen.picture
        is_text_only = call.is_text_only or self.record.post.is_text_only
        return None if is_text_only or not call.message.screen else call.message.screen.picture

    def lose_post(self) -> None:
        post = self.record.post
        post.message_id, post.picture, post.digest, self.shown = None, None, "", {}

    def note_stray_picture(self) -> None:
        """An edit that added one went through, and its answer or its record was lost."""
        self.record.post.picture = _UNKNOWN_PICTURE

    def note_edit(self, edit: MessageEdit, new_id: int | None, now: float) -> None:
        post, live, look = self.record.post, edit.live, edit.look
        if new_id is not None:
            self._hurry_deletions(now)
            self.take_down(now + (OLD_COPY_SECONDS if live.is_played_on else 0))
            post.message_id, post.posted_at = new_id, now
            post.must_repost, post.is_buried, post.covered_at = False, False, None
        if new_id is not None or not is_alert_put_off(live, look, post):
            post.alert = look.screen.alert or post.alert
        post.digest, post.picture, post.backoff = look.digest, look.picture or post.picture, None
        self._note_shown(live, now)
        self.show(self.live, now)

    def note_sent(self, queued: Queued, new_id: int | None, now: float) -> None:
        record, message = self.record, queued.message
        is_withdrawn = not self.drop(queued)
        record.queue_backoff = None
        if new_id is None:
            return
        if message.key:
            if earlier := record.keyed.pop(_key(message), None):
                record.deletions[earlier] = now
            if is_withdrawn:
                record.deletions[new_id] = now
            else:
                record.keyed[_key(message)] = new_id
        if self.live and self.live.place == message.place:
            record.post.is_buried = True

    def drop(self, queued: Queued) -> bool:
        """False if it had left the queue already."""
        queue = self.record.queue
        before, queue[:] = len(queue), [each for each in queue if each is not queued]
        return len(queue) < before

    def drop_minor(self) -> None:
        self.record.queue[:] = [each for each in self.record.queue if not each.message.is_minor]

    def do_without_picture(self, call: Call) -> None:
        if isinstance(call, Queued):
            call.is_text_only = True
        else:
            self.record.post.is_text_only = True
            self._restyle()

    def put_off(self, call: Call, now: float, first_pause: float) -> bool:
        """Try again later, after growing pauses. True if this is the first refusal in a row."""
        record, is_queued = self.record, isinstance(call, Queued)
        last = record.queue_backoff if is_queued else record.post.backoff
        since = now
        if last:
            # Time in which nothing was tried, as when the clock jumps, says nothing of the chat.
            since = last.since + max(0, now - last.retry_at - _LONGEST_PAUSE_SECONDS)
        pause = first_pause + (now - since) / 2
        if not self.is_closed:
            pause = min(pause, _LONGEST_PAUSE_SECONDS)
        backoff = Backoff(since=since, retry_at=now + pause)
        # If a picture was refused, it was not for being one.
        if isinstance(call, Queued):
            record.queue_backoff, call.is_text_only = backoff, False
            if call.message.place != self.home and now > call.at + _REPLY_LIFE_SECONDS:
                self.drop(call)
        else:
            record.post.backoff, record.post.is_text_only = backoff, False
            record.post.must_repost = True  # Perhaps it is only edits that are refused.
            self.shown = {}
            self._restyle()
        return last is None

    def _next_queued(self, now: float) -> Queued | None:
        record = self.record
        due = (each for each in record.queue if not each.at <= now < self._held_until(each))
        return None if _is_put_off(record.queue_backoff, now) else next(due, None)

    def _held_until(self, queued: Queued) -> float:
        """Talk would move a window's buttons from under its reader's thumb."""
        is_held = queued.message.is_talk and self.live is not None and self.live.is_window
        return queued.at + _PATIENCE_SECONDS if is_held else 0

    def _is_out(self, look: Look) -> bool:
        post = self.record.post
        is_there = post.message_id is not None and post.backoff is None
        return is_there and (look.digest == post.digest or lacks_only_picture(look, post))

    def _note_shown(self, live: Live, now: float) -> None:
        known = self.shown
        self.shown = {
            seat: known[seat] if seat in known and known[seat][0] == screen else (screen, now)
            for seat, screen in live.asks.items()
        }

    def _restyle(self) -> None:
        screen = self.live.screen if self.live else None
        if screen and self.record.post.is_text_only:
            screen = screen.as_text()
        if screen is None or self._look is None or self._look.screen is not screen:
            self._look = Look.of(screen) if screen else None

    def _hurry_deletions(self, now: float) -> None:
        self.record.deletions = dict.fromkeys(self.record.deletions, now)

    def _clamp(self, now: float) -> None:
        """The wall clock may have gone back since these times were noted."""
        record, post = self.record, self.record.post
        if post.posted_at > now:
            post.posted_at = now
        if post.covered_at and post.covered_at > now:
            post.covered_at = now
        for id, at in record.deletions.items():
            record.deletions[id] = min(at, now + OLD_COPY_SECONDS)
        for backoff in (post.backoff, record.queue_backoff):
            if backoff and backoff.since > now:
                backoff.since = backoff.retry_at = now


def _is_put_off(backoff: Backoff | None, now: float) -> bool:
    return backoff is not None and backoff.retry_at > now


def _key(message: OutgoingMessage) -> str:
    return f"{message.place.topic or 0}:{message.key}" if message.key else ""


def _gist(message: OutgoingMessage) -> object:
    return message.place, message.message_id or message.screen

"""What one record wants shown, against what has been delivered."""

from dataclasses import dataclass
from hashlib import blake2b

from pydantic import BaseModel

from bot.delivery.limiter import Urgency
from bot.delivery.sender import as_text
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.live import Live, live_messages
from bot.tables.outbox import Outgoing, OutgoingMessage, Post
from bot.tables.play import wind_clocks
from bot.tables.table import Table
from engine.game import Seat


@dataclass(frozen=True)
class Update:
    """One call that brings a live message up to date."""

    live: Live
    screen: Screen
    digest: str
    picture: str | None
    reposts: int
    is_new: bool
    is_silent: bool
    urgency: Urgency


class DeliveryState:
    """Holds the courier's progress, which runs ahead of the store and is merged back into it."""

    def __init__(self, record: Outgoing, *, is_in_doubt: bool) -> None:
        self.posts = {chat_id: post.model_copy(deep=True) for chat_id, post in record.posts.items()}
        if is_in_doubt:
            # The courier before us may have made edits that it had no time to write down.
            for post in self.posts.values():
                post.digest = ""
        self.record = record
        self._lives: dict[int, Live] = {}
        self._looks: dict[int, tuple[Screen, str]] = {}
        self._done_letters: set[str] = set()
        self._told: dict[Seat, int] = {}
        self._is_heard = False
        self._held_up: set[int] = set()

    def draw(self, record: Outgoing) -> None:
        """Take a newer edition of the record."""
        self.record, self._lives, self._looks = record, {}, {}
        self._done_letters &= {letter.id for letter in record.letters}
        if isinstance(record, Table):
            self._lives = live_messages(record, self._held_up)
            for chat_id, live in self._lives.items():
                if live.screen is None and chat_id in self.posts:
                    self.take_down(chat_id)
            for chat_id, post in self.posts.items():
                # Nobody tells us when pictures are allowed again, so each repost tries one.
                if record.reposts.get(chat_id, 0) != post.reposts and not record.ending:
                    post.is_text_only = False

    def chats(self) -> set[int]:
        """Those that may have something waiting."""
        return {
            *self._lives,
            *self.posts,
            *(letter.place.chat_id for letter in self.record.letters),
        }

    def next_call(self, chat_id: int) -> OutgoingMessage | Update | None:
        if self._is_muted(chat_id):
            return None
        for letter in self._letters(chat_id):
            if letter.screen:
                return letter
        return self._update(chat_id)

    def urgency(self, call: OutgoingMessage | Update) -> Urgency:
        if isinstance(call, Update):
            return call.urgency
        is_news = isinstance(self.record, Table) and call.place == self.record.place
        if not is_news:
            return Urgency.REPLY
        # The live message waits behind its table's letters, so they are as urgent as it is.
        behind = self._update(call.place.chat_id)
        return Urgency.DECISION if behind and behind.urgency is Urgency.DECISION else Urgency.TABLE

    def next_deletion(self, chat_id: int) -> int | None:
        for letter in self._letters(chat_id):
            if letter.screen is None and letter.message_id:
                return letter.message_id
        post = self.posts.get(chat_id)
        return post.obsolete[0] if post and post.obsolete else None

    def post(self, chat_id: int) -> Post:
        return self.posts.get(chat_id) or self.posts.setdefault(chat_id, Post())

    def note_letter(self, letter: OutgoingMessage, *, is_posted: bool) -> None:
        self._done_letters.add(letter.id)
        live = self._lives.get(letter.place.chat_id)
        if is_posted and live and live.place == letter.place:
            self.post(letter.place.chat_id).is_buried = True

    def note_update(self, update: Update, new_id: int | None) -> None:
        chat_id = update.live.place.chat_id
        post = self.post(chat_id)
        if new_id is not None:
            self.take_down(chat_id)
            post.message_id = new_id
        post.digest, post.picture, post.reposts = update.digest, update.picture, update.reposts
        post.alert, post.is_buried = update.screen.alert or post.alert, False
        self._told |= update.live.asks
        if (live := self._lives.get(chat_id)) and live.screen is None:
            self.take_down(chat_id)

    def note_heard(self, chat_id: int) -> None:
        """A new message got through, so the bot is not muted there."""
        record = self.record
        self._is_heard |= isinstance(record, Table) and record.place.chat_id == chat_id

    def note_hold_up(self, chat_id: int, *, is_held_up: bool) -> None:
        """Whether Telegram keeps putting this chat off, which the group's table then explains."""
        if is_held_up != (chat_id in self._held_up):
            self._held_up ^= {chat_id}
            self.draw(self.record)

    def note_deletion(self, chat_id: int, message_id: int) -> None:
        for letter in self._letters(chat_id):
            if letter.screen is None and letter.message_id == message_id:
                self._done_letters.add(letter.id)
        if post := self.posts.get(chat_id):
            post.obsolete = [other for other in post.obsolete if other != message_id]

    def take_down(self, chat_id: int) -> None:
        post = self.post(chat_id)
        if post.message_id is not None:
            post.obsolete.append(post.message_id)
            post.message_id = None

    def has_clocks_to_start(self) -> bool:
        """Whether a prompt is out and the store does not know yet."""
        if not isinstance(self.record, Table):
            return False
        waiting = {seat: c for seat, c in self.record.clocks.items() if not c.is_told}
        for chat_id, live in self._lives.items():
            # A prompt that looks just like the message that is there is out already.
            if not waiting.keys().isdisjoint(live.asks) and not self._update(chat_id):
                self._told |= live.asks
        told = {seat for seat, clock in waiting.items() if self._told.get(seat) == clock.decision}
        windows = {seat for seat, clock in waiting.items() if clock.is_window}
        return bool(told - windows) or bool(windows and windows <= told)

    def copy_into(self, stored: Outgoing) -> None:
        """Note what has been sent in the stored record, which may be a newer edition than ours."""
        stored.letters = [each for each in stored.letters if each.id not in self._done_letters]
        if isinstance(stored, Table):
            known = {stored.place.chat_id, *(player.id for player in stored.players)}
            stored.posts = {id: post.model_copy() for id, post in self.posts.items() if id in known}

    def merge_into(self, tx: Transaction, stored: Outgoing, *, is_idle: bool) -> None:
        """Save the progress and what follows from it: clocks that start, a mute that is over."""
        self.copy_into(stored)
        is_current = stored.changed_at == self.record.changed_at
        stored.is_delivered = is_idle and is_current and not any(map(self.has_work, self.chats()))
        tx.save(stored)
        if not isinstance(stored, Table):
            if stored.is_delivered:
                tx.erase(stored.key)
            return
        if self._is_heard and stored.mute and stored.mute.retry_at is None:
            stored.mute = None
            stored.publish(tx)
        if stored.is_playing:
            for seat, clock in stored.clocks.items():
                clock.is_told |= self._told.get(seat) == clock.decision
            wind_clocks(stored, tx.now)

    def note_muted(self, chat_id: int) -> None:
        self._is_heard, self._told = False, {}
        if post := self.posts.get(chat_id):
            post.is_text_only = False  # If a picture was refused, it was not for being one.

    def note_text_only(self, update: Update) -> None:
        post = self.post(update.live.place.chat_id)
        post.is_text_only, post.reposts = True, update.reposts
        post.is_buried |= update.is_new

    def has_work(self, chat_id: int) -> bool:
        return self.next_deletion(chat_id) is not None or self.next_call(chat_id) is not None

    def _letters(self, chat_id: int) -> list[OutgoingMessage]:
        return [
            letter
            for letter in self.record.letters
            if letter.place.chat_id == chat_id and letter.id not in self._done_letters
        ]

    def _is_muted(self, chat_id: int) -> bool:
        record = self.record
        if not isinstance(record, Table) or record.place.chat_id != chat_id:
            return False
        return record.mute is not None and record.mute.retry_at is not None

    def _update(self, chat_id: int) -> Update | None:
        live, table = self._lives.get(chat_id), self.record
        if live is None or live.screen is None or not isinstance(table, Table):
            return None
        post = self.post(chat_id)
        screen = as_text(live.screen) if post.is_text_only else live.screen
        digest, reposts = self._digest(chat_id, screen), table.reposts.get(chat_id, 0)
        is_alert = screen.alert is not None and screen.alert != post.alert
        is_retry = table.mute is not None and live.place == table.place and not self._is_heard
        is_called = is_alert or is_retry or post.is_buried or reposts != post.reposts
        is_called &= not live.is_final
        can_edit = post.message_id is not None and bool(screen.picture) == bool(post.picture)
        if (digest == post.digest and not is_called) or (live.is_final and not can_edit):
            return None
        is_new = is_called or not can_edit
        is_private = live.place.is_private
        if live.asks or (is_private and is_new):
            urgency = Urgency.DECISION
        else:
            urgency = Urgency.TABLE if live.place == table.place else Urgency.REFRESH
        picture = _digest(screen.picture) if screen.picture else None
        is_silent = not (live.is_loud or (is_private and (is_alert or post.message_id is None)))
        return Update(live, screen, digest, picture, reposts, is_new, is_silent, urgency)

    def _digest(self, chat_id: int, screen: Screen) -> str:
        if chat_id not in self._looks or self._looks[chat_id][0] is not screen:
            self._looks[chat_id] = screen, _digest(screen)
        return self._looks[chat_id][1]


def _digest(model: BaseModel) -> str:
    look = model.model_dump_json(exclude={"alert", "fallback"})
    return blake2b(look.encode(), digest_size=8).hexdigest()

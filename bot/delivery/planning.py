"""Decides which call, if any, brings a live message up to date."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from pydantic import BaseModel

from bot.delivery.limiter import Urgency
from bot.delivery.record import Post
from bot.screens.screen import Screen
from bot.tables.live_messages import Live

REPOST_PAUSE_SECONDS = 15
"""A table that people play from jumps no more often, and an answer stays below it this long."""


@dataclass(frozen=True)
class Look:
    """A screen, with what tells it from others."""

    screen: Screen
    digest: str
    picture: str | None

    @staticmethod
    def of(screen: Screen) -> "Look":
        return Look(
            screen, digest_of(screen), digest_of(screen.picture) if screen.picture else None
        )

    def without_picture(self) -> "Look":
        """The same caption and buttons, to which the picture can be added later."""
        return Look.of(self.screen.model_copy(update={"picture": None}))


@dataclass(frozen=True)
class MessageEdit:
    """One call that brings a live message up to date, in place or as a new message."""

    live: Live
    look: Look
    is_new: bool
    is_silent: bool
    urgency: Urgency

    def without_picture(self, post: Post) -> "MessageEdit":
        # The old picture would show the wrong cards.
        is_new = self.is_new or post.picture is not None
        return replace(self, look=self.look.without_picture(), is_new=is_new)


def plan_edit(
    live: Live, look: Look, post: Post, now: float, *, is_home: bool
) -> MessageEdit | None:
    """`is_home` says that the message is in its table's own place."""
    is_changed = look.digest != post.digest
    is_alert = _is_alert(look, post) and now >= (alert_time(live, post) or now)
    is_uncovered = post.covered_at is not None and now >= post.covered_at + REPOST_PAUSE_SECONDS
    is_moved = is_alert or post.is_buried or (is_uncovered and is_changed)
    if live.is_played_on and live.is_window:
        is_alert = live.is_summons and _is_alert(look, post)
        is_moved = is_alert or (live.is_summons and post.is_buried and is_changed)
    is_called = (is_moved or post.must_repost) and not live.is_final
    if not (is_changed or is_called):
        return None
    # No edit takes a picture away; a last word may stand under the old one.
    fits = look.picture is not None or post.picture is None or live.is_final
    can_edit = post.message_id is not None and fits
    if live.is_final and not can_edit:
        return None
    is_new, is_private = is_called or not can_edit, live.place.is_private
    if not is_called and lacks_only_picture(look, post):
        urgency = Urgency.REFRESH
    elif live.is_spare and not post.must_repost:
        urgency = Urgency.SPARE
    elif (live.asks and is_changed) or (is_private and _is_wanted_now(live, look, post)):
        urgency = Urgency.DECISION
    elif is_private and is_called:
        urgency = Urgency.TABLE
    else:
        urgency = Urgency.TABLE if is_home and not live.may_lag else Urgency.REFRESH
    is_first = post.message_id is None and not live.is_spare
    rings = (
        live.is_loud or (is_alert and live.is_alert_loud) or (is_private and (is_alert or is_first))
    )
    return MessageEdit(live, look, is_new, not rings, urgency)


def _is_wanted_now(live: Live, look: Look, post: Post) -> bool:
    """Of a private message. One that only has to come down below another can wait a little."""
    is_called = _is_alert(look, post) or post.must_repost or (post.is_buried and bool(live.asks))
    return (is_called and not live.is_final) or post.message_id is None


def lacks_only_picture(look: Look, post: Post) -> bool:
    is_possible = look.screen.is_picture_optional and look.picture and post.picture is None
    return bool(is_possible) and look.without_picture().digest == post.digest


def alert_time(live: Live, post: Post) -> float | None:
    """When a new alert may next move a group's table; None if at any time."""
    if live.place.is_private or post.message_id is None:
        return None
    since = [post.covered_at, post.posted_at if live.is_played_on else None]
    return max((at + REPOST_PAUSE_SECONDS for at in since if at is not None), default=None)


def is_alert_put_off(live: Live, look: Look, post: Post) -> bool:
    """An alert that comes too soon is let go, unless it rings or a window is all that it met."""
    return _is_alert(look, post) and (live.is_alert_loud or live.is_window)


def digest_of(model: BaseModel) -> str:
    look = model.model_dump_json(exclude={"alert", "fallback"})
    return blake2b(look.encode(), digest_size=8).hexdigest()


def _is_alert(look: Look, post: Post) -> bool:
    return look.screen.alert is not None and look.screen.alert != post.alert

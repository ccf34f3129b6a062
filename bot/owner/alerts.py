"""Tells the owners what went wrong: each kind rarely, and all that is due in one message."""

import math
from collections.abc import Collection, Iterable
from enum import StrEnum

from bot.owner.contacts import DAY
from bot.owner.jobs import tell_owners
from bot.screens.screen import Screen
from bot.store.records import Record, StoredModel, Transaction
from bot.text.amounts import duration
from bot.text.words import Html, Words, paragraphs

PAUSE_SECONDS = 3600
ALERT_LOG_ID = "all"


class AlertKind(StrEnum):
    CRASH = "crash"
    TELEGRAM = "telegram"
    STORE = "store"
    BROKEN = "broken"
    ASIDE = "aside"
    BACKUP = "backup"
    DISK = "disk"

    @property
    def is_lasting(self) -> bool:
        """A state that goes on until someone acts, and not an event to be counted."""
        return self in (AlertKind.BACKUP, AlertKind.DISK)

    @property
    def pause_seconds(self) -> float:
        return DAY if self.is_lasting else PAUSE_SECONDS


class Alert(StoredModel):
    kind: AlertKind
    count: int = 1
    seconds: float = 0
    detail: str = ""


class AlertLog(Record):
    kind = "owner-alerts"
    id: str
    held: dict[AlertKind, Alert] = {}
    """What has happened since the owners last heard of its kind."""
    told_at: dict[AlertKind, float] = {}
    aside_records: int = 0
    leader: str | None = None
    """The process that is sending. One that stops in good order takes its name away."""

    def due_at(self, kind: AlertKind) -> float:
        return self.told_at.get(kind, -math.inf) + kind.pause_seconds

    def hold(self, alert: Alert, now: float) -> None:
        if alert.kind.is_lasting and self.due_at(alert.kind) > now:
            return
        held = self.held.setdefault(alert.kind, Alert(kind=alert.kind, count=0))
        held.count += alert.count
        held.seconds += alert.seconds
        held.detail = alert.detail


async def load_alert_log(tx: Transaction) -> AlertLog:
    return await tx.load_or_new(AlertLog, ALERT_LOG_ID)


async def raise_alerts(tx: Transaction, owners: Collection[int], alerts: Iterable[Alert]) -> None:
    log = await load_alert_log(tx)
    before = log.model_copy(deep=True)
    for alert in alerts:
        log.hold(alert, tx.now)
    due = [log.held.pop(k) for k in AlertKind if k in log.held and log.due_at(k) <= tx.now]
    if due:
        log.told_at |= {alert.kind: tx.now for alert in due}
        await tell_owners(tx, owners, lambda words: _screen(words, due))
    if log != before:
        tx.save(log)


def _screen(words: Words, alerts: list[Alert]) -> Screen:
    return Screen(text=paragraphs(*(_line(words, alert) for alert in alerts)))


def _line(words: Words, alert: Alert) -> Html:
    return words(
        f"owner-alert-{alert.kind}",
        count=alert.count,
        time=duration(words, alert.seconds),
        detail=alert.detail,
    )

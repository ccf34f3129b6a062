"""Tells the owners what went wrong: each kind rarely, and all that is due in one message."""

import math
from collections.abc import Collection, Iterable
from enum import StrEnum

from bot.owner.contacts import DAY
from bot.owner.jobs import tell_owners
from bot.screens.screen import Screen
from bot.store.formats import adds_fields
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
    HANDS = "hands"
    RIVAL = "rival"
    EMPTY = "empty"
    EMPTY_NO_BACKUP = "empty-no-backup"
    UNSAVED = "risk-unsaved"
    RARELY_SAVED = "risk-rarely-saved"
    EVICTION = "risk-eviction"
    TEMPORARY_STORE = "risk-temporary-store"
    TEMPORARY_BACKUPS = "risk-temporary-backups"

    @property
    def is_risk(self) -> bool:
        """Nothing is lost yet, but the way that the bot is set up may lose data."""
        return self.startswith("risk-")

    @property
    def is_lasting(self) -> bool:
        """A state that goes on until someone acts, and not an event to be counted."""
        lasting = AlertKind.BACKUP, AlertKind.DISK, AlertKind.HANDS, AlertKind.RIVAL
        return self.is_risk or self in lasting

    @property
    def pause_seconds(self) -> float:
        return 7 * DAY if self.is_risk else DAY if self.is_lasting else PAUSE_SECONDS


class Alert(StoredModel):
    kind: AlertKind
    count: int = 1
    seconds: float = 0
    detail: str = ""


class AlertLog(Record):
    kind = "owner-alerts"
    migrations = (adds_fields,)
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


def remaining_risks(risks: list[Alert], *, is_copied: bool) -> list[Alert]:
    """Backups that go to Telegram every day outlast any disk."""
    return [risk for risk in risks if not (is_copied and risk.kind is AlertKind.TEMPORARY_BACKUPS)]


def name_risk(words: Words, risk: Alert) -> str:
    return words.plain(risk.kind.value, detail=risk.detail, time=duration(words, risk.seconds))


def describe_risk(words: Words, risk: Alert) -> str:
    return f"{name_risk(words, risk)} {words.plain(f'{risk.kind}-fix')}"


def _line(words: Words, alert: Alert) -> Html:
    if alert.kind.is_risk:
        return words("owner-warning", text=describe_risk(words, alert))
    return words(
        f"owner-alert-{alert.kind}",
        count=alert.count,
        time=duration(words, alert.seconds),
        detail=alert.detail,
    )

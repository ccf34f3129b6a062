"""Notices what the owners should be alerted to."""

import asyncio
import secrets
import shutil
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from bot.logs import safe_line
from bot.owner.alerts import (
    PAUSE_SECONDS,
    Alert,
    AlertKind,
    load_alert_log,
    raise_alerts,
    remaining_risks,
)
from bot.owner.backups import Backups, send_due_backups
from bot.owner.contacts import Contact
from bot.owner.usage import note_attendance
from bot.settings import Settings
from bot.store.base import Index, StoreError
from bot.store.lease import Lease
from bot.store.records import Record, Records, Transaction
from bot.tables.chats.ephemeral_support import EphemeralSupport
from bot.tables.table import Table
from bot.telegram_api.connectivity import Connectivity

_TICK_SECONDS = 0.25
_LOOK_SECONDS = 20
"""Between two looks at the store and the disk, when nothing has happened."""
_OUTAGE_SECONDS = 10
"""A shorter one is not worth a message."""
_LONG_OUTAGE_SECONDS = 60
_FRESH_SECONDS = 60
_MEGABYTE = 2**20
_LEAST_FREE_BYTES = 200 * _MEGABYTE
_AMPLE_FREE_BYTES = 2000 * _MEGABYTE
_LEAST_FREE_SHARE = 0.05


@dataclass
class _Outage:
    since: float
    is_ours: bool = False
    """All processes see an outage, and the one that was sending reports it."""


class Watch:
    """Runs in every process, and goes on when the store and the lease do not."""

    def __init__(
        self,
        settings: Settings,
        records: Records,
        lease: Lease,
        connectivity: Connectivity,
        backups: Backups,
        risks: Callable[[], list[Alert]],
        tell_store_is_away: Callable[[], Awaitable[None]],
    ) -> None:
        self._settings = settings
        self._records = records
        self._lease = lease
        self._connectivity = connectivity
        self._backups = backups
        self._risks = risks
        self._tell_store_is_away = tell_store_is_away
        self._name = secrets.token_hex(6)
        self._alerts: list[Alert] = []
        self.outages: dict[AlertKind, _Outage] = {}
        self._broken_tables: set[str] = set()
        self._was_leader = False
        self._backup_failure: str | None = None
        self._has_visitors = False
        self.looked_at = 0.0
        self._told_at = 0.0
        """When the owners last heard that the store is away."""
        self._is_finished = False

    async def run(self) -> None:
        self._records.listeners.append(self._notice)
        while not self._is_finished:
            await self._follow_outages()
            if not self._lease.failure:
                with suppress(StoreError):
                    await self._report()
            await asyncio.sleep(_TICK_SECONDS)

    async def finish(self) -> None:
        """Note that this stop is no crash."""
        self._is_finished = True

        async def sign_off(tx: Transaction) -> None:
            log = await load_alert_log(tx)
            if log.leader == self._name:
                log.leader = None
                tx.save(log)

        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(0.5):
                await self._records.transact(sign_off, lock=self._name)

    def _notice(self, record: Record) -> None:
        if isinstance(record, Contact):
            self._has_visitors = True
        elif isinstance(record, EphemeralSupport) and record.is_off:
            self._alerts.append(Alert(kind=AlertKind.HANDS))
        elif isinstance(record, Table) and record.ending == "broken":
            is_fresh = self._records.clock() - record.active_at < _FRESH_SECONDS
            if is_fresh and record.id not in self._broken_tables:
                self._broken_tables.add(record.id)
                self._alerts.append(Alert(kind=AlertKind.BROKEN, detail=record.id))

    async def _follow_outages(self) -> None:
        now, lost_seconds = self._records.clock(), self._connectivity.lost_seconds
        self._follow(AlertKind.TELEGRAM, now - lost_seconds if lost_seconds else None)
        self._follow(AlertKind.STORE, now if self._lease.failure else None)
        outage = self.outages.get(AlertKind.STORE)
        is_long = outage and outage.is_ours and now - outage.since >= _LONG_OUTAGE_SECONDS
        if outage and is_long and self._told_at < min(outage.since, now - PAUSE_SECONDS):
            self._told_at = now
            await self._tell_store_is_away()

    def _follow(self, kind: AlertKind, away_since: float | None) -> None:
        if away_since is not None:
            self.outages.setdefault(kind, _Outage(away_since)).is_ours |= self._was_leader
        elif outage := self.outages.pop(kind, None):
            seconds = self._records.clock() - outage.since
            if outage.is_ours and seconds >= _OUTAGE_SECONDS:
                self._alerts.append(Alert(kind=kind, seconds=seconds))

    async def _report(self) -> None:
        now, is_leader = self._records.clock(), self._lease.is_held
        is_time = abs(now - self.looked_at) >= _LOOK_SECONDS
        has_news = not self._was_leader or self._backups.failure != self._backup_failure
        if self._alerts or (is_leader and (is_time or has_news)):
            noticed, self._backup_failure = list(self._alerts), self._backups.failure

            async def report(tx: Transaction) -> None:
                found = await self._look(tx) if is_leader and not self._is_finished else []
                await raise_alerts(tx, self._settings.owner_id, noticed + found)

            await self._records.transact(report, lock=self._name)
            del self._alerts[: len(noticed)]
        # The lease is gone a moment before its failure shows.
        self._was_leader = is_leader or (self._was_leader and not is_time)
        if is_time:
            self.looked_at = now
            if self._has_visitors:
                self._has_visitors = False
                await note_attendance(self._records)

    async def _look(self, tx: Transaction) -> list[Alert]:
        log, aside = await load_alert_log(tx), await self._records.store.count(Index.ASIDE)
        alerts = list(self._full_disks())
        is_copied = await send_due_backups(tx, self._settings.owner_id)
        if not self._settings.accept_data_loss:
            alerts += remaining_risks(self._risks(), is_copied=is_copied)
        if self._connectivity.has_rival:
            alerts.append(Alert(kind=AlertKind.RIVAL))
        if log.leader not in (None, self._name):
            alerts.append(Alert(kind=AlertKind.CRASH))
        if aside > log.aside_records:
            alerts.append(Alert(kind=AlertKind.ASIDE, count=aside - log.aside_records))
        if self._backup_failure:
            alerts.append(Alert(kind=AlertKind.BACKUP, detail=safe_line(self._backup_failure)))
        if (log.leader, log.aside_records) != (self._name, aside):
            log.leader, log.aside_records = self._name, aside
            tx.save(log)
        return alerts

    def _full_disks(self) -> Iterator[Alert]:
        for folder in (self._settings.data_dir, self._settings.backup_folder):
            with suppress(OSError):
                total, _, free = shutil.disk_usage(folder)
                enough = min(max(_LEAST_FREE_BYTES, _LEAST_FREE_SHARE * total), _AMPLE_FREE_BYTES)
                if free < enough:
                    yield Alert(kind=AlertKind.DISK, detail=f"{folder}: {free // _MEGABYTE} MB")

"""Carries out the owners' jobs, each chat's in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from telegram.constants import FileSizeLimit, ParseMode
from telegram.error import ChatMigrated, TelegramError

from bot import __version__
from bot.delivery.limiter import Claim, Limiter, Urgency
from bot.delivery.sender import Sender
from bot.errors import SetupError
from bot.logs import safe_line
from bot.owner.access import load_policy
from bot.owner.alerts import Alert, remaining_risks
from bot.owner.backups import Backups
from bot.owner.chart import CHART_PAINTER, paint_chart
from bot.owner.jobs import Job, Jobs, load_jobs, words_for
from bot.owner.screens import Report, report_screen
from bot.owner.usage import read_usage
from bot.screens.screen import Screen
from bot.settings import Settings
from bot.store.base import Index, StoreError
from bot.store.records import Record, Records, Transaction
from bot.tables.outbox import Place
from bot.telegram_api.client import Client
from bot.telegram_api.errors import Trouble, pause_after, trouble_of
from bot.text.words import Words

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 10
"""How soon a job that another process added is noticed. Our own are noticed at once."""
_RETRY_SECONDS = 1
_UPLOAD_SECONDS = 300
_LAST_WORDS_SECONDS = 10


class Worker:
    """Runs in the process that holds the lease."""

    def __init__(
        self,
        settings: Settings,
        records: Records,
        client: Client,
        limiter: Limiter,
        sender: Sender,
        backups: Backups,
        risks: Callable[[], list[Alert]],
    ) -> None:
        self._settings = settings
        self._records = records
        self._client = client
        self._limiter = limiter
        self._sender = sender
        self._backups = backups
        self._risks = risks
        self._has_news = asyncio.Event()
        sender.pictures.painters[CHART_PAINTER] = paint_chart
        records.listeners.append(self._notice)

    async def run(self) -> None:
        busy: dict[int, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._has_news.clear()
                # Before the read, or a job that ended during it would be done again.
                busy = {chat_id: task for chat_id, task in busy.items() if not task.done()}
                with suppress(StoreError):
                    for job in (await self._records.transact(load_jobs)).jobs:
                        if job.chat_id not in busy:
                            busy[job.chat_id] = task = tasks.create_task(self._finish(job))
                            task.add_done_callback(lambda _: self._has_news.set())
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_SECONDS):
                        await self._has_news.wait()

    async def say_once(self, chat_id: int, screen: Screen) -> None:
        """For words that are not worth waiting for."""
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_LAST_WORDS_SECONDS):
                await self._say(chat_id, screen)

    def _notice(self, record: Record) -> None:
        if isinstance(record, Jobs):
            self._has_news.set()

    async def _finish(self, job: Job) -> None:
        async def strike_off(tx: Transaction) -> None:
            queue = await load_jobs(tx)
            queue.jobs = [each for each in queue.jobs if each.id != job.id]
            tx.save(queue)

        try:
            if job.kind == "leave" and job.screen:
                await self.say_once(job.chat_id, job.screen)
            await _insist(partial(self._do, job))
        except TelegramError as error:
            if trouble_of(error) is not Trouble.UNCHANGED:
                hint = "; an owner must press Start in the bot" if job.chat_id > 0 else ""
                logger.warning("chat %s: %s is refused: %s%s", job.chat_id, job.kind, error, hint)
        except Exception:
            logger.exception("chat %s: %s failed", job.chat_id, job.kind)
        await _insist(partial(self._records.transact, strike_off))

    async def _do(self, job: Job) -> None:
        match job.kind:
            case "message":
                assert job.screen
                await self._say(job.chat_id, job.screen)
            case "report":
                await self._send_report(job.chat_id, job.message_id)
            case "backup":
                await self._send_backup(job.chat_id)
            case "leave":
                await self._client.leave_chat(job.chat_id)

    async def _say(self, chat_id: int, screen: Screen) -> None:
        async with self._limiter.turn(Claim(chat_id, Urgency.TABLE)):
            await self._sender.send(Place(chat_id=chat_id), screen)

    async def _send_report(self, chat_id: int, message_id: int | None) -> None:
        screen = report_screen(await self._words(chat_id), await self._read_report(chat_id))
        if message_id is None:
            await self._say(chat_id, screen)
            return
        async with self._limiter.turn(Claim(chat_id, Urgency.TABLE)):
            await self._sender.edit(chat_id, message_id, screen)

    async def _read_report(self, owner: int) -> Report:
        policy = await self._records.transact(load_policy)
        receivers = policy.backups_due.keys() & self._settings.owner_id
        backup, allowance = self._backups.latest(), 60 * self._settings.limit_total_per_second
        return Report(
            usage=await read_usage(self._records),
            load_percent=round(100 * self._client.sends_last_minute / allowance),
            barred=await self._records.store.count(Index.BARRED),
            needs_approval=policy.needs_approval,
            version=__version__,
            backup_age=self._records.clock() - backup.stat().st_mtime if backup else None,
            has_backup_failed=self._backups.failure is not None,
            gets_daily_backup=owner in receivers,
            risks=remaining_risks(self._risks(), is_copied=bool(receivers)),
        )

    async def _send_backup(self, chat_id: int) -> None:
        words = await self._words(chat_id)
        made = datetime.fromtimestamp(self._records.clock(), UTC).strftime("%d.%m.%Y %H:%M")
        try:
            async with self._backups.fresh() as path:
                if path.stat().st_size > FileSizeLimit.FILESIZE_UPLOAD:
                    await self._say(chat_id, Screen(text=words("owner-backup-large")))
                    return
                content = await asyncio.to_thread(path.read_bytes)
        except SetupError as error:
            text = words("owner-alert-backup", detail=safe_line(str(error)))
            await self._say(chat_id, Screen(text=text))
            return
        async with self._limiter.turn(Claim(chat_id, Urgency.TABLE)):
            await self._client.send_document(
                chat_id,
                content,
                words("owner-backup-caption", time=made),
                filename=path.name,
                parse_mode=ParseMode.HTML,
                read_timeout=_UPLOAD_SECONDS,
            )

    async def _words(self, chat_id: int) -> Words:
        return await self._records.transact(lambda tx: words_for(tx, chat_id))


async def _insist(attempt: Callable[[], Awaitable[None]]) -> None:
    """Raises only what trying again would not cure."""
    failures = 0
    while True:
        failures += 1
        try:
            return await attempt()
        except StoreError:
            await asyncio.sleep(_RETRY_SECONDS)
        except TelegramError as error:
            if trouble_of(error) is not Trouble.PASSING or isinstance(error, ChatMigrated):
                raise
            await asyncio.sleep(pause_after(error, failures))

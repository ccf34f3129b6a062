"""`kotobot doctor`: changes no data, so it is safe beside a running bot."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from redis.exceptions import RedisError
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.env_file import read_env_file
from bot.errors import SetupError
from bot.ops.durability import Durability
from bot.ops.finding import Finding
from bot.ops.store_claim import check_owner
from bot.ops.store_info import failing_plainly, refuse_newer_store
from bot.owner.alerts import AlertKind, describe_risk
from bot.settings import Settings
from bot.store import open_store, sqlite_path
from bot.store.base import Index, Store, StoreError, Write, new_version
from bot.store.records import Records
from bot.store.redis import RedisStore
from bot.store.sqlite_file import DatabaseFile
from bot.telegram_api.advice import why_unreachable
from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.webhook import delivery_failure
from bot.text.console import admin_language, admin_words
from bot.text.words import Words


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for finding in _settings():
        yield finding
    me = None
    try:
        me, webhook = await ask_telegram(settings)
    except SetupError as error:
        yield Finding("FAIL", str(error))
    else:
        yield Finding("ok", admin_words("cli-doctor-token", bot=me.username))
        yield _groups(me)
        yield _privacy(me)
        yield _webhook(settings.webhook_url, webhook)
    try:
        async for finding in _store(settings, me):
            yield finding
    except SetupError as error:
        yield Finding("FAIL", str(error))
    yield _backups(settings.backup_folder)


async def ask_telegram(settings: Settings) -> tuple[User, WebhookInfo]:
    """Who the bot is and how it gets updates. Raises SetupError rather than wait."""
    try:
        async with Client(settings) as client:
            return await client.get_me(), await client.get_webhook_info()
    except InvalidToken:
        raise refused_token() from None
    except TelegramError as error:
        raise SetupError(why_unreachable(error, settings)) from None


def _settings() -> Iterator[Finding]:
    yield Finding("ok", admin_words("cli-doctor-settings"))
    for name in read_env_file():
        if name not in Settings.model_fields:
            yield Finding("note", admin_words("cli-doctor-stray", name=name.upper()))


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding("ok", admin_words("cli-doctor-groups"))
    return Finding("FAIL", admin_words("cli-doctor-no-groups"))


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding("note", admin_words("cli-doctor-no-privacy"))
    return Finding("ok", admin_words("cli-doctor-privacy"))


def _webhook(url: str | None, info: WebhookInfo) -> Finding:
    if not url and not info.url:
        return Finding("ok", admin_words("cli-doctor-polling"))
    if not url:
        return Finding("note", admin_words("cli-doctor-stray-webhook"))
    if info.url != url:
        return Finding("note", admin_words("cli-doctor-new-webhook"))
    if failure := delivery_failure(info):
        return Finding("FAIL", admin_words("cli-doctor-failing-webhook", error=failure))
    return Finding("ok", admin_words("cli-doctor-webhook", count=info.pending_update_count))


async def _store(settings: Settings, me: User | None) -> AsyncIterator[Finding]:
    database = DatabaseFile(sqlite_path(settings.data_dir))
    if not settings.redis_url and await asyncio.to_thread(database.is_damaged):
        raise SetupError(admin_words("cli-sqlite-damaged", path=database.path))
    async with open_store(settings.store_url, settings.data_dir) as store:
        await _try_writing(store)
        with failing_plainly(store):
            await refuse_newer_store(store)
            if me:
                await check_owner(Records(store), me)
            yield Finding("ok", admin_words("cli-doctor-store", store=store.description))
            if count := await store.count(Index.ASIDE):
                yield Finding("note", admin_words("cli-doctor-aside", count=count))
            durability = Durability(settings, store)
            await durability.require()
        for risk in durability.risks():
            # The bot starts on such a Redis, but nothing stands between it and a loss.
            is_failure = risk.kind is AlertKind.EVICTION and not settings.accept_data_loss
            text = describe_risk(Words(admin_language()), risk)
            yield Finding("FAIL" if is_failure else "note", text)
        if isinstance(store, RedisStore) and await _may_lag(store):
            yield Finding("note", admin_words("cli-doctor-lazy"))


async def _try_writing(store: Store) -> None:
    """A full store still lets us read and erase. If we die halfway, the record expires."""
    version = new_version()
    key, expiry = f"doctor:{version}", {Index.EXPIRY: time.time() + 60}
    try:
        await store.commit([Write(key, None, b'{"format":1}', expiry)], version)
        await store.commit([Write(key, version, None)], new_version())
    except StoreError as error:
        raise SetupError(
            admin_words("cli-doctor-unwritable", store=store.description, error=error)
        ) from None


async def _may_lag(store: RedisStore) -> bool:
    """Whether Redis answers before a commit is on its disk. Hosted ones often do not say."""
    try:
        config = await store.client.config_get("append*")
    except RedisError:
        return False
    return (config.get("appendonly"), config.get("appendfsync")) != ("yes", "always")


def _backups(folder: Path) -> Finding:
    nearest = next(
        each for each in (folder, *folder.absolute().parents) if os.access(each, os.F_OK)
    )
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Finding("ok", admin_words("cli-doctor-backups", path=folder))
    return Finding("FAIL", admin_words("cli-doctor-no-backups", path=folder))

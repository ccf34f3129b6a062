"""`kotobot doctor`: changes nothing, so it is safe beside a running bot."""

import os
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from redis.exceptions import RedisError
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.env_file import read_env_file
from bot.errors import SetupError
from bot.ops.disk import disk_warning
from bot.ops.finding import Finding
from bot.ops.store_claim import check_owner
from bot.ops.store_info import failing_plainly, refuse_newer_store
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import Index, Store, StoreError, Write, new_version
from bot.store.records import Records
from bot.store.redis import RedisStore
from bot.telegram_api.advice import why_unreachable
from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.webhook import delivery_failure
from bot.text.console import admin_words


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
    async with open_store(settings.store_url, settings.data_dir) as store:
        await _try_writing(store)
        with failing_plainly(store):
            await refuse_newer_store(store)
            if me:
                await check_owner(Records(store), me)
            yield Finding("ok", admin_words("cli-doctor-store", store=store.description))
            if count := await store.count(Index.ASIDE):
                yield Finding("note", admin_words("cli-doctor-aside", count=count))
        if isinstance(store, RedisStore):
            async for finding in _redis(store):
                yield finding
        else:
            yield Finding("note", disk_warning(settings) or admin_words("cli-doctor-sqlite"))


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


async def _redis(store: RedisStore) -> AsyncIterator[Finding]:
    try:
        # Hosted services often forbid CONFIG GET, but not INFO.
        info = await store.client.info()
    except RedisError:
        info = {}
    yield _durability(info)
    with suppress(RedisError):
        if "always" not in (await store.client.config_get("appendfsync")).values():
            yield Finding("note", admin_words("cli-doctor-lazy", option="appendfsync always"))
    yield _eviction(info)


def _durability(info: dict[str, Any]) -> Finding:
    if "aof_enabled" not in info:
        return Finding("note", admin_words("cli-doctor-durable-unknown"))
    if info["aof_enabled"]:
        return Finding("ok", admin_words("cli-doctor-durable"))
    return Finding("FAIL", admin_words("cli-doctor-not-durable", option="appendonly yes"))


def _eviction(info: dict[str, Any]) -> Finding:
    policy, option = info.get("maxmemory_policy"), "maxmemory-policy noeviction"
    if policy == "noeviction":
        return Finding("ok", admin_words("cli-doctor-no-eviction"))
    if policy is None:
        return Finding("note", admin_words("cli-doctor-eviction-unknown", option=option))
    if policy.startswith("volatile"):
        return Finding("ok", admin_words("cli-doctor-safe-eviction", policy=policy))
    return Finding("FAIL", admin_words("cli-doctor-eviction", policy=policy, option=option))


def _backups(folder: Path) -> Finding:
    nearest = next(
        each for each in (folder, *folder.absolute().parents) if os.access(each, os.F_OK)
    )
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Finding("ok", admin_words("cli-doctor-backups", path=folder))
    return Finding("FAIL", admin_words("cli-doctor-no-backups", path=folder))

"""`kotobot doctor`: changes nothing, so it is safe beside a running bot."""

import secrets
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from redis.exceptions import RedisError
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.errors import SetupError
from bot.settings import Settings, read_env_file
from bot.store import open_store
from bot.store.base import Index, Store, StoreError, Write
from bot.store.redis import RedisStore
from bot.telegram_api.client import Client, refused_token
from bot.telegram_api.webhook import delivery_failure


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    text: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for finding in _settings():
        yield finding
    for check in (_telegram, _store):
        try:
            async for finding in check(settings):
                yield finding
        except SetupError as error:
            yield Finding("FAIL", str(error))


def _settings() -> Iterator[Finding]:
    yield Finding("ok", "The settings are well formed.")
    for name in read_env_file():
        if name not in Settings.model_fields:
            alike = get_close_matches(name, Settings.model_fields, n=1)
            guess = f" Did you mean {alike[0].upper()}?" if alike else ""
            yield Finding("note", f"{name.upper()} in .env is no setting and is ignored.{guess}")


async def _telegram(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with Client(settings) as client:
            me, webhook = await client.get_me(), await client.get_webhook_info()
    except InvalidToken:
        raise refused_token() from None
    except TelegramError as error:
        cure = (
            "check PROXY_URL, its password, and that the proxy is running"
            if settings.proxy_url
            else "check the network and TELEGRAM_API_URL; if Telegram is blocked, set PROXY_URL"
        )
        raise SetupError(f"Cannot reach Telegram ({error}): {cure}.") from None
    yield Finding("ok", f"Telegram accepts the token of @{me.username}.")
    yield _groups(me)
    yield _privacy(me)
    yield _webhook(settings.webhook_url, webhook)


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding("ok", "The bot may join groups.")
    return Finding(
        "FAIL", "The bot may not join groups: send /setjoingroups to @BotFather and choose Enable."
    )


def _privacy(me: User) -> Finding:
    if not me.can_read_all_group_messages:
        return Finding("ok", "Privacy mode is on: the bot does not see people's chatter.")
    return Finding(
        "note",
        "Privacy mode is off: the bot works, but gets all chatter, which it does not need. "
        "To turn it on, send /setprivacy to @BotFather and choose Enable.",
    )


def _webhook(url: str | None, info: WebhookInfo) -> Finding:
    if not url and not info.url:
        return Finding("ok", "No webhook is set: updates come by long polling.")
    if not url:
        return Finding(
            "note",
            "A webhook is set at Telegram, but WEBHOOK_URL is not: the bot will remove it when it "
            "starts. If another copy is behind that webhook, stop it first.",
        )
    if info.url != url:
        return Finding(
            "note", "Telegram does not have this WEBHOOK_URL yet: start or restart the bot."
        )
    if failure := delivery_failure(info):
        return Finding(
            "FAIL",
            f"Telegram cannot deliver to the webhook ({failure}): check that the bot is running, "
            "that WEBHOOK_URL leads to its PORT, and that the certificate is valid.",
        )
    return Finding("ok", f"The webhook is set; updates waiting: {info.pending_update_count}.")


async def _store(settings: Settings) -> AsyncIterator[Finding]:
    async with open_store(settings.redis_url, settings.data_dir) as store:
        try:
            await _try_writing(store)
        except StoreError as error:
            raise SetupError(
                f"Cannot write to {store.description} ({error}): free some space, and make sure "
                "that it is not read-only or a replica."
            ) from None
        yield Finding("ok", f"Games are kept in {store.description}.")
        if not isinstance(store, RedisStore):
            yield Finding("note", "SQLite needs a disk that outlasts a deploy; or set REDIS_URL.")
            return
        try:
            # Hosted services often forbid CONFIG GET, but not INFO.
            info = await store.client.info()
        except RedisError:
            info = {}
        yield _durability(info)
        with suppress(RedisError):
            if "always" not in (await store.client.config_get("appendfsync")).values():
                cure = _set("appendfsync", "always")
                yield Finding("note", f"A power cut may lose Redis's latest moves: {cure}.")
        yield _eviction(info)


async def _try_writing(store: Store) -> None:
    """A full store still lets us read and erase. If we die halfway, the record expires."""
    version = secrets.token_hex(8)
    key, expiry = f"doctor:{version}", {Index.EXPIRY: time.time() + 60}
    await store.commit([Write(key, None, b'{"format":1}', expiry)], version)
    await store.commit([Write(key, version, None)], secrets.token_hex(8))


def _durability(info: dict[str, Any]) -> Finding:
    if "aof_enabled" not in info:
        return Finding("note", "Redis does not say if it survives a crash: check `appendonly yes`.")
    if info["aof_enabled"]:
        return Finding("ok", "Redis keeps its data across a crash.")
    return Finding(
        "FAIL", f"Redis would lose the latest games in a crash: {_set('appendonly', 'yes')}."
    )


def _eviction(info: dict[str, Any]) -> Finding:
    policy = info.get("maxmemory_policy")
    if policy == "noeviction":
        return Finding("ok", "Redis evicts nothing.")
    cure = _set("maxmemory-policy", "noeviction")
    if policy is None:
        return Finding("note", f"Redis does not say if it evicts data; to be sure, {cure}.")
    if policy.startswith("volatile"):
        return Finding("ok", f"Redis evicts only keys that expire ({policy}), and ours do not.")
    return Finding("FAIL", f"Redis may evict games when its memory is full ({policy}): {cure}.")


def _set(option: str, value: str) -> str:
    return f"run `redis-cli config set {option} {value} && redis-cli config rewrite`"

"""What a store knows about itself, and how the admin's commands open it."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from bot.errors import SetupError
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import Store, StoreError
from bot.store.lease import LEASE_KEY, is_in_use
from bot.store.records import Record, Transaction
from bot.text.console import admin_words

_PATIENCE_SECONDS = 60
"""A whole store takes far longer to pass than the bot would wait for a press."""
_ID = "info"


class StoreInfo(Record):
    kind = "store"
    id: str = _ID
    bot_id: int | None = None
    bot_username: str = ""
    formats: dict[str, int] = {}
    """By kind: the format that all its records have been brought to."""
    migrating_to: dict[str, int] = {}
    """The same for the last migration that was begun, which is after its backup."""
    needs_reposting: bool = False
    """The chats may not show what the store holds."""


INFO_KEY = StoreInfo.key_of(_ID)


async def load_info(tx: Transaction) -> StoreInfo:
    return await tx.load_or_new(StoreInfo, _ID)


async def stored_formats(store: Store) -> dict[str, int]:
    """By kind: the highest format that its records may have."""
    [stored] = await store.read([INFO_KEY])
    # Read as plain JSON, since this record may itself be of a later format.
    with suppress(ValueError, TypeError, AttributeError):
        info = json.loads(stored.data) if stored else {}
        formats = info.get("formats", {}) | info.get("migrating_to", {})
        return {kind: int(number) for kind, number in formats.items()}
    return {}


async def refuse_newer_store(store: Store) -> None:
    """Raises SetupError if a later release has begun to migrate it. Changes nothing."""
    known = {kind.kind: kind.current_format() for kind in Record.kinds()}
    if any(number > known.get(kind, 1) for kind, number in (await stored_formats(store)).items()):
        raise SetupError(admin_words("cli-store-newer", store=store.description))


async def holds_records(store: Store) -> bool:
    async for keys in store.keys(""):
        if set(keys) - {LEASE_KEY, INFO_KEY}:
            return True
    return False


@contextmanager
def failing_plainly(store: Store) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise SetupError(
            admin_words("cli-store-failed", store=store.description, error=error)
        ) from None


@asynccontextmanager
async def opened(settings: Settings, *, may_create: bool = False) -> AsyncIterator[Store]:
    """For work on the whole store. Every failure is a SetupError."""
    async with open_store(
        settings.store_url, settings.data_dir, patience=_PATIENCE_SECONDS, may_create=may_create
    ) as store:
        with failing_plainly(store):
            yield store


async def require_stopped(store: Store) -> None:
    if await is_in_use(store):
        raise in_use(store)


def in_use(store: Store) -> SetupError:
    return SetupError(admin_words("cli-store-in-use", store=store.description))

"""A store belongs to one bot: another could not reach its chats, and would close its games."""

import json
from contextlib import suppress

from telegram import User

from bot.errors import SetupError
from bot.ops.backup import backup_before
from bot.ops.backup_folder import BackupFolder
from bot.ops.durability import Durability
from bot.ops.store_info import load_info, opened, refuse_newer_store, require_stopped
from bot.settings import Settings
from bot.store.base import Store
from bot.store.records import Records, Transaction
from bot.tables.table import Table
from bot.text.console import admin_words


async def check_owner(records: Records, bot: User) -> None:
    """Raises SetupError if the store is another bot's. Changes nothing."""
    info = await records.transact(load_info)
    if info.bot_id is None:
        usernames = await _usernames_in_tables(records.store)
        if usernames and bot.username not in usernames:
            raise _foreign(records.store, min(usernames), bot)
    elif info.bot_id != bot.id:
        raise _foreign(records.store, info.bot_username, bot)


async def claim(records: Records, bot: User) -> None:
    """Note whose the store is. Raises SetupError if another bot came first."""

    async def work(tx: Transaction) -> None:
        info = await load_info(tx)
        if info.bot_id not in (None, bot.id):
            raise _foreign(records.store, info.bot_username, bot)
        if (info.bot_id, info.bot_username) != (bot.id, bot.username):
            info.bot_id, info.bot_username = bot.id, bot.username or ""
            tx.save(info)

    await records.transact(work)


async def hand_over(settings: Settings, bot: User) -> str:
    """`kotobot hand-over`. Returns the line that says what it did."""

    async def work(tx: Transaction) -> None:
        info = await load_info(tx)
        info.bot_id, info.bot_username, info.needs_reposting = bot.id, bot.username or "", True
        tx.save(info)

    async with opened(settings) as store:
        await refuse_newer_store(store)
        records, names = Records(store), {"store": store.description, "bot": bot.username}
        previous = (await records.transact(load_info)).bot_id
        if previous == bot.id:
            return admin_words("cli-hand-over-needless", **names)
        await require_stopped(store)
        folder = BackupFolder(settings)
        path = await backup_before(settings, folder, "hand-over")
        if previous:
            folder.hold_daily(previous)  # Or nobody would ever erase them.
        await records.transact(work)
        await Durability(settings, store).flush()
    return admin_words("cli-hand-over-done", path=path, **names)


async def _usernames_in_tables(store: Store) -> set[str]:
    """All that a store of release 1 says of its owner. One batch of tables is enough."""
    usernames = set()
    async for keys in store.keys(Table.key_of("")):
        for stored in filter(None, await store.read(keys)):
            with suppress(ValueError, KeyError, TypeError):
                usernames.add(str(json.loads(stored.data)["bot"]))
        break
    return usernames


def _foreign(store: Store, owner: str, bot: User) -> SetupError:
    return SetupError(
        admin_words("cli-store-foreign", store=store.description, owner=owner, bot=bot.username)
    )

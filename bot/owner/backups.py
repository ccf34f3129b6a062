"""Backups sent to the owners, so that one exists off the machine."""

from collections.abc import Collection
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Protocol

from bot.owner.access import load_policy
from bot.owner.contacts import DAY
from bot.owner.jobs import Job, add_job
from bot.store.records import Transaction


class Backups(Protocol):
    @property
    def failure(self) -> str | None: ...

    def latest(self) -> Path | None: ...

    def fresh(self) -> AbstractAsyncContextManager[Path]: ...


async def switch_daily_backup(tx: Transaction, owner: int, *, is_on: bool) -> None:
    policy = await load_policy(tx)
    if is_on:
        policy.backups_due.setdefault(owner, tx.now)
    else:
        policy.backups_due.pop(owner, None)
    tx.save(policy)


async def send_due_backups(tx: Transaction, owners: Collection[int]) -> bool:
    """Returns whether any owner gets them. Someone who is an owner no more does not."""
    policy = await load_policy(tx)
    receivers = [owner for owner in policy.backups_due if owner in owners]
    for owner in receivers:
        if not tx.now < policy.backups_due[owner] <= tx.now + 2 * DAY:
            await add_job(tx, Job(kind="backup", chat_id=owner))
            policy.backups_due[owner] = tx.now + DAY
            tx.save(policy)
    return bool(receivers)

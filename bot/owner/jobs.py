"""What the bot has yet to do for its owners. It is stored, so that a crash loses none of it."""

import secrets
from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import Field

from bot.screens.screen import Screen
from bot.store.records import Record, StoredModel, Transaction
from bot.tables.people import Person, load_chat
from bot.text.words import Words

_MOST_JOBS_IN_A_CHAT = 50


class Job(StoredModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    kind: Literal["message", "report", "backup", "leave"]
    chat_id: int
    screen: Screen | None = None
    """The message, or the last words before leaving."""
    message_id: int | None = None
    """The report that a new one replaces."""


class Jobs(Record):
    kind = "owner-jobs"
    id: str
    jobs: list[Job] = []


async def load_jobs(tx: Transaction) -> Jobs:
    return await tx.load_or_new(Jobs, "all")


async def add_job(tx: Transaction, job: Job) -> bool:
    """A job that is waiting already is not added again. False if its chat has too many."""
    queue = await load_jobs(tx)
    waiting = [each for each in queue.jobs if each.chat_id == job.chat_id]
    if len(waiting) >= _MOST_JOBS_IN_A_CHAT:
        return False
    if job not in [each.model_copy(update={"id": job.id}) for each in waiting]:
        queue.jobs.append(job)
        tx.save(queue)
    return True


async def tell_owners(
    tx: Transaction, owners: Iterable[int], draw: Callable[[Words], Screen]
) -> bool:
    """Each in their own language. False if nobody can be told just now."""
    jobs = [Job(kind="message", chat_id=id, screen=draw(await words_for(tx, id))) for id in owners]
    return any([await add_job(tx, job) for job in jobs])


async def words_for(tx: Transaction, chat_id: int) -> Words:
    person = await tx.load(Person, chat_id) if chat_id > 0 else None
    own = person.language if person else None
    return Words(own or (await load_chat(tx, chat_id)).preferences.language)

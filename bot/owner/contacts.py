"""The groups and people who use the bot: when they last did, and whether they may."""

from collections.abc import Mapping
from enum import StrEnum

from bot.store.base import Index
from bot.store.records import Record, Records, Transaction
from bot.tables.people import Chat, Person

DAY = 24 * 3600


class Access(StrEnum):
    OPEN = "open"
    PENDING = "pending"
    """A new group that waits for an owner's approval."""
    BANNED = "banned"


class Contact(Record):
    kind = "contact"
    id: int
    name: str = ""
    access: Access = Access.OPEN
    seen_at: float = 0
    """The first use on the last day of use, so that it is written once a day."""
    refused_at: float = 0
    feedback_at: list[float] = []

    @property
    def is_group(self) -> bool:
        return self.id < 0

    def indexes(self) -> Mapping[Index, float]:
        # The time is negated, so that "since" is a count up to a value.
        if self.access is not Access.OPEN:
            return {Index.BARRED: -self.seen_at}
        return {Index.GROUPS if self.is_group else Index.PEOPLE: -self.seen_at}

    def rankings(self) -> Mapping[str, float]:
        """The owner's two lists: the latest first, and those who wait before the banned."""
        [index] = self.indexes()
        score = 0 if self.access is Access.BANNED else self.seen_at
        return {} if index is Index.PEOPLE else {f"contacts:{index}": score}

    def note_use(self, tx: Transaction, name: str) -> None:
        if self.seen_at < midnight(tx.now) or name not in ("", self.name):
            self.seen_at, self.name = tx.now, name or self.name
            tx.save(self)


def midnight(now: float) -> float:
    """When this day began, in UTC."""
    return now - now % DAY


async def list_contacts(tx: Transaction, index: Index, skip: int, most: int) -> list[Contact]:
    return (await tx.top(Contact, f"contacts:{index}", skip + most))[skip:]


async def forget_contact(tx: Transaction, chat_id: int) -> None:
    """A ban stays, under the number alone."""
    contact = await tx.load(Contact, chat_id)
    if contact and contact.access is not Access.BANNED:
        tx.erase(contact.key)
    elif contact and not contact.is_group:
        tx.save(Contact(id=chat_id, access=Access.BANNED))


async def add_earlier_contacts(records: Records) -> None:
    """For a store that was in use before it had an owner. This is the only scan."""
    for prefix in (Person.key_of(""), Chat.key_of("-")):
        async for keys in records.store.keys(prefix):
            await _add_contacts(records, {int(key.partition(":")[2]) for key in keys})


async def _add_contacts(records: Records, ids: set[int]) -> None:
    async def add(tx: Transaction) -> None:
        await tx.fetch(*map(Contact.key_of, ids), *(Chat.key_of(id) for id in ids if id < 0))
        for id in ids:
            chat = await tx.load(Chat, id) if id < 0 else None
            if not await tx.load(Contact, id) and not (chat and chat.moved_to):
                tx.save(Contact(id=id))

    await records.transact(add)

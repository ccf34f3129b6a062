"""Who may use the bot: bans, and the approval of new groups."""

from collections.abc import Collection

from bot.owner.contacts import Access, Contact
from bot.owner.jobs import Job, add_job, tell_owners, words_for
from bot.owner.screens import new_group_screen
from bot.screens.screen import Screen
from bot.store.formats import adds_fields
from bot.store.records import Record, Transaction
from bot.tables import absence
from bot.tables.by_link import companies
from bot.tables.lobby import next_game
from bot.tables.people import Chat, Person, load_chats
from bot.tables.player import Presence
from bot.tables.table import open_tables


class Policy(Record):
    kind = "owner-policy"
    migrations = (adds_fields,)
    id: str
    needs_approval: bool = False
    backups_due: dict[int, float] = {}
    """When each owner who asked for a backup every day gets the next."""


async def load_policy(tx: Transaction) -> Policy:
    return await tx.load_or_new(Policy, "groups")


async def approved_groups(tx: Transaction, person: Person) -> list[int]:
    """Of those in which this person has been seen."""
    seen_in = [*person.groups, *([person.last_group] if person.last_group else [])]
    ids = [chat.id for chat in await load_chats(tx, seen_in)]
    await tx.fetch(*map(Contact.key_of, ids))
    return [id for id in ids if (it := await tx.load(Contact, id)) and it.access is Access.OPEN]


async def banned_among(tx: Transaction, user_ids: list[int]) -> list[int]:
    await tx.fetch(*map(Contact.key_of, user_ids))
    contacts = [await tx.load(Contact, id) for id in user_ids]
    return [each.id for each in contacts if each and each.access is Access.BANNED]


async def meet_group(
    tx: Transaction,
    owners: Collection[int],
    chat_id: int,
    title: str,
    person: Contact | None,
    *,
    is_added: bool,
) -> Contact:
    """The group in which `person` acts. If it is new, the owners hear of it."""
    group = await tx.load(Contact, chat_id)
    if group is None:
        group = await tx.load_or_new(Contact, chat_id)
        if is_added or not await tx.load(Chat, chat_id):
            is_trusted = person is not None and person.id in owners
            if (await load_policy(tx)).needs_approval and not is_trusted:
                group.access = Access.PENDING
            group.name = title
            await tell_owners(tx, owners, lambda words: new_group_screen(words, group, person))
    elif group.access is Access.PENDING and not (await load_policy(tx)).needs_approval:
        group.access = Access.OPEN
        tx.save(group)
    group.note_use(tx, title)
    return group


async def move_group(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group that becomes a supergroup is as welcome as it was."""
    if old := await tx.load(Contact, old_id):
        await tx.fetch(Contact.key_of(new_id))
        tx.save(old.model_copy(update={"id": new_id}))
        tx.erase(old.key)


async def allow(tx: Transaction, contact: Contact) -> None:
    """Approve a group, or lift a ban."""
    if contact.access is Access.BANNED and contact.is_group:
        tx.erase(contact.key)  # The bot has left it, and it is a new group if it comes back.
    elif contact.access is not Access.OPEN:
        tx.save(contact)
        if contact.is_group:
            welcome = Screen(text=(await words_for(tx, contact.id))("owner-group-approved"))
            await add_job(tx, Job(kind="message", chat_id=contact.id, screen=welcome))
    contact.access = Access.OPEN


async def ban(tx: Transaction, contact: Contact) -> None:
    contact.access = Access.BANNED
    tx.save(contact)
    if contact.is_group:
        await leave(tx, contact.id)
    elif person := await tx.load(Person, contact.id):
        await companies.stop_expecting(tx, person)
        for chat in await load_chats(tx, person.groups):
            await next_game.stop_expecting(tx, chat, contact.id)
        for table in await open_tables(tx, list(person.tables)):
            player = table.player(contact.id)
            if player and player.presence != Presence.GONE:
                await absence.depart(tx, table, player, "kicked")


async def leave(tx: Transaction, chat_id: int) -> None:
    """Telegram then reports that the bot is out, which closes the group's tables."""
    farewell = Screen(text=(await words_for(tx, chat_id))("owner-group-farewell"))
    await add_job(tx, Job(kind="leave", chat_id=chat_id, screen=farewell))

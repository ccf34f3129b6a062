"""A company, its link, and the limits on inviting people."""

import secrets

from bot.screens.by_link import invite_button
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables import outbox
from bot.tables.outbox import OutgoingMessage, Place
from bot.tables.people import Company, Person, Preferences
from bot.tables.player import Player
from bot.tables.refusal import Refusal
from bot.tables.table import Table, open_tables

MOST_HOSTED = 3
"""How many open tables by link one person may be the host of."""
MOST_INVITATIONS = 10
"""How many of them one person may open within an hour, without finishing a game."""
_INVITATIONS_SECONDS = 3600
_SECRET_BYTES = 12


def found_company(tx: Transaction, language: str) -> Company:
    company = Company(
        id=secrets.token_hex(6),
        secret=secrets.token_hex(_SECRET_BYTES),
        preferences=Preferences(language=language),
    )
    tx.save(company)
    return company


async def company_behind(tx: Transaction, company_id: str, secret: str) -> Company | None:
    """None for a link that was invented or renewed, or whose company has expired."""
    company = await tx.load(Company, company_id)
    is_right = company and secrets.compare_digest(company.secret.encode(), secret.encode())
    return company if is_right else None


async def renew_link(tx: Transaction, table: Table) -> None:
    """Whoever has only asked for a place through the old link loses it."""
    company = await tx.load_or_new(Company, str(table.home))
    company.secret = table.link_secret = secrets.token_hex(_SECRET_BYTES)
    company.queues.clear()
    tx.save(company)
    table.publish(tx)


async def companies_of(tx: Transaction, person: Person) -> list[Company]:
    await tx.fetch(*map(Company.key_of, person.companies))
    return [company for id in person.companies if (company := await tx.load(Company, id))]


async def note_company(tx: Transaction, person: Person, company_id: str) -> None:
    if company_id not in person.companies:
        person.companies = [*(each.id for each in await companies_of(tx, person)), company_id]
        tx.save(person)


async def tables_by_link(tx: Transaction, person: Person) -> list[Table]:
    """The open ones that this person is shown."""
    ids = [id for company in await companies_of(tx, person) for id in company.tables.values()]
    return [table for table in await open_tables(tx, ids) if table.is_shown_in(person.id)]


async def count_invitation(tx: Transaction, person: Person) -> None:
    """Each new table gives out a link or writes to a whole company, so both are limited."""
    hosts = [table.host for table in await tables_by_link(tx, person)]
    if sum(1 for host in hosts if host and host.id == person.id) >= MOST_HOSTED:
        raise Refusal("refusal-too-many-links", most=MOST_HOSTED)
    recent = [at for at in person.invited_at if 0 <= tx.now - at < _INVITATIONS_SECONDS]
    if len(recent) >= MOST_INVITATIONS:
        raise Refusal("refusal-too-many-invitations", most=MOST_INVITATIONS)
    person.invited_at = [*recent, tx.now]
    tx.save(person)


async def see_off(tx: Transaction, table: Table, player: Player, cause: str) -> None:
    """Someone is about to lose their seat, and with it the table's news."""
    if not player.is_person:
        return
    if cause == "kicked":
        company = await tx.load_or_new(Company, str(table.home))
        company.barred.append(player.id)
        company.stop_expecting(player.id)
        tx.save(company)
    if cause == "kicked" or (cause == "left" and table.is_lobby):
        words = table.words(player)
        text = words(
            "link-removed" if cause == "kicked" else "link-left", game=words(f"{table.game}-name")
        )
        notice = Screen(text=text, buttons=[[invite_button(words, table.game)]])
        await outbox.send(tx, OutgoingMessage(place=Place(chat_id=player.id), screen=notice))


async def stop_expecting(tx: Transaction, person: Person) -> None:
    """No kept place and no rematch, in any of this person's companies."""
    for table in await tables_by_link(tx, person):
        if table.lobby.expected.pop(person.id, None):
            table.lobby.languages.pop(person.id, None)
            table.publish(tx)
    for company in await companies_of(tx, person):
        if company.stop_expecting(person.id):
            tx.save(company)


def last_played(tables: list[Table], user_id: int) -> Table | None:
    """A rematch that only waits for this person comes last."""

    def played_at(table: Table) -> float:
        player = table.player(user_id)
        return player.played_at if player else 0

    return max(tables, key=played_at, default=None)

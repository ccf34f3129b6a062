"""Passes a player's words to the others at their table. Nothing is kept once it is delivered."""

from bot.screens.screen import Screen
from bot.screens.talk import spoken_screen, taunt_screen
from bot.store.records import Transaction
from bot.tables.by_link.companies import companies_of, tables_by_link
from bot.tables.outbox import OutboxEntry, OutgoingMessage, Place
from bot.tables.people import Person, load_people
from bot.tables.refusal import Refusal
from bot.tables.table import Table, open_tables
from bot.text.words import Html

MOST_LETTERS = 300
MOST_LINES = 5
"""From one person within a minute, taunts included."""
AFTER_RESULT_SECONDS = 1800
"""How long a company can still talk over its last game."""
_NOTE_KEY = "talk-note"


async def tables_in_earshot(tx: Transaction, person: Person) -> list[Table]:
    """Those at which this person has company, in a group or by link."""
    seated = await open_tables(tx, person.tables)
    found = [table for table in seated if table.group and _is_at(table, person.id)]
    found += await tables_by_link(tx, person)
    for company in await companies_of(tx, person):
        last = await tx.load(Table, company.last_table) if company.last_table else None
        if last and not company.tables and is_in_earshot(last, person.id, tx.now):
            found.append(last)
    return found


def is_in_earshot(table: Table, user_id: int, now: float) -> bool:
    is_fresh = table.ending == "result" and now < table.active_at + AFTER_RESULT_SECONDS
    return table.is_by_link and table.is_shown_in(user_id) and (is_fresh or not table.ending)


def listeners(table: Table, user_id: int) -> list[int]:
    """Everyone else who is at the table, or whom its rematch waits for."""
    present = [player.id for player in table.players if player.is_present]
    return [id for id in (*present, *table.lobby.expected) if id != user_id]


def teammates(table: Table, user_id: int) -> list[int]:
    """The people who can be written to behind the others' backs."""
    seat = table.seat_of(user_id)
    if seat is None or not table.is_playing:
        return []
    players = (table.players[each] for each in table.rules.teammates(table.dealt.state, seat))
    return [player.id for player in players if player.is_present]


def talks_to_team(table: Table, user_id: int) -> bool:
    player = table.player(user_id)
    return bool(player and player.talks_to_team and table.is_playing)


async def say(tx: Transaction, table: Table, person: Person, text: str) -> list[int]:
    """Returns those whom it was meant for, muted or not."""
    if len(text) > MOST_LETTERS:
        raise Refusal("refusal-talk-long", most=MOST_LETTERS)
    is_secret, name = talks_to_team(table, person.id), table.name_of(person.id)
    hearers = (teammates if is_secret else listeners)(table, person.id)
    team_of = table.game if is_secret else None
    lines = {id: spoken_screen(table.words_for(id), name, text, team_of) for id in hearers}
    await _pass_on(tx, table, person, lines)
    return hearers


async def taunt(tx: Transaction, table: Table, person: Person, kind: str) -> None:
    name, hearers = table.name_of(person.id), listeners(table, person.id)
    lines = {id: taunt_screen(table.words_for(id), name, kind) for id in hearers}
    await _pass_on(tx, table, person, lines)


def answer_speaker(tx: Transaction, table: Table, user_id: int, note: Html | None) -> None:
    """What they typed lies below their hand, which comes down again, after the note if any."""
    entry = OutboxEntry.new(table.key, tx.now)
    entry.buried.append(user_id)
    screen = Screen(text=note) if note else None
    place = Place(chat_id=user_id)
    entry.messages.append(
        OutgoingMessage(place=place, screen=screen, key=_NOTE_KEY, is_silent=True, is_talk=True)
    )
    tx.save(entry)


async def _pass_on(tx: Transaction, table: Table, person: Person, lines: dict[int, Screen]) -> None:
    if not lines:
        raise Refusal("refusal-talk-alone")
    recent = [at for at in person.talked_at if 0 <= tx.now - at < 60]
    if len(recent) >= MOST_LINES:
        raise Refusal("refusal-talk-often", most=MOST_LINES)
    person.talked_at = [*recent, tx.now]
    tx.save(person)
    entry = OutboxEntry.new(table.key, tx.now)
    entry.messages = [
        OutgoingMessage(place=Place(chat_id=hearer.id), screen=lines[hearer.id], is_talk=True)
        for hearer in await load_people(tx, lines)
        if not hearer.mutes_talk
    ]
    tx.save(entry)


def _is_at(table: Table, user_id: int) -> bool:
    player = table.player(user_id)
    return player is not None and player.has_hand

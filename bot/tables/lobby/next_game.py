"""What one game hands on to the next: kept places, and the company of a rematch."""

from contextlib import suppress

from bot.store.records import Transaction
from bot.tables.by_link.companies import note_company
from bot.tables.closing import extra_call_key
from bot.tables.lobby import seats
from bot.tables.people import Chat, Queue, Visitor, load_home, load_people, meet, private_language
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table, open_tables
from bot.tables.timers.timing import STAY_SECONDS
from bot.text.names import MOST_MENTIONS, distinct, mention
from bot.text.words import join


async def keep_place(tx: Transaction, table: Table, visitor: Visitor) -> None:
    """In the game that follows this running one."""
    if visitor.id in table.barred:
        raise Refusal("refusal-barred")
    home = await load_home(tx, table.home)
    queue = home.queues.setdefault(table.topic, Queue())
    if visitor.id not in queue.people:
        # One seat is for whoever opens the lobby.
        if len(queue.people) >= table.rules.max_players - 1:
            raise Refusal("refusal-queue-full")
        queue.people.append(visitor.id)
    queue.asked_at[visitor.id], queue.until = tx.now, None
    tx.save(home)
    person = await meet(tx, visitor, table.group)
    if isinstance(table.home, str):
        await note_company(tx, person, table.home)


async def give_up_place(tx: Transaction, table: Table, user_id: int) -> bool:
    """Returns whether they had one."""
    table.lobby.kept_places.pop(user_id, None)
    home = await load_home(tx, table.home)
    queue = home.queues.get(table.topic)
    if queue is None or user_id not in queue.people:
        return False
    queue.drop([user_id])
    tx.save(home)
    return True


async def stop_expecting(tx: Transaction, chat: Chat, user_id: int) -> None:
    """Someone can no longer play in this group, so nothing there waits for them."""
    if chat.stop_expecting(user_id):
        tx.save(chat)
    for table in await open_tables(tx, list(chat.tables.values())):
        if table.lobby.expected.pop(user_id, None):
            seats.changed(tx, table)


async def seat_queue(tx: Transaction, table: Table) -> None:
    """Whoever asked a while ago may have walked away, so they are called and not seated.

    They all stay in the queue until the deal, since the lobby may close without one.
    """
    home, lobby = await load_home(tx, table.home), table.lobby
    queue = home.queues.get(table.topic, Queue())
    if queue.until is not None and queue.until <= tx.now:
        del home.queues[table.topic]
        tx.save(home)
        return
    waiting = [id for id in queue.people if not table.player(id) and id not in table.barred]
    for person in await load_people(tx, waiting):
        visitor = Visitor(person.id, person.name, person.surname)
        there_until = queue.asked_at.get(person.id, 0) + STAY_SECONDS
        if tx.now < there_until:
            with suppress(Refusal):
                await seats.sit(tx, table, visitor)
                lobby.kept_places[person.id] = there_until
        elif seats.has_room_for(table, person.id):
            name = distinct(visitor.name_in(table.words()), person.surname, seats.names_at(table))
            lobby.expected.setdefault(person.id, name)
            if table.is_by_link:
                lobby.languages[person.id] = await private_language(tx, person)
            lobby.kept_places[person.id] = there_until


async def recall_kept_places(tx: Transaction, table: Table) -> None:
    """A lobby has stood so long that those whom it seated unasked must say that they are there."""
    for user_id, there_until in list(table.lobby.kept_places.items()):
        if there_until <= tx.now and (player := table.player(user_id)):
            table.lobby.expected[user_id], active_at = player.name, table.active_at
            if table.is_by_link and player.language:
                table.lobby.languages[user_id] = player.language
            await seats.stand(tx, table, player)
            table.active_at = tx.now if table.ending else active_at


async def arrange_rematch(tx: Transaction, table: Table, previous: Table) -> None:
    """The same options and computers, and a wait for the same people."""
    table.options = [option for option in previous.options if option in table.rules.options]
    table.deck = previous.deck
    table.title, table.barred = previous.title, list({*table.barred, *previous.barred})
    is_pace_set_since = (await load_home(tx, table.home)).pace_set_at > previous.active_at
    if not (table.is_solo or is_pace_set_since):
        table.preferences.pace, table.timing = previous.preferences.pace, previous.timing
    for player in previous.players:
        if player.id in table.barred:
            continue
        if player.is_computer and player.level:
            seats.add_computer(tx, table, player.level, player.id)
        elif player.is_person and player.presence == Presence.HERE:
            table.lobby.expected[player.id] = player.name
            if table.is_by_link and player.language:
                table.lobby.languages[player.id] = player.language
    table.lobby.is_rematch = True


def call_the_rest(table: Table) -> None:
    """Telegram notifies only the first few whom a message mentions, and a lobby may have more."""
    seated = {each.id: each.name for each in table.players if each.id in table.lobby.kept_places}
    called = [mention(name, id) for id, name in (seated | table.lobby.expected).items()]
    for start in range(MOST_MENTIONS, len(called), MOST_MENTIONS):
        names = join(", ", called[start : start + MOST_MENTIONS])
        table.say("lobby-also-called", names=names, key=extra_call_key(table.notices.extra_calls))
        table.notices.extra_calls += 1


def is_everyone_back(table: Table) -> bool:
    return (
        table.is_lobby
        and table.lobby.is_rematch
        and not table.lobby.expected
        and len(table.players) >= table.rules.min_players
        and not table.cards_lacking(len(table.players))
        and not any(map(table.is_awaited, table.players))
    )

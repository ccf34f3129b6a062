"""What one game hands on to the next: kept places, and the company of a rematch."""

from bot.store.records import Transaction
from bot.tables.by_link.companies import note_company
from bot.tables.lobby import seats
from bot.tables.people import Queue, Visitor, load_home, load_people, meet
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table


async def keep_place(tx: Transaction, table: Table, visitor: Visitor) -> None:
    """In the game that follows this running one."""
    home = await load_home(tx, table.home)
    queue = home.queues.setdefault(table.topic, Queue())
    if visitor.id not in queue.people:
        # One seat is for whoever opens the lobby.
        if len(queue.people) >= table.rules.max_players - 1:
            raise Refusal("refusal-queue-full")
        queue.people.append(visitor.id)
        queue.until = None
        tx.save(home)
        person = await meet(tx, visitor, table.group)
        if isinstance(table.home, str):
            await note_company(tx, person, table.home)


async def give_up_place(tx: Transaction, table: Table, user_id: int) -> bool:
    """Returns whether they had one."""
    home = await load_home(tx, table.home)
    queue = home.queues.get(table.topic)
    if queue is None or user_id not in queue.people:
        return False
    queue.people.remove(user_id)
    tx.save(home)
    return True


async def seat_queue(tx: Transaction, table: Table) -> None:
    """Whoever finds no seat keeps their place for the game after."""
    home, topic = await load_home(tx, table.home), table.topic
    queue = home.queues.pop(topic, None)
    tx.save(home)
    if queue is None or (queue.until is not None and queue.until <= tx.now):
        return
    for person in await load_people(tx, (id for id in queue.people if not table.player(id))):
        try:
            await seats.sit(tx, table, Visitor(person.id, person.name, person.surname))
        except Refusal:
            home.queues.setdefault(topic, Queue()).people.append(person.id)
        else:
            table.lobby.kept_places.append(person.id)


def arrange_rematch(tx: Transaction, table: Table, previous: Table) -> None:
    """The same options and computers, and a wait for the same people."""
    table.options = [option for option in previous.options if option in table.rules.options]
    table.title = previous.title
    if not table.is_solo:
        table.preferences.pace, table.timing = previous.preferences.pace, previous.timing
    table.lobby.is_rematch = True
    for player in previous.players:
        if player.id in previous.barred:
            continue
        if player.is_computer and player.level:
            seats.add_computer(tx, table, player.level, player.id)
        elif player.is_person and player.presence == Presence.HERE:
            table.lobby.expected[player.id] = player.name
            if table.is_by_link and player.language:
                table.lobby.languages[player.id] = player.language


def is_everyone_back(table: Table) -> bool:
    return (
        table.is_lobby
        and table.lobby.is_rematch
        and not table.lobby.expected
        and len(table.players) >= table.rules.min_players
        and not any(map(table.is_awaited, table.players))
    )

"""Private messages to those who asked to hear of a group's new lobbies."""

from bot.screens.actions import Link
from bot.screens.notices import call_screen
from bot.store.records import Transaction
from bot.tables import outbox
from bot.tables.outbox import OutgoingMessage, Place
from bot.tables.people import Chat, Person, load_chat, load_chats, load_people
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.words import Words

MOST_REGULARS = 50
"""How many people one group may have called."""
CALL_PAUSE_SECONDS = 600
"""A person is called to one group at most this often."""


def subscribe(tx: Transaction, chat: Chat, user_id: int, *, is_once: bool) -> None:
    if user_id not in chat.to_call:
        if len(chat.to_call) >= MOST_REGULARS:
            raise Refusal("refusal-too-many-regulars")
        chat.to_call.append(user_id)
    chat.call_once = [other for other in chat.call_once if other != user_id]
    if is_once:
        chat.call_once.append(user_id)
        chat.called.pop(user_id, None)  # They ask for the very next lobby, however soon.
    tx.save(chat)


async def calling_groups(tx: Transaction, person: Person) -> list[Chat]:
    return [chat for chat in await load_chats(tx, person.groups) if person.id in chat.to_call]


async def call_regulars(tx: Transaction, table: Table, group: Place) -> None:
    chat = await load_chat(tx, group.chat_id)
    just_called = {id for id, at in chat.called.items() if 0 <= tx.now - at < CALL_PAUSE_SECONDS}
    wanted = [id for id in chat.to_call if id not in just_called and not table.player(id)]
    for person in await load_people(tx, wanted):
        if not person.is_reachable:
            continue
        is_once = person.id in chat.call_once
        if is_once:
            chat.stop_calling(person.id)
        else:
            chat.called[person.id] = tx.now
        tx.save(chat)
        words = Words(person.language or chat.preferences.language)
        url = Link.JOIN.url(table.bot, table.id)
        call = call_screen(words, table.game, table.title, url, None if is_once else chat.id)
        place = Place(chat_id=person.id)
        await outbox.send(tx, OutgoingMessage(place=place, screen=call, key=f"call{chat.id}"))

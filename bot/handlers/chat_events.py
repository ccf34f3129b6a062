"""What Telegram reports about chats and their members."""

from bot.handlers.intents import ChatEvent
from bot.handlers.pages import greet
from bot.handlers.request import Request
from bot.tables import absence
from bot.tables.chats import chat_access, reachability, supergroups
from bot.tables.lobby import next_game
from bot.tables.people import Person, load_chat
from bot.tables.player import Presence
from bot.tables.table import open_tables


async def take_chat_event(request: Request) -> None:
    event, tx = request.intent, request.tx
    assert isinstance(event, ChatEvent)
    chat_id = event.place.chat_id
    match event.kind:
        case "added":
            # A group that becomes a supergroup may look as if the bot had just been added.
            if not await chat_access.tables_of(tx, chat_id):
                await greet(request, unless_just_done=True)
        case "removed":
            await chat_access.lose_chat(tx, chat_id, event.visitor.id)
        case "rights":
            await chat_access.recheck_rights(tx, chat_id)
        case "migrated":
            await supergroups.follow_group(tx, chat_id, event.subject)
        case "left":
            await _member_left(request, event)
        case "blocked" | "unblocked":
            if await tx.load(Person, chat_id):
                await reachability.set_reachable(
                    tx, chat_id, is_reachable=event.kind == "unblocked"
                )


async def _member_left(request: Request, event: ChatEvent) -> None:
    tx = request.tx
    chat = await load_chat(tx, event.place.chat_id)
    await next_game.stop_expecting(tx, chat, event.subject)
    for table in await open_tables(tx, list(chat.tables.values())):
        player = table.player(event.subject)
        if player and player.presence != Presence.GONE:
            await absence.remove(tx, table, player, event.visitor.id)

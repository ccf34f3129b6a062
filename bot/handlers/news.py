"""What Telegram reports about chats and their members."""

from bot.handlers.intents import News
from bot.handlers.pages import greet
from bot.handlers.request import Request
from bot.tables import absence, reach
from bot.tables.people import Person, load_chat
from bot.tables.table import Presence, open_tables


async def take_news(request: Request) -> None:
    news, tx = request.intent, request.tx
    assert isinstance(news, News)
    chat_id = news.place.chat_id
    match news.kind:
        case "added":
            # A group that becomes a supergroup may look as if the bot had just been added.
            if not await reach.tables_of(tx, chat_id):
                await greet(request, unless_just_done=True)
        case "removed":
            await reach.lose_chat(tx, chat_id)
        case "rights":
            await reach.recheck_rights(tx, chat_id)
        case "migrated":
            await reach.migrate(tx, chat_id, news.subject)
        case "left":
            await _member_left(request, news)
        case "blocked" | "unblocked":
            if await tx.load(Person, chat_id):
                await reach.set_reachable(tx, chat_id, is_reachable=news.kind == "unblocked")


async def _member_left(request: Request, news: News) -> None:
    tx = request.tx
    chat = await load_chat(tx, news.place.chat_id)
    if news.subject in chat.to_call:
        chat.to_call.remove(news.subject)
        tx.save(chat)
    for table in await open_tables(tx, list(chat.tables.values())):
        player = table.player(news.subject)
        if player is None or player.presence == Presence.GONE:
            continue
        if news.subject != news.visitor.id:
            await absence.depart(tx, table, player, "kicked")
        elif player.is_present:
            await absence.depart(tx, table, player, "left")

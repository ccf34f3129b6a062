"""What is noted about every command, and what is turned away before it reaches its handler."""

from bot.handlers.intents import Command, Press
from bot.handlers.request import Request
from bot.screens.actions import Action, Link, group_url
from bot.tables.chats.reachability import set_reachable
from bot.tables.outbox import Place
from bot.tables.people import Person, load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import table_at
from bot.text.words import DEFAULT_LANGUAGE

STALE_SECONDS = 30 * 60
"""Whoever asked for a game this long ago, while the bot was away, is no longer waiting for it."""
_ASKING_FOR_A_GAME = ("newgame", "join", "addbot", "startgame", "invite")
_IN_ANY_TOPIC = ("settings", "forget")
_GENERAL_TOPIC = 1


async def note_contact(request: Request) -> None:
    """Whoever writes to the bot can be written to, and shows their name and where they are from."""
    tx, intent = request.tx, request.intent
    if not isinstance(intent, Command) or intent.disguise:
        return
    seen: dict[str, object] = {"name": intent.visitor.name, "surname": intent.visitor.surname}
    if request.is_private:
        request.is_first_contact = await tx.load(Person, request.user_id) is None
        await set_reachable(tx, request.user_id, is_reachable=True)
    else:
        chat = await load_chat(tx, intent.place.chat_id)
        is_stranger = await tx.load(Person, request.user_id) is None
        if is_stranger and chat.preferences.language == DEFAULT_LANGUAGE:
            return
        seen |= {"last_group": chat.id, "link_language": None}
    person = await request.person()
    if any(getattr(person, field) != value for field, value in seen.items()):
        tx.save(person.model_copy(update=seen))


async def admit(request: Request) -> None:
    intent = request.intent
    openers = Action.NEW_GAME, Action.AGAIN, Action.AGAIN_LIVELIER
    is_opening = isinstance(intent, Press) and intent.action in openers
    is_confined = isinstance(intent, Command) and intent.name not in _IN_ANY_TOPIC
    if intent.topic_name is not None and (is_opening or is_confined):
        await check_topic(request, intent.place)
    if isinstance(intent, Command) and _asks_for_a_game(intent):
        age = request.services.client.telegram_time() - intent.sent_at
        if age > STALE_SECONDS:
            raise Refusal("refusal-stale", at=request.at)


async def check_topic(request: Request, place: Place) -> None:
    """A table that is already open elsewhere in the forum may be played to its end."""
    only = (await load_chat(request.tx, place.chat_id)).only_topic
    if only not in (None, place.topic or 0) and not await table_at(request.tx, place):
        url = group_url(place.chat_id, only or _GENERAL_TOPIC) or ""
        raise Refusal("refusal-other-topic", url=url)


def _asks_for_a_game(command: Command) -> bool:
    is_link = command.name == "start" and command.argument.startswith((Link.JOIN, Link.PLAY))
    return is_link or command.name in _ASKING_FOR_A_GAME

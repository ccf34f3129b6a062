"""Asking to be called to a group's new lobbies, and asking no longer to be."""

from bot.handlers.intents import Press
from bot.handlers.preferences import settings_screen
from bot.handlers.request import Answer, Request
from bot.screens.actions import SWITCH, Link
from bot.screens.screen import Screen
from bot.tables.lobby import invitations
from bot.tables.outbox import Place
from bot.tables.people import load_chat, meet
from bot.tables.refusal import Refusal

_ONCE = "once"
"""Under the results of version 2."""


async def call_me(request: Request) -> Answer:
    assert isinstance(request.intent, Press)
    if request.is_private:
        raise Refusal("refusal-old-button")
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    is_once, is_switch = _ONCE in request.intent.args, SWITCH in request.intent.args
    person = await meet(request.tx, request.intent.visitor, Place(chat_id=chat.id))
    is_called = person.is_reachable and person.id in {*chat.to_call} - {*chat.call_once}
    if is_switch and is_called:
        chat.stop_calling(person.id)
        request.tx.save(chat)
        return await request.confirm("calls-off")
    invitations.subscribe(request.tx, chat, person.id, is_once=is_once)
    if not person.is_reachable:
        return await request.open_bot(Link.CALLS.url(request.bot, chat.preferences.language))
    if is_switch:
        return await request.confirm("calls-switched-on")
    return await request.confirm("calls-once" if is_once else "calls-confirmed")


async def stop_calling(request: Request) -> Answer:
    """For one group, or for all with 0."""
    only = request.number(0)
    wanted = (await load_chat(request.tx, only)).id if only else None
    calling = await invitations.calling_groups(request.tx, await request.person())
    chats = [chat for chat in calling if wanted in (None, chat.id)]
    if not chats or not request.is_private:
        raise Refusal("refusal-already-done")
    for chat in chats:
        chat.stop_calling(request.user_id)
        request.tx.save(chat)
    words = await request.chat_words()
    await request.replace(
        Screen(text=words("calls-off")) if only else await settings_screen(request)
    )
    return await request.toast("calls-off")

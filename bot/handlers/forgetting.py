"""/forget: asks a person to confirm, then erases their data."""

from dataclasses import replace

from bot.handlers.request import Answer, Request
from bot.owner.contacts import forget_contact
from bot.screens.pages import forget_screen
from bot.screens.screen import Screen
from bot.tables.forgetting import BACKUP_DAYS, forget
from bot.tables.people import load_chat
from bot.tables.refusal import Refusal
from bot.text.words import DEFAULT_LANGUAGE


async def ask(request: Request) -> None:
    request.require_own_name()
    words = await request.chat_words()
    name = request.intent.visitor.name_in(words)
    await request.reply(forget_screen(words, name, request.user_id))


async def confirm(request: Request) -> Answer:
    if request.number(0) != request.user_id:
        raise Refusal("refusal-not-yours")
    if not request.switch(1):
        await request.replace(None)
        return await request.toast("toast-kept")
    answer, words = await request.toast("toast-done"), await request.chat_words()
    had_own_menu = (await load_chat(request.tx, request.user_id)).menu_language != DEFAULT_LANGUAGE
    await forget_contact(request.tx, request.user_id)
    await forget(request.tx, request.user_id)
    await request.replace(Screen(text=words("forget-done", days=BACKUP_DAYS)))
    return replace(answer, menu_language=DEFAULT_LANGUAGE) if had_own_menu else answer

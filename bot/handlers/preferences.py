"""/settings, "call me next time" and /forget."""

from bot.handlers.request import Answer, Request
from bot.screens.actions import Link
from bot.screens.pages import forget_screen
from bot.screens.preferences import CHOICES, group_settings_screen, own_settings_screen
from bot.screens.screen import Screen
from bot.tables.forgetting import forget
from bot.tables.people import Chat, Preferences, load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import open_tables
from bot.tables.timing import timing_for

MOST_REGULARS = 50
"""How many people one group may have called."""


async def show_settings(request: Request) -> None:
    await request.reply(await _settings_screen(request))


async def change_setting(request: Request) -> Answer:
    name = request.choice(0, ["language"] if request.is_private else CHOICES)
    value = request.choice(1, CHOICES[name])
    if request.is_private:
        await _set_own_language(request, value)
    else:
        await _set_for_group(request, name, value)
    await request.replace(await _settings_screen(request))
    return await request.toast("toast-done")


async def call_me(request: Request) -> Answer:
    if request.is_private:
        raise Refusal("refusal-old-button")
    chat, person = await load_chat(request.tx, request.intent.place.chat_id), await request.person()
    if person.id not in chat.to_call:
        if len(chat.to_call) >= MOST_REGULARS:
            raise Refusal("refusal-too-many-regulars")
        chat.to_call.append(person.id)
        person.note_group(chat.id)
        request.tx.save(chat)
        request.tx.save(person)
    if not person.is_reachable:
        return await request.open_bot(Link.CALLS.url(request.bot, chat.preferences.language))
    return Answer((await request.own_words()).plain("calls-confirmed"), is_alert=True)


async def stop_calling(request: Request) -> Answer:
    """For one group, or for all with 0."""
    only = request.number(0)
    wanted = (await load_chat(request.tx, only)).id if only else None
    chats = [chat for chat in await _calling(request) if wanted in (None, chat.id)]
    if not chats or not request.is_private:
        raise Refusal("refusal-already-done")
    for chat in chats:
        chat.to_call.remove(request.user_id)
        request.tx.save(chat)
    words = await request.chat_words()
    await request.replace(
        Screen(text=words("calls-off")) if only else await _settings_screen(request)
    )
    return await request.toast("calls-off")


async def ask_to_forget(request: Request) -> None:
    request.require_own_name()
    words = await request.chat_words()
    await request.reply(
        forget_screen(words, request.intent.visitor.name_in(words), request.user_id)
    )


async def confirm_forgetting(request: Request) -> Answer:
    if request.number(0) != request.user_id:
        raise Refusal("refusal-not-yours")
    if request.choice(1, ("0", "1")) == "0":
        await request.replace(None)
        return await request.toast("toast-kept")
    answer, words = await request.toast("forget-done"), await request.chat_words()
    await forget(request.tx, request.user_id)
    await request.replace(Screen(text=words("forget-done")))
    return answer


async def _settings_screen(request: Request) -> Screen:
    words = await request.chat_words()
    if request.is_private:
        return own_settings_screen(words, len(await _calling(request)))
    preferences = (await load_chat(request.tx, request.intent.place.chat_id)).preferences
    timing = timing_for(request.services.settings, preferences.pace)
    return group_settings_screen(words, preferences.model_dump(), timing.turn, timing.window)


async def _calling(request: Request) -> list[Chat]:
    chats = [await load_chat(request.tx, chat_id) for chat_id in (await request.person()).groups]
    return list({chat.id: chat for chat in chats if request.user_id in chat.to_call}.values())


async def _set_own_language(request: Request, language: str) -> None:
    person = await request.person()
    if person.language == language:
        raise Refusal("refusal-already-done")
    person.language = language
    request.tx.save(person)
    for table in await open_tables(request.tx, person.tables):
        if player := table.player(person.id):
            player.language = language
            if table.place.is_private:
                table.preferences.language = language
            table.publish(request.tx)


async def _set_for_group(request: Request, name: str, value: str) -> None:
    if not request.is_admin():
        raise Refusal("refusal-admins-only")
    tx = request.tx
    chat = await load_chat(tx, request.intent.place.chat_id)
    changed = Preferences.model_validate(chat.preferences.model_dump() | {name: value})
    if changed == chat.preferences:
        raise Refusal("refusal-already-done")
    chat.preferences = changed
    tx.save(chat)
    for table in await open_tables(tx, list(chat.tables.values())):
        if table.preferences.pace != changed.pace:
            # A quicker pace must not end at a stroke a turn that began under a slower one.
            table.timing, table.active_at = (
                timing_for(request.services.settings, changed.pace),
                tx.now,
            )
            for clock in table.clocks.values():
                clock.started_at = None if clock.started_at is None else tx.now
        table.preferences = changed
        table.publish(tx)

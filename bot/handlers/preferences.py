"""/settings: what admins choose for a group, and each person for themselves."""

from typing import get_args

from bot.handlers import pages
from bot.handlers.intents import Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import SWITCH
from bot.screens.preferences import (
    CHOICES,
    IN_LOBBY,
    ON_WELCOME,
    OwnSettings,
    Personal,
    group_settings_screen,
    own_settings_screen,
)
from bot.screens.screen import Screen
from bot.tables.by_link.companies import tables_by_link
from bot.tables.lobby.invitations import calling_groups
from bot.tables.people import Preferences, load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import open_tables
from bot.tables.timers import clocks
from bot.tables.timers.timing import timing_for


async def show_settings(request: Request) -> None:
    await request.reply(await settings_screen(request), key="settings")


async def change_setting(request: Request) -> Answer:
    assert isinstance(request.intent, Press)
    name = request.choice(0, ["language"] if request.is_private else CHOICES)
    value = request.choice(1, CHOICES[name])
    if request.is_private:
        await _set_own_language(request, value)
    elif not request.is_admin():
        raise Refusal("refusal-admins-only")
    elif name == "topic":
        await _set_topic(request, is_only=value == "this")
    else:
        await _set_for_group(request, name, value)
    if IN_LOBBY in request.intent.args:
        return await request.toast("toast-done")
    is_greeting = ON_WELCOME in request.intent.args
    await request.replace(await (pages.first_screen if is_greeting else settings_screen)(request))
    return await request.toast("toast-done")


async def change_personal(request: Request) -> Answer:
    """Works in a group too, for those who never open the bot."""
    name, tx, person = request.choice(0, get_args(Personal)), request.tx, await request.person()
    is_on = not person.wants_time if request.arg(1) == SWITCH else request.switch(1)
    if name == "time":
        person.wants_time = is_on
    elif name == "pictures":
        person.wants_pictures = is_on
    else:
        person.guided_games, person.seen_tips = [], []
    tx.save(person)
    for table in await open_tables(tx, person.tables):
        if player := table.player(person.id):
            before = player.model_copy()
            player.wants_pictures = person.wants_pictures
            player.wants_time = person.wants_time if table.is_lobby else player.wants_time
            player.seen_tips = [] if name == "hints" else player.seen_tips
            if player != before:
                table.publish(tx)
    if request.is_private:
        await request.replace(await settings_screen(request))
    if name == "hints":
        return await request.confirm("hints-on")
    if name == "time":
        return await request.confirm("wait-longer-on" if is_on else "wait-longer-off")
    return await request.toast("toast-on" if is_on else "toast-off")


async def settings_screen(request: Request) -> Screen:
    words, place = await request.chat_words(), request.intent.place
    if request.is_private:
        person = await request.person()
        calling = await calling_groups(request.tx, person)
        own = OwnSettings(person.wants_time, person.wants_pictures, len(calling))
        return own_settings_screen(words, own)
    chat = await load_chat(request.tx, place.chat_id)
    chosen = chat.preferences.model_dump()
    if request.intent.topic_name is not None:
        chosen["topic"] = {None: "any", place.topic or 0: "this"}.get(chat.only_topic, "other")
    timing = timing_for(request.services.settings, chat.preferences.pace)
    return group_settings_screen(words, chosen, timing.turn)


async def _set_own_language(request: Request, language: str) -> None:
    person = await request.person()
    if person.language == language:
        raise Refusal("refusal-already-done")
    person.language = language
    request.tx.save(person)
    for table in await tables_by_link(request.tx, person):
        if person.id in table.lobby.expected:
            table.lobby.languages[person.id] = language
            table.publish(request.tx)
    for table in await open_tables(request.tx, person.tables):
        if player := table.player(person.id):
            player.language = language
            if table.is_solo:
                table.preferences.language = language
                table.rename_nameless()
            table.publish(request.tx)


async def _set_topic(request: Request, *, is_only: bool) -> None:
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    wanted = (request.intent.place.topic or 0) if is_only else None
    if wanted == chat.only_topic:
        raise Refusal("refusal-already-done")
    chat.only_topic = wanted
    request.tx.save(chat)


async def _set_for_group(request: Request, name: str, value: str) -> None:
    def changed(preferences: Preferences) -> Preferences:
        return Preferences.model_validate(preferences.model_dump() | {name: value})

    tx = request.tx
    chat = await load_chat(tx, request.intent.place.chat_id)
    tables = await open_tables(tx, list(chat.tables.values()))
    in_force = [chat.preferences, *(table.preferences for table in tables)]
    # The pace is never "already set": a rematch may be about to bring another from its lobby.
    if name != "pace" and all(each == changed(each) for each in in_force):
        raise Refusal("refusal-already-done")
    chat.preferences = changed(chat.preferences)
    if name == "pace":
        chat.pace_set_at = tx.now
    tx.save(chat)
    for table in tables:
        old_pace, table.preferences = table.preferences.pace, changed(table.preferences)
        if table.preferences.pace != old_pace:
            own = table.seat_of(request.user_id)
            if table.is_playing and old_pace == "slow":
                table.scoring.hastened = [at for at in range(len(table.players)) if at != own]
            timing = timing_for(request.services.settings, table.preferences.pace)
            clocks.set_timing(tx, table, timing, own)
        table.rename_nameless()
        table.publish(tx)

"""Whatever is written to the bot that is no command, and the buttons for talk."""

from bot.handlers.intents import Command, Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action
from bot.screens.screen import Screen
from bot.screens.spectators import way_back_button
from bot.screens.talk import TAUNTS, talk_menu_screen
from bot.tables.by_link import talk
from bot.tables.by_link.companies import last_played
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.names import listed
from bot.text.words import Html, escape, lines


async def typed(request: Request) -> None:
    assert isinstance(request.intent, Command)
    tx, person, text = request.tx, await request.person(), request.intent.argument
    tables = await talk.tables_in_earshot(tx, person)
    table = last_played(tables, person.id)
    if table is None and text:
        raise Refusal("refusal-unknown-command", at=request.at)
    if table and table.group:
        words = await request.chat_words()
        way = way_back_button(words, table.id, table.group.chat_id, table.group.topic)
        pointer = Screen(text=words("talk-in-group", title=table.title), buttons=[[way]])
        await request.reply(pointer, key="talk-in-group")
    elif table:
        note = await _pass_on(request, table, text, has_other_tables=len(tables) > 1)
        talk.answer_speaker(tx, table, person.id, note)


async def _pass_on(request: Request, table: Table, text: str, *, has_other_tables: bool) -> Html:
    """Returns what the speaker has to be told, which is nothing as a rule."""
    person, words = await request.person(), await request.chat_words()
    if not text:
        return words("talk-only-text")
    try:
        hearers = await talk.say(request.tx, table, person, text)
    except Refusal as refusal:
        return escape(words.plain(refusal.key, **refusal.values))
    game, names = words(f"{table.game}-name"), listed(map(table.name_of, hearers))
    return lines(
        words("talk-went-to", game=game, names=names) if has_other_tables else None,
        words("talk-is-muted") if person.mutes_talk else None,
    )


async def taunt(request: Request) -> Answer:
    assert isinstance(request.intent, Press)
    table, kind = await _table_in_earshot(request), request.choice(1, TAUNTS)
    await talk.taunt(request.tx, table, await request.person(), kind)
    if any(data.startswith(f"{Action.TALK_MUTE}:") for data in request.intent.keyboard):
        await request.replace(None)  # The menu has done its job, and covers the hand.
    said = (await request.own_words()).plain(f"taunt-{kind}")
    return await request.toast("toast-taunted", taunt=said)


async def show_menu(request: Request) -> None:
    table, person = await _table_in_earshot(request), await request.person()
    menu = talk_menu_screen(
        await request.chat_words(),
        table.id,
        most=talk.MOST_LETTERS,
        is_muted=person.mutes_talk,
        team_of=table.game if talk.teammates(table, person.id) else None,
    )
    await request.reply(menu, key="talk")


async def mute(request: Request) -> Answer | None:
    """Without a choice it only closes the menu."""
    await request.replace(None)
    if not request.arg(0):
        return None
    person = await request.person()
    person.mutes_talk = request.switch(0)
    request.tx.save(person)
    return await request.confirm("talk-muted" if person.mutes_talk else "talk-unmuted")


async def choose_hearers(request: Request) -> Answer:
    table, is_on = await _table_in_earshot(request), request.switch(1)
    player = table.player(request.user_id)
    if player is None or (is_on and not talk.teammates(table, player.id)):
        raise Refusal("refusal-old-button")
    player.talks_to_team, player.played_at = is_on, request.tx.now
    table.publish(request.tx)
    return await request.confirm(f"{table.game}-talk-to-team" if is_on else "talk-to-all")


async def _table_in_earshot(request: Request) -> Table:
    if isinstance(request.intent, Press):
        table: Table | None = await request.table()
    else:
        tables = await talk.tables_in_earshot(request.tx, await request.person())
        table = last_played([each for each in tables if each.is_by_link], request.user_id)
    if not (table and request.is_private):
        raise Refusal("refusal-no-talk")
    if not talk.is_in_earshot(table, request.user_id, request.tx.now):
        raise Refusal("refusal-game-over")
    return table

"""Commands that only show a page: /start, /help, /rules, /stats and /top."""

from bot.games import GAMES
from bot.handlers import by_link, group_hands, presses, seating
from bot.handlers.arguments import read_game
from bot.handlers.intents import Command, Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Link
from bot.screens.pages import greeting_screen, help_screen, rules_screen, welcome_screen
from bot.screens.screen import Screen
from bot.screens.statistics import achievements_screen, stats_screen, top_screen
from bot.tables.lobby.invitations import calling_groups
from bot.tables.people import load_chat
from bot.tables.play import setup_of
from bot.tables.refusal import Refusal
from bot.tables.stats import queries
from bot.tables.table import Table, open_tables, table_at
from bot.text.words import LANGUAGES, Words

_GREETING_PAUSE_SECONDS = 60


async def start(request: Request) -> None:
    assert isinstance(request.intent, Command)
    link, *args = request.intent.argument.split("-")
    if not request.is_private:
        await greet(request, unless_just_done=link == Link.HELLO)
        return
    subject, person = args[0] if args else "", await request.person()
    request.link_language = next((arg for arg in args if arg in LANGUAGES), None)
    if request.link_language not in (None, person.link_language):
        person.link_language = request.link_language
        request.tx.save(person)
    words = await request.chat_words()
    if link == Link.JOIN:
        await seating.join_by_link(request, subject)
    elif link == Link.PLAY:
        await by_link.come_by_link(request, *args)
    elif link == Link.HAND and await group_hands.open_in_private(request, subject):
        return
    elif link == Link.RULES and subject in GAMES:
        await request.reply(await _rules_page(request, words, subject))
    elif link == Link.CALLS and (groups := await calling_groups(request.tx, person)):
        is_once = all(person.id in group.call_once for group in groups)
        await request.reply(Screen(text=words("calls-once" if is_once else "calls-confirmed")))
    elif not await presses.bring_hands(request):
        await request.reply(await first_screen(request))


async def greet(request: Request, *, unless_just_done: bool) -> None:
    """Adding the bot by its link both reports the new member and sends /start: greet once."""
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    if not (unless_just_done and request.tx.now < chat.greeted_at + _GREETING_PAUSE_SECONDS):
        chat.greeted_at = request.tx.now
        request.tx.save(chat)
        await request.reply(await first_screen(request))


async def first_screen(request: Request) -> Screen:
    words = await request.chat_words()
    if request.is_private:
        return welcome_screen(words, GAMES, request.bot)
    return greeting_screen(words, GAMES, request.at)


async def help_page(request: Request) -> None:
    words = await request.chat_words()
    has_owner = bool(request.services.settings.owner_id)
    page = help_screen(words, request.at, is_private=request.is_private, has_owner=has_owner)
    await request.reply(page)


async def rules(request: Request) -> Answer | None:
    press = request.intent if isinstance(request.intent, Press) else None
    is_turning_page = bool(press and press.ephemeral_id is None and len(press.args) > 1)
    if not is_turning_page and await group_hands.can_show_page(request):
        page = await _rules_page(request, await request.own_words(), request.choice(0, GAMES))
        return await group_hands.show_page(request, page)
    words = await request.chat_words()
    if press:
        screen = await _rules_page(request, words, request.choice(0, GAMES))
        await (request.replace(screen) if is_turning_page else request.reply(screen))
    else:
        await request.reply(await _rules_page(request, words, await _game_meant(request)))
    return None


async def _rules_page(request: Request, words: Words, game: str) -> Screen:
    table = await _table_at_hand(request)
    setup = setup_of(table) if table and table.game == game else None
    return rules_screen(words, GAMES, game, setup)


async def stats(request: Request) -> None:
    request.require_own_name()
    words = await request.chat_words()
    group = (
        None if request.is_private else await load_chat(request.tx, request.intent.place.chat_id)
    )
    own = await queries.own_stats(request.tx, await request.person(), group)
    name = request.intent.visitor.name_in(words)
    await request.reply(stats_screen(words, GAMES, name, own, request.at))


async def achievements(request: Request) -> None:
    """Always those of the presser, in a message that replaces the last of its kind."""
    words, game = await request.chat_words(), request.choice(0, GAMES)
    held = (await request.person()).achievements.get(game, [])
    screen = achievements_screen(words, GAMES, game, request.intent.visitor.name_in(words), held)
    await request.reply(screen, key="achievements")


async def top(request: Request) -> None:
    if request.is_private:
        raise Refusal("refusal-top-in-group")
    is_press = isinstance(request.intent, Press)
    game = request.choice(0, GAMES) if is_press else await _game_meant(request)
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    leaders = await queries.leaders(request.tx, chat, game)
    screen = top_screen(await request.chat_words(), GAMES, game, leaders, request.at)
    await (request.replace(screen) if is_press else request.reply(screen))


async def _table_at_hand(request: Request) -> Table | None:
    """This chat's or, in private, the last one that the person sat down at."""
    table = await table_at(request.tx, request.intent.place)
    if table or not request.is_private:
        return table
    tables = await open_tables(request.tx, (await request.person()).tables)
    return tables[-1] if tables else None


async def _game_meant(request: Request) -> str:
    """The one named, or being played, or played last."""
    assert isinstance(request.intent, Command)
    if game := read_game(request.intent.argument, await request.chat_words()):
        return game
    if table := await _table_at_hand(request):
        return table.game
    last = (await load_chat(request.tx, request.intent.place.chat_id)).last_game
    return last if last and last in GAMES else next(iter(GAMES))

"""Commands that only show something."""

from bot.games import GAMES
from bot.handlers import playing, seating
from bot.handlers.intents import Command, Press
from bot.handlers.opening import game_named
from bot.handlers.request import Request
from bot.screens.actions import Link
from bot.screens.pages import greeting_screen, help_screen, rules_screen, welcome_screen
from bot.screens.scores import stats_screen, top_screen
from bot.screens.screen import Screen
from bot.screens.words import LANGUAGES
from bot.tables.people import load_chat
from bot.tables.refusal import Refusal
from bot.tables.standings import score_of
from bot.tables.table import open_tables, table_at

_GREETING_PAUSE_SECONDS = 60


async def start(request: Request) -> None:
    assert isinstance(request.intent, Command)
    link, *args = request.intent.argument.split("-")
    if not request.is_private:
        await greet(request, unless_just_done=link == Link.HELLO)
        return
    subject = args[0] if args else ""
    request.link_language = next((arg for arg in args if arg in LANGUAGES), None)
    words = await request.chat_words()
    if link == Link.JOIN:
        await seating.join_by_link(request, subject)
    elif link == Link.RULES and subject in GAMES:
        await request.reply(rules_screen(words, GAMES, subject))
    elif link == Link.CALLS and (await request.person()).groups:
        await request.reply(Screen(text=words("calls-confirmed")))
    elif not await playing.bring_hands(request):
        await request.reply(welcome_screen(words, GAMES, request.bot))


async def greet(request: Request, *, unless_just_done: bool) -> None:
    """Adding the bot by its link both reports the new member and sends /start: greet once."""
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    if not (unless_just_done and request.tx.now < chat.greeted_at + _GREETING_PAUSE_SECONDS):
        chat.greeted_at = request.tx.now
        request.tx.save(chat)
        await request.reply(greeting_screen(await request.chat_words(), GAMES, request.at))


async def help_page(request: Request) -> None:
    words = await request.chat_words()
    await request.reply(help_screen(words, request.at, is_private=request.is_private))


async def rules(request: Request) -> None:
    words = await request.chat_words()
    if isinstance(request.intent, Press):
        screen = rules_screen(words, GAMES, request.choice(0, GAMES))
        is_turning_page = len(request.intent.args) > 1
        await (request.replace(screen) if is_turning_page else request.reply(screen))
    else:
        await request.reply(rules_screen(words, GAMES, await _game_meant(request)))


async def stats(request: Request) -> None:
    request.require_own_name()
    words, standings = await request.chat_words(), (await request.person()).standings
    scores = {game: score_of(standings[game]) for game in GAMES if game in standings}
    name = request.intent.visitor.name_in(words)
    await request.reply(stats_screen(words, name, scores, request.at))


async def top(request: Request) -> None:
    if request.is_private:
        raise Refusal("refusal-top-in-group")
    is_press = isinstance(request.intent, Press)
    game = request.choice(0, GAMES) if is_press else await _game_meant(request)
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    scores = [score_of(standing) for standing in chat.standings.get(game, {}).values()]
    others = [key for key in GAMES if key != game]
    screen = top_screen(await request.chat_words(), game, scores, others, request.at)
    await (request.replace(screen) if is_press else request.reply(screen))


async def _game_meant(request: Request) -> str:
    """The one named, or being played, or played last."""
    if game := await game_named(request):
        return game
    if table := await table_at(request.tx, request.intent.place):
        return table.game
    if request.is_private and (
        tables := await open_tables(request.tx, (await request.person()).tables)
    ):
        return tables[-1].game
    last = (await load_chat(request.tx, request.intent.place.chat_id)).last_game
    return last if last and last in GAMES else next(iter(GAMES))

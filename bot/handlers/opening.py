"""New games: /newgame and the buttons that stand for it."""

from bot.games import GAMES
from bot.handlers import seating
from bot.handlers.intents import Command
from bot.handlers.request import Answer, Request
from bot.screens.words import LANGUAGES, Words
from bot.tables import lobby, reachability
from bot.tables.people import load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import Guide, Table, table_at
from bot.tables.timing import solo_timing, timing_for

_FIRST_GAME = next(iter(GAMES))
_GUIDED_RIVALS = ("easy", "easy")
_RIVALS = ("easy", "strong")


async def new_game_command(request: Request) -> Answer | None:
    request.require_own_name()
    return await _begin(request, await game_named(request) or _FIRST_GAME)


async def game_named(request: Request) -> str | None:
    """The game that a command's argument names, in any language; None without an argument."""
    assert isinstance(request.intent, Command)
    wanted = request.intent.argument.casefold().strip("«»\"'.!").replace("ё", "е")
    game = next((key for key in GAMES if wanted in _spellings(key)), None)
    if wanted and game is None:
        words = await request.chat_words()
        known = ", ".join(words.plain(f"{key}-spellings").split(", ")[0] for key in GAMES)
        raise Refusal("refusal-unknown-game", games=known)
    return game


async def new_game_button(request: Request) -> Answer | None:
    return await _begin(request, request.choice(0, ["", *GAMES]) or _FIRST_GAME)


async def again(request: Request) -> Answer | None:
    game, previous = request.choice(0, GAMES), await request.tx.load(Table, request.arg(1))
    is_here = previous and previous.place.chat_id == request.intent.place.chat_id
    players = previous.players if previous and is_here else []
    rivals = [p.level for p in players if p.level and -lobby.COMPUTER_NAMES <= p.id < 0]
    return await _begin(request, game, rivals)


async def own_lobby(request: Request) -> Answer | None:
    """A lobby in a private chat, for choosing the rivals and the options."""
    game = request.choice(0, GAMES)
    if not request.is_private or await table_at(request.tx, request.intent.place):
        raise Refusal("refusal-table-busy", at=request.at)
    await lobby.sit(request.tx, await _open(request, game, is_guided=False), request.intent.visitor)
    return None


async def _begin(request: Request, game: str, rivals: list[str] | None = None) -> Answer | None:
    tx = request.tx
    if table := await table_at(tx, request.intent.place):
        return await _offer_open_table(request, table)
    person = await request.person()
    is_guided = request.is_private and game not in person.guided_games
    table = await _open(request, game, is_guided=is_guided)
    answer = await seating.take_seat(request, table)
    if request.is_private and not rivals:
        rivals = list(_GUIDED_RIVALS if is_guided else _RIVALS)
    for level in (rivals or [])[: table.rules.max_players - 1]:
        lobby.add_computer(tx, table, level)
    if not request.is_private:
        await lobby.call_regulars(tx, table)
        return answer
    if is_guided:
        table.guide = Guide()
        person.guided_games.append(game)
    await lobby.start(tx, table, request.services.new_seed())
    return None


async def _open(request: Request, game: str, *, is_guided: bool) -> Table:
    tx, intent, settings = request.tx, request.intent, request.services.settings
    chat, words = await load_chat(tx, intent.place.chat_id), await request.chat_words()
    if chat.id != intent.place.chat_id:
        raise Refusal("refusal-old-button")
    timing = timing_for(settings, chat.preferences.pace)
    if request.is_private:
        timing = solo_timing(settings, is_guided=is_guided)
        await reachability.set_reachable(tx, request.user_id, is_reachable=True)
    title = intent.title or words.plain("untitled")
    table = await lobby.open_table(
        tx, intent.place, game=game, title=title, bot=request.bot, timing=timing
    )
    table.preferences = table.preferences.model_copy(update={"language": words.language})
    return table


async def _offer_open_table(request: Request, table: Table) -> Answer | None:
    """Friends often ask for a game all at once: the first opens a lobby and the rest sit down."""
    if not table.is_lobby:
        raise Refusal("refusal-table-busy", at=request.at)
    if isinstance(request.intent, Command) and table.player(request.user_id):
        raise Refusal("refusal-lobby-open")
    return await seating.take_seat(request, table)


def _spellings(game: str) -> set[str]:
    listed = (Words(language).plain(f"{game}-spellings") for language in LANGUAGES)
    return {game, *(name.replace("ё", "е") for names in listed for name in names.split(", "))}

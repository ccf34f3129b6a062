"""New games: /newgame, a rematch, and the buttons that stand for them."""

from bot.games import GAMES
from bot.handlers import by_link, seating
from bot.handlers.admission import check_topic
from bot.handlers.arguments import Wish, read_wish
from bot.handlers.intents import Command
from bot.handlers.link_tables import open_link_table
from bot.handlers.request import Answer, Request
from bot.screens.by_link import WAS_BY_LINK
from bot.tables.chats import reachability
from bot.tables.lobby import invitations, next_game, seats
from bot.tables.outbox import Place
from bot.tables.people import load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import Table, table_at
from bot.tables.timers.timing import solo_timing, timing_for

_FIRST_GAME = next(iter(GAMES))
_GUIDED_RIVALS = ("easy", "easy")
_RIVALS = ("easy", "strong")


async def new_game_command(request: Request) -> Answer | None:
    assert isinstance(request.intent, Command)
    request.require_own_name()
    wish = read_wish(request.intent.argument, await request.chat_words())
    if table := await table_at(request.tx, request.intent.place):
        return await _ask_of_open_table(request, table, wish)
    return await _begin(request, request.intent.place, wish)


async def new_game_button(request: Request) -> Answer | None:
    wish = Wish(request.choice(0, ["", *GAMES]) or None)
    if table := await table_at(request.tx, request.intent.place):
        return await _sit_at_open_table(request, table)
    return await _begin(request, request.intent.place, wish)


async def again(request: Request) -> Answer | None:
    """Under a result. It outlasts the table that it names."""
    game = request.choice(0, GAMES)
    home, previous = await _previous(request, game)
    if previous is None and request.arg(2) == WAS_BY_LINK:
        await by_link.invite(request, Wish(game))
        return await request.toast("toast-link-ready")
    if table := await table_at(request.tx, home):
        return await _sit_at_open_table(request, table)
    return await _begin(request, home, Wish(game), previous)


async def again_livelier(request: Request) -> Answer | None:
    """Under the result of a plain game: the rematch with the game's `livelier_options`."""
    game = request.choice(0, GAMES)
    home, previous = await _previous(request, game)
    wish = Wish(game, [*GAMES[game].screens.livelier_options])
    table = await table_at(request.tx, home)
    if table is None:
        return await _begin(request, home, wish, previous)
    if table.is_lobby and table.game == game and not table.options:
        return await _ask_of_open_table(request, table, wish)
    return await _sit_at_open_table(request, table)


async def _previous(request: Request, game: str) -> tuple[Place | str, Table | None]:
    """The home of the game whose result was pressed, and its table if that is still kept."""
    table = await request.tx.load(Table, request.arg(1))
    place = request.intent.place
    if table and table.is_by_link and table.player(place.chat_id):
        return table.home, table
    is_ours = table and table.is_shown_in(place.chat_id) and table.game == game
    return place, table if is_ours else None


async def rematch(request: Request) -> Answer | None:
    """On the last private screen of a group's game."""
    previous = await request.table()
    if previous.ending != "result" or not previous.group:
        raise Refusal("refusal-old-button")
    chat = await load_chat(request.tx, previous.group.chat_id)
    place = Place(chat_id=chat.id, topic=previous.group.topic)
    if request.is_stranger_to(chat.id):
        raise Refusal("refusal-not-in-group")
    if table := await table_at(request.tx, place):
        return await _sit_at_open_table(request, table)
    if place.topic:
        await check_topic(request, place)
    return await _begin(request, place, Wish(previous.game), previous)


async def own_lobby(request: Request) -> Answer | None:
    """A lobby in a private chat, for choosing the rivals and the options."""
    game, place = request.choice(0, GAMES), request.intent.place
    if not request.is_private or await table_at(request.tx, place):
        raise Refusal("refusal-table-busy", at=request.at)
    table = await _open(request, place, game, is_guided=False)
    table.lobby.panel = "computers"
    await seats.sit(request.tx, table, request.intent.visitor)
    return None


async def _begin(
    request: Request, home: Place | str, wish: Wish, previous: Table | None = None
) -> Answer | None:
    tx, game = request.tx, wish.game or _FIRST_GAME
    is_guided = game not in (await request.person()).guided_games
    if isinstance(home, str):
        table = await open_link_table(request, home, game)
    else:
        table = await _open(request, home, game, is_guided=is_guided)
    if previous:
        await next_game.arrange_rematch(tx, table, previous)
    if wish.options is not None:
        await seats.choose_options(tx, table, wish.options, wish.deck)
    await seats.sit(tx, table, request.intent.visitor)
    if table.is_solo:
        if len(table.players) < table.rules.min_players:
            for level in _GUIDED_RIVALS if is_guided else _RIVALS:
                seats.add_computer(tx, table, level)
        if not table.cards_lacking(len(table.players)):  # Else its lobby offers the fix.
            await seats.start(tx, table, request.services.new_seed())
        return None
    await next_game.seat_queue(tx, table)
    answer = await seating.welcome(request, table)
    if table.is_lobby and table.group:
        next_game.call_the_rest(table)
        await invitations.call_regulars(tx, table, table.group)
    return answer


async def _open(request: Request, place: Place, game: str, *, is_guided: bool) -> Table:
    tx, intent, settings = request.tx, request.intent, request.services.settings
    chat = await load_chat(tx, place.chat_id)
    if chat.id != place.chat_id:
        raise Refusal("refusal-old-button")
    seats.count_opening(tx, await request.person(), chat.id)
    timing = timing_for(settings, chat.preferences.pace)
    if place.is_private:
        timing = solo_timing(settings, is_guided=is_guided)
        await reachability.set_reachable(tx, request.user_id, is_reachable=True)
    words = await request.chat_words()
    title = intent.title or words.plain("untitled")
    if topic := intent.place.topic:
        title = words.plain("title-with-topic", title=title, topic=intent.topic_name or f"#{topic}")
    table = await seats.open_table(
        tx, place, game=game, title=title, bot=request.bot, timing=timing
    )
    if place.is_private:
        table.preferences.language = words.language
    return table


async def _sit_at_open_table(request: Request, table: Table) -> Answer | None:
    """Friends often ask for a game all at once: the first opens a lobby and the rest sit down."""
    if table.is_playing and (table.is_solo or table.player(request.user_id)):
        raise Refusal("refusal-table-busy", at=request.at)
    return await seating.take_seat(request, table)


async def _ask_of_open_table(request: Request, table: Table, wish: Wish) -> Answer | None:
    """Those seated may change the game. Nobody is seated at a game that they did not name."""
    tx, is_seated = request.tx, table.player(request.user_id) is not None
    if table.is_playing:
        key = "refusal-table-busy" if is_seated else "refusal-table-busy-join"
        raise Refusal(key, at=request.at)
    is_other_game = wish.game not in (None, table.game)
    if is_other_game and not is_seated:
        game = (await request.chat_words()).plain(f"{table.game}-name")
        raise Refusal("refusal-other-lobby", game=game)
    if is_seated and not is_other_game and wish.options is None:
        raise Refusal("refusal-lobby-open")
    if wish.game and is_other_game:
        await seats.switch_game(tx, table, wish.game)
    if wish.options is not None:
        await seats.choose_options(tx, table, wish.options, wish.deck)
    if is_seated:
        request.show_lobby(table)
        return None
    return await seating.take_seat(request, table)

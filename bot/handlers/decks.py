"""The buttons of a lobby's deck editor, and /savedeck.

After the table's id a button says one of:

open PAGE            set SETTING VALUE     classic
use CODE             save                  delete CODE
"""

from bot.games import GAMES
from bot.handlers.arguments import read_code
from bot.handlers.intents import Command
from bot.handlers.request import Answer, Request
from bot.screens.decks import (
    LONGEST_NAME,
    OWN_PAGE,
    PANEL,
    SHELF_PAGE,
    DeckEditor,
    DeckRefused,
    OwnDeck,
)
from bot.screens.screen import Screen
from bot.tables.lobby import decks, seats
from bot.tables.people import Chat, load_chat
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.names import clean


async def press(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    if (editor := table.screens.deck_editor) is None:
        raise Refusal("refusal-old-button")
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    page, answer = await _carry_out(request, table, editor, chat)
    if page:
        seats.unfold(table, request.user_id, PANEL + page)
    _show_shelf(request, table, chat)
    return answer


async def _carry_out(
    request: Request, table: Table, editor: DeckEditor, chat: Chat
) -> tuple[str | None, Answer | None]:
    """Returns the page to go on to, if any, and the answer."""
    tx, game, desk = request.tx, table.game, decks.desk_of(table, request.intent.place)
    page: str | None = None
    match request.arg(1):
        case "open":
            return request.choice(2, editor.pages), None
        case "classic":
            await decks.choose_deck(tx, table, editor, None)
        case "set":
            try:
                code, page = editor.change(desk, request.arg(2), request.number(3))
            except DeckRefused as refused:
                raise Refusal(refused.key, **refused.values) from None
            if code != editor.code(desk):
                unsaved = table.lobby.unsaved_deck
                await decks.choose_deck(tx, table, editor, decks.saved_as(chat, game, code))
                table.lobby.unsaved_deck = unsaved  # A deck that is being changed is not replaced.
        case "use":
            await decks.choose_deck(tx, table, editor, _pressed_deck(request, table, chat))
            page = OWN_PAGE
        case "save":
            deck = decks.saved_as(chat, game, editor.code(desk))
            name = deck.name or decks.free_name(chat, game, await request.chat_words())
            await _save(request, chat, game, OwnDeck(code=deck.code, name=name), table)
            return None, await request.confirm("deck-saved", name=name)
        case "delete":
            deck = _pressed_deck(request, table, chat)
            decks.delete(tx, chat, game, deck)
            await _tell_way_back(request, "deck-deleted", game, deck)
            page = SHELF_PAGE
        case _:
            raise Refusal("refusal-old-button")
    return page, await request.toast("toast-done")


async def save_command(request: Request) -> Answer:
    """Saves the deck of the open table or, between games, the chat's last deck of its own."""
    assert isinstance(request.intent, Command)
    name = clean(request.intent.argument, LONGEST_NAME + 1)
    if not name or len(request.intent.argument) > LONGEST_NAME:
        raise Refusal("refusal-deck-name", at=request.at, most=LONGEST_NAME)
    chat = await load_chat(request.tx, request.intent.place.chat_id)
    try:
        table = await request.table(prefers_lobby=True)
    except Refusal:
        table = None
    if table and (editor := table.screens.deck_editor):
        if not table.player(request.user_id):
            raise Refusal("refusal-sit-first")
        dealt = table.match.setup.config if table.match else None
        game, code = table.game, dealt or editor.code(decks.desk_of(table, request.intent.place))
    elif game := next((key for key in GAMES if key in chat.last_decks), ""):
        table, code = None, chat.last_decks[game].code
    else:
        raise Refusal("refusal-no-deck", at=request.at)
    await _save(request, chat, game, OwnDeck(code=code, name=name), table)
    if table and table.is_lobby:
        _show_shelf(request, table, chat)
    return await request.confirm("deck-saved", name=name)


async def _save(
    request: Request, chat: Chat, game: str, deck: OwnDeck, table: Table | None
) -> None:
    if replaced := decks.save(request.tx, chat, game, deck):
        await _tell_way_back(request, "deck-replaced", game, replaced)
    if table and table.is_lobby and table.deck:
        await seats.choose_options(request.tx, table, table.options, deck)


async def _tell_way_back(request: Request, key: str, game: str, deck: OwnDeck) -> None:
    """Anyone seated can delete a chat's deck, so its code stays in the chat."""
    words = await request.chat_words()
    await request.reply(Screen(text=words(key, name=deck.name, wish=f"{game} {deck.code}")))


def _pressed_deck(request: Request, table: Table, chat: Chat) -> OwnDeck:
    if not (code := read_code(table.game, request.arg(2))):
        raise Refusal("refusal-old-button")
    return decks.saved_as(chat, table.game, code)


def _show_shelf(request: Request, table: Table, chat: Chat) -> None:
    table.lobby.shelves[chat.id] = [*decks.shelf_of(chat, table.game)]
    seats.changed(request.tx, table)

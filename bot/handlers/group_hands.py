"""The buttons that are answered inside a group, for the presser's eyes only."""

from bot.games import GAMES
from bot.handlers.intents import Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action
from bot.screens.group_table import closable, trial_hand
from bot.screens.screen import Button, Screen
from bot.tables import group_hands, spectators
from bot.tables.chats.ephemeral_support import load_support
from bot.tables.outbox import EphemeralMessage, EphemeralRequest, OutboxEntry, chat_entry
from bot.tables.presses import playing_seat
from bot.tables.refusal import Refusal
from bot.tables.scenes import scene_for
from bot.tables.table import Table, table_at
from bot.text.words import paragraphs


async def cards(request: Request) -> Answer:
    table = await _table_with_hands(request)
    seat = playing_seat(table, request.user_id)
    popup = group_hands.ask_for_hand(request.tx, table, seat, request.group_press)
    return Answer(popup, is_alert=True) if popup else Answer(is_left_to_delivery=True)


async def more(request: Request) -> Answer:
    table = await _table_with_hands(request)
    player = table.player(request.user_id)
    is_own = table.has_group_hands and player is not None and player.is_present
    scene = scene_for(table, table.seat_of(request.user_id) if is_own else None, is_in_group=True)
    words, bets = scene.words, spectators.bet_rows_for(table, request.user_id)
    row = [Button(label=words.plain("button-rules"), data=Action.RULES.data(table.game))]
    if not (is_own and scene.view.seat in table.rules.in_play(table.dealt.state)):
        label = words.plain("button-next-game")
        row.append(Button(label=label, data=Action.NEXT_GAME.data(table.id)))
    text = paragraphs(table.screens.more(scene), words("bets-offer") if bets else None)
    page = Screen(text=text or words(f"{table.game}-name"), buttons=[*bets, row])
    if table.has_group_hands:
        return await show_page(request, page)
    await request.reply(page, key="more")
    return Answer()


async def can_show_page(request: Request) -> bool:
    is_in_group = isinstance(request.intent, Press) and not request.is_private
    return is_in_group and not (await load_support(request.tx)).is_off


async def show_page(request: Request, page: Screen) -> Answer:
    """It takes the place of the page that was pressed, if one was."""
    words, press = await request.own_words(), request.group_press
    wanted = EphemeralRequest(
        press=press, at=request.tx.now, language=words.language, page=closable(page, words)
    )
    await _replace_page(request, wanted)
    return await request.toast("toast-page-shown")


async def close_page(request: Request) -> None:
    await _replace_page(request)


async def _replace_page(request: Request, *wanted: EphemeralRequest) -> None:
    """Through the table's delivery if there is a table, so that its hands can clear pages away."""
    tx, press = request.tx, request.intent
    assert isinstance(press, Press)
    table, chat_id = await table_at(tx, press.place), press.place.chat_id
    entry = OutboxEntry.new(table.key, tx.now) if table else chat_entry(chat_id, tx.now)
    entry.ephemeral_requests += wanted
    if press.ephemeral_id is not None:
        pressed = EphemeralMessage(chat_id=chat_id, user_id=request.user_id, id=press.ephemeral_id)
        entry.ephemeral_deletions.append(pressed)
    tx.save(entry)


async def try_hand(request: Request) -> Answer:
    """The button that `kotobot doctor --chat` leaves in a group."""
    await request.replace(None)
    if not await can_show_page(request):
        return await request.confirm("hands-off")
    return await show_page(request, trial_hand(GAMES, await request.own_words()))


async def old_table_button(request: Request) -> Answer:
    """Of a table from before hands were shown in the group. Publishing redraws it."""
    table = await _table_with_hands(request)
    if isinstance(request.intent, Press) and request.intent.spot:  # The message still has it.
        table.publish(request.tx)
    return await request.confirm("cards-moved" if table.has_group_hands else "hands-off")


async def open_in_private(request: Request, table_id: str) -> bool:
    """The link below a table. False for anyone who has no cards there."""
    table = await request.tx.load(Table, table_id)
    player = table.player(request.user_id) if table and table.is_playing else None
    if table and player and player.has_hand:
        group_hands.move_to_private(request.tx, table, player)
        return True
    return False


async def _table_with_hands(request: Request) -> Table:
    table = await request.table()
    if not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-not-started")
    if request.is_private or not table.screens.has_hands:
        raise Refusal("refusal-old-button")
    return table

"""The buttons of a running game, and asking for its messages again."""

from bot.delivery.strays import live_table_id, sweep_stray
from bot.handlers.group_hands import can_show_page, old_table_button, show_page
from bot.handlers.intents import Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action, parse_ticket
from bot.screens.frame import open_private_screen
from bot.screens.screen import Screen
from bot.tables import group_hands, presses, results
from bot.tables.chats import chat_access
from bot.tables.chats.delivery_reports import MovesLost, learn
from bot.tables.presses import Response, Source
from bot.tables.refusal import Refusal
from bot.tables.scenes import scene_for
from bot.tables.table import Table, open_tables
from engine.game import Move, Ticket


async def move(request: Request) -> Answer:
    table = await request.table()
    chosen = Move.parse(request.arg(2))
    return _answer(
        await presses.press_move(
            request.tx, table, request.user_id, _source(request), chosen, _ticket(request)
        )
    )


async def shared(request: Request) -> Answer:
    table, code, decision = await request.table(), request.arg(2), request.number(1)
    return _answer(await presses.press_shared(request.tx, table, request.user_id, code, decision))


async def menu(request: Request) -> None:
    table, source = await request.table(), _source(request)
    presses.open_menu(request.tx, table, request.user_id, source, request.arg(2))
    if source is Source.GROUP_HAND:
        group_hands.show_menu(request.tx, table, request.group_press)


async def popup(request: Request) -> Answer:
    table = await request.table()
    if table.match is None:
        raise Refusal("refusal-old-button")
    player = table.player(request.user_id)
    seat = table.seat_of(request.user_id) if player and player.is_present else None
    scene, name = scene_for(table, seat), request.arg(1)
    page = table.screens.page(scene, name)
    if page and await can_show_page(request):
        return await show_page(request, Screen(text=page))
    if not page and table.screens.has_hands and _source(request) is Source.TABLE:
        return await old_table_button(request)
    text = table.screens.popup(scene, name)
    if text is None:
        raise Refusal("refusal-old-button")
    return Answer(text, is_alert=True)


async def recap(request: Request) -> Answer:
    await results.show_recap(request.tx, await request.table())
    return await request.toast("toast-recap")


async def show_table(request: Request) -> None:
    if request.is_private and await bring_hands(request):
        return
    chat_access.bring_down(request.tx, await request.table())


async def show_hand(request: Request) -> None:
    if request.is_private:
        if not await bring_hands(request):
            raise Refusal("refusal-no-hands")
        return
    table = await request.table()
    request.require_own_name()
    player = table.players[presses.playing_seat(table, request.user_id)]
    if not table.screens.has_hands:
        raise Refusal("refusal-game-without-hands")
    if not player.is_reachable:
        await request.reply(open_private_screen(table.words(), table.bot, player.name, player.id))
        return
    table.repost(player.id)
    table.publish(request.tx)


async def bring_hands(request: Request) -> bool:
    """Post afresh all that this person has live in their private chat, if there is any."""
    is_found = False
    for table in await open_tables(request.tx, (await request.person()).tables):
        player = table.player(request.user_id)
        has_hand = table.is_playing and table.screens.has_hands and player and player.has_hand
        if has_hand or table.is_shown_in(request.user_id):
            table.repost(request.user_id)
            table.publish(request.tx)
            is_found = True
    return is_found


async def check_pressed_message(request: Request, press: Press) -> None:
    """A press shows what lies in a chat: perhaps a copy too many, or a game that the store lost."""
    tx, table_id = request.tx, live_table_id(press.keyboard)
    if table_id is None:
        return
    table = await tx.load(Table, table_id)
    if table and table.is_playing and max(map(_drawn_at, press.keyboard)) > table.last_decision:
        await learn(tx, table, MovesLost())
    if press.ephemeral_id is not None:
        if table:
            group_hands.note_arrival(tx, table, request.user_id)
        return
    message = table_id, press.place.chat_id, press.message_id
    if not request.services.delivery.knows_as_live(*message):
        await sweep_stray(tx, *message)


def _source(request: Request) -> Source:
    if request.is_private:
        return Source.PRIVATE_HAND
    is_own = isinstance(request.intent, Press) and request.intent.ephemeral_id is not None
    return Source.GROUP_HAND if is_own else Source.TABLE


def _ticket(request: Request) -> Ticket:
    try:
        return parse_ticket(request.arg(1))
    except ValueError:
        raise Refusal("refusal-old-button") from None


def _drawn_at(data: str) -> int:
    """The decision that a game's button was drawn for; 0 for any other button."""
    action, *args = data.split(":")
    number = args[1].partition(".")[0] if len(args) > 1 else ""
    return int(number) if action in (Action.MOVE, Action.SHARED) and number.isdecimal() else 0


def _answer(response: Response) -> Answer:
    return Answer(text=response.text, is_alert=response.is_alert, is_move=response.is_move)

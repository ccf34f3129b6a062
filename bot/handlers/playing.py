"""The buttons of a running game, and asking for its messages again."""

from bot.handlers.intents import Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import parse_ticket
from bot.screens.frame import open_private_screen
from bot.tables import chat_access, play, results
from bot.tables.outbox import OutgoingMessage
from bot.tables.refusal import Refusal
from bot.tables.scenes import scene_for
from bot.tables.table import Table, open_tables
from engine.game import Move, Ticket


async def move(request: Request) -> Answer:
    table = await request.table()
    chosen = Move.parse(request.arg(2))
    toast = await play.press_move(request.tx, table, request.user_id, chosen, _ticket(request))
    _sweep_up(request, table)
    return Answer(toast)


async def menu(request: Request) -> None:
    table = await request.table()
    play.open_menu(request.tx, table, request.user_id, request.arg(2), _ticket(request))


async def popup(request: Request) -> Answer:
    table = await request.table()
    if table.match is None:
        raise Refusal("refusal-old-button")
    player = table.player(request.user_id)
    seat = table.seat_of(request.user_id) if player and player.is_present else None
    text = table.screens.popup(scene_for(table, seat), request.arg(1))
    if text is None:
        raise Refusal("refusal-old-button")
    return Answer(text, is_alert=True)


async def recap(request: Request) -> Answer:
    results.show_recap(request.tx, await request.table())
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
    player = table.players[play.playing_seat(table, request.user_id)]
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
        if table.place.is_private:
            chat_access.bring_down(request.tx, table)
        elif table.is_playing and table.screens.has_hands and player and player.has_hand:
            table.repost(player.id)
            table.publish(request.tx)
        else:
            continue
        is_found = True
    return is_found


def _ticket(request: Request) -> Ticket:
    try:
        return parse_ticket(request.arg(1))
    except ValueError:
        raise Refusal("refusal-old-button") from None


def _sweep_up(request: Request, table: Table) -> None:
    """A send that timed out may have arrived after all. A press is how we learn of that copy."""
    press = request.intent
    post = table.posts.get(press.place.chat_id)
    if isinstance(press, Press) and post and press.message_id < (post.message_id or 0):
        table.letters.append(
            OutgoingMessage(place=press.place, screen=None, message_id=press.message_id)
        )
        table.publish(request.tx)

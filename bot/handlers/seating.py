"""Sitting down, standing up and starting."""

from bot.handlers.intents import Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action, Link
from bot.screens.frame import RETURN
from bot.screens.notices import call_screen
from bot.screens.screen import Screen
from bot.tables import absence
from bot.tables.chats import reachability
from bot.tables.lobby import next_game, seats
from bot.tables.people import load_chats
from bot.tables.player import Player, Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table, open_tables, table_at

_MOST_LOBBIES_TRIED = 3


async def join(request: Request) -> Answer | None:
    table = await request.table(prefers_lobby=True)
    request.require_own_name()
    is_return = isinstance(request.intent, Press) and RETURN in request.intent.args
    player = table.player(request.user_id)
    if is_return and table.is_playing and not (player and player.has_hand):
        raise Refusal("refusal-barred" if request.user_id in table.barred else "refusal-not-yours")
    return await take_seat(request, table)


async def join_next_game(request: Request) -> Answer | None:
    """The button of a running game, which may have ended by the time it is pressed."""
    pressed = await request.table()
    table = await table_at(request.tx, pressed.home)
    if table is None or table.is_solo:
        raise Refusal("refusal-no-table", at=request.at)
    return await (take_seat if table.is_lobby else _keep_place)(request, table)


async def take_seat(request: Request, table: Table) -> Answer | None:
    player = table.player(request.user_id)
    if table.ending:
        raise Refusal("refusal-game-over")
    if table.is_lobby:
        if player is None:
            await seats.sit(request.tx, table, request.intent.visitor)
        elif table.lobby.kept_places.pop(player.id, None):
            seats.changed(request.tx, table)
        elif not table.is_awaited(player):
            raise Refusal("refusal-seated")
    elif player and player.presence == Presence.AWAY:
        if request.is_private and table.group and request.is_stranger_to(table.group.chat_id):
            raise Refusal("refusal-not-in-group")
        absence.come_back(request.tx, table, player)
    elif player and player.is_present and _is_in_play(table, player):
        raise Refusal("refusal-seated")
    else:
        return await _keep_place(request, table)
    request.show_lobby(table)
    return await welcome(request, table)


async def welcome(request: Request, table: Table) -> Answer | None:
    """Answer someone who has just sat down, and start a rematch that they complete."""
    player = table.player(request.user_id)
    if player and table.is_awaited(player):
        return await request.open_bot(Link.JOIN.url(table.bot, table.id))
    if next_game.is_everyone_back(table):
        return await _deal(request, table, table.players)
    game = (await request.own_words()).plain(f"{table.game}-name")
    return await request.toast("toast-seated", game=game)


async def join_by_link(request: Request, table_id: str) -> None:
    table = await request.tx.load(Table, table_id)
    request.link_language = table.preferences.language if table else None
    if table is None or table.ending or not table.group:
        await _invite_afresh(request)
        return
    player = table.player(request.user_id)
    if player is None and request.is_stranger_to(table.group.chat_id):
        raise Refusal("refusal-not-in-group")
    if player is None or not player.is_present:
        await take_seat(request, table)
    else:
        await welcome(request, table)
    player = table.player(request.user_id)
    if player and player.is_present and (table.is_lobby or not table.screens.has_hands):
        words = table.words(player)
        key = "seated-by-link" if table.screens.has_hands else "seated-in-group"
        text = words(key, title=table.title, game=words(f"{table.game}-name"))
        await request.reply(Screen(text=text))
    elif player and player.is_present:
        table.repost(player.id)
        table.publish(request.tx)


async def _invite_afresh(request: Request) -> None:
    """An old invitation leads on to whatever tables are open now in the person's groups."""
    chats = await load_chats(request.tx, (await request.person()).groups)
    tables = await open_tables(request.tx, [id for chat in chats for id in chat.tables.values()])
    lobbies = [table for table in tables if table.is_lobby and request.user_id not in table.barred]
    for table in sorted(lobbies, key=lambda table: -table.active_at)[:_MOST_LOBBIES_TRIED]:
        if table.group and not request.is_stranger_to(table.group.chat_id):
            url = Link.JOIN.url(table.bot, table.id)
            call = call_screen(await request.chat_words(), table.game, table.title, url, None)
            await request.reply(call, key=f"call{table.group.chat_id}")
            return
    raise Refusal("refusal-dead-link")


async def deal_complete_rematches(request: Request) -> None:
    """Whatever this update did may have ended a rematch's wait: a leaving, a ban, a /start."""
    for table in request.tx.saved(Table):
        if next_game.is_everyone_back(table):
            await _deal(request, table, table.players)


async def leave(request: Request) -> Answer | None:
    table, tx = await request.table(), request.tx
    if isinstance(request.intent, Press) and not table.is_lobby:
        raise Refusal(
            "refusal-game-over" if table.ending else "refusal-leave-by-command", at=request.at
        )
    player = table.player(request.user_id)
    had_place = await next_game.give_up_place(tx, table, request.user_id)
    if player and player.is_present:
        await absence.depart(tx, table, player, "left")
    elif table.lobby.expected.pop(request.user_id, None):
        seats.changed(tx, table)
    elif had_place:
        return await request.confirm("place-given-up")
    else:
        raise Refusal("refusal-not-seated")
    request.show_lobby(table)
    return await request.toast("toast-left")


async def start(request: Request) -> Answer | None:
    table, player = await request.lobby()
    action = request.intent.action if isinstance(request.intent, Press) else None
    if action and table.is_awaited(player):
        return await request.open_bot(Link.JOIN.url(table.bot, table.id))
    ready = seats.ready_players(table, without_awaited=action == Action.START_WITHOUT)
    return await _deal(request, table, ready)


async def _deal(request: Request, table: Table, ready: list[Player]) -> Answer:
    # A block or a deleted account may have gone unreported.
    dealt_to = [each.id for each in ready if each.is_person and not table.is_playable_in_place]
    if closed := request.closed_chats([] if table.is_by_link else dealt_to):
        for user_id in closed:
            await reachability.set_reachable(request.tx, user_id, is_reachable=False)
        request.show_lobby(table)
        names = seats.some_names([each for each in ready if each.id in closed])
        return Answer(
            (await request.own_words()).plain("refusal-awaited", names=names), is_alert=True
        )
    await seats.start(request.tx, table, request.services.new_seed())
    player = table.player(request.user_id)
    if request.is_private or not table.screens.has_hands or player is None:
        return await request.toast("toast-started")
    return await request.toast("toast-dealt" if player.is_reachable else "toast-dealt-here")


async def _keep_place(request: Request, table: Table) -> Answer:
    await next_game.keep_place(request.tx, table, request.intent.visitor)
    return await request.confirm("place-kept")


def _is_in_play(table: Table, player: Player) -> bool:
    return table.players.index(player) in table.rules.in_play(table.dealt.state)

"""The lobby's buttons and commands, and leaving or ending a table."""

from bot.games import GAMES
from bot.handlers.intents import Command, Press
from bot.handlers.request import Answer, Request
from bot.screens.actions import Action, Link
from bot.screens.lobby import LEVELS, kick_screen
from bot.screens.screen import Screen
from bot.tables import absence, lobby, reachability
from bot.tables.closing import close
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table

_DOUBLE_PRESS_SECONDS = 1


async def join(request: Request) -> Answer | None:
    table = await request.table()
    request.require_own_name()
    return await take_seat(request, table)


async def take_seat(request: Request, table: Table) -> Answer | None:
    player = table.player(request.user_id)
    if table.ending:
        raise Refusal("refusal-game-over")
    if table.is_playing:
        if player is None:
            raise Refusal("refusal-started")
        if player.is_present:
            raise Refusal("refusal-seated")
        if player.presence == Presence.GONE:
            raise Refusal("refusal-no-return")
        absence.come_back(request.tx, table, player)
    elif player is None:
        player = await lobby.sit(request.tx, table, request.intent.visitor)
    elif not table.is_awaited(player):
        raise Refusal("refusal-seated")
    request.show_lobby(table)
    if table.is_awaited(player):
        return await request.open_bot(Link.JOIN.url(table.bot, table.id))
    return await request.toast("toast-seated")


async def join_by_link(request: Request, table_id: str) -> None:
    table = await request.tx.load(Table, table_id)
    request.link_language = table.preferences.language if table else None
    if table is None or table.ending or table.place.is_private:
        raise Refusal("refusal-dead-link")
    player = table.player(request.user_id)
    if player is None and request.is_stranger_to(table.place.chat_id):
        raise Refusal("refusal-not-in-group")
    if player is None or not player.is_present:
        await take_seat(request, table)
    if table.is_lobby:
        words = table.words(table.player(request.user_id))
        text = words("seated-by-link", title=table.title, game=words(f"{table.game}-name"))
        await request.reply(Screen(text=text))
    else:
        table.repost(request.user_id)
        table.publish(request.tx)


async def leave(request: Request) -> Answer | None:
    table = await request.table()
    if isinstance(request.intent, Press) and not table.is_lobby:
        raise Refusal(
            "refusal-game-over" if table.ending else "refusal-leave-by-command", at=request.at
        )
    player = table.player(request.user_id)
    if player is None or not player.is_present:
        raise Refusal("refusal-not-seated")
    await absence.depart(request.tx, table, player, "left")
    request.show_lobby(table)
    return await request.toast("toast-left")


async def start(request: Request) -> Answer | None:
    (table, player), tx = await request.lobby(), request.tx
    action = request.intent.action if isinstance(request.intent, Press) else None
    if action and table.is_awaited(player):
        return await request.open_bot(Link.JOIN.url(table.bot, table.id))
    ready = lobby.ready_players(table, without_awaited=action == Action.START_WITHOUT)
    # A block or a deleted account may have gone unreported.
    dealt_to = [each.id for each in ready if each.is_person and table.screens.has_hands]
    if closed := request.closed_chats(dealt_to):
        for user_id in closed:
            await reachability.set_reachable(tx, user_id, is_reachable=False)
        request.show_lobby(table)
        names = lobby.some_names([each for each in ready if each.id in closed])
        return Answer(
            (await request.own_words()).plain("refusal-awaited", names=names), is_alert=True
        )
    await lobby.start(tx, table, request.services.new_seed())
    is_dealt_elsewhere = table.screens.has_hands and not request.is_private
    return await request.toast("toast-dealt" if is_dealt_elsewhere else "toast-started")


async def add_computer(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    if isinstance(request.intent, Command):
        asked = request.intent.argument.casefold()
        spellings = table.words().plain("spellings-strong").split(", ")
        level = "strong" if asked == "strong" or asked in spellings else "easy"
    else:
        level, counted = request.choice(1, LEVELS), request.number(2)
        # The lobby may lag by seconds, so an old count alone does not make a press a double.
        is_outdated = counted != sum(1 for player in table.players if player.level)
        if is_outdated and request.tx.now < table.active_at + _DOUBLE_PRESS_SECONDS:
            raise Refusal("refusal-already-done")
    computer = lobby.add_computer(request.tx, table, level)
    request.show_lobby(table)
    return await request.toast("toast-computer-seated", name=computer.name)


async def remove_computer(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    computer = table.player(request.number(1))
    if computer is None or computer.is_person:
        raise Refusal("refusal-already-done")
    await lobby.stand(request.tx, table, computer)
    return await request.toast("toast-done")


async def switch_game(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    await lobby.switch_game(request.tx, table, request.choice(1, GAMES))
    return await request.toast("toast-done")


async def set_option(request: Request) -> Answer | None:
    table, _ = await request.lobby()
    request.choice(1, [table.game])
    option, is_on = request.choice(2, table.rules.options), request.choice(3, ("0", "1")) == "1"
    await lobby.set_option(request.tx, table, option, is_on=is_on)
    return await request.toast("toast-on" if is_on else "toast-off")


async def set_role(request: Request) -> Answer | None:
    table, player = await request.lobby()
    if table.rules.role is None:
        raise Refusal("refusal-old-button")
    lobby.set_role(request.tx, table, player, is_wanted=request.choice(1, ("0", "1")) == "1")
    return await request.toast("toast-done")


async def ask_whom_to_kick(request: Request) -> None:
    table = await _table_to_manage(request)
    in_play = table.rules.in_play(table.dealt.state) if table.match else range(len(table.players))
    players = [
        (player.id, player.name)
        for player in (table.players[seat] for seat in in_play)
        if player.id != request.user_id and player.presence != Presence.GONE
    ]
    if not players:
        raise Refusal("refusal-nobody-to-kick")
    await request.reply(kick_screen(table.id, players, table.words()))


async def kick(request: Request) -> Answer | None:
    table = await _table_to_manage(request)
    if player_id := request.number(1):
        player = table.player(player_id)
        if player is None or player.presence == Presence.GONE:
            raise Refusal("refusal-already-done")
        await absence.depart(request.tx, table, player, "kicked")
    await request.replace(None)
    return await request.toast("toast-done")


async def end_game(request: Request) -> None:
    await close(request.tx, await _table_to_manage(request), "ended")


async def _table_to_manage(request: Request) -> Table:
    table = await request.table()
    if table.ending:
        raise Refusal("refusal-game-over")
    host = table.host
    is_in_its_chat = request.intent.place.chat_id == table.place.chat_id
    if not (host and host.id == request.user_id) and not (is_in_its_chat and request.is_admin()):
        raise Refusal("refusal-host-only", name=host.name if host else "—")
    return table

"""What only the host and the admins may do: remove a player, or end the game."""

from bot.handlers.intents import Command
from bot.handlers.request import Answer, Request
from bot.screens.notices import STOP_CHOICES, kick_screen
from bot.tables import absence, stopping
from bot.tables.closing import KICK_MENU_KEY, close
from bot.tables.player import Player, Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table


async def ask_whom_to_kick(request: Request) -> None:
    table = await _table_to_manage(request)
    # By link someone who is out still talks at the table.
    is_anyone = table.is_by_link or not table.match
    seats = range(len(table.players)) if is_anyone else table.rules.in_play(table.dealt.state)
    players = [
        (player.id, player.name)
        for player in (table.players[seat] for seat in seats)
        if player.id != request.user_id and _is_removable(table, player)
    ]
    if not players:
        raise Refusal("refusal-nobody-to-kick")
    table.notices.has_kick_menu = True
    request.tx.save(table)
    is_at_stake = table.is_playing and not table.scoring.has_removal
    menu = kick_screen(table.id, players, table.words(), is_playing=is_at_stake)
    await request.reply(menu, key=KICK_MENU_KEY)


async def kick(request: Request) -> Answer | None:
    """Anyone may close the menu, and any press closes one that has outlived its table."""
    named = await request.tx.load(Table, request.arg(0))
    is_open = named and not named.ending and named.is_shown_in(request.intent.place.chat_id)
    player_id = request.number(1)
    await request.replace(None)
    if not is_open:
        return await request.toast("refusal-game-over")
    if player_id:
        table = await _table_to_manage(request)
        player = table.player(player_id)
        if player is None or not _is_removable(table, player):
            raise Refusal("refusal-already-done")
        await absence.remove(request.tx, table, player, request.user_id, name_at(request, table))
    return await request.toast("toast-done")


async def end_game(request: Request) -> None:
    """An admin who has no seat has nothing to gain by it, and need not ask."""
    tx, table = request.tx, await request.table()
    seat, name = table.seat_of(request.user_id), name_at(request, table)
    if not (stopping.is_voting(table, tx.now) and seat in stopping.voters(table)):
        require_host(request, table)
    is_anonymous = isinstance(request.intent, Command) and request.intent.disguise
    if seat is None and not is_anonymous:
        await close(tx, table, "ended", by=name)
    else:
        await stopping.propose(tx, table, seat, name)


async def vote_on_stop(request: Request) -> Answer:
    tx, table = request.tx, await request.table()
    choice, seat = request.choice(1, STOP_CHOICES), table.seat_of(request.user_id)
    if not stopping.is_voting(table, tx.now):
        await request.replace(None)
        return await request.toast("refusal-game-over" if table.ending else "toast-vote-lapsed")
    if choice == "agree":
        await stopping.agree(tx, table, seat)
    elif choice == "decline":
        stopping.decline(tx, table, seat, name_at(request, table))
    else:
        require_host(request, table)
        await stopping.stop_alone(tx, table, seat, name_at(request, table))
    return await request.toast("toast-done")


def _is_removable(table: Table, player: Player) -> bool:
    """A computer holds nobody up, so removing one from a game could only be a way to win it."""
    return player.presence != Presence.GONE and (player.is_person or table.is_lobby)


async def _table_to_manage(request: Request) -> Table:
    table = await request.table()
    if table.ending:
        raise Refusal("refusal-game-over")
    require_host(request, table)
    return table


def require_host(request: Request, table: Table, refusal: str = "refusal-host-only") -> None:
    """Or an admin of the table's chat."""
    host = table.host
    is_in_its_chat = not table.is_by_link and table.is_shown_in(request.intent.place.chat_id)
    if not (host and host.id == request.user_id) and not (is_in_its_chat and request.is_admin()):
        refusal = "refusal-link-host-only" if table.is_by_link else refusal
        raise Refusal(refusal, name=host.name) if host else Refusal("refusal-no-host")


def name_at(request: Request, table: Table) -> str:
    if isinstance(request.intent, Command) and request.intent.disguise:
        return table.words().plain("anonymous-admin")
    player = table.player(request.user_id)
    return player.name if player else request.intent.visitor.name_in(table.words())

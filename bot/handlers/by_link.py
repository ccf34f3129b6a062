"""Inviting friends by a link, and coming by one."""

from bot.games import GAMES
from bot.handlers import seating
from bot.handlers.arguments import Wish, read_wish
from bot.handlers.host_commands import require_host
from bot.handlers.intents import Command, Press
from bot.handlers.link_tables import open_link_table
from bot.handlers.request import Answer, Request
from bot.screens.by_link import Obstacle, no_seat_screen
from bot.screens.screen import Screen
from bot.tables.by_link import companies
from bot.tables.chats.reachability import set_reachable
from bot.tables.closing import withdraw
from bot.tables.lobby import next_game, seats
from bot.tables.people import Company
from bot.tables.player import Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table, table_at


async def invite_command(request: Request) -> None:
    assert isinstance(request.intent, Command)
    if not request.is_private:
        raise Refusal("refusal-invite-in-private", bot=request.bot, at=request.at)
    await invite(request, read_wish(request.intent.argument, await request.chat_words()))


async def invite_button(request: Request) -> Answer:
    """In a lobby for robots it takes that lobby's place, with all that was chosen there."""
    if not request.is_private:
        raise Refusal("refusal-old-button")
    tx, wish = request.tx, Wish(request.choice(0, ["", *GAMES]) or None)
    await set_reachable(tx, request.user_id, is_reachable=True)
    solo = await table_at(tx, request.intent.place)
    if solo and solo.is_lobby and solo.id == request.arg(1):
        await withdraw(tx, solo)
        table = await _open(request, Wish(solo.game))
        table.options, table.scoring.is_series = solo.options, solo.scoring.is_series
        table.deck = solo.deck
        for robot in solo.players[: table.rules.max_players - 1]:
            if robot.level:
                seats.add_computer(tx, table, robot.level, robot.id)
    else:
        await invite(request, wish)
    return await request.toast("toast-link-ready")


async def invite(request: Request, wish: Wish) -> None:
    """Asking again for the same game, before anyone has come, shows the same link."""
    for table in await companies.tables_by_link(request.tx, await request.person()):
        is_unused = table.is_lobby and table.chat_ids == {request.user_id}
        is_same = wish.options is None or (wish.options, wish.deck) == (table.options, table.deck)
        if is_unused and wish.game in (None, table.game) and is_same:
            _show(request, table)
            return
    await _open(request, wish)


async def _open(request: Request, wish: Wish) -> Table:
    tx, words = request.tx, await request.chat_words()
    company = companies.found_company(tx, words.language)
    table = await open_link_table(request, company.id, wish.game or next(iter(GAMES)))
    if wish.options is not None:
        await seats.choose_options(tx, table, wish.options, wish.deck)
    await seats.sit(tx, table, request.intent.visitor)
    return table


async def come_by_link(request: Request, company_id: str = "", secret: str = "", *_: str) -> None:
    tx, person = request.tx, await request.person()
    company = await companies.company_behind(tx, company_id, secret)
    if company is None:
        return await _turn_down(request, "dead")
    if request.is_first_contact:
        person.link_language = company.preferences.language
        tx.save(person)
    table = await table_at(tx, company.id)
    if person.id in company.barred:
        return await _turn_down(request, "barred")
    if table is None:
        if company.last_game is None or not await tx.load(Table, company.last_table or ""):
            return await _turn_down(request, "dead")
        return await _turn_down(request, "over", company, company.last_game)
    player = table.player(person.id)
    if player and player.is_present:
        return _show(request, table)
    if table.is_playing and not (player and player.presence == Presence.AWAY):
        return await _turn_down(request, "running", company, table.game)
    if table.is_lobby and not seats.has_room_for(table, person.id):
        return await _turn_down(request, "full", company, table.game)
    await seating.take_seat(request, table)
    return _show(request, table)


async def wait_for_next_game(request: Request) -> Answer | None:
    """Under the answer of a link that had no seat to give. There may be one by now."""
    assert isinstance(request.intent, Press)
    tx = request.tx
    company = await companies.company_behind(tx, request.arg(0), request.arg(1))
    if company is None or not request.is_private:
        raise Refusal("refusal-link-dead")
    table = await table_at(tx, company.id)
    if request.user_id in company.barred:
        raise Refusal("refusal-barred")
    await set_reachable(tx, request.user_id, is_reachable=True)
    if table and table.is_lobby and seats.has_room_for(table, request.user_id):
        await request.replace(None)
        return await seating.take_seat(request, table)
    latest = table or await tx.load(Table, company.last_table or "")
    if latest is None:
        raise Refusal("refusal-link-dead")
    await next_game.keep_place(tx, latest, request.intent.visitor)
    await request.replace(Screen(text=(await request.chat_words())("link-place-kept")))
    return await request.toast("toast-done")


async def renew_link(request: Request) -> Answer:
    """The host's button in the lobby, and /newlink at any time."""
    table = await request.table()
    if not table.is_by_link or table.ending:
        raise Refusal("refusal-no-link")
    require_host(request, table)
    await companies.renew_link(request.tx, table)
    table.lobby.own_panels.pop(request.user_id, None)
    if isinstance(request.intent, Command):
        return await request.confirm("link-renewed-to", url=table.link)
    return await request.confirm("link-renewed")


def _show(request: Request, table: Table) -> None:
    """It is now the table that this person's commands and words go to."""
    if player := table.player(request.user_id):
        player.played_at = request.tx.now
    table.repost(request.user_id)
    table.publish(request.tx)


async def _turn_down(
    request: Request, obstacle: Obstacle, company: Company | None = None, game: str = ""
) -> None:
    link = (company.id, company.secret) if company else ()
    await request.reply(no_seat_screen(await request.chat_words(), obstacle, game, link))

"""The end of a table, with a result or without."""

from bot.screens.by_link import again_button, invite_button
from bot.screens.frame import framed, new_game_button
from bot.screens.screen import Button, Screen
from bot.store.records import Transaction
from bot.tables import outbox
from bot.tables.bets import Betting
from bot.tables.lobby.state import LobbyState
from bot.tables.notices import Notices
from bot.tables.outbox import OutgoingMessage
from bot.tables.people import EVENING_GAP_SECONDS, Company, Person, load_home
from bot.tables.player import Player, Presence
from bot.tables.spectators import BETS_KEY, WAY_BACK_KEY
from bot.tables.stats.counting import count_losses
from bot.tables.table import Ending, Table
from bot.tables.timers.timing import KEEP_CLOSED_SECONDS, KEEP_UNFINISHED_SECONDS
from bot.text.names import listed
from bot.text.words import Html, Words, lines
from engine.game import Seat

KICK_MENU_KEY, PAUSE_KEY, STOP_VOTE_KEY = "kick", "pause", "stop-vote"
_NOTICE_KEY = "closed"
"""One notice of a closed table stands in a chat, however many are opened and closed."""


async def close(
    tx: Transaction, table: Table, ending: Ending, *, by: str = "", culprit: Seat | None = None
) -> None:
    """Free the home and the players. Without a result, tell them why, and whose doing it is.

    `culprit` is the seat of a player who cuts the game short on their own.
    """
    if table.is_playing and ending not in ("result", "broken") and not table.scoring.has_removal:
        await count_losses(tx, table, culprit)
    table.ending, table.clocks, table.active_at = ending, {}, tx.now
    tx.events.append(f"{table.log_name} closed: {ending}")
    if ending != "result":
        await _explain(tx, table, ending, by)
    if ending != "removed":
        await _take_down_buttons(tx, table)
    # /forget finds a closed table only through its seats, so it must name nobody else.
    table.barred = [id for id in table.barred if table.player(id)]
    table.lobby, table.betting, table.notices = LobbyState(), Betting(), Notices()
    table.publish(tx)
    await _free_home(tx, table)
    await tx.fetch(*(Person.key_of(player.id) for player in table.players if player.is_person))
    kept_for = KEEP_CLOSED_SECONDS if ending == "result" else KEEP_UNFINISHED_SECONDS
    for player in table.players:
        if person := await release(tx, table, player):
            kept = {id: until for id, until in person.past_tables.items() if until > tx.now}
            person.past_tables = kept | {table.id: tx.now + kept_for}
            if ending == "result":
                person.openings, person.invited_at = [], []


async def withdraw(tx: Transaction, lobby: Table) -> None:
    """Erase a lobby without a word, as another takes its place."""
    await _free_home(tx, lobby)
    for player in lobby.players:
        await release(tx, lobby, player)
    lobby.erase(tx)


async def release(tx: Transaction, table: Table, player: Player) -> Person | None:
    person = await tx.load(Person, player.id) if player.is_person else None
    if person:
        person.tables = [table_id for table_id in person.tables if table_id != table.id]
        person.seen_tips = list(dict.fromkeys([*person.seen_tips, *player.seen_tips]))
        tx.save(person)
    return person


def what_counts(table: Table, words: Words) -> Html:
    """Of a game that was cut short."""
    names = [table.players[seat].name for seat in table.scoring.losers]
    if not names:
        return words("counts-for-nobody")
    return words("counts-as-loss", names=listed(names), count=len(names))


def extra_call_key(number: int) -> str:
    return f"call{number}"


def retract_extra_calls(table: Table) -> None:
    for number in range(table.notices.extra_calls):
        table.retract(extra_call_key(number))
    table.notices.extra_calls = 0


def seat_notice_key(seat: int) -> str:
    """The latest word on whether a seat's owner is at the table."""
    return f"seat{seat}"


async def _free_home(tx: Transaction, table: Table) -> None:
    home = await load_home(tx, table.home)
    if home.tables.get(table.topic) == table.id:
        del home.tables[table.topic]
        if table.match and (queue := home.queues.get(table.topic)):
            queue.until = tx.now + max(EVENING_GAP_SECONDS, table.timing.idle_lobby)
        if isinstance(home, Company):
            home.expires_at = tx.now + KEEP_CLOSED_SECONDS
        tx.save(home)


async def _take_down_buttons(tx: Transaction, table: Table) -> None:
    """Messages that are of no use without the table."""
    if table.notices.has_kick_menu:
        for place in table.places:
            await outbox.send(tx, OutgoingMessage(place=place, screen=None, key=KICK_MENU_KEY))
    retract_extra_calls(table)
    if table.is_paused:
        table.retract(PAUSE_KEY)
    if table.notices.stop_vote:
        table.retract(STOP_VOTE_KEY)
    if table.betting.offered_at:
        table.retract(BETS_KEY)
    if table.notices.shown_way:
        table.retract(WAY_BACK_KEY)
    for seat, player in enumerate(table.players):
        if player.presence != Presence.HERE and seat in table.notices.return_offers:
            table.retract(seat_notice_key(seat))


def _next_game_button(table: Table, words: Words) -> Button:
    if not table.is_by_link:
        return new_game_button(words, table.game)
    if table.match:
        return again_button(words, table.game, table.id)
    return invite_button(words, table.game)


async def _explain(tx: Transaction, table: Table, ending: Ending, by: str) -> None:
    for place in [] if ending == "removed" else table.places:
        words = table.words_in(place)
        key = "closed-lobby" if ending == "ended" and table.match is None else f"closed-{ending}"
        text = words(f"{key}-by", name=by) if by and not table.is_solo else words(key)
        text = lines(text, what_counts(table, words) if table.match else None)
        notice = Screen(text=text, buttons=[[_next_game_button(table, words)]])
        is_silent = table.match is None
        await outbox.send(
            tx,
            OutgoingMessage(place=place, screen=notice, is_silent=is_silent, key=_NOTICE_KEY),
        )
    if (ending == "removed" or table.is_muted) and table.group:
        for player in table.players:
            if player.is_present and player.is_reachable:
                words = table.words(player)
                heading = words("hand-title", title=table.title)
                counted = what_counts(table, words) if table.match else None
                text = lines(words(f"closed-{ending}"), counted)
                table.tell(player.id, framed(Screen(text=text), above=heading))

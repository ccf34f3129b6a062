"""What those who are not playing can do: bet, find the group, and ask for the next game."""

from bot.screens.frame import framed
from bot.screens.screen import Button, Screen
from bot.screens.spectators import (
    bet_rows,
    onlookers_row,
    rematch_button,
    way_back_button,
    way_back_screen,
)
from bot.store.records import Transaction
from bot.tables.bets import Bet
from bot.tables.people import Visitor, meet
from bot.tables.player import Player, Presence
from bot.tables.refusal import Refusal
from bot.tables.table import Table
from bot.text.names import distinct
from bot.text.words import Html, Words

MOST_BETS = 30
BETS_KEY = "bets"
WAY_BACK_KEY = "way-back"
_OFFER_PAUSE_SECONDS = 30


def table_row(table: Table) -> list[Button]:
    """The last row of a running game without hands."""
    is_watched = table.is_playing and table.group
    return onlookers_row(table.words(), table.id) if is_watched else []


def hand_rows(table: Table, player: Player) -> list[list[Button]]:
    """What goes under the private screen of someone who has nothing more to play."""
    if not table.group or player.id in table.barred:
        return []
    words, place = table.words(player), table.group
    if table.ending:
        return [[rematch_button(words, table.id)]] if table.ending == "result" else []
    if _is_contender(table, player.id):
        return []
    bets = [] if player.id in table.betting.bets else _bet_rows(table, words)
    return [*bets, [way_back_button(words, table.id, place.chat_id, place.topic)]]


def hand_note(table: Table, player: Player, rows: list[list[Button]]) -> Html | None:
    """What the rows from `hand_rows` are for, or the bet that has been made with them."""
    words, bet = table.words(player), table.betting.bets.get(player.id)
    if bet:
        return words("bet-placed", name=table.players[bet.seat].name)
    has_bets = table.is_playing and len(rows) > 1
    return words("bets-offer-hand") if has_bets else None


def bet_rows_for(table: Table, user_id: int) -> list[list[Button]]:
    """Empty for someone who may not bet."""
    try:
        _check_may_bet(table, user_id)
    except Refusal:
        return []
    return _bet_rows(table, table.words(table.player(user_id)))


def with_bets(table: Table, screen: Screen) -> Screen:
    """A public message with a button for each who may still win."""
    words = table.words()
    bets = _bet_rows(table, words) if table.group else []
    if not bets:
        return screen
    offer = framed(screen, words("bets-offer"))
    return offer.model_copy(update={"buttons": [*screen.buttons, *bets]})


def offer_bets(tx: Transaction, table: Table, user_id: int) -> None:
    _check_may_bet(table, user_id)
    if not 0 <= tx.now - table.betting.offered_at < _OFFER_PAUSE_SECONDS:
        table.betting.offered_at = tx.now
        table.announce(lambda _: with_bets(table, Screen(text="")), is_silent=True, key=BETS_KEY)
        table.publish(tx)


async def place_bet(tx: Transaction, table: Table, visitor: Visitor, seat: int) -> Player:
    """Returns the favourite."""
    _check_may_bet(table, visitor.id)
    if seat not in table.contenders:
        raise Refusal("refusal-bet-is-out")
    await meet(tx, visitor, table.group)
    player = table.player(visitor.id)
    taken = [each.name for each in table.players]
    name = (
        player.name if player else distinct(visitor.name_in(table.words()), visitor.surname, taken)
    )
    table.betting.bets[visitor.id] = Bet(name=name, seat=seat)
    table.publish(tx)
    return table.players[seat]


def show_way_back(tx: Transaction, table: Table, player: Player) -> None:
    """No link leads into a basic group, but a mention there does."""
    if player.id not in table.notices.shown_way:
        table.notices.shown_way.append(player.id)
        notice = way_back_screen(table.words(), player.name, player.id)
        table.announce(lambda _: notice, is_silent=True, key=WAY_BACK_KEY)
        table.publish(tx)


def _check_may_bet(table: Table, user_id: int) -> None:
    if not table.is_playing:
        raise Refusal("refusal-game-over" if table.ending else "refusal-not-started")
    if bet := table.betting.bets.get(user_id):
        raise Refusal("refusal-bet-placed", name=table.players[bet.seat].name)
    if _is_contender(table, user_id):
        raise Refusal("refusal-bet-while-playing")
    if len(table.betting.bets) >= MOST_BETS or not _bet_rows(table, table.words()):
        raise Refusal("refusal-bets-closed")


def _is_contender(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    is_seated = seat is not None and table.players[seat].presence != Presence.GONE
    return is_seated and seat in table.rules.contenders(table.dealt.state)


def _bet_rows(table: Table, words: Words) -> list[list[Button]]:
    """None once a bet would be no guess, or could not count."""
    names = {seat: table.players[seat].name for seat in sorted(table.contenders)}
    is_closed = len(names) < 2 or table.scoring.has_removal
    if is_closed or table.rules.is_all_but_decided(table.dealt.state):
        return []
    return bet_rows(words, table.id, names)

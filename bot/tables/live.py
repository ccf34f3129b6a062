"""Which live messages a table should have now, and how each should look."""

from collections.abc import Collection
from dataclasses import dataclass, field

from bot.screens.frame import framed, return_button
from bot.screens.names import address
from bot.screens.screen import Screen
from bot.screens.words import Html, Words
from bot.tables.lobby_scene import draw_lobby
from bot.tables.outbox import Place
from bot.tables.player import Presence
from bot.tables.scenes import scene_for
from bot.tables.table import Table
from engine.game import Seat


@dataclass(frozen=True)
class Live:
    place: Place
    screen: Screen | None
    """None takes the message down."""
    asks: dict[Seat, int] = field(default_factory=dict)
    """The decisions that it prompts for: their clocks wait for its delivery."""
    is_loud: bool = False
    """Rings even in a group."""
    is_final: bool = False
    """Only corrects the message that is there; never a new one."""


def live_messages(table: Table, held_up: Collection[int] = ()) -> dict[int, Live]:
    """By chat. A message of any other chat is left as it is.

    `held_up` are the chats whose messages Telegram keeps putting off.
    """
    found = {}
    has_hands = table.screens.has_hands and table.match is not None
    if has_hands:
        for seat, player in enumerate(table.players):
            if player.is_person and player.is_reachable:
                found[player.id] = _hand(table, seat)
    if not (has_hands and table.place.is_private):
        found[table.place.chat_id] = _public(table, held_up)
    return found


def _public(table: Table, held_up: Collection[int]) -> Live:
    if table.ending not in (None, "result"):
        return Live(table.place, None)
    if table.match is None:
        is_first = table.place.chat_id not in table.reposts
        return Live(table.place, draw_lobby(table), is_loud=is_first)
    words = table.words()
    slow = [table.players[seat] for seat, clock in table.clocks.items() if clock.is_nudged]
    untold = [table.players[seat] for seat, clock in table.clocks.items() if not clock.is_told]
    unheard = [player for player in untold if table.screens.has_hands and player.id in held_up]
    screen = framed(
        table.screens.table(scene_for(table, None)),
        address(words, "nudge-group", slow),
        address(words, "hand-held-up", unheard),
        _hint(table, words),
    )
    asks = {} if table.screens.has_hands else _asked(table)
    return Live(table.place, screen, asks, is_loud=bool(slow), is_final=bool(table.ending))


def _hand(table: Table, seat: Seat) -> Live:
    player = table.players[seat]
    place, words = Place(chat_id=player.id), table.words(player)
    heading = None if table.place.is_private else words("hand-title", title=table.title)
    if table.ending not in (None, "result"):
        closed = framed(Screen(text=words("hand-closed")), above=heading)
        return Live(place, closed if heading else None, is_final=True)
    if player.presence == Presence.AWAY and not table.ending:
        buttons = [[return_button(words, table.id)]]
        away = Screen(text=words("hand-away"), buttons=buttons, alert="away")
        return Live(place, framed(away, above=heading))
    if player.presence != Presence.HERE:
        return Live(place, framed(Screen(text=words("hand-gone")), above=heading), is_final=True)
    is_slow = seat in table.clocks and table.clocks[seat].is_nudged
    screen = framed(
        table.screens.hand(scene_for(table, seat)),
        words("nudge-hand") if is_slow else None,
        words("hand-group-muted") if table.mute and heading else None,
        _hint(table, words),
        above=heading,
    )
    asks = {asked: decision for asked, decision in _asked(table).items() if asked == seat}
    is_final = bool(table.ending) and table.place.is_private
    return Live(place, screen, asks, is_loud=is_slow, is_final=is_final)


def _asked(table: Table) -> dict[Seat, int]:
    clocks = table.clocks.items()
    return {seat: clock.decision for seat, clock in clocks if not table.players[seat].level}


def _hint(table: Table, words: Words) -> Html | None:
    key = table.guide.current if table.guide and not table.ending else None
    return words("hint", hint=words(key)) if key and words.has(key) else None

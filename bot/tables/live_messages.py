"""Which live messages a table should have now, and how each should look."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from bot.screens.actions import Action, group_url
from bot.screens.frame import drawn_in_frame, framed, hurry_button, return_button
from bot.screens.game import Scene
from bot.screens.group_table import last_row
from bot.screens.screen import Button, Screen
from bot.tables import spectators
from bot.tables.by_link.own_screen import own_screen
from bot.tables.lobby.scene import draw_lobby
from bot.tables.outbox import Place
from bot.tables.player import Player, Presence
from bot.tables.scenes import Scenes, public_scene, scenes_of
from bot.tables.table import Table
from bot.tables.timers.clocks import prompt_chat
from bot.text.names import address
from bot.text.words import Html, Words, join, lines
from engine.game import Seat


@dataclass(frozen=True)
class Live:
    place: Place
    screen: Screen | None
    """None takes the message down."""
    asks: dict[Seat, str] = field(default_factory=dict)
    """The clocks that wait for it, each with the name of the screen that it needs."""
    is_loud: bool = False
    """Rings even in a group, whenever it is posted."""
    is_alert_loud: bool = False
    """Rings even in a group when its alert changes."""
    is_final: bool = False
    """Only corrects the message that is there; never a new one."""
    is_spare: bool = False
    """Its reader plays elsewhere, so it gets only the calls that nothing else wants."""
    is_played_on: bool = False
    """People play from it in a group, so it must not jump from under their thumbs."""
    is_window: bool = False
    is_summons: bool = False
    """A window that concerns someone who plays from it: it is posted afresh, below any chatter."""
    may_lag: bool = False
    """One of many private copies of a game, which catches up when there are calls to spare."""


def live_messages(table: Table, held_up: Collection[int] = ()) -> dict[int, Live]:
    """By chat. A message of any other chat is left as it is.

    `held_up` are the chats whose messages Telegram keeps putting off.
    """
    if table.match is None:
        return {place.chat_id: _lobby(table, place) for place in table.places}
    found, scenes, has_hands = {}, scenes_of(table), table.screens.has_hands
    if has_hands:
        for seat, player in enumerate(table.players):
            if player.is_person and player.is_reachable:
                found[player.id] = _hand(table, seat, scenes, held_up)
    if table.group or not has_hands:
        found |= {place.chat_id: _public(table, place, held_up) for place in table.places}
    if table.is_by_link:
        for seat, player in enumerate(table.players):
            if player.is_person and not player.is_present and player.is_reachable:
                found[player.id] = _hand(table, seat, scenes, held_up)
            elif not player.is_reachable:
                found.pop(player.id, None)
            elif player.is_present:
                found[player.id] = _by_link(table, seat, found[player.id])
    return found


def _by_link(table: Table, seat: Seat, live: Live) -> Live:
    if live.screen is None or not table.is_playing:
        return live
    clock = table.clocks.get(seat)
    return replace(
        live,
        screen=own_screen(table, seat, live.screen),
        is_loud=bool(clock and clock.is_nudged) and not table.is_paused,
        is_window=bool(clock and clock.is_window),
        may_lag=True,
    )


def _lobby(table: Table, place: Place) -> Live:
    return Live(place, None if table.ending else draw_lobby(table, place), is_alert_loud=True)


def _public(table: Table, place: Place, held_up: Collection[int]) -> Live:
    if table.ending not in (None, "result"):
        return Live(place, None)
    words, clocks = table.words_in(place), table.clocks
    slow = [table.players[seat] for seat, clock in clocks.items() if clock.is_nudged]
    scene, clock_row = public_scene(table, words), _clock_row(table, words, slow)
    if clock_row and table.group and table.screens.has_hands:
        scene = replace(scene, space=scene.space.with_added_row())
    screen = drawn_in_frame(
        table.screens.table,
        scene,
        _pause_line(table, words) or address(words, "nudge-group", slow),
        address(words, "hand-held-up", _unheard(table, {*held_up} - {place.chat_id})),
        None if slow else _hint(scene),
        words("hands-off") if _has_lost_group_hands(table) else None,
    )
    is_summons = bool(table.group and table.summoned and table.is_playing)
    is_played_on = bool(scene.group_seats)
    if is_summons:
        screen = screen.model_copy(update={"alert": f"window {table.last_decision}"})
    elif is_played_on:
        is_calling = table.calls and scene.mentions
        screen = screen.model_copy(update={"alert": f"call {table.calls}" if is_calling else None})
    if table.is_playing:
        screen = _with_common_buttons(table, screen, words, clock_row)
    if place.is_private and (reader := table.player(place.chat_id)) and not reader.wants_pictures:
        screen = screen.as_text()
    return Live(
        place,
        screen,
        _asks(table, place.chat_id),
        is_loud=bool(slow) and not table.is_paused,
        is_alert_loud=is_played_on and table.preferences.pace == "slow",
        is_final=bool(table.ending),
        is_played_on=is_played_on,
        is_window=any(clock.is_window for clock in clocks.values()),
        is_summons=is_summons,
    )


def _with_common_buttons(
    table: Table, screen: Screen, words: Words, clock_row: list[Button]
) -> Screen:
    if not (table.group and table.screens.has_hands):
        return screen.with_rows(clock_row or spectators.table_row(table))
    # The last two rows never move, so that a late thumb finds what it was aiming at.
    own = screen.buttons[-1:] if table.is_paused else screen.buttons
    rows = [clock_row, *own, last_row(words, table.bot, table.id)]
    return screen.model_copy(update={"buttons": [*filter(None, rows)]})


def _has_lost_group_hands(table: Table) -> bool:
    return table.are_group_hands_off and table.is_playing and table.screens.has_hands


def _heading(table: Table, words: Words) -> Html | None:
    """Names the group, with a link to it if there can be one."""
    if table.group is None:
        return None
    url = group_url(table.group.chat_id, table.group.topic)
    if url is None:
        return words("hand-title", title=table.title)
    return words("hand-title-linked", title=table.title, url=url)


def _hand(table: Table, seat: Seat, scenes: Scenes, held_up: Collection[int]) -> Live:
    player = table.players[seat]
    place, words = Place(chat_id=player.id), table.words(player)
    heading = _heading(table, words)
    if table.ending not in (None, "result"):
        closed = framed(Screen(text=words("hand-closed")), above=heading)
        return Live(place, closed if heading else None, is_final=True)
    if player.presence == Presence.AWAY and not table.ending:
        buttons = [[return_button(words, table.id)]]
        away = Screen(text=words("hand-away"), buttons=buttons, alert="away")
        return Live(place, framed(away, above=heading))
    rows = spectators.hand_rows(table, player)
    note = spectators.hand_note(table, player, rows)
    if player.presence != Presence.HERE:
        gone = framed(Screen(text=words("hand-gone"), buttons=rows), note, above=heading)
        return Live(place, gone, is_final=True)
    is_slow = seat in table.clocks and table.clocks[seat].is_nudged and not table.is_paused
    scene = scenes(seat)
    screen = drawn_in_frame(
        table.screens.hand,
        scene,
        _pause_line(table, words),
        _group_trouble(table, table.group.chat_id, words, held_up) if table.group else None,
        None if is_slow else _hint(scene),
        note,
        # The first line is what the phone's notification shows.
        above=lines(words("nudge-hand") if is_slow else None, heading),
    )
    screen = screen.with_rows(_clock_row(table, words, []), *rows)
    if not player.wants_pictures:
        screen = screen.as_text()
    asks, plays_in_place = _asks(table, player.id), table.plays_in_place(player)
    is_spare = table.is_playing and plays_in_place and not asks
    if plays_in_place:
        screen = screen.model_copy(update={"alert": None})
    is_final = bool(table.ending) and not table.group
    return Live(place, screen, asks, is_loud=is_slow, is_final=is_final, is_spare=is_spare)


def _asks(table: Table, chat_id: int) -> dict[Seat, str]:
    return {
        seat: clock.screen
        for seat, clock in table.clocks.items()
        if not table.players[seat].level and prompt_chat(table, seat) == chat_id
    }


def _unheard(table: Table, chats: Collection[int]) -> list[Player]:
    """Those whose clocks stand for a screen in one of these chats."""
    waiting = [seat for seat, clock in table.clocks.items() if not clock.is_told]
    return [table.players[seat] for seat in waiting if prompt_chat(table, seat) in chats]


def _group_trouble(
    table: Table, chat_id: int, words: Words, held_up: Collection[int]
) -> Html | None:
    unheard = _unheard(table, [chat_id]) if table.is_muted or chat_id in held_up else []
    if unheard:
        return words("hand-group-held-up", names=join(", ", [each.name for each in unheard]))
    return words("hand-group-muted") if table.is_muted else None


def _pause_line(table: Table, words: Words) -> Html | None:
    return words("paused") if table.is_paused and not table.ending else None


def _clock_row(table: Table, words: Words, slow: list[Player]) -> list[Button]:
    if table.is_paused and not table.ending:
        label = words.plain("button-resume")
        return [Button(label=label, data=Action.RESUME.data(table.id), style="success")]
    if not slow or not table.group:
        return []
    return [hurry_button(words, table.id, table.ticket_of(None).decision)]


def _hint(scene: Scene[Any, Any]) -> Html | None:
    return scene.words("hint", hint=scene.tip) if scene.tip else None

"""A hand inside the group: an ephemeral message that answers its owner's press."""

from dataclasses import dataclass

from bot.screens.actions import Link, ticket_code
from bot.screens.frame import drawn_in_frame
from bot.screens.screen import Screen
from bot.store.records import Transaction
from bot.tables.outbox import EphemeralRequest, GroupPress
from bot.tables.player import Player
from bot.tables.scenes import scene_for
from bot.tables.table import Table
from bot.tables.timers.clocks import wind_clocks
from engine.game import Seat

ASKING_AGAIN_SECONDS = 20
"""Whoever asks again this soon, and has pressed nothing on a hand, may not have got it."""


@dataclass(frozen=True)
class GroupHand:
    """A hand as it should be. Nothing in it but the screen depends on a hidden card."""

    chat_id: int
    screen: Screen
    is_in_turn: bool
    cue: str
    """When this changes, its owner waits for the edit."""
    moment: str
    """When only this changes, the edit is made if there are calls to spare."""
    is_being_read: bool
    """A page that was opened out of turn is left alone while the game moves on."""


def group_hand(table: Table, user_id: int) -> GroupHand | None:
    seat = table.seat_of(user_id)
    if seat is None or not (table.group and table.is_playing and table.has_group_hands):
        return None
    player = table.players[seat]
    if not player.is_present:
        return None
    scene = scene_for(table, seat, is_in_group=True)
    words, cue = scene.words, table.screens.hand_cue(scene)
    screen = drawn_in_frame(
        table.screens.hand,
        scene,
        words("hint", hint=scene.tip) if scene.tip else None,
        above=words("hand-in-group", url=Link.HAND.url(table.bot, table.id)),
    )
    menu = f"{player.menu} {player.menu_ticket}" if player.menu else ""
    return GroupHand(
        table.group.chat_id,
        screen if player.wants_pictures else screen.as_text(),
        is_in_turn=cue is not None,
        cue=f"{cue} {menu} {player.secrets}",
        moment=f"{table.last_decision} {ticket_code(scene.ticket)}",
        is_being_read=bool(menu) and cue is None,
    )


def ask_for_hand(tx: Transaction, table: Table, seat: Seat, press: GroupPress) -> str | None:
    """Returns the pop-up to answer with at once. Otherwise delivery answers the press."""
    player, popup = table.players[seat], _cards_popup(table, seat)
    if not table.has_group_hands:
        return popup
    is_again = 0 <= tx.now - player.asked_for_hand_at < ASKING_AGAIN_SECONDS
    player.asked_for_hand_at = tx.now
    if player.menu:
        player.menu = ""
        wind_clocks(table, tx.now)
    _send_hand(tx, table, player, press, None if is_again else popup)
    return popup if is_again else None


def show_menu(tx: Transaction, table: Table, press: GroupPress) -> None:
    """No edit takes a picture away, so a page without one comes as a new hand."""
    hand, player = group_hand(table, press.user_id), table.player(press.user_id)
    if hand and player and player.wants_pictures and hand.screen.picture is None:
        _send_hand(tx, table, player, press, None)


def _send_hand(
    tx: Transaction, table: Table, player: Player, press: GroupPress, fallback: str | None
) -> None:
    language = table.words(player).language
    table.answer_press(
        EphemeralRequest(press=press, at=tx.now, language=language, fallback=fallback)
    )
    table.publish(tx)


def note_arrival(tx: Transaction, table: Table, user_id: int) -> None:
    """They have pressed a button of their hand, which is the only proof that it came."""
    player = table.player(user_id)
    if player and player.asked_for_hand_at:
        player.asked_for_hand_at = 0
        tx.save(table)


def move_to_private(tx: Transaction, table: Table, player: Player) -> None:
    """They are called in private from now on, until they move in the group again."""
    player.plays_in_group = False
    wind_clocks(table, tx.now)
    table.repost(player.id)
    table.publish(tx)


def _cards_popup(table: Table, seat: Seat) -> str:
    scene = scene_for(table, seat, is_in_group=True)
    advice = "popup-hand-missing" if table.has_group_hands else "popup-hands-off"
    return f"{table.screens.cards_popup(scene)}\n\n{scene.words.plain(advice)}"

"""A player's private message. What is being decided stands last, next to its buttons."""

from collections.abc import Sequence

from bot.screens.mountain_king.keyboards import COPY_MENU, keyboard
from bot.screens.mountain_king.naming import legend, pick_label, pick_list
from bot.screens.mountain_king.news import KingScene, news
from bot.screens.mountain_king.preview import (
    answer_preview,
    defence_warning,
    idle_warning,
    opening_preview,
)
from bot.screens.mountain_king.table import standing, status
from bot.screens.screen import Screen
from bot.screens.words import Html, lines, paragraphs
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.board import CARDS_DISCARDED
from engine.mountain_king.events import Clashed, KingEvent, Traded
from engine.mountain_king.state import KingView, Phase


def hand_screen(scene: KingScene, seat: Seat) -> Screen:
    view = scene.view
    # A choice has to fit on a phone with its buttons, and the health that it is about.
    told = news(scene, most_clashes=1 if seat in view.waiting else 2)
    table = paragraphs(told, _cards(scene, seat), standing(scene))
    if seat not in view.waiting:
        is_dead = seat in view.board.dead and not view.ending
        note = scene.words("king-hand-dead") if is_dead else None
        return Screen(text=paragraphs(table, note, status(scene)))
    return Screen(
        text=paragraphs(_call(scene), table, _choice(scene, seat)),
        buttons=keyboard(scene, seat),
        alert=str(scene.ticket.decision),
    )


def confirmation(scene: KingScene, seat: Seat, move: Move, events: Sequence[KingEvent]) -> str:
    """The toast: it comes at once, while the screen may be a second late."""
    view, words = scene.view, scene.words
    if pick := moves.PICKS.get(move):
        warning = idle_warning(scene, seat, pick.card) if _is_laying(view) else None
        return warning or words.plain("king-toast-added", card=pick_label(words, pick))
    if move == moves.UNDO:
        return words.plain("king-toast-undone" if view.draft.picks else "king-toast-cleared")
    if move != moves.DONE:
        return words.plain(f"king-toast-{move.verb}")
    if any(isinstance(event, Clashed) for event in events):
        return words.plain("king-toast-answered")
    is_trade = any(isinstance(event, Traded) for event in events)
    return words.plain("king-toast-swapped" if is_trade else "king-toast-discarded")


def _is_laying(view: KingView) -> bool:
    return view.phase in (Phase.TURN, Phase.ANSWER) and not view.draft.is_offer


def _cards(scene: KingScene, seat: Seat) -> Html | None:
    view, words = scene.view, scene.words
    if view.ending or seat in view.board.left:
        return None
    if not view.hand:
        return words("king-hand-empty")
    return lines(
        words("king-hand-cards"), legend(words, view.hand, is_king=seat == view.board.king)
    )


def _call(scene: KingScene) -> Html:
    """The first line, which the phone's notification shows."""
    view = scene.view
    return scene.words(f"king-call-{view.phase}", name=scene.names[view.active])


def _choice(scene: KingScene, seat: Seat) -> Html:
    view, words = scene.view, scene.words
    picks = view.draft.picks
    picked = words("king-picked", cards=pick_list(words, picks)) if picks else None
    if scene.menu == COPY_MENU:
        return lines(picked, words("king-ask-copy"))
    if view.phase is Phase.ANSWER:
        ask = words("king-ask-confirm", targets=1) if picks else words("king-ask-answer")
        return paragraphs(lines(picked, answer_preview(scene, seat)), ask)
    if view.phase is Phase.REPLY:
        offered = words("king-offered", name=scene.names[view.active])
        explained = legend(
            words, [pick.card for pick in view.offer], is_king=seat == view.board.king
        )
        ask = words("king-ask-reply", count=view.offer_size - len(picks))
        return paragraphs(lines(offered, explained), lines(picked, ask))
    if view.phase is Phase.DISCARD:
        return lines(picked, words("king-ask-discard", count=CARDS_DISCARDED - len(picks)))
    if view.draft.is_offer:
        return lines(picked, words("king-ask-partner" if picks else "king-ask-offer"))
    if not view.hand:
        return words("king-ask-pass")
    targets = len(view.board.enemies(seat))
    if not picks:
        return lines(words("king-ask-open", targets=targets), defence_warning(scene))
    return paragraphs(
        lines(picked, opening_preview(scene, seat)), words("king-ask-confirm", targets=targets)
    )

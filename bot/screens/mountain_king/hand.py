"""A player's private message. What is being decided stands last, next to its buttons."""

from collections.abc import Sequence

from bot.screens.art import SHAPE
from bot.screens.fit import PRIVATE, Layout
from bot.screens.mountain_king import pictures, preview
from bot.screens.mountain_king.keyboards import COPY_MENU, TARGET_MENU, keyboard
from bot.screens.mountain_king.naming import (
    KingScene,
    card_icons,
    card_list,
    card_names,
    legend,
    pick_icons,
    pick_label,
    pick_list,
)
from bot.screens.mountain_king.news import News
from bot.screens.mountain_king.table import players, players_in_brief, status, threat
from bot.screens.screen import Screen
from bot.text.words import Html
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.board import CARDS_DISCARDED
from engine.mountain_king.events import Clashed, KingEvent, Traded
from engine.mountain_king.state import KingView, Phase

CALL, CARDS, STANDING, NEWS, PICKED, PREVIEW, WARNING, ASK = range(8)


def hand_screen(scene: KingScene, seat: Seat) -> Screen:
    is_asked, news = seat in scene.view.waiting, News(scene, NEWS)
    buttons = keyboard(scene, seat) if is_asked else []
    shape = SHAPE if scene.wants_pictures else 0
    layout = Layout(PRIVATE, scene.frame, button_rows=len(buttons), picture_shape=shape)
    _fill(layout, scene, seat, news, explains_cards=not shape)
    return Screen(
        text=layout.text,
        buttons=buttons,
        picture=pictures.for_hand(scene, seat) if shape else None,
        is_picture_optional=True,
        alert=str(scene.ticket.decision) if is_asked else None,
    )


def confirmation(scene: KingScene, seat: Seat, move: Move, events: Sequence[KingEvent]) -> str:
    """The toast: it comes at once, while the screen may be a second late."""
    view, words = scene.view, scene.words
    if pick := moves.PICKS.get(move):
        warning = preview.idle_warning(scene, seat, pick.card) if _is_laying(view) else None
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


def _fill(
    layout: Layout, scene: KingScene, seat: Seat, news: News, *, explains_cards: bool
) -> None:
    """What a decision cannot do without, then the rest by its use."""
    view, words, board = scene.view, scene.words, scene.view.board
    is_playing = not view.ending and seat not in board.left
    hand = view.hand if is_playing else []
    if is_playing:
        icons = words("king-hand-cards", cards=card_icons(hand))
        layout.put(icons if hand else words("king-hand-empty"), CARDS, 0)
    seats = [other for other in board.order if other not in board.left]
    nearest = [
        other
        for other in seats
        if other in (seat, board.king) or (view.opening and other == view.active)
    ]
    layout.put(players_in_brief(scene, nearest, PRIVATE), STANDING, 1)
    news.put_clash(layout)
    if seat in view.waiting:
        # The first line is what the phone's notification shows.
        layout.put(words(f"king-call-{view.phase}", name=scene.names[view.active]), CALL, 0)
        _choice(layout, scene, seat)
    else:
        layout.put(words("king-hand-dead") if is_playing and seat in board.dead else None, ASK, 0)
        layout.put(status(scene), ASK, 1)
    if hand:
        layout.offer(words("king-hand-cards", cards=card_names(words, hand)), CARDS, 0)
    everyone = players_in_brief(scene, seats, PRIVATE)
    if seat == board.king:
        layout.offer(everyone, STANDING, 1)
    news.offer_own(layout)
    if explains_cards:
        layout.offer(legend(scene, hand), CARDS, 0)
    layout.offer(threat(scene), STANDING, 2)
    layout.offer(everyone, STANDING, 1)
    if seat in view.waiting and view.opening and not scene.menu:
        layout.offer(preview.answer_previews(scene, seat)[1], PREVIEW, 0)
    if seat in view.waiting:
        layout.offer_gap(PICKED)
    news.offer_recent(layout)
    news.offer_details(layout)
    layout.offer(players(scene, board.order), STANDING, 1)
    layout.offer(words("king-round", round=board.round), STANDING, 0)
    layout.offer_gap(STANDING)


def _choice(layout: Layout, scene: KingScene, seat: Seat) -> None:
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    ask = _question(scene)
    if picks:
        layout.put(words("king-picked", cards=pick_icons(picks)), PICKED, 1)
    if not picks or scene.menu:
        layout.put(ask, ASK, 0)
    if view.phase is Phase.REPLY:
        offered = [pick.card for pick in view.offer]
        layout.put(words("king-offered", cards=card_list(words, offered)), PICKED, 0)
    elif view.phase is Phase.ANSWER:
        layout.put(preview.answer_previews(scene, seat)[0], PREVIEW, 0)
    if _is_laying(view):
        layout.offer(preview.idle_warnings(scene, seat), WARNING, 0)
    if _is_laying(view) and view.phase is Phase.TURN and picks:
        for index, line in enumerate(preview.opening_preview(scene, seat)):
            layout.offer(line, PREVIEW, index)
        layout.offer(preview.defence_warning(scene), WARNING, 1)
    if picks:
        layout.offer(words("king-picked", cards=pick_list(words, picks)), PICKED, 1)
        layout.offer(ask, ASK, 0)


def _question(scene: KingScene) -> Html:
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    if scene.menu == COPY_MENU:
        return words("king-ask-copy")
    if scene.menu == TARGET_MENU and not picks:
        return words("king-ask-pick-first")
    if scene.menu == TARGET_MENU:
        return words("king-ask-whom" if view.draft.is_offer else "king-ask-target")
    if view.phase is Phase.ANSWER:
        return words("king-ask-done" if picks else "king-ask-answer")
    if view.phase is Phase.REPLY:
        return words("king-ask-reply", count=view.offer_size - len(picks))
    if view.phase is Phase.DISCARD:
        return words("king-ask-discard", count=CARDS_DISCARDED - len(picks))
    if view.draft.is_offer:
        return words("king-ask-partner" if picks else "king-ask-offer")
    if not view.hand:
        return words("king-ask-pass")
    return words("king-ask-confirm" if picks else "king-ask-open")

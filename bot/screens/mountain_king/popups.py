"""The answers to presses. They come at once, while a hand may be redrawn late or not at all."""

from collections.abc import Sequence

from bot.screens.fit import fits_toast
from bot.screens.game import CARDS_POPUP_LENGTH
from bot.screens.mountain_king import preview
from bot.screens.mountain_king.naming import KingScene, card_list, pick_list, pick_name
from bot.screens.mountain_king.news import secret_line
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.cards import Card, Pick
from engine.mountain_king.events import Clashed, KingEvent, Traded


def toast(scene: KingScene, seat: Seat, move: Move, events: Sequence[KingEvent]) -> str:
    view, plain = scene.view, scene.words.plain
    if pick := moves.PICKS.get(move):
        if pick == Pick(Card.ATTACK) and preview.spends_last_attack(view, seat):
            return plain("king-warn-last-attack")
        warning = preview.idle_warning(scene, seat, pick.card) if view.is_laying else None
        return warning or _picks(scene)
    if move == moves.UNDO:
        return _picks(scene) if view.draft.picks else plain("king-toast-cleared")
    if move != moves.DONE:
        return plain(f"king-toast-{move.verb}")
    if any(isinstance(event, Clashed) for event in events):
        return plain("king-toast-answered")
    is_trade = any(isinstance(event, Traded) for event in events)
    return plain("king-toast-swapped" if is_trade else "king-toast-discarded")


def cards(scene: KingScene) -> str:
    """For a player whose hand cannot be shown."""
    view, words = scene.view, scene.words
    if not view.hand:
        return words.plain("king-hand-empty")
    held, secret = f"{card_list(words, view.hand)}.", secret_line(scene)
    both = f"{held}\n{secret}"
    return both if secret and len(both) <= CARDS_POPUP_LENGTH else held


def _picks(scene: KingScene) -> str:
    words, picks = scene.words, scene.view.draft.picks
    listed = words.plain("king-toast-picked", cards=pick_list(words, picks))
    if fits_toast(listed):
        return listed
    return words.plain("king-toast-many", card=pick_name(words, picks[-1]), count=len(picks) - 1)

"""What the cards picked so far would do, before they are laid."""

from collections.abc import Iterator

from bot.screens.mountain_king.naming import card_name
from bot.screens.mountain_king.news import KingScene, gains, outcome_of
from bot.screens.words import Html, lines
from engine.game import Seat
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    PARTNERS,
    Card,
    Lay,
    Pick,
    count,
    full_damage,
)
from engine.mountain_king.clash import Side, resolve


def opening_preview(scene: KingScene, seat: Seat) -> Html:
    view, words, picks = scene.view, scene.words, scene.view.draft.picks
    attacks, defences = count(picks, Card.ATTACK), count(picks, Card.DEFENCE)
    drinks = min(attacks, count(picks, Card.VAMPIRISM))
    # The blows are told apart: neither the answer nor the king's target is known yet.
    peaceful = Side(seat, [pick for pick in picks if pick.card is not Card.ATTACK])
    changes = resolve(view.board.clone(), peaceful, Side(view.board.enemies(seat)[0], []))
    return lines(
        _fear(scene),
        words("king-will-strike", count=attacks, damage=full_damage(picks)) if attacks else None,
        words("king-will-drink", count=drinks) if drinks else None,
        words("king-will-block", count=defences) if defences else None,
        *gains(scene, changes),
        *_warnings(scene, seat),
        defence_warning(scene),
    )


def defence_warning(scene: KingScene) -> Html | None:
    """An opener adds nothing later, and an empty hand does not answer (K9)."""
    view = scene.view
    can_be_answered = any(view.hand_sizes[enemy] for enemy in view.board.enemies(view.active))
    if not can_be_answered or count(view.draft.picks, Card.DEFENCE):
        return None
    has_defence = Card.DEFENCE in view.hand
    return scene.words("king-warn-defence" if has_defence else "king-warn-no-defence")


def answer_preview(scene: KingScene, seat: Seat) -> Html:
    """Exact, for the opener adds nothing (K9)."""
    view, words = scene.view, scene.words
    opener, answerer = Side(view.active, view.opening), Side(seat, view.draft.picks)
    steps = outcome_of(scene, opener, answerer, resolve(view.board.clone(), opener, answerer))
    return lines(
        words("king-will-answer" if answerer.lay else "king-will-not-answer"),
        _fear(scene),
        steps or words("king-clash-quiet"),
        *_warnings(scene, seat),
    )


def idle_warning(scene: KingScene, seat: Seat, card: Card) -> str | None:
    """Plain words on why one of the draft's cards of this kind would do nothing."""
    words, picks = scene.words, scene.view.draft.picks
    copies, name = count(picks, card), card_name(words, card)
    if not copies or card not in PARTNERS:
        return None
    if card is Card.HAIL and len(scene.view.board.enemies(seat)) == 1:
        return words.plain("king-warn-one-enemy")
    if card in (Card.HAIL, Card.GOD_OF_WAR) and copies > 1:
        return words.plain("king-warn-second", card=name)
    if _lacks_partner(picks, card):
        return words.plain(f"king-warn-{card}")
    return None


def _lacks_partner(lay: Lay, card: Card) -> bool:
    if card is Card.HAIL:
        return lay.count(Pick(Card.ATTACK)) < 2
    return count(lay, PARTNERS[card]) < count(lay, card)


def _warnings(scene: KingScene, seat: Seat) -> Iterator[str | None]:
    return (idle_warning(scene, seat, card) for card in PARTNERS)


def _fear(scene: KingScene) -> Html | None:
    fears = count(scene.view.draft.picks, Card.FEAR)
    return scene.words("king-will-scare", count=CARDS_PER_FEAR * fears) if fears else None

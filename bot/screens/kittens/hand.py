"""A player's live message: enough of the table to play a whole game from."""

from functools import cache, lru_cache

from bot.screens.amounts import times
from bot.screens.kittens import board
from bot.screens.kittens.keyboards import hand_buttons, may_answer
from bot.screens.kittens.naming import (
    ICONS,
    KittensScene,
    about,
    card_label,
    card_name,
    counted,
    icons,
    name_or_you,
)
from bot.screens.kittens.news import news
from bot.screens.screen import Screen
from bot.screens.words import Html, Words, join, lines, paragraphs
from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import CATS, Card
from engine.kittens.moves import FIVE_SIZE
from engine.kittens.state import Draft, Effect, KittensView, Phase

NEWS_LINES = 4
FORECAST_DRAWS = 4
MOST_LIVE_HANDS = 5
RECENT_EVENTS = 3


def hand(scene: KittensScene) -> Screen:
    view, words = scene.view, scene.words
    if view.phase is Phase.OVER:
        over = about(scene, "kittens-hand-over", view.current)
        return Screen(text=paragraphs(over, news(scene, NEWS_LINES)))
    if view.seat in view.out:
        # Never refreshed again, so a player who is out costs no calls.
        return Screen(
            text=words(
                "kittens-hand-exploded" if view.seat in view.exploded else "kittens-hand-left"
            )
        )
    if _is_far_from_play(scene):
        return Screen(text=paragraphs(words("kittens-hand-far"), _cards(scene), _known(scene)))
    text = paragraphs(
        lines(_threat(scene), board.pending_choice(scene), board.turn_line(scene)),
        news(scene, NEWS_LINES),
        _cards(scene),
        lines(board.rivals_line(scene), board.deck_line(scene), _known(scene)),
        _question(scene),
    )
    return Screen(text=text, buttons=hand_buttons(scene), alert=_alert(scene))


def _is_far_from_play(scene: KittensScene) -> bool:
    """At a big table in a group, a hand rests until its turn is near: each refresh is a call."""
    view = scene.view
    queue = _queue(view)
    if not scene.bot_url or len(queue) <= MOST_LIVE_HANDS or view.phase is Phase.WINDOW:
        return False
    is_target = view.play is not None and view.play.target == view.seat
    has_secret_news = any(event.audience for event in scene.news[-RECENT_EVENTS:])
    return not (view.seat in queue[:2] or is_target or has_secret_news)


def _queue(view: KittensView) -> list[Seat]:
    """The living in the order of play, from the current player."""
    start = view.order.index(view.current)
    return [seat for seat in view.order[start:] + view.order[:start] if seat not in view.out]


def _cards(scene: KittensScene) -> Html:
    return _hand_listing(scene.words.language, tuple(scene.view.hand))


# A move redraws every hand and changes one or two.
@lru_cache(maxsize=512)
def _hand_listing(language: str, cards: tuple[Card, ...]) -> Html:
    words, held = Words(language), counted(cards)
    if not held:
        return words("kittens-hand-empty")
    cats = [card_label(words, card, count) for card, count in held.items() if card in CATS]
    others = [_card_line(language, card, count) for card, count in held.items() if card not in CATS]
    return lines(
        words("kittens-hand-title", count=len(cards)),
        *others,
        words("kittens-hand-cats", cats=", ".join(cats)) if cats else None,
    )


@cache
def _card_line(language: str, card: Card, count: int) -> Html:
    words = Words(language)
    return words(
        "kittens-hand-card",
        icon=ICONS[card],
        card=times(card_name(words, card), count),
        does=words(f"kittens-does-{card}"),
    )


def _known(scene: KittensScene) -> Html | None:
    """E12."""
    words, known = scene.words, sorted(scene.view.known.items())
    if not known:
        return None
    return lines(
        words("kittens-known"),
        *(f"{position + 1}. {card_label(words, card)}" for position, card in known),
    )


def _question(scene: KittensScene) -> Html | None:
    """What the buttons below are for."""
    view, words = scene.view, scene.words
    if view.phase is Phase.WINDOW:
        return board.window(scene, is_asked=may_answer(view))
    if not view.moves:
        return None
    if view.phase is Phase.GIVE:
        return words("kittens-ask-give", name=scene.names[view.current])
    if view.phase is Phase.ALTER:
        return words("kittens-ask-alter")
    if view.phase is Phase.HIDE:
        key = "kittens-ask-place" if scene.menu else "kittens-ask-hide"
        return lines(words(key, last=view.deck_size + 1), _forecast(scene))
    if view.draft:
        return _draft_question(scene, view.draft)
    if scene.menu:
        return words(f"kittens-ask-{scene.menu.partition('.')[0]}")
    if view.known.get(0) is Card.KITTEN:
        return words("kittens-ask-danger")
    return words("kittens-ask-turn" if Card.DEFUSE in view.hand else "kittens-ask-turn-bare")


def _draft_question(scene: KittensScene, draft: Draft) -> Html:
    words = scene.words
    if draft.target is not None:
        return words("kittens-ask-want", name=scene.names[draft.target])
    if len(draft.cards) == FIVE_SIZE:
        return words("kittens-ask-salvage", icons=icons(draft.cards))
    gaps = "▫️" * (FIVE_SIZE - len(draft.cards))
    return words("kittens-ask-pick", icons=icons(draft.cards) + gaps)


def _forecast(scene: KittensScene) -> Html:
    """Who gets each of the top cards if everyone only draws."""
    view = scene.view
    drawers = [view.current] * (view.owed - 1) + (_queue(view) * FORECAST_DRAWS)[1:]
    shown = drawers[: min(FORECAST_DRAWS, view.deck_size + 1)]
    places = [f"{place} — {name_or_you(scene, seat)}" for place, seat in enumerate(shown, 1)]
    return scene.words("kittens-forecast", places=join(", ", places))


def _alert(scene: KittensScene) -> str | None:
    """Ring for a new question to this player, unless they have just asked for it here."""
    view = scene.view
    if view.phase is Phase.WINDOW:
        rings = _is_threatened(view)
    elif view.phase is Phase.TURN:
        is_news = view.decision == view.turn_decision or _has_just_got_a_favor(scene)
        rings = view.seat == view.current and is_news
    else:
        rings = bool(view.moves)
    return f"decision {view.decision}" if rings else None


def _threat(scene: KittensScene) -> Html | None:
    """Comes first, for the phone's notification to show."""
    view = scene.view
    if not _is_threatened(view):
        return None
    return scene.words("kittens-threat", name=scene.names[board.top_layer(view)])


def _is_threatened(view: KittensView) -> bool:
    """Whether the top card of an open window cancels this player's or is aimed at them."""
    if view.phase is not Phase.WINDOW or not may_answer(view):
        return False
    layers = [view.current, *view.nopers]
    is_noped = len(layers) > 1 and layers[-2] == view.seat
    is_live = len(view.nopers) % 2 == 0
    return is_noped or (is_live and view.play is not None and view.play.target == view.seat)


def _has_just_got_a_favor(scene: KittensScene) -> bool:
    match scene.news[-2:]:
        case [ev.Took(play=play), ev.Got()]:
            return play.effect is Effect.FAVOR
    return False

"""A player's live message: a picture of their cards, and enough of the table to play from."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import assert_never

from bot.screens.art import SHAPE
from bot.screens.fit import PRIVATE, text_height, text_room
from bot.screens.kittens import keyboards, pictures, status
from bot.screens.kittens.layout import GAP, Line, Need, fit, least_height
from bot.screens.kittens.naming import (
    ICONS,
    KittensScene,
    about,
    card_label,
    card_name,
    card_names,
    counted,
    counted_icons,
    play_line,
    short_name,
    short_names,
)
from bot.screens.kittens.news import news
from bot.screens.screen import Screen
from bot.text.amounts import times
from bot.text.words import Html, Words, lines
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, CATS, Card, Effect, Target
from engine.kittens.moves import FIVE_SIZE
from engine.kittens.state import TURNS_PER_ATTACK, Draft, KittensView, Phase, attack_size

PICTURE_HEIGHT = PRIVATE.picture_width * SHAPE + 4
"""With its margin."""


def hand(scene: KittensScene) -> Screen:
    buttons = keyboards.hand_buttons(scene)
    room = text_room(PRIVATE, scene.frame, button_rows=len(buttons))
    above, below = _lines_around_cards(scene)
    picture, forms = None, [_cards_explained, _cards_named]
    if scene.wants_pictures:
        picture, forms = pictures.hand(scene), [_cards_named, _cards_shortened, _cards_as_icons]
        room -= PICTURE_HEIGHT
    # The fullest form of the cards that leaves room for what must be said.
    for form in forms:
        wanted = [*above, *_cards(scene, form), *below]
        if least_height(wanted, PRIVATE) <= room:
            break
    return Screen(
        text=fit(wanted, room, PRIVATE),
        picture=picture,
        is_picture_optional=True,
        buttons=buttons,
        alert=_alert(scene),
    )


def fitting_tips(scene: KittensScene, keys: Iterable[str]) -> list[str]:
    """Those that the hand has room for without giving up the names of its cards."""
    above, below = _lines_around_cards(scene)
    needed = least_height([*above, *_cards(scene, _cards_shortened), *below], PRIVATE)
    rows = len(keyboards.hand_buttons(scene))
    spare = text_room(PRIVATE, button_rows=rows) - PICTURE_HEIGHT - needed
    return [key for key in keys if _tip_height(scene.words(key)) <= spare]


def _tip_height(tip: Html) -> float:
    """The table adds it under the hand."""
    return text_height(Html(f"\n💡 {tip}"), PRIVATE)


def _lines_around_cards(scene: KittensScene) -> tuple[list[Line], list[Line]]:
    """The first line is what a notification shows, and the last ones stand next to the buttons."""
    view = scene.view
    if view.phase is Phase.OVER:
        return [], [*news(scene), Line(about(scene, "kittens-hand-over", view.current))]
    if view.seat not in status.holders(view):
        # Never changes again, so a player who is out costs no calls.
        assert view.seat is not None
        return [], [Line(scene.words(f"kittens-hand-{status.fate(view, view.seat)}"))]
    is_in_submenu = bool(scene.menu or view.draft)
    headline = Line(_headline(scene), Need.PRESSING if _is_altering(view) else Need.ALWAYS)
    return [headline], [
        Line(status.roster(scene), Need.PLAYERS),
        Line(status.deck_line(scene, tells_risk=False), Need.DECK),
        *([] if is_in_submenu else news(scene)),
        Line(status.known_line(scene), Need.LATEST_NEWS if is_in_submenu else Need.ALWAYS),
        *_question(scene),
    ]


def _cards(scene: KittensScene, form: Callable[[KittensScene], Html]) -> list[Line]:
    view = scene.view
    if view.phase is Phase.OVER or view.seat not in status.holders(view):
        return []
    need = Need.DECK if _is_altering(view) else Need.ALWAYS
    return [Line(form(scene) if view.hand else scene.words("kittens-hand-empty"), need), GAP]


def _is_altering(view: KittensView) -> bool:
    """The six orders of the top cards take up the room, and have nothing to do with the hand."""
    return view.phase is Phase.ALTER and bool(view.moves)


def _headline(scene: KittensScene) -> Html:
    view, words = scene.view, scene.words
    if view.play and _is_threatened(view):
        return words("kittens-threat", name=scene.names[status.top_layer(view, view.play)])
    if view.phase in (Phase.GIVE, Phase.FEED, Phase.BURY) and view.moves:
        return words(f"kittens-asked-{view.phase}")
    if view.seat == view.current:
        return words("kittens-your-turn")
    return words("kittens-their-turn", name=scene.names[view.current], owed=view.owed)


def _cards_named(scene: KittensScene) -> Html:
    return scene.words("kittens-hand-names", cards=card_names(scene.words, scene.view.hand))


def _cards_shortened(scene: KittensScene) -> Html:
    return scene.words("kittens-hand-names", cards=short_names(scene.words, scene.view.hand))


def _cards_as_icons(scene: KittensScene) -> Html:
    return scene.words("kittens-hand-names", cards=counted_icons(scene.view.hand))


def _cards_explained(scene: KittensScene) -> Html:
    """For those who see no picture."""
    view, passed_on = scene.view, TURNS_PER_ATTACK
    if view.seat == view.current:
        passed_on = attack_size(view, Effect.ATTACK)
    return _explained(scene.words, tuple(view.hand), passed_on)


# A move changes one hand or two, and all are drawn again.
@lru_cache(maxsize=256)
def _explained(words: Words, cards: tuple[Card, ...], passed_on: int) -> Html:
    held = counted(cards)
    others = [
        words(
            "kittens-hand-card",
            icon=ICONS[card],
            card=times(short_name(words, card), count),
            does=words(f"kittens-does-{card}", owed=passed_on),
        )
        for card, count in held.items()
        if card not in CATS
    ]
    cats = [card_label(words, card, count) for card, count in held.items() if card in CATS]
    return lines(
        words("kittens-hand-title"),
        *others,
        words("kittens-hand-cats", cats=", ".join(cats)) if cats else None,
    )


def _question(scene: KittensScene) -> list[Line]:
    """What the buttons below are for, or what the game is waiting for."""
    view, words, play = scene.view, scene.words, scene.view.play
    is_deciding = view.seat in view.deciders
    match view.phase:
        case Phase.TURN:
            return [Line(_turn_question(scene))]
        case Phase.WINDOW:
            assert play
            is_awaited = view.seat in scene.awaited or not scene.short_window_seconds
            seconds = scene.window_seconds if is_awaited else scene.short_window_seconds
            return status.window(scene, play, time=status.time_left(words, seconds))
        case Phase.AIM | Phase.WANT:
            assert play
            ask = words(f"kittens-ask-{view.phase}") if is_deciding else status.choice_line(scene)
            return [Line(play_line(scene, play)), Line(ask)]
        case _ if not is_deciding:
            return [Line(status.choice_line(scene))]
        case Phase.HIDE:
            key = "kittens-ask-place" if scene.menu else "kittens-ask-hide"
            ask = words(key, last=view.deck_size + 1, kitten=status.hidden_kitten(view))
            return [Line(ask), Line(status.forecast(scene), Need.DECK)]
        case Phase.GIVE | Phase.FEED:
            return [Line(words("kittens-ask-give", name=status.receiver(scene)))]
        case Phase.BURY | Phase.GARBAGE | Phase.ALTER | Phase.DIG | Phase.REVIVE | Phase.OVER:
            return [Line(words(f"kittens-ask-{view.phase}"))]
        case _:
            assert_never(view.phase)


def _turn_question(scene: KittensScene) -> Html | None:
    view, words = scene.view, scene.words
    if view.draft:
        return _draft_question(scene, view.draft)
    if scene.menu == keyboards.COMBOS_MENU:
        return words("kittens-ask-combos")
    if moves := keyboards.plays_by_name(view).get(scene.menu):
        cards = card_names(words, keyboards.spent_cards(view, moves[0]))
        return words("kittens-ask-target", verb=moves[0].verb, cards=cards)
    if view.seat in view.dead:
        return words("kittens-hand-dead")
    if view.seat != view.current:
        return None
    ask: Html | None
    if 0 in view.known and view.risk() == 1:
        ask = words("kittens-ask-danger")
    elif view.defuse not in view.hand:
        ask = words("kittens-ask-turn-bare", card=card_name(words, view.defuse))
    else:
        ask = None if view.owed > 1 else words("kittens-ask-turn")
    return lines(words("kittens-owed", owed=view.owed) if view.owed > 1 else None, ask)


def _draft_question(scene: KittensScene, draft: Draft) -> Html:
    words = scene.words
    cards = card_names(words, draft.cards)
    if draft.target is not None:
        return words("kittens-ask-demand", name=scene.names[draft.target], cards=cards)
    if len(draft.cards) == FIVE_SIZE:
        return words("kittens-ask-salvage", cards=cards)
    return words("kittens-ask-pick", cards=cards, count=len(draft.cards))


def _alert(scene: KittensScene) -> str | None:
    """Ring for a new question to this player, unless they have just asked for it here."""
    view = scene.view
    if view.phase is Phase.WINDOW:
        rings = _is_threatened(view)
    elif view.phase is Phase.TURN:
        is_news = view.decision == view.turn_decision or _has_just_got_a_favor(scene)
        rings = view.seat == view.current and is_news
    else:
        rings = view.seat in view.deciders
    return f"decision {view.decision}" if rings else None


def _is_threatened(view: KittensView) -> bool:
    """Whether the top card of an open window cancels this player's or is aimed at them."""
    play = view.play
    if play is None or view.seat not in status.asked(view):
        return False
    layers = [play.seat, *view.nopers]
    is_noped = len(layers) > 1 and layers[-2] == view.seat
    is_hostile = len(view.nopers) % 2 == 0 and ACTIONS[play.effect].target is not Target.DEAD
    return is_noped or (is_hostile and play.target == view.seat)


def _has_just_got_a_favor(scene: KittensScene) -> bool:
    match scene.news[-2:]:
        case [ev.Took(play=play), ev.Got()]:
            return play.effect is Effect.FAVOR
    return False
